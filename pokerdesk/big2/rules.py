"""A rule set as a value: the presets, reading and writing its keys, and its cards as masks."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any

from pokerdesk.assets import resource
from pokerdesk.big2.errors import ConflictError, RuleError, quote
from pokerdesk.big2.key_types import one_of
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.rule_values import RuleValues
from pokerdesk.cards import DECK, Card
from pokerdesk.text import tr

MAX_SEATS = 4
DEFAULT_PRESET = "puso-dos"
ALL_CARDS = (1 << 52) - 1
TWOS = 15 << 48
"""The mask of the four 2s, under any order of the suits."""


@dataclass(frozen=True)
class Rules(RuleValues):
    """One table's rules; docs/rules.md explains each key.

    >>> Rules.from_json({"preset": "classic", "seats": 3}).hand_size
    17
    """

    preset: str = field(default=DEFAULT_PRESET, compare=False)

    @classmethod
    def from_json(cls, data: object) -> "Rules":
        """Return the rules that a preset plus any keys describe, or raise `RuleError`."""
        if not isinstance(data, dict):
            message = tr("The rules must be an object, not {value}")
            raise RuleError(message.format(value=quote(data)))
        changes = dict(data)
        name = str(one_of("preset", changes.pop("preset", DEFAULT_PRESET), _presets()))
        if unknown := [key for key in changes if key not in KEYS]:
            raise RuleError(tr("Unknown rule {key}").format(key=quote(unknown[0])))
        given = _presets()[name] | changes
        if given.get("seats", MAX_SEATS) == MAX_SEATS:
            given.setdefault("hand_size", 13)
        values: dict[str, Any] = {
            key: kind.read(key, given.get(key, kind.default)) for key, kind in KEYS.items()
        }
        return cls(preset=name, **values)

    def __post_init__(self) -> None:
        if self.seats * self.hand_size > len(DECK):
            message = tr("{first} and {second} conflict: four players get only 13 cards each")
            raise ConflictError(message, ("seats", "hand_size"))
        if self.dragon and self.hand_size != 13:
            message = tr("{first} and {second} conflict: a dragon needs hands of 13 cards")
            raise ConflictError(message, ("dragon", "hand_size"))
        if self.multipliers and (step := self.multipliers[-1])[0] > self.largest_hand:
            message = tr("{first} and {second} conflict: no hand is large enough for {step}")
            raise ConflictError(message, ("multipliers", "hand_size"), step=quote(step))

    def to_json(self) -> dict[str, Any]:
        """Return the preset's name and every key, so that the meaning never rests on a preset."""
        keys = {key: kind.write(getattr(self, key)) for key, kind in KEYS.items()}
        return {"preset": self.preset, **keys}

    def with_seats(self, seats: int, hand_size: int | None = None) -> "Rules":
        """Return these rules at a table of `seats`, less any that cannot apply there.

        Without a `hand_size`, hands are as large as the table and a dragon allow.
        """
        size = hand_size or (13 if seats == MAX_SEATS or self.dragon else 17)
        if (seats, size) == (self.seats, self.hand_size):
            return self
        largest = size + (seats * size == len(DECK) - 1)
        changes = {
            "seats": seats,
            "hand_size": size,
            "dragon": self.dragon and size == 13,
            "multipliers": [step for step in self.multipliers if step[0] <= largest],
        }
        return Rules.from_json(self.to_json() | changes)

    @cached_property
    def banned_last(self) -> int:
        """The mask of the cards that nobody may go out on as a single."""
        return {"any": 0, "not-top": 1 << 51, "not-two": TWOS}[self.last_single]

    @cached_property
    def place(self) -> dict[Card, int]:
        """Each card's place in `deck`: 4 × its rank's height + its suit's."""
        return {card: place for place, card in enumerate(self.deck)}

    def seats_after(self, seat: int) -> list[int]:
        """Return the other seats, in the order that they follow `seat`."""
        return [(seat + step) % self.seats for step in range(1, self.seats)]

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Return `cards` from low to high."""
        return tuple(sorted(cards, key=self.place.__getitem__))

    def mask(self, cards: Iterable[Card]) -> int:
        """Return different `cards` as one number, with a bit set at each one's place."""
        return sum(1 << self.place[card] for card in cards)

    def cards(self, mask: int) -> tuple[Card, ...]:
        """Return the cards of `mask`, from low to high."""
        return tuple(card for place, card in enumerate(self.deck) if mask >> place & 1)

    def is_banned_last(self, hand: int) -> bool:
        """Return whether the mask `hand` is one card alone that nobody may go out on."""
        return bool(hand & self.banned_last) and hand.bit_count() == 1

    def multiplier_for(self, count: int) -> int:
        """Return the multiplier for a loser left with `count` cards."""
        return _multiplier(self.multipliers, count)


@lru_cache(256)
def _multiplier(steps: tuple[tuple[int, int], ...], count: int) -> int:
    return max((factor for least, factor in steps if count >= least), default=1)


@cache
def _presets() -> dict[str, dict[str, Any]]:
    return dict(json.loads(resource("presets.json").read_text(encoding="utf-8")))


def preset_names() -> tuple[str, ...]:
    """Return the names of the presets, the default first."""
    return tuple(_presets())


@cache
def preset(name: str = DEFAULT_PRESET) -> Rules:
    """Return the rules of the preset `name`."""
    return Rules.from_json({"preset": name})
