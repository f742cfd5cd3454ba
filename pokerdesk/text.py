"""The one door through which text for people passes, so that the window can translate it.

The engine words its own results and cannot import Qt, so it calls `tr` and the window plugs in
Qt's translator. Call `tr` with a literal, when the text is needed rather than at import.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Return the English `text` in the user's language."""
    return _translate(text)


def set_translator(translate: Callable[[str], str]) -> None:
    """Make `tr` answer through `translate` from now on."""
    global _translate
    _translate = translate
