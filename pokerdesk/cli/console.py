"""Standard streams that work whatever the console's encoding."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from pokerdesk.cards.card import Suit

BAD_INPUT = 2
"""The exit status after input that could not be used."""

_SUIT_LETTERS = {ord(suit.symbol): suit.letter for suit in Suit}


def prepare_streams() -> None:
    """Make the standard streams print any text and read any bytes without failing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # as standard error already is
    if isinstance(sys.stdin, io.TextIOWrapper):  # Python would read a pipe in Windows's code page
        sys.stdin.reconfigure(
            encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="replace"
        )


def standard_input() -> TextIO:
    """Return standard input, or raise `ValueError` if the program was started without one."""
    if sys.stdin is None:
        raise ValueError("Standard input is closed")
    return sys.stdin


def is_closed_pipe(error: OSError) -> bool:
    """Return whether `error` says that nothing reads the output any more."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def drop_unwritable_output() -> None:
    """Drop output that cannot be written, which Python would otherwise report as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def complain(message: str) -> None:
    """Print `message` on standard error as one line, with letters if it has no suit symbols."""
    if not Suit.SPADES.symbol.encode(getattr(sys.stderr, "encoding", None) or "utf-8", "ignore"):
        message = message.translate(_SUIT_LETTERS)
    with suppress(OSError):  # the exit status still tells
        print("pokerdesk:", *message.splitlines(), file=sys.stderr)
