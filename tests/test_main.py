import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pokerdesk
from pokerdesk import __main__ as entry

PACKAGE = Path(pokerdesk.__file__).parent

# Runs the real app, and says which heavy modules were loaded by the time that its tab is built.
WATCHED = """
import sys
from PySide6.QtCore import QTimer
from pokerdesk.__main__ import main
from pokerdesk.ui.shell.window import MainWindow

def show_tab(window, name, show_tab=MainWindow.show_tab):
    show_tab(window, name)
    heavy = {"numpy", "pokerdesk.ui.big2.tab"} & set(sys.modules)
    QTimer.singleShot(0, lambda: print(sorted(heavy), flush=True))

MainWindow.show_tab = show_tab
sys.exit(main([]))
"""

# Presses Ctrl+C as the module named on the command line is about to be imported.
INTERRUPTED = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # ignored in a background job
from pokerdesk.__main__ import main

def interrupt(event, details):
    if event == "import" and details[0] == sys.argv[1]:
        signal.raise_signal(signal.SIGINT)

sys.addaudithook(interrupt)
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture
def opened(monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(entry, "_open_window", lambda match: opened.append(match) or 0)
    monkeypatch.chdir(tmp_path)
    return opened


def test_nothing_or_a_saved_match_opens_the_window(opened):
    Path("renamed").touch()
    assert [entry.main(line) for line in ([], ["gone.BIG2"], ["renamed"])] == [0, 0, 0]
    assert opened == [None, Path("gone.BIG2"), Path("renamed")]


def test_a_command_wins_over_a_file_of_its_name(opened, capsys):
    Path("demo").touch()
    assert entry.main(["demo"]) == 0
    assert "Royal Flush" in capsys.readouterr().out
    assert not opened


@pytest.mark.parametrize("word", ["clasify", "x" * 5000], ids=["typo", "long"])
def test_a_mistyped_command_gets_one_line(opened, capsys, word):
    assert entry.main([word]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert word[:7] in line
    assert not opened


@pytest.mark.skipif(sys.platform != "linux", reason="other platforms always have a display")
def test_no_display_is_explained_rather_than_aborted():
    unset = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE")
    bare = {name: value for name, value in os.environ.items() if name not in unset}
    done = subprocess.run(
        [sys.executable, "-m", "pokerdesk"], env=bare, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 1
    assert "There is no display" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_the_app_starts_light_and_a_signal_closes_it_in_good_order(home, number):
    with subprocess.Popen([sys.executable, "-c", WATCHED], stdout=subprocess.PIPE) as app:
        try:
            assert app.stdout.readline() == b"[]\n"
            app.send_signal(number)
            assert app.wait(60) == 0
        finally:
            app.kill()
    assert "geometry" in (home / "settings.json").read_text()
    assert not (home / "errors.log").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("line", "status"),
    [
        (["pokerdesk.cli.main", "demo"], 130),
        (["shibokensupport.feature"], -signal.SIGINT),
        (["pokerdesk.ui.hands.tab"], 0),
    ],
)
def test_ctrl_c_during_the_start_ends_quietly(line, status):
    command = [sys.executable, "-c", INTERRUPTED, *line]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == status
    assert "Traceback" not in done.stderr


def test_models_and_storage_use_no_widgets():
    """import-linter sees PySide6 as one package, so it cannot hold this line."""
    files = [*PACKAGE.glob("models/**/*.py"), *PACKAGE.glob("storage/**/*.py")]
    widgets = re.compile(rb"^\s*(from|import) PySide6.*QtWidgets", re.MULTILINE)
    assert files
    assert not [file for file in files if widgets.search(file.read_bytes())]
