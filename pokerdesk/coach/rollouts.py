"""Estimates what a position is worth by playing on from it, with experts in every seat."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Bools, Floats, Ints
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.from_view import batch_from_view
from pokerdesk.bots.batch.play_index import PlayIndex, all_plays, move_records
from pokerdesk.bots.batch.simulator import Batch
from pokerdesk.bots.expert import policy_for
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.coach.cancellation import stop_if_cancelled
from pokerdesk.coach.figures import Estimate
from pokerdesk.coach.guesses import guess_hands
from pokerdesk.coach.networks import forward, shipped_network


class Outcomes(NamedTuple):
    """A seat's results, as arrays indexed [move, guessed deal]."""

    points: Floats
    wins: Floats
    """Its chance of being the next seat out."""
    leads: Bools
    """Whether its move won the trick, with nobody playing on it."""
    weights: Floats
    """How much each guessed deal counts; they add up to 1."""

    def estimate(self, samples: Floats | Bools) -> Estimate:
        """Return the weighted mean of `samples`, one for each guessed deal, and its noise."""
        # Taken from the first sample, so that no rounding blurs a certain result.
        offsets = samples - float(samples[0])
        shift = offsets @ self.weights
        noise = 2 * np.linalg.norm(self.weights * (offsets - shift))
        return Estimate(float(samples[0] + shift), float(noise))


class Rollouts:
    """Plays on from `view` in `guesses` likely deals, which the view alone decides."""

    def __init__(self, view: View, guesses: int) -> None:
        plays = all_plays(view.rules).plays
        stop_if_cancelled()
        self._view, self._plays = view, PlayIndex(plays[plays["mask"] & view.board.played == 0])
        rng = np.random.default_rng([view.mask, view.board.played, len(view.board.history)])
        self.hands, self._weights = guess_hands(view, self._plays, guesses, rng)

    def after(self, moves: Sequence[Move], laps: int, guesses: int | None = None) -> Outcomes:
        """Return the outcomes of each of the legal `moves`, some `laps` of the table later.

        Every move meets the same deals, all or the first `guesses`, so that luck largely cancels.
        """
        hands = self.hands[:, :guesses]
        batch = batch_from_view(self._view, np.tile(hands, len(moves)), self._plays)
        made = np.repeat(move_records(moves, self._view.rules), hands.shape[1])
        batch.advance(np.arange(batch.size), made)
        return self._play_on(batch, laps, len(moves))

    def as_it_stands(self, laps: int) -> Outcomes:
        """Return the outcomes, in one row, some `laps` of the table later."""
        batch = batch_from_view(self._view, self.hands, self._plays)
        return self._play_on(batch, laps, 1)

    def _play_on(self, batch: Batch, laps: int, rows: int) -> Outcomes:
        """Play `laps`; the value network then judges each deal at its next choice of moves."""
        encoder, next_place = FeatureEncoder(batch), len(self._view.board.out) + 1
        expert = policy_for("expert", self._view.rules).chooser(encoder)
        unbeaten, leads = np.ones(batch.size, bool), np.zeros(batch.size, bool)
        for _ in range(laps * MAX_SEATS):
            stop_if_cancelled()
            unbeaten &= batch.holder == 0
            batch.live &= batch.hands[0] != 0  # once the seat is out, its points are known
            batch.step(expert)
            leads |= unbeaten & (batch.holder < 0)
        points, wins = np.full(batch.size, np.nan), np.full(batch.size, np.nan)
        while (batch.live & (batch.hands[0] != 0)).any():
            stop_if_cancelled()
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
        shape, weights = (rows, -1), self._weights[: batch.size // rows]
        return Outcomes(
            points.reshape(shape),
            wins.reshape(shape),
            leads.reshape(shape),
            weights / weights.sum(),
        )


def _value_estimates(batch: Batch, encoder: FeatureEncoder, deals: Ints) -> tuple[Floats, Floats]:
    """Return seat 0's reward in `deals` by the value network, and its chance to be next out."""
    order = batch.seat_order(batch.turn, deals)
    rewards, odds = np.hsplit(forward(shipped_network("value"), encoder.open_hands(deals)), 2)
    odds = np.where(batch.hands[order, deals].T != 0, odds, -np.inf)
    chances = np.exp(odds - odds.max(axis=1, keepdims=True))
    return rewards[order.T == 0], chances[order.T == 0] / chances.sum(axis=1)
