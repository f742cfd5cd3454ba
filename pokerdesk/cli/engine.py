"""`pokerdesk engine`: answers each line of standard input with a Big 2 move."""

import argparse
import json

from pokerdesk.cli.console import standard_input
from pokerdesk.cli.protocol import answer

LINE_LIMIT = 65_536


def configure(parser: argparse.ArgumentParser) -> None:
    """Describe the command to `parser`; it takes no arguments."""
    parser.epilog = (
        'One JSON request a line: {"rules": {...}, "level": "expert", "seed": 7, "seat": 1, '
        '"hand": [...], "history": [...]}. '
        'Each gets {"move": [...], "legal": [...]} or {"error": "..."}.'
    )


def run(args: argparse.Namespace) -> int:
    """Reply to every request until the input ends, and return the exit status."""
    read = standard_input().buffer.readline
    while line := read(LINE_LIMIT + 1):
        if len(line) > LINE_LIMIT:
            _reply({"error": f"The request is longer than {LINE_LIMIT:,} bytes"})
            while line and not line.endswith(b"\n"):
                line = read(LINE_LIMIT)
        elif line.strip():
            _reply(answer(line))
    return 0


def _reply(reply: dict[str, object]) -> None:
    print(json.dumps(reply), flush=True)
