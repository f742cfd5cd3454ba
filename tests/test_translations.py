"""Checks the shipped catalogues against the source, which is read here without Babel."""

import ast
import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from pokerdesk.text import LANGUAGES
from pokerdesk.ui.shell.language import catalogue

ROOT = Path(__file__).parents[1]
FUNCTIONS = ("tr", "gettext", "ngettext", "pgettext")


@pytest.fixture(scope="module")
def calls():
    """Each call that translates, outside the commands, with its place."""
    return [
        (f"{path.relative_to(ROOT)}:{node.lineno}", node)
        for path in (ROOT / "pokerdesk").rglob("*.py")
        if not path.is_relative_to(ROOT / "pokerdesk" / "cli")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in FUNCTIONS
    ]


@pytest.fixture(scope="module", params=[code for code in LANGUAGES if code != "en"])
def messages(request):
    path = ROOT / "resources" / "translations" / request.param / "LC_MESSAGES" / "pokerdesk.po"
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def sentence(call):
    """The English and the context that `call` gives, if they are literals."""
    match call:
        case ast.Call(ast.Name("pgettext"), [ast.Constant(context), ast.Constant(english)]):
            return english, context
        case ast.Call(ast.Name("ngettext"), [ast.Constant(english), ast.Constant(), _]):
            return english, None
        case ast.Call(ast.Name("tr" | "gettext"), [ast.Constant(english)]):
            return english, None
    return None


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def marks(text):
    """The placeholders of `text`, and whether it has a letter for Alt."""
    return set(re.findall(r"\{[^}]*\}?", text)), bool(re.search(r"&[\w{]", text))


def test_every_sentence_is_a_literal(calls):
    assert len(calls) > 1000
    assert [place for place, call in calls if not sentence(call)] == []


def test_no_sentence_is_missing_or_fuzzy(calls, messages):
    def translated(message):
        return message and not message.fuzzy and all(forms(message.string))

    wanted = filter(None, (sentence(call) for _, call in calls))
    missing = [each for each in dict.fromkeys(wanted) if not translated(messages.get(*each))]
    assert missing == [], "see docs/languages.md"


def test_translations_keep_their_placeholders_and_alt_letters(messages):
    pairs = ((forms(each.id)[-1], forms(each.string)[-1]) for each in messages if each.id)
    assert [pair for pair in pairs if pair[1] and marks(pair[0]) != marks(pair[1])] == []


def test_what_the_app_loads_is_compiled_from_the_catalogue(messages):
    loaded = catalogue(messages.locale_identifier.replace("_Hant", "").replace("_Hans", ""))
    for message in messages:
        if message.id and message.pluralizable and message.string[-1]:
            assert loaded.ngettext(*message.id, 2) == message.string[-1]
        elif message.context and message.string:
            assert loaded.pgettext(message.context, message.id) == message.string
        elif message.id and not message.pluralizable and message.string:
            assert loaded.gettext(message.id) == message.string
