"""Weighs the moves of a view by playing them out, and leaves the expert's only on evidence."""

from collections.abc import Callable, Sequence

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.rules import preset
from pokerdesk.big2.view import View
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.expert import moves_by_preference, policy_for
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.bots.search.rollouts import EXPERTS, Outcomes, Rollouts, carry_on
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.bots.styles import Habit

_SERIOUS_MOVES = 3
"""So many of the expert's favourites are played out, beside the obvious move."""
_GUESSES = {4: (80, 240), 3: (64, 160), 2: (64, 160)}
"""By seats, the deals in which every serious move is played, and the further ones for the close."""
_DECIDING_GUESSES = 900
"""For a decision that is still in doubt, times the share of the cards that are played. A deal is
quicker to play out the further it has gone, so this takes about as long at any turn."""
_LAPS = {4: 3, 3: 6, 2: 6}
"""By seats, the laps played among experts before the value network judges. It had little training
at the smaller tables, so it is asked later there."""
_HOLD = {4: 0.6, 3: 0.25, 2: 0.25}
"""By seats, the share of its noise that is taken off a gain over the expert's move. The network is
at its best at four seats."""
_CLOSE_MOVES = 3
_SCREENED_MOVES, _SCREENING_GUESSES = 16, 24
"""So many moves get a quick look, in so many deals, in case the expert has overlooked one."""
_RICH_HAND = 100
"""A hand with more plays than this is slow to play on from, and so gets fewer guesses. The
solver tries only so many of its moves."""


