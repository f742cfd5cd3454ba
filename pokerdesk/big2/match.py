"""A match: who plays, under which rules, for how long, and every deal so far. Immutable."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from pokerdesk.big2.deal import Deal, numbered_hands
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.rules import SEATS, Rules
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
    """The match ends after this many deals, or sooner when someone reaches `target`."""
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
class Entry:
    """One deal of a match."""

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
    def scores(self) -> tuple[int, ...]:
        """Each seat's points for the deal."""
        return self.deal.scores()


@dataclass(frozen=True)
class Match:
    """A match at one moment; `key` tells it from every other."""

    key: str
    setup: Setup
    entries: tuple[Entry, ...] = ()

    @classmethod
    def start(cls, key: str, setup: Setup) -> "Match":
        """Return a new match with its first deal dealt."""
        return cls(key, setup).next_deal()

    @property
    def entry(self) -> Entry:
        """The latest deal's entry."""
        return self.entries[-1]

    @property
    def deal(self) -> Deal:
        """The latest deal."""
        return self.entry.deal

    @property
    def attempt_key(self) -> tuple[str, int, int]:
        """What tells this attempt at the latest deal from every other."""
        return self.key, self.entry.number, self.entry.attempt

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points so far."""
        return tuple(sum(entry.scores[seat] for entry in self.entries) for seat in range(SEATS))

    @property
    def over(self) -> bool:
        """Whether the last deal has been played."""
        if not self.entries or not self.deal.over:
            return False
        target = self.setup.target
        return len(self.entries) >= self.setup.deals or bool(target and max(self.totals) >= target)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the highest total; once the match is over, its winners."""
        return tuple(seat for seat in range(SEATS) if self.totals[seat] == max(self.totals))

    @property
    def begun(self) -> bool:
        """Whether the latest deal is unfinished and some person has moved in it, or been helped."""
        moved = any(turn.seat in self.setup.people for turn in self.deal.board.history)
        return not self.deal.over and (moved or self.entry.assisted)

    @property
    def can_undo(self) -> bool:
        """Whether a person has made a decision in the latest deal."""
        return self._last_decision is not None

    def play(self, cards: Collection[Card]) -> "Match":
        """Return the match after the seat to move plays `cards`, or raise `RuleError`."""
        return self.with_entry(replace(self.entry, deal=self.deal.play(cards)))

    def next_deal(self) -> "Match":
        """Return the match with one more deal dealt, or raise `RuleError` if none is due."""
        if self.over:
            raise RuleError(tr("The match is over"))
        if self.entries and not self.deal.over:
            raise RuleError(tr("The deal before is not finished"))
        rules, number = self.setup.rules, self.setup.first_deal + len(self.entries)
        leader = self.deal.board.winner if self.entries and rules.winner_leads else None
        entry = Entry(number, Deal.start(rules, numbered_hands(number), leader))
        return Match(self.key, self.setup, (*self.entries, entry))

    def assist(self) -> "Match":
        """Return the match with its latest deal marked as assisted."""
        return self.with_entry(replace(self.entry, assisted=True))

    def replay(self) -> "Match":
        """Return the match with its latest deal begun again, as an assisted one."""
        entry = self.entry
        return self.with_entry(Entry(entry.number, entry.deal.rewound(0), True, entry.attempt + 1))

    def undo(self) -> "Match":
        """Return the match at a person's last decision in this deal; unchanged if there is none."""
        entry, moment = self.entry, self._last_decision
        if moment is None:
            return self
        return self.with_entry(Entry(entry.number, moment, True, entry.attempt + entry.deal.over))

    @cached_property
    def _last_decision(self) -> Deal | None:
        """The deal when a person last decided something.

        A forced pass is skipped, unless that would reach back to another person's move.
        """
        people = self.setup.people
        earlier = reversed(list(self.deal.moments())[:-1] if people else [])
        theirs = (at for at in earlier if at.board.turn in people)
        return next((at for at in theirs if len(people) > 1 or any(at.view().legal)), None)

    def with_entry(self, entry: Entry) -> "Match":
        """Return the match with `entry` in place of its latest deal."""
        return Match(self.key, self.setup, (*self.entries[:-1], entry))
