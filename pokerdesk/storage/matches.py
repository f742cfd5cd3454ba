"""A match as a readable file: its rules, its players and its turns, checked by replaying them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pokerdesk.big2.errors import RuleError, wrong
from pokerdesk.big2.match import (
    MAX_DEAL_NUMBER,
    MAX_DEALS,
    MAX_NAME,
    MAX_TARGET,
    Match,
    Player,
    Setup,
)
from pokerdesk.big2.reading import fields, read_cards, read_list, read_value, read_whole
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.turns import replay_turns
from pokerdesk.bots.levels import checked_level
from pokerdesk.cards import Card
from pokerdesk.storage.files import damaged, read_json, write_json
from pokerdesk.text import tr

VERSION = 1
SIZE_LIMIT = 2_000_000
SUFFIX = ".big2"
MAX_RULES_NAME = 60

Orders = Mapping[int, Sequence[Card]]
"""For some seats, the 13 cards of the latest deal as their player has arranged them."""


class Saved(NamedTuple):
    """What a match file holds."""

    match: Match
    orders: Orders


def save_match(path: Path, match: Match, orders: Orders) -> None:
    """Write `match` and its players' `orders` to `path` atomically, or raise `StorageError`."""
    body = {
        "key": match.key,
        "setup": setup_to_json(match.setup),
        "deals": [
            {"turns": record.turns, "assisted": record.assisted, "attempt": record.attempt}
            for record in match.records
        ],
        "orders": [
            " ".join(card.code for card in orders.get(seat, ()))
            for seat in range(match.setup.rules.seats)
        ],
    }
    write_json(path, body, VERSION)


def load_match(path: Path) -> Saved:
    """Return what the file at `path` holds, or raise `StorageError` saying what is wrong."""
    body = read_json(path, VERSION, SIZE_LIMIT)
    try:
        values = fields(body, "match", ("version", "key", "setup", "deals"), {"orders": []})
        match = Match(_text(values["key"], "key", 64), setup_from_json(values["setup"]))
        for number, deal in enumerate(read_list(values["deals"], "deals"), 1):
            match = _with_deal(match, number, deal)
        if not match.records:
            raise RuleError(tr("it has no deals"))
        return Saved(match, _orders(values["orders"], match))
    except ValueError as error:
        raise damaged(path, str(error)) from error


def setup_to_json(setup: Setup) -> dict[str, Any]:
    """Return `setup` as JSON values."""
    return {
        "rules_name": setup.rules_name,
        "rules": setup.rules.to_json(),
        "players": [{"name": player.name, "level": player.level} for player in setup.players],
        "deals": setup.deals,
        "target": setup.target,
        "first_deal": setup.first_deal,
    }


def setup_from_json(data: object) -> Setup:
    """Return the setup that `setup_to_json` wrote, or raise `ValueError`."""
    required = ("rules_name", "rules", "players", "deals", "first_deal")
    values = fields(data, "setup", required, {"target": None})
    players = read_list(values["players"], "players")
    rules = Rules.from_json(values["rules"])
    if len(players) != rules.seats:
        raise wrong("players", tr("a list with one player for each seat"), players)
    target = values["target"]
    return Setup(
        rules,
        _text(values["rules_name"], "rules_name", MAX_RULES_NAME),
        tuple(map(_player, players)),
        read_whole(values["deals"], "deals", 1, MAX_DEALS),
        None if target is None else read_whole(target, "target", 1, MAX_TARGET),
        read_whole(values["first_deal"], "first_deal", 1, MAX_DEAL_NUMBER),
    )


def tidy_name(text: str) -> str:
    """Return typed `text` as one trimmed line, without control characters."""
    kept = (c if c.isprintable() or c in "\u200c\u200d" or c > "\uffff" else " " for c in text)
    return " ".join("".join(kept).split())


def _text(value: object, name: str, longest: int) -> str:
    text = tidy_name(read_value(value, name, str))
    if not 0 < len(text) <= longest:
        raise wrong(name, tr("1 to {most} characters").format(most=longest), value)
    return text


def _player(data: object) -> Player:
    values = fields(data, "player", ("name",), {"level": None})
    level = None if values["level"] is None else checked_level(values["level"])
    return Player(_text(values["name"], "name", MAX_NAME), level)


def _with_deal(match: Match, number: int, data: object) -> Match:
    try:
        values = fields(data, "deal", ("turns",), {"assisted": False, "attempt": 1})
        match = match.next_deal()
        record = replace(
            match.record,
            deal=replay_turns(match.deal, read_value(values["turns"], "turns", str)),
            assisted=read_value(values["assisted"], "assisted", bool),
            attempt=read_whole(values["attempt"], "attempt", 1, 1 << 31),
        )
    except ValueError as error:
        raise RuleError(tr("deal {number}, {why}").format(number=number, why=error)) from None
    return match.with_record(record)


def _orders(data: object, match: Match) -> Orders:
    orders = {}
    for seat, text in enumerate(read_list(data, "orders")[: match.setup.rules.seats]):
        cards = read_cards(read_value(text, "orders[]", str).split(), "orders")
        if match.setup.rules.sort(cards) == match.deal.start.hands[seat]:  # others are dropped
            orders[seat] = cards
    return orders
