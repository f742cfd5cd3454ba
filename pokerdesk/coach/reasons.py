"""True facts about a move in a position, the most telling first."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.rules import TWOS
from pokerdesk.big2.view import View
from pokerdesk.big2.words import kind_name, play_name
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.planner import Planner
from pokerdesk.bots.threats import Threats
from pokerdesk.cards import Rank
from pokerdesk.text import tr

_ACES_AND_TWOS = 255 << 44


class Claim(Enum):
    """What a fact says."""

    ONLY_MOVE = auto()
    GOES_OUT = auto()
    FORCES_WIN = auto()
    UNBEATABLE = auto()
    TWOS_GONE = auto()
    NEXT_HAS_ONE = auto()
    DENIES_SINGLE = auto()
    LOWERS_PENALTY = auto()
    KEEPS = auto()
    SAVES = auto()
    FEW_ABOVE = auto()
    SHEDS_LOWEST = auto()
    CHEAPEST = auto()
    LEAVES = auto()
    MISSES_WIN = auto()
    FEEDS = auto()
    FEEDS_LOWER = auto()
    BREAKS = auto()
    SPENDS = auto()


class Fact(NamedTuple):
    """A claim in words, with the play or the number that it speaks of."""

    claim: Claim
    text: str
    play: Play | None = None
    number: int = 0


class Reasons:
    """The facts for and against moves in `view`."""

    def __init__(self, view: View) -> None:
        self._view, self._planner, self._threats = view, Planner(view), Threats.of(view)
        self._plan = sorted(self._planner.plan(view.mask), key=lambda play: -len(play.cards))
        self._plays = [move for move in view.legal if move]
        self._next_has_one = view.opponent_counts[:1] == [1]
        self._anyone_has_one = 1 in view.opponent_counts

    @cached_property
    def winning(self) -> tuple[Move, ...]:
        """The moves found to force a win, within one search's budget."""
        return tuple(Endgame(self._view).winners(self._view.legal))

    def in_favour(self, move: Move) -> list[Fact]:
        """Return what speaks for the legal `move`: at least one fact."""
        if move and move.mask == self._view.mask:
            return [Fact(Claim.GOES_OUT, tr("Goes out and wins the deal"))]
        if len(self._view.legal) == 1:
            text = tr("Your only legal play") if move else tr("Nothing in your hand beats it")
            return [Fact(Claim.ONLY_MOVE, text)]
        facts = list(self._for_play(move) if move else self._for_pass())
        if Endgame(self._view).wins(move):
            facts.insert(0, Fact(Claim.FORCES_WIN, tr("Wins by force, however the cards lie")))
        left = len(self._planner.plan(self._view.mask ^ (move.mask if move else 0)))
        text = tr("The rest of your hand can go in {count} plays").format(count=left)
        text = tr("The rest of your hand is one play") if left == 1 else text
        return [*facts, Fact(Claim.LEAVES, text, number=left)] if left <= 3 or not facts else facts

    def against(self, move: Move, better: Move) -> list[Fact]:
        """Return what is wrong with `move` and not with `better`; it may be nothing."""
        shared, facts = {fact.claim for fact in self._faults(better)}, []
        for fact in self._faults(move):
            if fact.claim not in shared:
                facts.append(fact)
            elif fact.claim is Claim.FEEDS and move and better and self._between(move, better):
                text = tr("An opponent has one card, and {card} is harder to beat")
                facts.append(Fact(Claim.FEEDS_LOWER, text.format(card=better.key), better))
        return facts

    def _between(self, low: Play, high: Play) -> bool:
        """Whether an unseen card beats the single `low` and not the single `high`."""
        return bool(self._view.unseen & -low.mask & high.mask - 1)

    def _for_play(self, play: Play) -> Iterator[Fact]:
        view, single = self._view, play.kind is Kind.SINGLE
        if not self._threats.can_beat(play):
            kind = kind_name(play.kind)
            if len(play.cards) <= 3 and play.key.rank is not Rank.TWO and not view.unseen & TWOS:
                text = tr("Nobody can beat this {kind}: no opponent has a two")
                yield Fact(Claim.TWOS_GONE, text.format(kind=kind))
            else:
                yield Fact(Claim.UNBEATABLE, tr("Nobody can beat this {kind}").format(kind=kind))
        if single and self._next_has_one and play.key == view.hand[-1]:
            yield Fact(Claim.NEXT_HAS_ONE, tr("The next player has one card: this is your highest"))
        if not single and self._anyone_has_one:
            yield Fact(Claim.DENIES_SINGLE, tr("A player with one card cannot answer this"))
        factor = view.rules.factor(len(view.hand))
        if view.rules.factor(len(view.hand) - len(play.cards)) < factor:
            text = tr("If you lose, your cards no longer cost ×{factor}").format(factor=factor)
            yield Fact(Claim.LOWERS_PENALTY, text, number=factor)
        yield from self._keeps(play.mask)
        above = (view.unseen >> play.mask.bit_length()).bit_count()
        if single and 0 < above <= 3:
            text = tr("Only {count} unseen cards are higher").format(count=above)
            text = tr("Only one unseen card is higher") if above == 1 else text
            yield Fact(Claim.FEW_ABOVE, text, number=above)
        if view.hand[0] in play.cards:
            text = tr("Gets rid of {card}, your lowest card").format(card=view.hand[0])
            yield Fact(Claim.SHEDS_LOWEST, text)
        elif view.board.to_beat and play == self._plays[0] and len(self._plays) > 1:
            yield Fact(Claim.CHEAPEST, tr("Your lowest play that is high enough"))

    def _for_pass(self) -> Iterator[Fact]:
        yield from self._keeps(0)
        if (cheapest := self._plays[0]).mask & _ACES_AND_TWOS:
            text = tr("Saves your {play} for later").format(play=play_name(cheapest))
            yield Fact(Claim.SAVES, text, cheapest)

    def _keeps(self, mask: int) -> Iterator[Fact]:
        """Yield the largest planned combination that `mask` spares and another move would break."""
        for planned in self._plan:
            if not planned.mask & mask and any(_breaks(play, planned) for play in self._plays):
                yield Fact(
                    Claim.KEEPS,
                    tr("Keeps your {play} whole").format(play=play_name(planned)),
                    planned,
                )
                return

    def _faults(self, move: Move) -> Iterator[Fact]:
        if self.winning and move not in self.winning and not Endgame(self._view).wins(move):
            yield Fact(Claim.MISSES_WIN, tr("Passes up a forced win"))
        if move is None:
            return
        low = move.key != self._view.hand[-1] or not self._view.board.to_beat
        beatable = self._view.unseen > move.mask
        if move.kind is Kind.SINGLE and self._anyone_has_one and low and beatable:
            yield Fact(Claim.FEEDS, tr("Offers a beatable single while an opponent has one card"))
        if broken := next((planned for planned in self._plan if _breaks(move, planned)), None):
            yield Fact(
                Claim.BREAKS, tr("Breaks up your {play}").format(play=play_name(broken)), broken
            )
        if move.mask & TWOS:
            yield Fact(Claim.SPENDS, tr("Spends {card}").format(card=move.cards[-1]))


def _breaks(play: Play, planned: Play) -> bool:
    return 0 != play.mask & planned.mask != planned.mask and len(play.cards) < len(planned.cards)
