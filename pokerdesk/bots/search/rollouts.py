"""Estimates what a position is worth by playing on from it, each seat in its own way."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Bools, Floats, Ints
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.from_view import batch_from_view
from pokerdesk.bots.batch.habits import chooser
from pokerdesk.bots.batch.play_index import PlayIndex, all_plays, move_records
from pokerdesk.bots.batch.simulator import Batch
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.bots.search.guesses import guess_hands
from pokerdesk.bots.search.networks import forward, shipped_network
from pokerdesk.bots.search.tells import guess_by_tells
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.bots.styles import Habit

EXPERTS = (Habit("expert"),) * MAX_SEATS
TO_THE_END = 60
"""More laps of the table than any deal takes."""


class Outcomes(NamedTuple):
    """A seat's results after one move, as arrays with an entry for each guessed deal."""

    points: Floats
    wins: Floats
    """Its chance of being the next seat out."""
    leads: Bools
    """Whether its move won the trick, with nobody playing on it."""
    ended: Bools
    """Whether the deal was played to its end, and not judged by the value network."""
    weights: Floats
    """How much each guessed deal counts; 1 on average."""
    later: Ints
    """A row of the masks of its later plays, in order, and then zeros."""
    trick_winners: Ints
    """The mask of the cards in those of its later plays that won their tricks."""
    too_late: Bools
    """Whether another seat went out before its next turn."""

    @classmethod
    def joined(cls, parts: "Sequence[Outcomes]") -> "Outcomes":
        """Return the deals of all `parts` together."""
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def estimate(self, samples: Floats | Bools) -> Estimate:
        """Return the weighted mean of `samples`, one for each of the first deals, and its noise."""
        weights = self.weights[: len(samples)] / self.weights[: len(samples)].sum()
        # Taken from the first sample, so that no rounding blurs a certain result.
        offsets = samples - float(samples[0])
        shift = offsets @ weights
        noise = 2 * np.linalg.norm(weights * (offsets - shift))
        return Estimate(float(samples[0] + shift), float(noise))

    def points_if(self, chances: Floats) -> float:
        """Return the mean points given an event with those `chances`; 0 if it never happens."""
        weights = self.weights * chances
        return float(self.points @ weights / weights.sum()) if weights.any() else 0.0

    def difference(self, samples: Floats, others: Floats) -> Estimate:
        """Return the `estimate` of `samples` less `others`, over the deals that both have."""
        return self.estimate(samples[: len(others)] - others[: len(samples)])


def carry_on() -> None:
    """Do nothing: the `check` of work that nobody stops."""


def among_experts(habits: Sequence[Habit]) -> bool:
    """Return whether `habits` are all of the level that the value and belief networks learnt."""
    return all(habit.level == "expert" for habit in habits)


