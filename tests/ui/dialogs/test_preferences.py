import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pokerdesk.storage.settings import Settings
from pokerdesk.ui.dialogs.preferences import Preferences

SWITCHES = ["four_colour", "dim_unplayable", "auto_pass", "ace_low"]
SWITCHES += ["coach_hint", "coach_arrange", "coach_tracker"]


@pytest.fixture
def settings(home):
    return Settings(home)


@pytest.fixture
def dialog(qtbot, settings):
    dialog = Preferences(settings)
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


def test_each_switch_applies_at_once(dialog, settings):
    for name in SWITCHES:
        before = getattr(settings, name)
        QTest.keyClick(dialog.controls[name], Qt.Key.Key_Space)
        assert getattr(settings, name) is not before


def test_each_choice_applies_at_once(dialog, settings):
    for name, value in (("colour_scheme", "dark"), ("speed", "instant"), ("clockwise", False)):
        QTest.mouseClick(dialog.controls[name].button(value), Qt.MouseButton.LeftButton)
        assert getattr(settings, name) == value


def test_changes_made_elsewhere_show(dialog, settings):
    settings.speed = "slow"
    settings.ace_low = True
    assert dialog.controls["speed"].value() == "slow"
    assert dialog.controls["ace_low"].isChecked()
