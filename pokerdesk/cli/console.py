"""Standard streams that work whatever the console's encoding."""

import codecs
import io
import sys

from pokerdesk.cards.card import Suit

BAD_INPUT = 2
"""The exit status after input that could not be used."""

_LETTERS = {ord(suit.symbol): suit.letter for suit in Suit} | {ord("±"): "+/-"}


def prepare_streams() -> None:
    """Make a console that lacks suit symbols print letters, and read any bytes without failing."""
    codecs.register_error("pokerdesk.letters", _as_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pokerdesk.letters")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")


def complain(message: str) -> None:
    """Print `message` on standard error as one line."""
    print("pokerdesk:", *message.splitlines(), file=sys.stderr)


def _as_letters(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = error.object[error.start : error.end].translate(_LETTERS)
    return text.encode("ascii", "backslashreplace").decode(), error.end
