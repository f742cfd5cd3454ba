"""Standard streams that work whatever the console's encoding."""

import io
import sys

from pokerdesk.cards.card import Suit

BAD_INPUT = 2
"""The exit status after input that could not be used."""

_SUIT_LETTERS = {ord(suit.symbol): suit.letter for suit in Suit}


def prepare_streams() -> None:
    """Make the standard streams print any text and read any bytes without failing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # as standard error already is
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")


def complain(message: str) -> None:
    """Print `message` on standard error as one line, with letters if it has no suit symbols."""
    if not Suit.SPADES.symbol.encode(getattr(sys.stderr, "encoding", None) or "utf-8", "ignore"):
        message = message.translate(_SUIT_LETTERS)
    print("pokerdesk:", *message.splitlines(), file=sys.stderr)
