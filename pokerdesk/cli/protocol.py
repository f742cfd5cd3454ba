"""The engine protocol: one JSON request in, one JSON reply out, with no state between them."""

import json
from typing import Any

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.errors import RuleError, wrong
from pokerdesk.big2.key_types import one_of
from pokerdesk.big2.match import Player
from pokerdesk.big2.position import remembered_view
from pokerdesk.big2.reading import fields, read_cards, read_list, read_turn, read_value, read_whole
from pokerdesk.big2.replay import Turns, replay_deal, replay_view
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.bots.characters import CHARACTERS, bot_called, choose_for
from pokerdesk.bots.levels import LEVELS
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
    "players": None,
    "position": None,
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
    bot = _player("level", values["level"])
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
    view = _view(rules, seat, read_cards(values["hand"], "hand"), values)
    reply = {
        "move": _codes(choose_for(bot, view, values["seed"])),
        "legal": [_codes(move) for move in view.legal],
    }
    explain = read_value(values["explain"], "explain", bool)
    players = _players(values["players"], rules)
    return {**reply, "choices": _choices(view, players)} if explain else reply


def _view(rules: Rules, seat: int, hand: list[Card], values: dict[str, Any]) -> View:
    """Return the view of `seat` with `hand`, from a request's history or else its position."""
    turns, free_lead, odd_card = _history(values, rules)
    if values["position"] is None:
        return replay_view(rules, seat, hand, turns, free_lead, odd_card)
    if turns or odd_card:
        raise RuleError('"position" takes the place of "history" and "odd_card"')
    return remembered_view(rules, seat, hand, values["position"])


def _player(field: str, name: object, *others: str) -> Player:
    """Return who `name` means: a level, a character, or a person if it is one of `others`."""
    known = str(one_of(field, name, [*LEVELS, *CHARACTERS, *others]))
    return Player(known) if known in others else bot_called(known)


def _players(names: object, rules: Rules) -> list[Player]:
    """Return a request's players, by seat; none if it names none."""
    if names is None:
        return []
    if len(seated := read_list(names, "players")) != rules.seats:
        raise wrong("players", f"a list of {rules.seats} names", names)
    return [_player("players[]", name, "person") for name in seated]


def _choices(view: View, players: list[Player]) -> list[dict[str, Any]]:
    """Return the coach's analysis of `view`, best first."""
    from pokerdesk.coach.advice import advise

    return [
        {
            "move": _codes(candidate.move),
            "points": round(candidate.points.mean, 2),
            "win": 0.0 if view.board.out else round(candidate.win.mean, 3),
            "why": f"{why} {price}".strip(),
        }
        for candidate, _, why, _, price in advise(view, players)
    ]


def _history(values: dict[str, Any], rules: Rules) -> tuple[Turns, bool, Card | None]:
    """Return a request's turns, whether its lead was free, and its odd card."""
    turns = [read_turn(turn, rules.seats) for turn in read_list(values["history"], "history")]
    odd = values["odd_card"]
    odd_card = None if odd is None else parse_card(read_value(odd, "odd_card", str))
    return turns, read_value(values["free_lead"], "free_lead", bool), odd_card


def _codes(move: Move) -> list[str]:
    return [card.code for card in cards_of(move)]
