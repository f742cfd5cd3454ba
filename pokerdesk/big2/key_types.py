"""The types of rule key. Each reads, writes, draws at random and explains its own values."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple

from pokerdesk.big2.errors import RuleError, quote, wrong
from pokerdesk.big2.examples import (
    Captioned,
    Example,
    LosingHand,
    TriedPlay,
    in_notation,
    with_suits,
)
from pokerdesk.big2.rule_values import RuleValues
from pokerdesk.big2.runs import PLAIN_RUNS, RUNS, run_name
from pokerdesk.text import pgettext, tr

MAX_FACTOR = 100
MAX_HAND = 18
_PLAIN_HAND = "3d 4s 5h 6c 7d 8s 9h Tc Jd Qs Kh Ac 4d 6h 8c Ts Qd Ah"
"""As many cards as any hand holds, and none that doubles a penalty."""

Text = Callable[[], str]
"""Words that are translated when they are needed."""


class Topic(Enum):
    """The part of the game that a key belongs to."""

    TABLE = auto()
    PLAYS = auto()
    TURNS = auto()
    SCORING = auto()

    @property
    def title(self) -> str:
        """The heading over this topic's keys."""
        return {
            Topic.TABLE: tr("The table"),
            Topic.PLAYS: tr("Plays"),
            Topic.TURNS: tr("Taking turns"),
            Topic.SCORING: tr("Scoring"),
        }[self]


class Meaning(NamedTuple):
    """One value of a key in words, with an example."""

    text: str
    example: Example = ()


@dataclass(frozen=True, kw_only=True)
class Key(ABC):
    """All that the program knows about one rule, apart from how it is enforced."""

    topic: Topic
    title: Text
    default: object
    """As JSON."""
    matters: Callable[[RuleValues], bool] = lambda rules: True
    """Says whether the key has any effect, given a rule set's other keys."""

    @abstractmethod
    def read(self, name: str, value: object) -> object:
        """Return the JSON `value` as `Rules` holds it, or raise `RuleError` naming the key."""

    def write(self, value: Any) -> object:  # noqa: ANN401
        """Return a value that `read` gave as JSON."""
        return value

    @abstractmethod
    def random(self, rng: Random) -> object:
        """Return a JSON value, about as often as people choose it."""

    @abstractmethod
    def meaning(self, name: str, rules: RuleValues) -> Meaning:
        """Return what this key, called `name`, means as `rules` set it."""


@dataclass(frozen=True, kw_only=True)
class Switch(Key):
    """A rule that is on or off."""

    default: bool = False
    on: Text
    off: Text
    example: Callable[[RuleValues], Example]
    """Shows the rule when it is on."""
    chance: float
    """How often a random rule set has it on."""

    def read(self, name: str, value: object) -> bool:
        """Return `value` if it is true or false."""
        if not isinstance(value, bool):
            raise wrong(name, tr("true or false"), value)
        return value

    def random(self, rng: Random) -> bool:
        """Return true by this switch's `chance`."""
        return rng.random() < self.chance

    def meaning(self, name: str, rules: RuleValues) -> Meaning:
        """Return the words for on, with the example, or the words for off."""
        on = getattr(rules, name)
        return Meaning(self.on(), self.example(rules)) if on else Meaning(self.off())


class Option(NamedTuple):
    """One value of a `Choice`."""

    label: Text
    text: Text
    example: Callable[[RuleValues], Example]
    weight: float = 1
    """How often a random rule set has it, beside the other options."""


@dataclass(frozen=True, kw_only=True)
class Choice(Key):
    """A rule with a few named or numbered `options`."""

    options: Mapping[Any, Option]

    def labels(self) -> dict[Any, str]:
        """Return what people call each option."""
        return {value: option.label() for value, option in self.options.items()}

    def read(self, name: str, value: object) -> object:
        """Return `value` if it is one of the options."""
        return one_of(name, value, self.options)

    def random(self, rng: Random) -> object:
        """Return an option, by their weights."""
        return rng.choices([*self.options], [each.weight for each in self.options.values()])[0]

    def meaning(self, name: str, rules: RuleValues) -> Meaning:
        """Return the words of the chosen option."""
        option = self.options[getattr(rules, name)]
        return Meaning(option.text(), option.example(rules))


class SuitOrder(Key):
    """The four suits' letters, from low to high."""

    def read(self, name: str, value: object) -> str:
        """Return `value` in lower case if it has each suit once."""
        if not isinstance(value, str) or sorted(value.lower()) != list("cdhs"):
            raise wrong(name, tr("the letters c, d, h and s, from low to high"), value)
        return value.lower()

    def random(self, rng: Random) -> str:
        """Return any order."""
        return "".join(rng.sample("cdhs", 4))

    def meaning(self, name: str, rules: RuleValues) -> Meaning:
        """Return the order, shown on the threes."""
        text = tr("Equal ranks go by suit, rising {suits}. The lowest card is {card}.")
        threes = [Captioned(in_notation(rules.deck[:4]), tr("From low to high"))]
        return Meaning(text.format(suits=rules.suit_symbols, card=rules.deck[0]), threes)


