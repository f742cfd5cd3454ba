import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pokerdesk.storage.settings import CARD_BACKS, FELTS, Settings
from pokerdesk.ui.shell.preferences import Preferences

SWITCHES = ["four_colour", "dim_unplayable", "auto_pass", "ace_low"]
SWITCHES += ["coach_hint", "coach_arrange", "coach_tracker", "reactions", "muted"]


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


def test_every_free_felt_and_back_is_offered_by_mouse_and_arrow_keys(qtbot, dialog, settings):
    qtbot.waitUntil(dialog.isActiveWindow)
    for name, values in (("felt", FELTS[:5]), ("card_back", CARD_BACKS[:4])):
        for value in reversed(values):
            button = dialog.controls[name].button(value)
            QTest.mouseClick(button, Qt.MouseButton.LeftButton)
            assert getattr(settings, name) == value
            assert button.accessibleName()
        button.setFocus()
        QTest.keyClick(button, Qt.Key.Key_Right)
        assert getattr(settings, name) == values[1]


def test_a_new_volume_unmutes_and_is_heard(qtbot, dialog, settings, audio):
    settings.muted, settings.volume = True, 30
    assert settings.muted
    QTest.keyClick(dialog.controls["volume"], Qt.Key.Key_Right)
    assert (settings.volume, settings.muted) == (35, False)
    dialog.speaker.flush()
    assert audio[0].pull(1).any()
    dialog.close()
    qtbot.waitUntil(lambda: audio[0].closed)
