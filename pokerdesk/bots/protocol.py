"""The engine protocol: one JSON request in, one JSON reply out, with no state between them."""

import json
from typing import Any

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.errors import RuleError, wrong
from pokerdesk.big2.reading import fields, read_cards, read_list, read_turn, read_value, read_whole
from pokerdesk.big2.rules import SEATS, Rules
from pokerdesk.big2.view import replay_view
from pokerdesk.bots.levels import checked_level, choose


def answer(line: str | bytes) -> dict[str, Any]:
    """Return the reply to one request: a move and the legal moves, or an error."""
    try:
        return _answer(_decoded(line))
    except ValueError as error:
        return {"error": str(error)}


def _decoded(line: str | bytes) -> object:
    try:
        return json.loads(line)
    except RecursionError:
        raise RuleError("The request is nested too deeply") from None
    except ValueError as error:
        raise RuleError(f"The request is not JSON: {error}") from None


def _answer(request: object) -> dict[str, Any]:
    defaults = {"rules": {}, "level": "expert", "seed": 0, "history": [], "free_lead": False}
    values = fields(request, "request", ("seat", "hand"), defaults)
    level = checked_level(values["level"])
    if type(values["seed"]) is not int:
        raise wrong("seed", "a whole number", values["seed"])
    view = replay_view(
        Rules.from_json(values["rules"]),
        read_whole(values["seat"], "seat", 0, SEATS - 1),
        read_cards(values["hand"], "hand"),
        [read_turn(turn) for turn in read_list(values["history"], "history")],
        read_value(values["free_lead"], "free_lead", bool),
    )
    return {
        "move": [card.code for card in cards_of(choose(level, view, values["seed"]))],
        "legal": [[card.code for card in cards_of(move)] for move in view.legal],
    }