class Straights(Key):
    """The runs that are straights, from low to high, in groups that rank equally."""

    def read(self, name: str, value: object) -> tuple[tuple[str, ...], ...]:
        """Return the groups of `value`, whose items are each a run or a list of equal runs."""
        if not isinstance(value, list | tuple):
            raise wrong(name, tr('a list of runs such as "34567"'), value)
        groups: list[list[str]] = []
        seen: list[list[str]] = []
        for item in value:
            groups.append([])
            for given in item if isinstance(item, list | tuple) and item else [item]:
                run = given.upper().replace("10", "T") if isinstance(given, str) else ""
                if run not in RUNS and sorted(run) not in map(sorted, RUNS):
                    raise wrong(name, tr('runs of five ranks in a row, such as "34567"'), given)
                if sorted(run) in seen:
                    message = tr('"straights" has the run {run} twice')
                    raise RuleError(message.format(run=quote(given)))
                groups[-1].append(run)
                seen.append(sorted(run))
        return tuple(map(tuple, groups))

    def write(self, value: tuple[tuple[str, ...], ...]) -> list[str | list[str]]:
        """Return the groups as JSON, a run alone standing for its group of one."""
        return [list(group) if len(group) > 1 else group[0] for group in value]

    def random(self, rng: Random) -> list[str | list[str]]:
        """Return the plain runs with some that hold a 2 or, now and then, hardly any."""
        if rng.random() < 0.02:
            return [*sorted(rng.sample(RUNS, rng.randint(0, 6)), key=RUNS.index)]
        runs: list[str | list[str]] = [*PLAIN_RUNS]
        style = rng.random()
        if style < 0.45:
            return runs if style < 0.2 else [*runs, "JQKA2"]
        if style < 0.55:
            return [*runs, ["345A2", "34562"]]
        rare, common = (["JQKA2"], ["QKA23"], ["KA234"]), (["A2345", "345A2"], ["23456", "34562"])
        for spellings in (*rare, *common):
            if rng.random() < (0.8 if spellings in common else 0.25):
                runs.insert(rng.choice([0, len(runs)]), rng.choice(spellings))
        return runs

    def meaning(self, name: str, rules: RuleValues) -> Meaning:
        """Return the list of runs, with the highest played on the lowest."""
        if not rules.straights:
            example = [Captioned("3c 4d 5s 6h 7c", tr("Not a play"), allowed=False)]
            return Meaning(tr("No run of five is a straight."), example)
        text = tr(
            "From low to high: {runs}. Between equal runs, the suit of the rank written last "
            "decides."
        )
        groups = (" = ".join(map(run_name, group)) for group in rules.straights)
        a, b, c, d = tuple(rules.suits)
        ends = TriedPlay(
            with_suits(rules.runs[-1], a + d + a + d + d),
            with_suits(rules.runs[0], b + c + b + c + c),
        )
        return Meaning(text.format(runs=listed(groups)), ends)


class Multipliers(Key):
    """The steps of the penalty: each the cards left at least, and a factor."""

    def read(self, name: str, value: object) -> tuple[tuple[int, int], ...]:
        """Return the steps of `value` in order."""
        wanted = tr("a list of [cards left from 1 to {cards}, factor from 1 to {most}]")
        wanted = wanted.format(cards=MAX_HAND, most=MAX_FACTOR)
        if not isinstance(value, list | tuple):
            raise wrong(name, wanted, value)
        for step in value:
            whole = isinstance(step, list | tuple) and [type(part) for part in step] == [int, int]
            if not (whole and 1 <= step[0] <= MAX_HAND and 1 <= step[1] <= MAX_FACTOR):
                raise wrong(name, wanted, step)
        return tuple(sorted({(least, factor) for least, factor in value}))

    def write(self, value: tuple[tuple[int, int], ...]) -> list[list[int]]:
        """Return the steps as lists."""
        return [list(step) for step in value]

    def random(self, rng: Random) -> list[list[int]]:
        """Return none, a usual scale or one odd step."""
        usual = [[10, 2], [13, 3]], [[8, 2], [10, 3], [13, 4]]
        odd = [[rng.randint(5, 13), rng.randint(2, 4)]]
        return rng.choices([[], *usual, odd], [30, 45, 10, 15])[0]

    def meaning(self, name: str, rules: RuleValues) -> Meaning:
        """Return the steps in words, with a hand that reaches the first."""
        least = rules.multipliers[0][0] if rules.multipliers else 10
        hand = LosingHand(" ".join(_PLAIN_HAND.split()[:least]))
        if not rules.multipliers:
            return Meaning(tr("A loser's penalty is a point a card, however many are left."), hand)
        step = tr("×{factor} with {cards} or more left")
        steps = (step.format(factor=factor, cards=least) for least, factor in rules.multipliers)
        text = tr("A loser's penalty is a point a card: {steps}.")
        return Meaning(text.format(steps=listed(steps)), hand)


def one_of(name: str, value: object, choices: Collection[object]) -> object:
    """Return `value`, the JSON field `name`, if it is one of `choices`, or raise `RuleError`."""
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise wrong(name, tr("one of {choices}").format(choices=listed(map(str, choices))), value)
    return value


def listed(items: Iterable[str]) -> str:
    """Return `items` with the language's comma between them."""
    return pgettext("between the items of a list", ", ").join(items)
