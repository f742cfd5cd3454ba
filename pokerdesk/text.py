"""Translation of the text that people read, through gettext.

Give these functions whole sentences as literals, with named `{placeholders}`, and call them when
the text is needed rather than at import. Never join translated pieces or change their case.
"""

from collections.abc import Sequence
from gettext import NullTranslations

LANGUAGES = {"en": "English", "fil": "Filipino", "zh_TW": "繁體中文", "zh_CN": "简体中文"}
"""The window's languages: each one's locale, and its name for itself."""

_catalogue = NullTranslations()


def tr(text: str) -> str:
    """Return the English `text` in the user's language."""
    return _catalogue.gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Return the form of a sentence that suits `count`, in the user's language."""
    return _catalogue.ngettext(singular, plural, abs(count))


def pgettext(context: str, text: str) -> str:
    """Return `text` in the user's language; `context` tells apart uses of the same English."""
    return _catalogue.pgettext(context, text)


def current_catalogue() -> NullTranslations:
    """Return the catalogue in use, which belongs in the key of any cache of translated text."""
    return _catalogue


def set_catalogue(catalogue: NullTranslations) -> None:
    """Translate with `catalogue` from now on."""
    global _catalogue
    _catalogue = catalogue


def listed(names: Sequence[str]) -> str:
    """Return one or more `names` as a list within a sentence: "Ana, Ben and Cy"."""
    *others, last = names
    first = pgettext("between the names of a list", ", ").join(others)
    return tr("{hands} and {last}").format(hands=first, last=last) if others else last


def as_sentences(*lines: str) -> str:
    """Return `lines` as one text, with a full stop after each that lacks one."""
    sentence = pgettext("a line read aloud", "{line}.")
    stop = sentence.format(line="")
    return " ".join(sentence.format(line=line.removesuffix(stop)) for line in lines if line)
