import gettext
import re
import runpy
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translate.py"))
SOURCE = """
tr("95% intervals")
pgettext("card name", "{rank} of {suit}")
ngettext("Pick {count} more card", "Pick {count} more cards", 2)
"""
NAME, PICK = ("{rank} of {suit}", "card name"), ("Pick {count} more card", None)
POLISH = {
    ("95% intervals", None): "przedziały 95%",
    NAME: "{suit} {rank}",
    PICK: ("Wybierz ostatnią", "Wybierz {count} karty", "Wybierz {count} kart"),
}


class Project:
    """A small package that is being translated into Polish."""

    def __init__(self, folder):
        self.folder, self.po = folder, folder / "pl" / "LC_MESSAGES" / "pokerdesk.po"
        self.source = folder / "words.py"
        self.source.write_text(SOURCE)
        self.build()

    def build(self):
        return SCRIPT["build"](self.folder, "pl", SCRIPT["extract"](self.folder))

    def translate(self, translations):
        with self.po.open("rb") as file:
            catalogue = read_po(file)
        for source, translation in translations.items():
            catalogue.get(*source).string = translation
        with self.po.open("wb") as file:
            write_po(file, catalogue)
        return self.build()

    def compiled(self):
        with self.po.with_suffix(".mo").open("rb") as file:
            return gettext.GNUTranslations(file)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_translations_are_counted_and_compiled(project):
    assert project.build() == 3
    assert project.translate(POLISH) == 0
    polish = project.compiled()
    assert polish.pgettext("card name", NAME[0]) == "{suit} {rank}"
    assert tuple(polish.ngettext(PICK[0], "", count) for count in (1, 3, 5)) == POLISH[PICK]


def test_moving_code_leaves_the_catalogue_as_it_is(project):
    project.translate(POLISH)
    before = project.po.read_bytes(), project.po.with_suffix(".mo").read_bytes()
    project.source.write_text("\n" * 9 + SOURCE)
    project.build()
    assert (project.po.read_bytes(), project.po.with_suffix(".mo").read_bytes()) == before


def test_a_changed_sentence_must_be_translated_again(project):
    project.translate(POLISH)
    project.source.write_text(SOURCE.replace("95%", "99%"))
    assert project.build() == 1
    assert project.compiled().gettext("99% intervals") == "99% intervals"


@pytest.mark.parametrize(
    "broken",
    [
        {NAME: "{ranga} {suit}"},
        {NAME: "{rank} {suit"},
        {NAME: "{rank}"},
        {PICK: ("jedna", "{liczba}", "{count}")},
        {PICK: ("jedna", "{count}", "wiele")},
    ],
)
def test_a_translation_with_wrong_placeholders_is_not_compiled(project, broken):
    before = project.po.with_suffix(".mo").read_bytes()
    with pytest.raises(SystemExit, match="keep the"):
        project.translate(broken)
    assert project.po.with_suffix(".mo").read_bytes() == before


def test_an_unknown_language_is_told_how_to_start(capsys):
    with pytest.raises(SystemExit):
        SCRIPT["main"](["de"])
    assert "add it to LANGUAGES" in capsys.readouterr().err


@pytest.mark.parametrize(("language", "encoding"), [("zh_TW", "big5"), ("zh_CN", "gb2312")])
def test_chinese_is_written_in_its_own_characters(language, encoding):
    with (SCRIPT["FOLDER"] / language / "LC_MESSAGES" / "pokerdesk.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    for message in messages:
        english, chinese = ("".join(text) for text in (message.id, message.string))
        if characters := re.findall("[\u4e00-\u9fff]", chinese):
            "".join(characters).encode(encoding)
        else:
            assert set(re.findall("[a-z]{2,}", chinese)) <= set(re.findall("[a-z]+", english))
