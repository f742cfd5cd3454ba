"""Whether a seat can keep the lead until its hand is gone: one quick proof, and one disproof."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind, Play, plays_in
from pokerdesk.big2.rules import ALL_CARDS, Rules
from pokerdesk.big2.view import View
from pokerdesk.bots.threats import top_plays

_SHORT_PLAY = 3
"""Plays of up to this many cards are few enough to list from any pool."""
_SMALL_HAND = 13
_EFFORT = 4000
"""How many leads to try in positions where opponents have spent cards, or in a large hand."""
_SHORT_TOPS, _ALL_TOPS = 2, 20
"""Finding a pool's best plays counts as this many leads."""


class LeadProofs:
    """Proves or disproves that the seat of `view` can keep the lead until it is out.

    Hands and pools of unseen cards are masks.
    """

    def __init__(self, view: View) -> None:
        self._view, self._rules, self._unseen = view, view.rules, view.unseen
        self._effort = _EFFORT
        # A small hand has few enough parts to try them all against the pool as it stands.
        self._large = len(view.hand) > _SMALL_HAND
        self._short = [
            p
            for p in _plays_strongest_first(view.rules, ALL_CARDS, _SHORT_PLAY)
            if p.mask & view.unseen
        ]
        self._by_kind = {kind: [*plays] for kind, plays in groupby(self._short, lambda p: p.kind)}
        self._plays_by_hand: dict[int, list[Play]] = {}
        self._tops: dict[tuple[int, bool], Sequence[Play]] = {}
        self._kept: dict[tuple[int, int, int], bool] = {}
        self._maybe_kept: dict[tuple[int, int, int], bool] = {}

    @property
    def out_of_effort(self) -> bool:
        """Whether its effort is used up, so that it proves no more about other pools."""
        return self._effort <= 0

    def surely_keeps_lead(self, play: Play, rest: int, unseen: int, counts: int) -> bool:
        """Return whether `play` keeps the lead, or can win it back at once, until `rest` is gone.

        `counts` has a bit for each number of cards that some opponent might hold. True is a proof.
        """
        if not rest:
            return True
        size = len(play.cards)
        tops = [
            t
            for t in self.best_unseen_plays(unseen, play)
            if counts >> len(t.cards) and t.beats(play)
        ]
        if tops and (counts >> size & 1 or any(len(top.cards) != size for top in tops)):
            return False
        if tops and not self._regains_lead(play, tops, rest, unseen, counts | counts >> size):
            return False
        key = (rest, unseen, counts)
        if key not in self._kept:
            self._kept[key] = self._spend_effort(rest, unseen) and any(
                self.surely_keeps_lead(lead, rest ^ lead.mask, unseen, counts)
                for lead in self._unblocked(rest, counts)
            )
        return self._kept[key]

    def may_keep_lead(self, play: Play, rest: int, unseen: int, held: int) -> bool:
        """Return whether `play`, and then `rest`, get past one opponent who holds `held` cards.

        That opponent always replies with the cheapest play that is as hard to answer as its best.
        It is one strategy of many, so False is a proof.
        """
        if not rest:
            return True
        for top in self.best_unseen_plays(unseen, play):
            if (size := len(top.cards)) <= held and top.beats(play):
                answers = self.answers(top, rest)
                if size == held or not answers:
                    return False
                reply = top if size > _SHORT_PLAY else next(self._replies(play, rest, unseen))[-1]
                left = unseen ^ reply.mask
                return any(self.may_keep_lead(a, rest ^ a.mask, left, held - size) for a in answers)
        key = (rest, unseen, held)
        if key not in self._maybe_kept:
            self._maybe_kept[key] = not self._spend_effort(rest, unseen) or any(
                self.may_keep_lead(lead, rest ^ lead.mask, unseen, held)
                for lead in self._plays(rest)
            )
        return self._maybe_kept[key]

    def answers(self, play: Play, hand: int) -> list[Play]:
        """Return the plays in `hand` that beat `play`, strongest first."""
        return [answer for answer in self._plays(hand) if answer.beats(play)]

    def best_unseen_plays(self, unseen: int, on: Move) -> Sequence[Play]:
        """Return the best play of each kind in `unseen`, strongest first; kinds that could never
        beat `on` may be left out."""
        short = on is not None and len(on.cards) <= _SHORT_PLAY and not self._rules.bombs
        if (unseen, short) not in self._tops:
            self._effort -= _SHORT_TOPS if short else _ALL_TOPS
            plays = (
                self.unseen_plays(unseen, _SHORT_PLAY)[::-1]
                if short
                else top_plays(self._rules, unseen)
            )
            self._tops[unseen, short] = [*{play.kind: play for play in plays}.values()][::-1]
        return self._tops[unseen, short]

    def unseen_plays(self, unseen: int, largest: int) -> Sequence[Play]:
        """Return the plays in `unseen`, strongest first: at least those of `largest` cards or
        fewer."""
        if largest > _SHORT_PLAY:
            return _plays_strongest_first(self._rules, unseen, largest)
        return [play for play in self._short if not play.mask & ~unseen]

    def _regains_lead(
        self, play: Play, tops: list[Play], rest: int, unseen: int, counts: int
    ) -> bool:
        """Whether every reply to `play`, of which `tops` are the best, has a winning answer."""
        mine = [answer for answer in self._unblocked(rest, counts) if answer.beats(play)]
        if self._large and not self._spend_effort(rest, unseen):
            return False

        def answered(replies: list[Play], pool: int) -> bool:
            return any(
                all(map(answer.beats, replies))
                and self.surely_keeps_lead(answer, rest ^ answer.mask, pool, counts)
                for answer in mine
            )

        if not any(answer.beats(tops[0]) for answer in mine):
            return False
        if answered(tops, unseen):
            return True
        # A pool that keeps the cards of a reply is no weaker, and stands for all like replies.
        # For the best reply, that has just been tried.
        return len(play.cards) <= _SHORT_PLAY and all(
            (like[0].strength < tops[0].strength and answered(like[:1], unseen))
            or all(answered([reply], unseen ^ reply.mask) for reply in like[::-1])
            for like in self._replies(play, rest, unseen)
        )

    def _replies(self, on: Play, hand: int, unseen: int) -> Iterator[list[Play]]:
        """The short plays in `unseen` that beat `on`, strongest first, grouped by how many
        answers `hand` has to them."""
        mine = [play.strength for play in self._plays(hand) if play.kind is on.kind]
        replies = (play for play in self._by_kind.get(on.kind, ()) if not play.mask & ~unseen)
        groups = groupby(
            (reply for reply in replies if reply.strength > on.strength),
            lambda reply: sum(map(reply.strength.__lt__, mine)),
        )
        return (list(like) for _, like in groups)

    def _spend_effort(self, hand: int, unseen: int) -> bool:
        """Pay for trying every lead in `hand`, and return whether any effort is left."""
        if unseen == self._unseen and not self._large:
            return True
        self._effort -= len(self._plays(hand))
        return not self.out_of_effort

    def _plays(self, hand: int) -> list[Play]:
        if hand not in self._plays_by_hand:
            held = (play for play in self._view.plays[::-1] if not play.mask & ~hand)
            self._plays_by_hand[hand] = [
                p for p in held if not self._rules.is_banned_last(hand ^ p.mask)
            ]
        return self._plays_by_hand[hand]

    def _unblocked(self, hand: int, counts: int) -> list[Play]:
        """The plays in `hand` that stay legal even if the next seat must be blocked."""
        if self._rules.must_block and counts & 2:
            return [p for p in self._plays(hand) if p.kind is not Kind.SINGLE or 2 * p.mask > hand]
        return self._plays(hand)


@lru_cache(maxsize=256)
def _plays_strongest_first(rules: Rules, pool: int, largest: int) -> tuple[Play, ...]:
    return tuple(plays_in(rules.cards(pool), rules, largest))[::-1]
