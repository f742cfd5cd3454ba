"""Runs one sub-command, and turns every failure that a user can cause into one line."""

import argparse
from importlib import import_module
from typing import NoReturn

from pokerdesk.cli.console import (
    BAD_INPUT,
    complain,
    drop_unwritable_output,
    is_closed_pipe,
    prepare_streams,
)
from pokerdesk.cli.poker_options import join_unquoted_cards

COMMANDS = {
    "classify": "name a poker hand of 3, 5, 6 or 7 cards",
    "compare": "say which of two to nine poker hands wins, and why",
    "odds": "exact chances of one hand, or of several in a showdown",
    "ask": "ask for three cards and name the hand",
    "demo": "name the ten reference hands",
    "engine": "a Big 2 bot on standard input and output",
    "arena": "bots against bots, with 95% intervals",
}
"""What each does. Each is a module of this package with `configure(parser)` and `run(args)`."""

_INTERRUPTED = 130  # as shells report SIGINT and SIGPIPE
_PIPE_CLOSED = 141


def main(argv: list[str]) -> int:
    """Run the command line `argv`, given without the program's name; return its exit status."""
    prepare_streams()
    try:
        status = _dispatch(argv)
        print(end="", flush=True)
    except ValueError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if is_closed_pipe(error):
            return _PIPE_CLOSED
        complain(str(error))
        return 1
    finally:
        drop_unwritable_output()
    return status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message} (see {self.prog} --help)")


def _dispatch(argv: list[str]) -> int:
    name = argv[0] if argv else "--help"
    if name in ("-h", "--help", "help"):
        print(_overview())
        return 0
    if name == "--version":
        from importlib.metadata import version  # slow to import

        print("pokerdesk", version("pokerdesk"))
        return 0
    if name not in COMMANDS:
        raise ValueError(f'"{name[:200]}" is not a command; choose from {", ".join(COMMANDS)}')
    command = import_module(f"pokerdesk.cli.{name}")
    parser = _Parser(prog=f"pokerdesk {name}", description=COMMANDS[name], allow_abbrev=False)
    command.configure(parser)
    try:
        args = parser.parse_intermixed_args(join_unquoted_cards(parser, argv[1:]))
    except SystemExit:  # argparse has printed the help
        return 0
    return int(command.run(args))


def _overview() -> str:
    return "\n".join(
        [
            "usage: pokerdesk [SAVED_MATCH | COMMAND ... | --help | --version]",
            "",
            "Name and compare poker hands, and play Big 2. With no command, opens the window.",
            "",
            "commands (each has its own --help):",
            *(f"  {name:10}{summary}" for name, summary in COMMANDS.items()),
        ]
    )
