"""Why one move rather than another: facts that were checked, the most telling first."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.settlement import penalty
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name, play_phrase
from pokerdesk.cards import Card, show
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import CoachPlanner
from pokerdesk.coach.themes import Theme
from pokerdesk.text import ngettext, tr

_NEARLY_OUT = 3
"""An opponent with so few cards is a danger."""
_FEW_ABOVE = 3
"""A card with at most so many unseen cards above it is a high one."""


class Claim(Enum):
    """What a fact says of the better move, or of the other."""

    GOES_OUT = auto()
    FORCES_WIN = auto()
    OTHER_FEEDS = auto()
    OTHER_FEEDS_LOWER = auto()
    OTHER_LETS_OUT = auto()
    BLOCKS = auto()
    LOWERS_PENALTY = auto()
    OTHER_BREAKS = auto()
    FEWER_PLAYS = auto()
    UNBEATABLE = auto()
    LIKELY_LEADS = auto()
    LEAD_COMES_BACK = auto()
    SAVES = auto()
    SPLITS_HIGH_PAIR = auto()
    SHEDS_LOOSE = auto()
    SHEDS_LOW = auto()
    SHEDS_MORE = auto()
    HARDER_TO_BEAT = auto()
    KEEPS_FOR_LATER = auto()


_THEMES = {
    Theme.FORCED_WIN: (Claim.GOES_OUT, Claim.FORCES_WIN),
    Theme.LAST_CARDS: (
        Claim.OTHER_FEEDS,
        Claim.OTHER_FEEDS_LOWER,
        Claim.OTHER_LETS_OUT,
        Claim.BLOCKS,
    ),
    Theme.CUT_LOSSES: (Claim.LOWERS_PENALTY,),
    Theme.KEEP_TOGETHER: (Claim.OTHER_BREAKS, Claim.FEWER_PLAYS),
    Theme.TAKE_LEAD: (
        Claim.UNBEATABLE,
        Claim.LIKELY_LEADS,
        Claim.SPLITS_HIGH_PAIR,
        Claim.HARDER_TO_BEAT,
    ),
    Theme.SAVE_HIGH: (Claim.SAVES,),
}


class Fact(NamedTuple):
    """A claim as a sentence, with the play and the numbers that it speaks of."""

    claim: Claim
    text: str
    play: Play | None = None
    numbers: tuple[int, ...] = ()


def reasons(view: View, better: Candidate, other: Candidate) -> list[Fact]:
    """Return what speaks for `better` and not for `other` in `view`; it may be nothing."""
    if better.move and better.move.mask == view.mask:
        return [Fact(Claim.GOES_OUT, tr("These are your last cards: you go out."))]
    return list(_Comparison(view, better, other).facts())


def theme_of(facts: Sequence[Fact]) -> Theme:
    """Return the theme of the most telling of `facts`."""
    first = facts[0].claim if facts else None
    return next((theme for theme, claims in _THEMES.items() if first in claims), Theme.ORDER)


class _Comparison:
    def __init__(self, view: View, better: Candidate, other: Candidate) -> None:
        self._view, self._better, self._other = view, better, other
        self._move, self._rival = better.move, other.move
        self._planner = CoachPlanner(view)
        self._rest = sorted(self._planner.rest(self._move), key=lambda play: -len(play.cards))
        self._weak = [play for play in self._rest if self._planner.can_be_beaten(play)]
        self._leading = view.board.to_beat is None

    def facts(self) -> Iterator[Fact]:
        if self._better.forced:
            yield self._forced_win()
            return
        yield from self._dangers()
        yield from self._shape()
        yield from self._control()
        yield from self._shedding()

    def _fact(self, claim: Claim, text: str, play: Play | None = None, *numbers: int) -> Fact:
        """Fill `text` with {move}, {other}, the name of {play}, and {count} and {against}."""
        move, rival = (play_phrase(each) if each else "" for each in (self._move, self._rival))
        if move == rival:
            move, rival = show(cards_of(self._move)), show(cards_of(self._rival))
        figures = dict(zip(("count", "against"), numbers, strict=False))
        text = text.format(move=move, other=rival, play=play and play_name(play), **figures)
        return Fact(claim, text, play, numbers)

    def _above(self, card: Card) -> int:
        return (self._view.unseen >> self._view.rules.place[card]).bit_count()

    def _is_high(self, play: Play) -> bool:
        """Whether `play` is likely to win a trick of its size."""
        if len(play.cards) > 3:
            return play.kind >= Kind.FULL_HOUSE or not self._planner.can_be_beaten(play)
        few = self._above(play.key) <= _FEW_ABOVE * (2 * len(play.cards) - 1)
        return few or not self._planner.can_be_beaten(play)

    def _forced_win(self) -> Fact:
        if not self._move:
            text = tr("Passing wins by force: whatever is played now, you still go out next.")
        elif self._planner.can_be_beaten(self._move):
            text = tr("This wins by force: even if {move} is beaten, you still go out next.")
        elif len(self._rest) == 1:
            text = tr("This wins by force: nobody can beat {move}, and you go out on your {play}.")
        elif len(self._weak) == 1:
            text = tr(
                "This wins by force: play the cards that nobody can beat, and keep your {play} "
                "for last."
            )
        elif not self._weak:
            text = tr("This wins by force: nobody can beat any play that you have left.")
        else:
            text = tr("This wins by force, however the cards lie: nobody can beat {move}.")
        return self._fact(Claim.FORCES_WIN, text, (self._weak or self._rest)[0])

    def _dangers(self) -> Iterator[Fact]:
        """Who is about to go out."""
        view, move, rival, counts = self._view, self._move, self._rival, self._view.opponent_counts
        size, holder = len(cards_of(rival)), view.board.holder
        if move and rival and size in counts and self._planner.can_be_beaten(rival):
            if size == len(move.cards) == 1 and self._above(move.key) < self._above(rival.key):
                text = ngettext(
                    "An opponent has one card left. {count} unseen card would let them out on "
                    "{other}, and {against} on {move}.",
                    "An opponent has one card left. {count} unseen cards would let them out on "
                    "{other}, and {against} on {move}.",
                    self._above(rival.key),
                )
                above = self._above(rival.key), self._above(move.key)
                yield self._fact(Claim.OTHER_FEEDS_LOWER, text, None, *above)
            elif size == 1 < len(move.cards):
                text = tr("An opponent's last card could beat {other}, but cannot answer {move}.")
                yield self._fact(Claim.OTHER_FEEDS, text)
            elif size <= _NEARLY_OUT and len(move.cards) not in counts:
                text = ngettext(
                    "An opponent with {count} card could go out on {other}, but not on {move}.",
                    "An opponent with {count} cards could go out on {other}, but not on {move}.",
                    size,
                )
                yield self._fact(Claim.OTHER_LETS_OUT, text, None, size)
        elif move and not rival and holder is not None:
            if len(move.cards) == 1 == counts[0] and holder != view.board.next_seat(view.seat):
                text = tr("The next player has one card: a pass would leave them less to beat.")
                yield self._fact(Claim.BLOCKS, text, None, 1)
            elif 0 < (held := view.board.counts[holder]) <= _NEARLY_OUT:
                text = ngettext(
                    "If everyone passes, a player with only {count} card leads next.",
                    "If everyone passes, a player with only {count} cards leads next.",
                    held,
                )
                yield self._fact(Claim.BLOCKS, text, None, held)
        if view.rules.counts_penalties and self._better.win.mean < 0.2 and min(counts) <= 5:
            owed, worse = (
                penalty(view.rules, [c for c in view.hand if c not in cards_of(each)]).points
                for each in (move, rival)
            )
            if worse - owed >= (1 if self._better.win.mean < 0.05 else 3):
                text = tr(
                    "You are unlikely to go out first, so cut your losses: this leaves a penalty "
                    "of {count}, not {against}."
                )
                yield self._fact(Claim.LOWERS_PENALTY, text, None, owed, worse)

    def _shape(self) -> Iterator[Fact]:
        """What is kept together."""
        if not (rival := self._rival):
            return
        mine, theirs = len(self._rest), len(self._planner.rest(rival))
        split = (play for play in self._rest if 0 != play.mask & rival.mask != play.mask)
        kept = self._planner.rest(rival)
        broken = next(
            (
                p
                for p in split
                if not any(p.kind is k.kind and p.key.rank is k.key.rank for k in kept)
            ),
            None,
        )
        if broken and theirs >= mine + bool(self._move) and len(rival.cards) < 5:
            text = tr("Playing {other} would break up your {play}.")
            yield self._fact(Claim.OTHER_BREAKS, text, broken)
        elif self._move and mine < theirs:
            text = ngettext(
                "The rest of your hand then goes in {count} play; after {other} it takes "
                "{against}.",
                "The rest of your hand then goes in {count} plays; after {other} it takes "
                "{against}.",
                mine,
            )
            yield self._fact(Claim.FEWER_PLAYS, text, None, mine, theirs)
        elif broken:
            text = tr("Playing {other} would use up cards from your {play}.")
            yield self._fact(Claim.OTHER_BREAKS, text, broken)

    def _control(self) -> Iterator[Fact]:
        """Who gets the lead, now and later."""
        move, rival, beatable = self._move, self._rival, self._planner.can_be_beaten
        lead, rival_lead = round(10 * self._better.lead), round(10 * self._other.lead)
        hardest = max(
            self._weak, key=lambda p: (len(p.cards) > 3, self._above(p.key)), default=None
        )
        if move and hardest and not beatable(move) and (not rival or beatable(rival)):
            text = tr("Nobody can beat {move}, so you lead next and can get rid of your {play}.")
            yield self._fact(Claim.UNBEATABLE, text, hardest)
        elif move and hardest and lead >= max(rival_lead + 2, 4):
            text = tr(
                "You then win this trick about {count} times in 10, not {against}, and need the "
                "lead to get rid of your {play}."
            )
            yield self._fact(Claim.LIKELY_LEADS, text, hardest, lead, rival_lead)
        elif rival and (saved := self._saved(rival)):
            text = ngettext(
                "Save your {play} to win the lead later: you still have {count} weaker play to "
                "get rid of.",
                "Save your {play} to win the lead later: you still have {count} weaker plays to "
                "get rid of.",
                len(weaker := [play for play in self._rest if not self._is_high(play)]),
            )
            if weaker:
                yield self._fact(Claim.SAVES, text, saved, len(weaker))
        if move and move.kind is Kind.SINGLE and self._is_high(move):
            partner = (
                p for p in self._rest if p.kind is Kind.SINGLE and p.key.rank is move.key.rank
            )
            if (twin := next(partner, None)) and self._is_high(twin) and len(cards_of(rival)) != 1:
                text = tr("A high pair is worth splitting: your {play} can win a trick too.")
                yield self._fact(Claim.SPLITS_HIGH_PAIR, text, twin)
        if move and self._leading and beatable(move):
            tops = [play for play in self._rest if play.beats(move) and self._is_high(play)]
            if tops and (len(cards_of(rival)) != len(move.cards) or rival in tops):
                text = tr("If {move} is beaten, your {play} can win the lead back.")
                yield self._fact(Claim.LEAD_COMES_BACK, text, max(tops, key=lambda p: p.strength))

    def _saved(self, rival: Play) -> Play | None:
        """A high play that is kept, and that `rival` would spend."""
        if self._move and self._is_high(self._move) and len(self._move.cards) <= 3:
            return None
        spent = (play for play in self._rest if play.mask & rival.mask and self._is_high(play))
        return rival if self._is_high(rival) and not self._move else next(spent, None)

    def _shedding(self) -> Iterator[Fact]:
        """Which cards are best rid of now."""
        move, rival = self._move, self._rival
        if not move:
            return
        if not rival:
            if move in self._planner.rest(None) and not self._is_high(move):
                single = tr("{play} fits no combination, so get rid of it while it is high enough.")
                whole = tr("Your {play} can go now, whole, without using up a lead.")
                yield self._fact(
                    Claim.SHEDS_LOOSE, single if move.kind is Kind.SINGLE else whole, move
                )
        elif len(move.cards) > len(rival.cards) and self._leading and not self._is_high(move):
            text = tr("Play your {play} while you lead: a chance to follow with it may not come.")
            yield self._fact(Claim.SHEDS_MORE, text, move)
        elif len(move.cards) == len(rival.cards) and rival.beats(move) and rival in self._rest:
            leading = tr("Lead low: {other} is more likely to fit on someone else's play later.")
            following = tr("Spend no more than you need: {other} can follow a higher play later.")
            yield self._fact(Claim.SHEDS_LOW, leading if self._leading else following)
        elif move.kind is rival.kind is Kind.SINGLE and self._above(move.key) + 2 < self._above(
            rival.key
        ):
            text = tr(
                "It is harder to beat: the unseen cards above {move} number {count}, and above "
                "{other}, {against}."
            )
            above = self._above(move.key), self._above(rival.key)
            yield self._fact(Claim.HARDER_TO_BEAT, text, None, *above)
        elif self._leading and len(rival.cards) > len(move.cards) and rival in self._rest:
            text = tr(
                "Keep your {play} for later: it can answer a lower one, or be your last play."
            )
            yield self._fact(Claim.KEEPS_FOR_LATER, text, rival)
