import os
import subprocess
import sys
from datetime import date

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAction, QFontDatabase, QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit

from pokerdesk.models.big2.daily.todays_deal import day_text
from pokerdesk.storage.settings import Settings
from pokerdesk.text import LANGUAGES, tr
from pokerdesk.ui.shell import language
from pokerdesk.ui.shell.preferences import Preferences
from pokerdesk.ui.shell.shortcuts import keys_of


@pytest.fixture
def fonts(monkeypatch):
    """The Chinese fonts that seem to be installed."""
    installed = ["Some Chinese Font"]
    monkeypatch.setattr(language, "_installed_fonts", lambda _: installed)
    return installed


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        *((tag, "zh_TW") for tag in ("zh_TW", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN")),
        *((tag, "zh_CN") for tag in ("zh", "zh_CN", "zh-SG", "zh-Hans", "zh-Hans-HK")),
        *((tag, "fil") for tag in ("fil", "fil-PH", "tl", "tl-PH")),
        ("en-PH fil", "en"),
        ("de en zh-TW", "en"),
        ("de zh-HK en zh", "zh_TW"),
        ("de-AT", "en"),
        ("C", "en"),
        ("", "en"),
    ],
)
def test_the_first_of_the_systems_languages_that_we_have_wins(tags, expected):
    assert language.preferred("system", tags.split())[0] == expected


@pytest.mark.skipif(sys.platform != "linux", reason="only there do variables set the language")
@pytest.mark.parametrize(("wishes", "expected"), [("en:fil", "en"), ("de:tl:en", "fil")])
def test_the_order_comes_from_the_system(wishes, expected):
    code = "from pokerdesk.ui.shell.language import shown_language as s; print(s('system'))"
    variables = os.environ | {"LANGUAGE": wishes, "LANG": "fil_PH.UTF-8"}
    done = subprocess.run([sys.executable, "-c", code], env=variables, capture_output=True)
    assert done.stdout.decode().strip() == expected


@pytest.mark.parametrize(
    ("choice", "player", "cancel", "paste", "day"),
    [
        ("en", "Player {seat}", "Cancel", "Paste", "5 Aug 2026"),
        ("fil", "Manlalaro {seat}", "Kanselahin", "I-paste", "Ago"),
        ("zh_TW", "玩家{seat}", "取消", "貼上", "2026年8月5日"),
        ("zh_CN", "玩家{seat}", "取消", "粘贴", "2026年8月5日"),
    ],
    ids=LANGUAGES,
)
def test_our_text_qts_text_and_dates_follow(
    qtbot, speak, fonts, choice, player, cancel, paste, day
):
    assert speak(choice) == ""
    box, entry = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel), QLineEdit()
    qtbot.addWidget(box)
    qtbot.addWidget(entry)
    assert cancel in box.buttons()[0].text().replace("&", "")
    menu = entry.createStandardContextMenu()
    assert any(paste in action.text().replace("&", "") for action in menu.actions())
    assert tr("Player {seat}") == player
    assert day in day_text(date(2026, 8, 5))
    assert QLocale().toString(1234.5, "f", 1) == "1,234.5"
    assert language.current_language() == choice


@pytest.mark.parametrize(("choice", "region"), [("zh_TW", "TC"), ("zh_CN", "SC")])
def test_chinese_is_drawn_with_its_own_regions_font(qapp, speak, choice, region):
    if not QFontDatabase.hasFamily(f"Noto Sans CJK {region}"):
        pytest.skip("Noto Sans CJK is not installed")
    speak(choice)
    layout = QTextLayout("骨直", qapp.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert [run.rawFont().familyName() for run in layout.glyphRuns()] == [f"Noto Sans CJK {region}"]


def test_the_list_of_shortcuts_leaves_out_the_letters_for_alt(qapp):
    actions = [QAction(name) for name in ("&Open Match…", "開啟比賽(&O)…")]
    for action in actions:
        action.setShortcut("O")
    assert keys_of(actions) == [("O", "Open Match"), ("O", "開啟比賽")]


def test_without_a_chinese_font_the_window_says_so_in_english(speak, fonts):
    fonts.clear()
    assert "no Chinese font is installed" in speak("zh_TW")
    assert tr("Big 2") == "Big 2"


@pytest.fixture
def open_row(qtbot, speak, home):
    def open_row():
        speak("en")
        settings = Settings(home)
        dialog = Preferences(settings)
        qtbot.addWidget(dialog)
        return dialog, dialog.language, settings

    return open_row


def test_preferences_name_each_language_in_itself_and_keep_the_choice(open_row, fonts, home):
    _, row, settings = open_row()
    names = [row.box.itemText(index) for index in range(row.box.count())]
    assert names == ["Same as the system", "English", "Filipino", "繁體中文", "简体中文"]
    QTest.keyClick(row.box, Qt.Key.Key_Down)
    assert (settings.language, row.note.text()) == ("en", "")
    assert row.restart.isHidden()
    QTest.keyClick(row.box, Qt.Key.Key_End)
    assert "重新启动" in row.restart.text()
    assert not row.restart.isHidden()
    assert "AI" in row.note.text()
    settings.flush()
    assert Settings(home).language == "zh_CN"


def test_preferences_show_no_chinese_without_a_font(open_row, fonts):
    fonts.clear()
    _, row, _ = open_row()
    QTest.keyClick(row.box, Qt.Key.Key_End)
    assert row.box.currentText() == "Simplified Chinese (needs a font)"
    assert row.note.text().startswith("Install a Chinese font")
