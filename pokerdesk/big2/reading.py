"""Checks the pieces of a JSON request or record, naming whatever is wrong."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from pokerdesk.big2.errors import RuleError, quote, wrong
from pokerdesk.cards import DECK, Card
from pokerdesk.cards.notation import parse_card
from pokerdesk.text import tr

T = TypeVar("T")
_BY_CODE = {card.code: card for card in DECK}


def read_value(value: object, name: str, kind: type[T]) -> T:
    """Return `value`, the JSON field `name`, if it is a `kind`."""
    if not isinstance(value, kind):
        kinds = {bool: tr("true or false"), str: tr("text"), list: tr("a list")}
        raise wrong(name, kinds.get(kind, tr("an object")), value)
    return value


def read_list(value: object, name: str) -> list[Any]:
    """Return `value`, the JSON field `name`, if it is a list."""
    return read_value(value, name, list)


def read_whole(value: object, name: str, low: int, high: int) -> int:
    """Return `value`, the JSON field `name`, if it is a whole number from `low` to `high`."""
    if type(value) is not int or not low <= value <= high:
        raise wrong(
            name, tr("a whole number from {low} to {high}").format(low=low, high=high), value
        )
    return value


def read_cards(value: object, name: str) -> list[Card]:
    """Return the cards of `value`, the JSON field `name`: a list such as ["Qh", "10d"]."""
    texts = [read_value(text, f"{name}[]", str) for text in read_list(value, name)]
    return [_BY_CODE.get(text) or parse_card(text) for text in texts]


def read_turn(value: object, seats: int) -> tuple[int, list[Card]]:
    """Return the seat, one of `seats`, and the cards of a turn: {"seat": 0, "cards": ["3d"]}."""
    turn = fields(value, "turn", ("seat", "cards"), {})
    return read_whole(turn["seat"], "seat", 0, seats - 1), read_cards(turn["cards"], "cards")


def fields(
    value: object, name: str, required: Collection[str], defaults: Mapping[str, object]
) -> dict[str, Any]:
    """Return the JSON object `value`, called `name`, with `defaults` for its optional keys.

    Raises `RuleError` if a `required` key is missing, or a key is unknown.
    """
    given = read_value(value, name, dict)
    for key in given:
        if key not in required and key not in defaults:
            raise RuleError(tr("Unknown key {key} in the {name}").format(key=quote(key), name=name))
    for key in required:
        if key not in given:
            raise RuleError(tr('The {name} has no "{key}"').format(key=key, name=name))
    return {**defaults, **given}
