import atexit
import gc
import os
import sys
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from pokerdesk.tuning import collect_garbage, tune_for_window, use_one_blas_thread
from tests.savings import search_briefly, share_card_pictures

use_one_blas_thread()
tune_for_window()
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # with no display, Qt does not look for the system's fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))
# Qt's own file dialog remembers folders there.
_config = TemporaryDirectory()
atexit.register(_config.cleanup)
os.environ["XDG_CONFIG_HOME"] = _config.name

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """What is imported and collected lasts to the end, so no collection need go through it."""
    gc.freeze()


def pytest_runtest_logfinish():
    """Collect between tests, on the main thread: as in the app, Python does not by itself."""
    collect_garbage()


@pytest.fixture(scope="session")
def qapp(qapp):
    """With no display Qt asks for the font "Sans Serif", which only Linux knows."""
    from PySide6.QtGui import QFont

    if family := {"win32": "Segoe UI", "darwin": "Helvetica Neue"}.get(sys.platform):
        qapp.setFont(QFont(family, qapp.font().pointSize()))
    with pytest.MonkeyPatch.context() as patch:
        share_card_pictures(patch)
        yield qapp


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test, and every process that it starts, away from the user's own data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("POKERDESK_HOME", str(folder))
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)  # run.py sets it for pytest alone
    return folder


@pytest.fixture
def speak(qapp):
    """Switch the application to a language as its start does, until the test ends."""
    from PySide6.QtCore import QLocale, QTranslator

    from pokerdesk.text import set_catalogue
    from pokerdesk.ui.shell.language import catalogue, install_language

    font, locale = qapp.font(), QLocale()
    yield lambda choice: install_language(qapp, choice)
    set_catalogue(catalogue("en"))
    QLocale.setDefault(locale)
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)
    if qapp.font() != font:
        qapp.setFont(font)


@pytest.fixture(autouse=True)
def audio(monkeypatch):
    """Stand in for the audio device, so that tests make no noise. Lists those that were opened."""
    from tests.fake_audio import FakeDevices

    devices = FakeDevices()
    monkeypatch.setattr("pokerdesk.models.sound.output.Device", devices.open)
    return devices


@pytest.fixture
def quick_search(monkeypatch):
    """The master and the coach think ahead as little as they can."""
    search_briefly(monkeypatch)
    yield
    from pokerdesk.coach.analysis import forget  # NumPy must load after the tuning above

    forget()
