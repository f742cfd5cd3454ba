"""A score pad: an evening of deals with real cards, among as many people as seats or more."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import accumulate, takewhile
from typing import NamedTuple

from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.match import Player
from pokerdesk.big2.payments import Payment, fewest_payments
from pokerdesk.big2.real_deals import RealDeal, check_ending
from pokerdesk.big2.rules import Rules
from pokerdesk.text import tr

MAX_PEOPLE = 8


class PadDeal(NamedTuple):
    """One scored deal. People are known by their index on the pad."""

    seated: tuple[int, ...]
    """Who had each seat, in the pad's order."""
    ending: RealDeal
    points: tuple[int, ...]
    """By seat."""

    @property
    def winner(self) -> int:
        """The person who went out first."""
        return self.seated[self.ending.out[0]]

    def points_of(self, person: int) -> int | None:
        """Return what `person` scored; None if they sat out."""
        return self.points[self.seated.index(person)] if person in self.seated else None


class Tally(NamedTuple):
    """One person's points, deals played and deals won."""

    points: int = 0
    deals: int = 0
    wins: int = 0


@dataclass(frozen=True)
class Pad:
    """One evening of a `group`. Making one raises `RuleError` if its people do not fit."""

    group: str
    rules: Rules
    rules_name: str
    people: tuple[Player, ...]
    started: datetime
    deals: tuple[PadDeal, ...] = ()
    ended: bool = False

    def __post_init__(self) -> None:
        check_people(self.names, self.rules.seats)

    @property
    def names(self) -> tuple[str, ...]:
        """The people's names."""
        return tuple(person.name for person in self.people)

    @cached_property
    def tallies(self) -> tuple[Tally, ...]:
        """Each person's sums."""
        points, deals, wins = ([0] * len(self.people) for _ in Tally._fields)
        for deal in self.deals:
            wins[deal.winner] += 1
            for person, scored in zip(deal.seated, deal.points, strict=True):
                points[person] += scored
                deals[person] += 1
        return tuple(map(Tally, points, deals, wins))

    def running_totals(self) -> list[list[int]]:
        """Return each person's total before the first deal, and after every deal."""
        return [
            list(accumulate((deal.points_of(person) or 0 for deal in self.deals), initial=0))
            for person in range(len(self.people))
        ]

    def scored(self, seated: Sequence[int], ending: RealDeal) -> PadDeal:
        """Return the deal that the people `seated` ended so, or raise `RuleError` saying why."""
        if len(seated) != self.rules.seats:
            text = tr("These rules seat {seats} players, not {count}.")
            raise RuleError(text.format(seats=self.rules.seats, count=len(seated)))
        check_ending(self.rules, ending, [self.people[person].name for person in seated])
        return PadDeal(tuple(seated), ending, ending.settlement(self.rules).points)

    def with_deal(self, index: int, deal: PadDeal | None) -> Pad:
        """Return the pad with `deal` at `index`, which may be one past the last; None removes."""
        between = (deal,) if deal else ()
        return replace(self, deals=(*self.deals[:index], *between, *self.deals[index + 1 :]))

    def next_sitting_out(self) -> list[int]:
        """Return whose turn it is to sit out: those who have played the longest without a rest."""
        count, seats = len(self.people), self.rules.seats
        if count == seats:
            return []

        def deals_played(person: int) -> tuple[int, int]:
            in_a_row = takewhile(lambda deal: person in deal.seated, reversed(self.deals))
            return len([*in_a_row]), self.tallies[person].deals

        in_turn = [(seats + step) % count for step in range(count)]
        return sorted(in_turn, key=deals_played, reverse=True)[: count - seats]

    @property
    def points_cancel(self) -> bool:
        """Whether the scoring takes from the losers just what it gives to the winners."""
        return self.rules.scoring in ("winner-collects", "settle")

    def payments(self) -> list[Payment]:
        """Return the fewest payments that settle the evening.

        Unless `points_cancel`, every two people who shared a deal settle their difference in it.
        """
        if self.points_cancel:
            return fewest_payments([tally.points for tally in self.tallies])
        balances = [0] * len(self.people)
        for seated, _, points in self.deals:
            for person, scored in zip(seated, points, strict=True):
                balances[person] += len(points) * scored - sum(points)
        return fewest_payments(balances)


def check_people(names: Sequence[str], seats: int) -> None:
    """Raise `RuleError` unless people of these `names` can share a pad at a table of `seats`."""
    if len(names) < seats:
        text = tr("These rules seat {seats} players, not {count}.")
        raise RuleError(text.format(seats=seats, count=len(names)))
    if len(names) > MAX_PEOPLE:
        raise RuleError(tr("A pad has room for {most} people.").format(most=MAX_PEOPLE))
