"""A match: who plays, under which rules, for how long, and every deal so far. Immutable."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.settlement import Settlement
from pokerdesk.big2.turns import write_turns
from pokerdesk.cards import Card
from pokerdesk.text import tr

MAX_DEALS = 1000
"""Any match ends after this many deals, which bounds the size of its file."""
MAX_TARGET = 100_000
MAX_DEAL_NUMBER = 999_999_999
MAX_NAME = 24


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or a bot of some `level`."""

    name: str
    level: str | None = None
    character: str | None = None
    """Which of the game's characters a bot is, if any."""
    portrait: str | None = None
    """Which picture a person has chosen, if any."""
    person: str | None = None
    """Whose statistics a person's deals count in, where the name does not decide it."""
    rating: int | None = field(default=None, compare=False)
    """A person's, where the coach is to go by it. It is no part of a stored match."""

    @property
    def is_person(self) -> bool:
        """Whether a person sits here."""
        return self.level is None


@dataclass(frozen=True, slots=True)
class Setup:
    """What is chosen before a match."""

    rules: Rules
    rules_name: str
    players: tuple[Player, ...]
    deals: int = 10
    """The match ends after this many deals, or sooner when someone has won `target` points
    (or, under `penalties`, lost them)."""
    target: int | None = None
    first_deal: int = 1

    @property
    def people(self) -> tuple[int, ...]:
        """The seats where people sit."""
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return tuple(player.name for player in self.players)


@dataclass(frozen=True)
class DealRecord:
    """One deal of a match, and how it was played."""

    number: int
    deal: Deal
    assisted: bool = False
    """Whether undo, replay or a hint was used."""
    attempt: int = 1
    """Rises each time that the deal is replayed, or taken up again after its end."""

    @cached_property
    def turns(self) -> str:
        """The deal's turns in writing, as `write_turns` gives them."""
        return write_turns(self.deal)

    @cached_property
    def settlement(self) -> Settlement | None:
        """The deal's result, or None until it is over."""
        return self.deal.settlement()

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points for the deal: all zero until it is over."""
        return self.settlement.points if self.settlement else (0,) * self.deal.board.rules.seats


@dataclass(frozen=True)
class Match:
    """A match at one moment; `key` is its unique identifier."""

    key: str
    setup: Setup
    records: tuple[DealRecord, ...] = ()

    @classmethod
    def start(cls, key: str, setup: Setup) -> Match:
        """Return a new match with its first deal dealt."""
        return cls(key, setup).next_deal()

    @property
    def record(self) -> DealRecord:
        """The latest deal's record."""
        return self.records[-1]

    @property
    def deal(self) -> Deal:
        """The latest deal."""
        return self.record.deal

    @property
    def attempt_key(self) -> tuple[str, int, int]:
        """A unique identifier of this attempt at the latest deal."""
        return self.key, self.record.number, self.record.attempt

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points so far."""
        seats = range(self.setup.rules.seats)
        return tuple(sum(record.scores[seat] for record in self.records) for seat in seats)

    @property
    def over(self) -> bool:
        """Whether the last deal has been played."""
        if not self.records or not self.deal.over:
            return False
        target, losing = self.setup.target, self.setup.rules.scoring == "penalties"
        reached = (-min(self.totals) if losing else max(self.totals)) if target else 0
        return len(self.records) >= self.setup.deals or bool(target and reached >= target)

    @property
    def finished(self) -> tuple[DealRecord, ...]:
        """The records of the deals that are over."""
        return self.records if self.deal.over else self.records[:-1]

    @property
    def had_help(self) -> bool:
        """Whether undo, replay or a hint was used in any deal."""
        return any(record.assisted for record in self.records)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the highest total; once the match is over, its winners."""
        return tuple(seat for seat, total in enumerate(self.totals) if total == max(self.totals))

    @property
    def begun(self) -> bool:
        """Whether the latest deal is unfinished and some person has moved in it, or been helped."""
        moved = any(at.board.turn in self.setup.people for at in self._deals_before_each_move())
        return not self.deal.over and (moved or self.record.assisted)

    @property
    def can_undo(self) -> bool:
        """Whether a person has made a decision in the latest deal."""
        return self._last_decision is not None

    def play(self, cards: Collection[Card]) -> Match:
        """Return the match after the seat to move plays `cards`, or raise `RuleError`."""
        return self.with_record(replace(self.record, deal=self.deal.play(cards)))

    def next_deal(self) -> Match:
        """Return the match with one more deal dealt, or raise `RuleError` if none is due."""
        if self.over:
            raise RuleError(tr("The match is over"))
        if self.records and not self.deal.over:
            raise RuleError(tr("The deal before is not finished"))
        number = self.setup.first_deal + len(self.records)
        previous = self.record.settlement if self.records else None
        record = DealRecord(number, Deal.numbered(self.setup.rules, number, previous))
        return Match(self.key, self.setup, (*self.records, record))

    def assist(self) -> Match:
        """Return the match with its latest deal marked as assisted."""
        return self.with_record(replace(self.record, assisted=True))

    def replay(self) -> Match:
        """Return the match with its latest deal begun again, as an assisted one."""
        record, fresh = self.record, self._deal_as_dealt()
        return self.with_record(DealRecord(record.number, fresh, True, record.attempt + 1))

    def undo(self) -> Match:
        """Return the match at a person's last decision in this deal; unchanged if there is none."""
        record, moment = self.record, self._last_decision
        if moment is None:
            return self
        return self.with_record(
            DealRecord(record.number, moment, True, record.attempt + record.deal.over)
        )

    @cached_property
    def _last_decision(self) -> Deal | None:
        """The deal when a person last decided something.

        A forced pass is skipped, unless that would reach back to another person's move.
        """
        people = self.setup.people
        earlier = reversed(self._deals_before_each_move() if people else [])
        theirs = (at for at in earlier if at.board.turn in people)
        return next((at for at in theirs if len(people) > 1 or any(at.view().legal)), None)

    def _deal_as_dealt(self) -> Deal:
        """The latest deal as it was dealt."""
        return self.deal.at(self.deal.start.before_exchange())

    def _deals_before_each_move(self) -> list[Deal]:
        """The latest deal as it stood before each move so far, the exchange included."""
        exchange, moments = self.deal.start.exchange, list(self.deal.moments())[:-1]
        exchanged = exchange and exchange.returned
        return [self._deal_as_dealt(), *moments] if exchanged else moments

    def with_record(self, record: DealRecord) -> Match:
        """Return the match with `record` in place of its latest deal."""
        return Match(self.key, self.setup, (*self.records[:-1], record))
