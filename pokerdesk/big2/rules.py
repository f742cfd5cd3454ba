"""A rule set as data: the presets, the keys that vary them, the card order and the payments."""

import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from typing import Any

from pokerdesk.assets import resource
from pokerdesk.big2.errors import RuleError, quote, wrong
from pokerdesk.cards import DECK, Card, Rank
from pokerdesk.text import tr

SEATS = 4
HAND_SIZE = 13
RANKS = (*list(Rank)[1:], Rank.TWO)
"""Big 2's ranks, low to high."""
DEFAULT_PRESET = "puso-dos"
FLUSH_ORDERS = ("suit", "high-card", "ranks")
MAX_FACTOR = 100

_CIRCLE = "".join(rank.letter for rank in RANKS)
RUNS = tuple((_CIRCLE * 2)[start : start + 5] for start in range(len(RANKS)))
"""Every five ranks in a row that a table may allow as a straight, those that wrap included."""


@dataclass(frozen=True)
class Rules:
    """One table's rules; docs/rules.md explains each key. Make one with `Rules.from_json`."""

    suits: str
    straights: tuple[str, ...]
    flushes: bool
    flush_order: str
    triples: bool
    quads_with_kicker: bool
    four_card_plays: bool
    match_type: bool
    bombs: bool
    pass_locks: bool
    must_block: bool
    winner_leads: bool
    multipliers: tuple[tuple[int, int], ...]
    twos_double: bool
    preset: str = field(default=DEFAULT_PRESET, compare=False)

    @classmethod
    def from_json(cls, data: object) -> "Rules":
        """Return the rules that a preset plus any keys describe, or raise `RuleError`."""
        if not isinstance(data, dict):
            raise RuleError(
                tr("The rules must be an object, not {value}").format(value=quote(data))
            )
        changes = dict(data)
        name = changes.pop("preset", DEFAULT_PRESET)
        _one_of("preset", name, _presets())
        if unknown := [key for key in changes if key not in KEYS]:
            raise RuleError(tr("Unknown rule {key}").format(key=quote(unknown[0])))
        values = _presets()[DEFAULT_PRESET] | _presets()[name] | changes
        checked = {key: _READERS.get(key, _flag)(key, value) for key, value in values.items()}
        return cls(preset=name, **checked)

    def to_json(self) -> dict[str, Any]:
        """Return the preset's name and every key, so that the meaning never rests on a preset."""
        return (
            {"preset": self.preset}
            | {key: getattr(self, key) for key in KEYS}
            | {
                "straights": list(self.straights),
                "multipliers": [list(step) for step in self.multipliers],
            }
        )

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """The 52 cards, low to high."""
        return tuple(
            sorted(DECK, key=lambda c: (RANKS.index(c.rank), self.suits.index(c.suit.letter)))
        )

    @cached_property
    def place(self) -> dict[Card, int]:
        """Each card's place in `deck`: 4 × its rank's height + its suit's."""
        return {card: place for place, card in enumerate(self.deck)}

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Return `cards` from low to high."""
        return tuple(sorted(cards, key=self.place.__getitem__))

    def mask(self, cards: Iterable[Card]) -> int:
        """Return different `cards` as one number, with a bit set at each one's place."""
        return sum(1 << self.place[card] for card in cards)

    def cards(self, mask: int) -> tuple[Card, ...]:
        """Return the cards of `mask`, from low to high."""
        return tuple(card for place, card in enumerate(self.deck) if mask >> place & 1)

    def factor(self, count: int) -> int:
        """Return the multiplier for a loser left with `count` cards."""
        return max((factor for least, factor in self.multipliers if count >= least), default=1)

    def payment(self, hand: Collection[Card]) -> int:
        """Return the points that a loser left with `hand` pays the winner."""
        twos = sum(card.rank is Rank.TWO for card in hand) if self.twos_double else 0
        return len(hand) * self.factor(len(hand)) << twos


KEYS = tuple(key.name for key in fields(Rules) if key.name != "preset")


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


def _one_of(key: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise wrong(key, tr("one of {choices}").format(choices=", ".join(choices)), value)
    return value


def _flag(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong(key, tr("true or false"), value)
    return value


def _suits(key: str, value: object) -> str:
    if not isinstance(value, str) or sorted(value.lower()) != list("cdhs"):
        raise wrong(key, tr("the letters c, d, h and s, from low to high"), value)
    return value.lower()


def _straights(key: str, value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise wrong(key, tr('a list of runs such as "34567"'), value)
    runs: list[str] = []
    for written in value:
        run = written.upper().replace("10", "T") if isinstance(written, str) else ""
        if sorted(run) not in map(sorted, RUNS):
            raise wrong(key, tr('runs of five ranks in a row, such as "34567"'), written)
        if sorted(run) in map(sorted, runs):
            raise RuleError(tr('"straights" has the run {run} twice').format(run=quote(written)))
        runs.append(run)
    return tuple(runs)


def _multipliers(key: str, value: object) -> tuple[tuple[int, int], ...]:
    wanted = tr("a list of [cards left from 1 to 13, factor from 1 to {most}]")
    if not isinstance(value, list | tuple):
        raise wrong(key, wanted.format(most=MAX_FACTOR), value)
    for step in value:
        whole = isinstance(step, list | tuple) and [type(part) for part in step] == [int, int]
        if not (whole and 1 <= step[0] <= HAND_SIZE and 1 <= step[1] <= MAX_FACTOR):
            raise wrong(key, wanted.format(most=MAX_FACTOR), step)
    return tuple(sorted({(least, factor) for least, factor in value}))


_READERS: dict[str, Callable[[str, object], Any]] = {
    "suits": _suits,
    "straights": _straights,
    "flush_order": lambda key, value: _one_of(key, value, FLUSH_ORDERS),
    "multipliers": _multipliers,
}
