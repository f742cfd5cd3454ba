import atexit
import os
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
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


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test, and every process that it starts, away from the user's own data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("POKERDESK_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def audio(monkeypatch):
    """Stand in for the audio device, so that tests make no noise. Lists those that were opened."""
    from tests.fake_audio import FakeDevices

    devices = FakeDevices()
    monkeypatch.setattr("pokerdesk.models.sound.output.Device", devices.open)
    return devices
