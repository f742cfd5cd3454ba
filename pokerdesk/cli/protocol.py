"""The engine protocol: one JSON request in, one JSON reply out, with no state between them."""

import json
from typing import Any

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.errors import RuleError, wrong
from pokerdesk.big2.reading import fields, read_cards, read_list, read_turn, read_value, read_whole
from pokerdesk.big2.replay import Turns, replay_deal, replay_view
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.bots.levels import checked_level, choose
from pokerdesk.cards import Card
from pokerdesk.cards.notation import parse_card
from pokerdesk.cli.left_request import scores_from_left

_DEFAULTS = {
    "rules": {},
    "level": "expert",
    "seed": 0,
    "history": [],
    "free_lead": False,
    "odd_card": None,
    "explain": False,
}


def answer(line: str | bytes) -> dict[str, Any]:
    """Return the reply to one request: a move and the legal moves, scores, or an error."""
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
    if isinstance(request, dict) and "left" in request:
        return {"scores": scores_from_left(request)}
    scoring = isinstance(request, dict) and "hands" in request
    values = fields(request, "request", ("hands",) if scoring else ("seat", "hand"), _DEFAULTS)
    level = checked_level(values["level"])
    if type(values["seed"]) is not int:
        raise wrong("seed", "a whole number", values["seed"])
    rules = Rules.from_json(values["rules"])
    if scoring:
        hands = [read_cards(hand, "hands[]") for hand in read_list(values["hands"], "hands")]
        settlement = replay_deal(rules, hands, *_history(values, rules)).settlement()
        if settlement is None:
            raise RuleError("The deal is not finished")
        return {"scores": list(settlement.points)}
    seat = read_whole(values["seat"], "seat", 0, rules.seats - 1)
    view = replay_view(rules, seat, read_cards(values["hand"], "hand"), *_history(values, rules))
    reply = {
        "move": _codes(choose(level, view, values["seed"])),
        "legal": [_codes(move) for move in view.legal],
    }
    explain = read_value(values["explain"], "explain", bool)
    return {**reply, "choices": _choices(view)} if explain else reply


def _choices(view: View) -> list[dict[str, Any]]:
    """Return the coach's analysis of `view`, best first."""
    from pokerdesk.coach.advice import advise

    return [
        {
            "move": _codes(candidate.move),
            "points": round(candidate.points.mean, 2),
            "win": 0.0 if view.board.out else round(candidate.win.mean, 3),
            "why": why,
        }
        for candidate, _, why, _ in advise(view)
    ]


def _history(values: dict[str, Any], rules: Rules) -> tuple[Turns, bool, Card | None]:
    """Return a request's turns, whether its lead was free, and its odd card."""
    turns = [read_turn(turn, rules.seats) for turn in read_list(values["history"], "history")]
    odd = values["odd_card"]
    odd_card = None if odd is None else parse_card(read_value(odd, "odd_card", str))
    return turns, read_value(values["free_lead"], "free_lead", bool), odd_card


def _codes(move: Move) -> list[str]:
    return [card.code for card in cards_of(move)]
