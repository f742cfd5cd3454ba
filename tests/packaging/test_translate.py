import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialogButtonBox

from pokerdesk import text
from pokerdesk.cards import DECK
from pokerdesk.storage.settings import Settings
from pokerdesk.ui import language
from pokerdesk.ui.window import MainWindow

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translate.py"))
GERMAN = {
    "Hands": "Blätter",
    "&Preferences…": "&Einstellungen…",
    "{rank} of {suit}": "{suit} {rank}",
    "clubs,diamonds,hearts,spades": "Kreuz,Karo,Herz,Pik",
}


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "pokerdesk_de.ts"
    TOOL["update"](path)
    return path


def translate(template, folder, translations):
    tree = ElementTree.parse(template)
    for message in tree.iter("message"):
        if words := translations.get(message.findtext("source")):
            message.find("translation").clear()
            message.find("translation").text = words
    tree.write(folder / template.name, "utf-8")
    TOOL["release"](folder / template.name)


def test_every_string_reaches_the_catalogue_unchanged(template):
    found = {source.text for source in ElementTree.parse(template).iter("source")}
    assert found == {words for _, words in TOOL["strings"](TOOL["ROOT"] / "pokerdesk")}
    assert found >= GERMAN.keys()


def test_a_translation_shows_in_the_window(template, qapp, qtbot, tmp_path, home, monkeypatch):
    translate(template, tmp_path, GERMAN)
    monkeypatch.setattr(language, "resource", lambda name: tmp_path)
    QLocale.setDefault(QLocale("de_AT"))
    translators = language.install_language(qapp)
    try:
        window = MainWindow(Settings(home), home)
        qtbot.addWidget(window)
        assert [window.tab_bar.tabText(tab) for tab in (0, 1)] == ["Blätter", "Big 2"]
        assert window.menus.preferences.text() == "&Einstellungen…"
        assert DECK[0].name == "Kreuz two"
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, window)
        assert "Abbrechen" in box.buttons()[0].text().replace("&", "")
    finally:
        QLocale.setDefault(QLocale.system())
        text.set_translator(str)
        for translator in translators:
            qapp.removeTranslator(translator)


@pytest.mark.parametrize(
    "broken", [{"{rank} of {suit}": "{Rang}"}, {"clubs,diamonds,hearts,spades": "Kreuz,Karo"}]
)
def test_a_translation_that_would_raise_is_refused(template, tmp_path, broken):
    with pytest.raises(SystemExit, match="keep the"):
        translate(template, tmp_path, broken)
