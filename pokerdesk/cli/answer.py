"""A poker question as text, and its answer in each form that the commands print."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from pokerdesk.cards.notation_tokens import printable
from pokerdesk.poker.hand import Hand


class Question(NamedTuple):
    """The text of one question, from a file's row or the command line."""

    hands: Sequence[str | None]
    """The cards of each seat, with None for an empty one; or one text that lists them all."""
    board: str = ""
    name: str = ""
    """Whose row it is."""
    line: int | None = None
    titles: Sequence[str] = ()
    """What the file calls each seat, where that is more than its number."""


class Answer(NamedTuple):
    """What is said to a `question`."""

    question: Question
    lines: list[str]
    fields: dict[str, object]
    """For `--json`."""
    cells: list[str]
    """For `--csv`."""

    def printed(self, as_json: bool) -> str:
        """Return the answer as text or as JSON, with the question's name and line."""
        name, line = self.question.name, self.question.line
        if as_json:
            known = {"name": name, "line": line}
            return json.dumps(self.fields | {key: value for key, value in known.items() if value})
        text = "\n".join(map(printable, self.lines))
        return f"{printable(' '.join(name.split()))}: {text}" if name else text


def hand_fields(hand: Hand, is_hi_lo: bool = False) -> dict[str, object]:
    """Return the JSON object for `hand`, which has a "low" if its game `is_hi_lo`."""
    fields: dict[str, object] = {
        "cards": [card.code for card in hand.cards],
        "category": hand.category.value,
        "description": hand.description,
        "best": [card.code for card in hand.best],
    }
    if hand.wild:
        fields["wild"] = [{"card": card.code, "as": rank.letter} for card, rank in hand.wild]
    if is_hi_lo:
        fields["low"] = hand.low and hand_fields(hand.low)
    return fields


def hand_in_words(hand: Hand, is_hi_lo: bool) -> str:
    """Return the name of `hand`, with what its wild cards stand for, and any low."""
    wild = ", ".join(f"{card.code} as {rank.letter}" for card, rank in hand.wild)
    low = f"; {hand.low or 'no low'}" if is_hi_lo else ""
    return f"{hand} ({wild})" if wild else f"{hand}{low}"
