import ast
import gettext
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialogButtonBox

from pokerdesk import text
from pokerdesk.cards import DECK
from pokerdesk.models.hands.description import DeskDescription
from pokerdesk.models.hands.desk import Desk
from pokerdesk.storage.settings import Settings
from pokerdesk.ui import language
from pokerdesk.ui.window import MainWindow

ROOT = Path(__file__).parents[2]
SCRIPT = ROOT / "packaging" / "translate.py"
POLISH = {
    ("poker tab", "Hands"): "Układy",
    (None, "&Preferences…"): "&Ustawienia…",
    ("card name", "{rank} of {suit}"): "{rank} {suit}",
    ("suit", "clubs"): "trefl",
    (None, "bots against bots, with 95% intervals"): "boty przeciw botom, przedziały 95%",
    (None, "Pick {count} more card"): (
        "Wybierz ostatnią kartę",
        "Wybierz jeszcze {count} karty",
        "Wybierz jeszcze {count} kart",
    ),
}


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """A folder in which the command has started a Polish translation."""
    folder = tmp_path_factory.mktemp("translations")
    subprocess.run([sys.executable, SCRIPT, "pl", "--folder", folder], check=True)
    return folder


@pytest.fixture
def folder(started, tmp_path):
    return shutil.copytree(started, tmp_path / "translations")


def po_file(folder):
    return folder / "pl" / "LC_MESSAGES" / "pokerdesk.po"


def read(folder):
    with po_file(folder).open("rb") as file:
        return read_po(file)


def run(folder, *languages):
    runpy.run_path(str(SCRIPT))["main"]([*languages, "--folder", str(folder)])


def translate(folder, translations):
    catalogue = read(folder)
    for (context, source), translation in translations.items():
        catalogue.get(source, context).string = translation
    with po_file(folder).open("wb") as file:
        write_po(file, catalogue)
    run(folder)


@pytest.fixture
def start_in(qapp, folder, monkeypatch):
    """Install the language as the app does for a user with the given locale."""
    monkeypatch.setattr(language, "resource", lambda name: folder)
    translators = []

    def start_in(locale):
        QLocale.setDefault(QLocale(locale))
        translators.append(language.install_language(qapp))
        return translators[-1]

    yield start_in
    QLocale.setDefault(QLocale.system())
    text.set_catalogue(gettext.NullTranslations())
    for translator in filter(None, translators):
        qapp.removeTranslator(translator)


def test_every_message_is_a_literal_that_reaches_the_catalogue(started):
    catalogue, missed = read(started), []
    for path in (ROOT / "pokerdesk").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("pgettext"), [ast.Constant(context), ast.Constant(source)]):
                    found = catalogue.get(source, context)
                case ast.Call(ast.Name("tr" | "ngettext"), [ast.Constant(source), *_]):
                    found = catalogue.get(source)
                case ast.Call(ast.Name("tr" | "ngettext" | "pgettext")):
                    found = None
                case _:
                    continue
            if found is None:
                missed.append(f"{path.relative_to(ROOT)}:{node.lineno}")
    assert missed == []


def test_a_translation_shows_in_the_window(folder, start_in, qtbot, home):
    translate(folder, POLISH)
    start_in("pl_PL")
    window = MainWindow(Settings(home), home)
    qtbot.addWidget(window)
    assert [window.tab_bar.tabText(tab) for tab in (0, 1)] == ["Układy", "Big 2"]
    assert window.menus.preferences.text() == "&Ustawienia…"
    assert DECK[0].name == "two trefl"
    desks = [Desk().put(0, DECK[:held]) for held in (4, 2, 0)]
    assert [DeskDescription(desk)[0].detail for desk in desks] == [
        "Wybierz ostatnią kartę",
        "Wybierz jeszcze 3 karty",
        "Wybierz jeszcze 5 kart",
    ]
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, window)
    assert "Anuluj" in box.buttons()[0].text().replace("&", "")


def test_an_untranslated_plural_keeps_its_english_forms(start_in):
    assert start_in("pl_PL")
    forms = ("Pick {count} more card", "Pick {count} more cards")
    assert [text.ngettext(*forms, count) for count in (1, 3, 5)] == [forms[0], forms[1], forms[1]]


@pytest.mark.parametrize("locale", ["en_GB", "de_AT"])
def test_without_a_catalogue_qt_stays_in_english_too(start_in, locale):
    assert start_in(locale) is None


@pytest.mark.parametrize(
    "broken",
    [
        {("card name", "{rank} of {suit}"): "{ranga} {suit}"},
        {("card name", "{rank} of {suit}"): "{rank} {suit"},
        {("card name", "{rank} of {suit}"): "{rank}"},
        {(None, "Pick {count} more card"): ("jedna", "{count}", "{liczba}")},
    ],
)
def test_a_translation_with_wrong_placeholders_is_not_compiled(folder, broken):
    compiled = po_file(folder).with_suffix(".mo")
    before = compiled.read_bytes()
    with pytest.raises(SystemExit, match="keep the"):
        translate(folder, broken)
    assert compiled.read_bytes() == before


@pytest.mark.parametrize(
    ("languages", "cause"), [([], "no translation yet"), (["german"], "not a language code")]
)
def test_it_needs_a_language(tmp_path, capsys, languages, cause):
    with pytest.raises(SystemExit):
        run(tmp_path, *languages)
    assert cause in capsys.readouterr().err
    assert not any(tmp_path.iterdir())
