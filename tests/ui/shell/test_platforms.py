"""What differs on Windows and macOS, as far as any system can try it."""

import ctypes
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from pokerdesk.storage.settings import Settings
from pokerdesk.ui.shell import alert, app
from pokerdesk.ui.shell.menus import Menus
from pokerdesk.ui.shell.window import MainWindow

ROOT = Path(__file__).parents[3]
Key, Role = QKeySequence.StandardKey, QAction.MenuRole
# Qt writes the Command key as Ctrl.
TAKEN_BY_MACOS = {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Space", "Ctrl+`", "Ctrl+Alt+D"}
TAKEN_BY_MACOS |= {"Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+Shift+Q"}

# Sends the events of a start on macOS, then one from the Finder, and prints what was opened.
OPENING = """
import sys
from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QFileOpenEvent
from pokerdesk.ui.shell import app

app._STARTING_MS = 0
application = app.Application()
application.file_opened.connect(lambda path: print(path.name))
for sent in (sys.orig_argv[0], "./given.big2", QUrl("mailto:ana"), "dropped.big2"):
    application.sendEvent(application, QFileOpenEvent(sent))
QTimer.singleShot(0, application.quit)
application.exec()
application.sendEvent(application, QFileOpenEvent("given.big2"))
print(application.styleHints().tabFocusBehavior().name)
"""

# Starts the app as a desktop's icon does, with one fault, and prints the message box.
FAILING = """
import os, sys
from pokerdesk.__main__ import main
from pokerdesk.ui.shell import alert

sys.stderr = sys.__stderr__ = None
alert._show_message_box = lambda message: print(message, flush=True)
{fault}
sys.exit(main([]))
"""


def python(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_arguments_are_not_opened_as_files_and_tab_reaches_every_control():
    done = python(OPENING, "given.big2")
    assert done.stdout.split() == ["dropped.big2", "given.big2", "TabFocusAllControls"], done.stderr


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("sys.modules['PySide6.QtWidgets'] = None", "PySide6.QtWidgets"),
        ("import pokerdesk.ui.shell.app; pokerdesk.ui.shell.app.AppStyle = None", "TypeError"),
        pytest.param(
            "os.environ['QT_QPA_PLATFORM'] = 'unheard-of'",
            "unheard-of",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Qt opens a box of its own"),
        ),
    ],
    ids=["import", "window", "qt"],
)
def test_a_failed_start_with_no_console_is_shown_in_a_message_box(fault, cause):
    done = python(FAILING.format(fault=fault))
    assert done.returncode == 1
    assert done.stdout.startswith("pokerdesk cannot open its window.")
    assert cause in done.stdout


def test_a_message_box_opens_only_if_nobody_reads_standard_error(monkeypatch, tmp_path):
    shown = []
    monkeypatch.setattr(alert, "_show_message_box", shown.append)
    reader, writer = os.pipe()
    with os.fdopen(reader), os.fdopen(writer, "w") as pipe, (tmp_path / "log").open("w") as log:
        for name, stream in {"pipe": pipe, "log": log, "nothing": None}.items():
            monkeypatch.setattr(sys, "__stderr__", stream)
            alert.alert(name)
    assert shown == ["log", "nothing"]


def test_the_windows_taskbar_is_told_that_this_is_not_python(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(ctypes, "windll", libraries := Mock(), raising=False)
        app._claim_taskbar_icon()
    claim = libraries.shell32.SetCurrentProcessExplicitAppUserModelID
    claim.assert_called_once_with("local.pokerdesk.pokerdesk")


@pytest.mark.parametrize(
    ("platform", "keys"), [("darwin", ["Meta+Ctrl+F"]), ("linux", ["F11", "Meta+Ctrl+F"])]
)
def test_full_screen_is_not_on_f11_on_a_mac(qtbot, monkeypatch, platform, keys):
    standard = {Key.FullScreen: [QKeySequence("Meta+Ctrl+F")]}
    qtbot.addWidget(window := QMainWindow())
    with monkeypatch.context() as system:
        system.setattr(sys, "platform", platform)
        system.setattr(QKeySequence, "keyBindings", lambda key: standard.get(key, []))
        menus = Menus(window)
    assert menus.full_screen.shortcuts() == list(map(QKeySequence, keys))
    assert menus.shortcuts.shortcut() == QKeySequence("Ctrl+/")


@pytest.mark.parametrize("tab", ["hands", "table"])
def test_macos_moves_only_three_menu_items_and_takes_none_of_the_keys(qtbot, home, tab):
    qtbot.addWidget(window := MainWindow(Settings(home), home))
    window.show_tab(tab)
    actions = [each for menu in window.menuBar().findChildren(QMenu) for each in menu.actions()]
    moved = {each.menuRole(): each for each in actions if each.menuRole() != Role.NoRole}
    menus = window.menus
    assert moved == {
        Role.QuitRole: menus.quit,
        Role.PreferencesRole: menus.preferences,
        Role.AboutRole: menus.about,
    }
    keys = {key.toString() for each in window.findChildren(QAction) for key in each.shortcuts()}
    assert not keys & TAKEN_BY_MACOS


def test_no_font_is_asked_for_by_name():
    """One that is missing makes Qt on macOS warn, and search all the others first."""
    named = re.compile(rb"""font-family|QFont\(["']|setFamil\w+\(\[?["']|<(tt|code|pre)>""")
    files = [*ROOT.glob("pokerdesk/**/*.py"), *ROOT.glob("resources/**/*.[qs][sv][sg]")]
    assert [file.name for file in files if named.search(file.read_bytes())] == []