class Rollouts:
    """Plays on from `view` in `guesses` likely deals, which the arguments alone decide.

    `habits` are by seat, counted from that of `view`. `check` is called at every turn.
    """

    def __init__(
        self,
        view: View,
        guesses: int,
        habits: Sequence[Habit] = EXPERTS,
        check: Callable[[], None] = carry_on,
        seed: int = 0,
    ) -> None:
        self._view, self.guesses, self._habits, self._check = view, guesses, habits, check
        check()
        rng = np.random.default_rng([view.mask, view.board.played, len(view.board.history), seed])
        if among_experts(habits):
            self.hands, weights = guess_hands(view, _plays_left(view), guesses, rng)
        else:
            self.hands, weights = guess_by_tells(view, habits, guesses, rng), np.ones(guesses)
        self.weights = weights / weights.mean()

    def after(self, moves: Sequence[Move], laps: int, guesses: int | None = None) -> list[Outcomes]:
        """Return the outcomes of each of the legal `moves`, some `laps` of the table later.

        Every move meets the same deals, all or the first `guesses`, so that luck largely cancels.
        The value network knows only experts, so among others any laps go on to the end.
        """
        hands = self.hands[:, :guesses]
        batch = batch_from_view(self._view, np.tile(hands, len(moves)), _plays_left(self._view))
        made = np.repeat(move_records(moves, self._view.rules), hands.shape[1])
        batch.advance(np.arange(batch.size), made)
        return self._play_on(batch, laps, len(moves))

    def as_it_stands(self, laps: int) -> Outcomes:
        """Return the outcomes some `laps` of the table later."""
        batch = batch_from_view(self._view, self.hands, _plays_left(self._view))
        return self._play_on(batch, laps, 1)[0]

    def _play_on(self, batch: Batch, laps: int, rows: int) -> list[Outcomes]:
        """Play `laps`; the value network then judges each deal at its next choice of moves."""
        encoder, next_place = FeatureEncoder(batch), len(self._view.board.out) + 1
        players = [chooser(habit, encoder) for habit in self._habits]
        unbeaten, leads = np.ones(batch.size, bool), np.zeros(batch.size, bool)
        later = np.zeros((batch.size, len(self._view.hand)), np.int64)
        made, winners = np.zeros(batch.size, int), np.zeros(batch.size, np.int64)
        too_late, has_moved = np.zeros(batch.size, bool), False
        for _ in range(MAX_SEATS * (laps if among_experts(self._habits) else laps and TO_THE_END)):
            self._check()
            unbeaten &= batch.holder == 0
            batch.live &= batch.hands[0] != 0  # once the seat is out, its points are known
            if not batch.live.any():
                break
            before, holding = batch.hands[0].copy(), batch.holder == 0
            has_moved |= batch.turn == 0
            batch.step(players[batch.turn])
            if not has_moved:
                too_late = (batch.places[1:] == next_place).any(axis=0)
            leads |= unbeaten & (batch.holder < 0)
            won = np.flatnonzero(holding & (batch.holder < 0) & (made > 0))
            winners[won] |= later[won, made[won] - 1]
            moved = np.flatnonzero(before != batch.hands[0])
            later[moved, made[moved]] = (before ^ batch.hands[0])[moved]
            made[moved] += 1
        points, wins = np.full(batch.size, np.nan), np.full(batch.size, np.nan)
        while (batch.live & (batch.hands[0] != 0)).any():
            self._check()
            batch.live &= batch.hands[0] != 0
            choices = batch.choices()
            if len(deals := choices.with_several_moves()[0].deals):
                points[deals], wins[deals] = _value_estimates(batch, encoder, deals)
                wins[deals] *= batch.places[:, deals].max(axis=0) < next_place
                batch.live[deals] = False
            forced = np.repeat(choices.lengths == 1, choices.lengths)
            batch.advance(choices.deals[choices.lengths == 1], choices.moves[forced])
        ended = np.isnan(points)
        points = np.where(ended, batch.scores()[0], points * usual_stake(self._view.rules))
        wins = np.where(ended, batch.places[0] == next_place, wins)
        weights = np.tile(self.weights[: batch.size // rows], rows)
        whole = Outcomes(points, wins, leads, ended, weights, later, winners, too_late)
        return [*map(Outcomes._make, zip(*(np.split(each, rows) for each in whole), strict=True))]


@lru_cache(maxsize=1)
def _plays_left(view: View) -> PlayIndex:
    """The plays of the cards not yet played. Too large to keep with every remembered analysis."""
    plays = all_plays(view.rules).plays
    return PlayIndex(plays[plays["mask"] & view.board.played == 0])


def _value_estimates(batch: Batch, encoder: FeatureEncoder, deals: Ints) -> tuple[Floats, Floats]:
    """Return seat 0's reward in `deals` by the value network, and its chance to be next out."""
    order = batch.seat_order(batch.turn, deals)
    rewards, odds = np.hsplit(forward(shipped_network("value"), encoder.open_hands(deals)), 2)
    odds = np.where(batch.hands[order, deals].T != 0, odds, -np.inf)
    chances = np.exp(odds - odds.max(axis=1, keepdims=True))
    return rewards[order.T == 0], chances[order.T == 0] / chances.sum(axis=1)