class Search:
    """What the seat to move in `view` can expect against `habits`; the same every time.

    `habits` are by seat, counted from its own. `check` is called often, and may raise to stop it.
    """

    def __init__(
        self, view: View, habits: Sequence[Habit] = EXPERTS, check: Callable[[], None] = carry_on
    ) -> None:
        self.view, self._laps = view, _LAPS[view.rules.seats]
        self._habits, self._check = habits, check
        self.stake_scale = usual_stake(view.rules) / usual_stake(preset())
        """How many points under these rules are worth one under the default rules."""
        liked = moves_by_preference(view, policy_for("expert", view.rules))
        if going_out := view.going_out:
            liked.sort(key=lambda move: move != going_out)
        self._winning_moves = tuple(Endgame(view).winning_moves(liked[:_RICH_HAND]))
        self._forced: dict[Move, bool] = dict.fromkeys(self._winning_moves, True)
        share = min(1, _RICH_HAND / len(view.plays))
        first, further = (max(round(share * n), 8) for n in _GUESSES[view.rules.seats])
        self.rounds = [Rollouts(view, first, habits, check)]
        moves = self._serious_moves(liked)
        self.favourite = moves[0]
        """The expert's move."""
        self._outcomes = dict(zip(moves, self.rounds[0].after(moves, self._laps), strict=True))
        if len(close := self._close_moves(moves)) > 1:
            self._play_round(close, further)
        self.moves = sorted(moves, key=self._better_first)
        """The serious moves, best first: forced wins, and then by `points`."""

    def think_longer(self) -> Move:
        """Return the best move, after further guesses if its gain over the expert's is in doubt."""
        view, rivals = self.view, self._close_moves(self.moves)[1:]
        played = view.board.played.bit_count()
        guesses = round(_DECIDING_GUESSES * played / (played + sum(view.board.counts)))
        if rivals and len(self.outcomes(rivals[0]).points) > self.rounds[0].guesses and guesses:
            gain = self.gain(rivals[0], self.favourite)
            if gain.mean < 1.5 * gain.noise:
                self._play_round([self.favourite, rivals[0]], guesses)
        return min(self.moves, key=self._better_first)

    def outcomes(self, move: Move) -> Outcomes:
        """Return how any legal `move` turns out, in the same guesses as the serious ones."""
        if move not in self._outcomes:
            parts = [each.after([move], self._laps)[0] for each in self.rounds]
            self._outcomes[move] = Outcomes.joined(parts)
        return self._outcomes[move]

    def points(self, move: Move) -> Estimate:
        """Return the points to expect from `move`. A gain over the expert's move is held down."""
        gain, noise = self.gain(move, self.favourite)
        gain -= min(max(gain, 0), _HOLD[self.view.rules.seats] * noise)
        mean, noise = self.outcomes(self.favourite).estimate(self._samples(self.favourite))
        return Estimate(mean + round(gain, 6), noise)

    def win(self, move: Move) -> Estimate:
        """Return the chance of being the next seat out after `move`."""
        base, own = self.outcomes(self.favourite), self.outcomes(move)
        chance, noise = base.estimate(base.wins)
        chance += base.difference(own.wins, base.wins).mean
        return Estimate(min(max(chance, 0), 1), noise)

    def gain(self, move: Move, other: Move) -> Estimate:
        """Return how many more points `move` scored than `other`, in the deals that both met."""
        return self.outcomes(move).difference(self._samples(move), self._samples(other))

    def wins_by_force(self, move: Move) -> bool:
        """Return whether the legal `move` is proved to go out next, however the cards lie."""
        # The first search shared its effort among all the moves, and may have missed this one.
        if move not in self._forced:
            self._forced[move] = bool(self._winning_moves) and Endgame(self.view).wins(move)
        return self._forced[move]

    def _play_round(self, moves: Sequence[Move], guesses: int) -> None:
        """Add to the outcomes of `moves` those of so many fresh `guesses`."""
        rollouts = Rollouts(self.view, guesses, self._habits, self._check, len(self.rounds))
        self.rounds.append(rollouts)
        for move, more in zip(moves, rollouts.after(moves, self._laps), strict=True):
            self._outcomes[move] = Outcomes.joined([self._outcomes[move], more])

    def _better_first(self, move: Move) -> tuple[bool, float, bool]:
        """Where the guessed deals show no difference, the single that blocks best comes first."""
        is_forced, blocks = self.wins_by_force(move), move in _best_block(self.view)
        return not is_forced, -self.points(move).mean, is_forced or not blocks

    def _samples(self, move: Move) -> np.ndarray:
        points, wins, *_ = self.outcomes(move)
        if self.wins_by_force(move) and (won := wins >= 0.5).any():
            return np.where(won, points, points[won].mean())  # rollouts have no solver
        return points

    def _serious_moves(self, liked: Sequence[Move]) -> list[Move]:
        """The moves to play out, with the expert's own first."""
        different = _without_equivalents(liked)
        serious = _without_equivalents([*self._winning_moves[: _SERIOUS_MOVES - 1], *liked])
        moves = [*dict.fromkeys([*serious[:_SERIOUS_MOVES], obvious_move(self.view), *different])]
        moves = [*dict.fromkeys([*moves, *liked])][: min(max(len(moves), 3), _SERIOUS_MOVES + 1)]
        moves = [*dict.fromkeys([*moves, *_best_block(self.view)])]
        return moves + self._overlooked_move(moves, [*different, *liked])

    def _overlooked_move(self, serious: Sequence[Move], others: Sequence[Move]) -> list[Move]:
        """The best of `others`, if the value network clearly puts it above every `serious` move."""
        moves = [*dict.fromkeys([*serious, *others])][:_SCREENED_MOVES]
        if self._winning_moves or len(moves) == len(serious):
            return []
        seen = self.rounds[0].after(moves, 0, min(_SCREENING_GUESSES, self.rounds[0].guesses // 3))
        means = np.array([each.estimate(each.points).mean for each in seen])
        top, so_far = means.argmax(), means[: len(serious)].argmax()
        gain = seen[top].difference(seen[top].points, seen[so_far].points)
        return [moves[top]] if gain.is_positive else []

    def _close_moves(self, moves: Sequence[Move]) -> list[Move]:
        """The expert's move, and those of `moves` that more guesses might put clearly above it."""
        gains = {move: self.gain(move, self.favourite) for move in moves if move != self.favourite}
        hopes = {move: gain.mean + gain.noise / 2 for move, gain in gains.items()}
        close = [move for move, hope in hopes.items() if hope > 0.1 * self.stake_scale]
        close.sort(key=lambda move: -hopes[move])
        return [] if self._winning_moves else [self.favourite, *close][:_CLOSE_MOVES]


def obvious_move(view: View) -> Move:
    """Return the lowest answer in `view` or, on a lead, the longest play with the lowest card."""
    plays = [move for move in view.legal if move]
    if view.board.to_beat:
        return plays[0] if plays else None
    return min(plays, key=lambda play: (play.mask & -play.mask, -len(play.cards), play.mask))


def _best_block(view: View) -> list[Move]:
    """The highest legal single, if an opponent is down to one card; or else nothing."""
    singles: list[Move] = [move for move in view.legal if move and len(move.cards) == 1]
    return singles[-1:] if 1 in view.opponent_counts else []


def equivalence_key(move: Move) -> object:
    """Return a key that is equal for moves that differ only by suits or spare cards."""
    return move and (move.kind, move.key.rank)


def _without_equivalents(moves: Sequence[Move]) -> list[Move]:
    """Return the first of `moves` for each `equivalence_key`."""
    firsts: dict[object, Move] = {}
    for move in moves:
        firsts.setdefault(equivalence_key(move), move)
    return [*firsts.values()]
