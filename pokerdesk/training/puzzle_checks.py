"""What a position must pass to become a puzzle, and its rating. docs/puzzles.md explains both."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from math import prod

import numpy as np

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.from_view import single_deal_batch
from pokerdesk.bots.expert import policy_for
from pokerdesk.bots.levels import QUICK_LEVELS, choose
from pokerdesk.bots.network import log_chances
from pokerdesk.bots.search.rollouts import Outcomes, Rollouts
from pokerdesk.bots.search.search import equivalence_key
from pokerdesk.coach.analysis import analyse
from pokerdesk.coach.cards_shown import even_rollouts
from pokerdesk.coach.defence import best_defence, refutation, winning_moves
from pokerdesk.coach.grades import MISTAKE, Grade
from pokerdesk.coach.grading import grade_move
from pokerdesk.coach.puzzle_rating import chance_to_solve
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.reasons.claims import theme_of
from pokerdesk.coach.reasons.differences import differences
from pokerdesk.coach.themes import Theme

SOLVERS = {
    "random": 400,
    "beginner": 700,
    "longest": 900,
    "casual": 1200,
    "strong": 1600,
    "expert": 2000,
}
"""The bots that try each puzzle, with the ratings that set the scale. `longest` is no level: it
makes its lowest play of the most cards, as people are quick to and the simple bots are not."""

_LOOSENESS = 3
"""A network's scores are divided by this, so that it errs more often the less sure it is."""
_LEAST_HELD, _MOST_MOVES, _EXPERT_IS_SURE = 4, 20, 0.55
_MOST_POSITIONS = 150
"""A forced win with more ways through it than this is not checked, and so not kept."""
_ROUNDS, _LAPS = (24, 40, 96), 3
"""The guessed deals of each round. A move that is clearly wrong needs no further round."""
_SURE_COST = 1.0
"""A wrong move costs at least so many points, even when its noise is taken off."""
_ANSWER_COST = 1.25
"""No answer costs more. Between this and a mistake, a move is neither right nor wrong."""

Step = tuple[View, Collection[Move]]
"""A turn of a puzzle, and the moves that are right there."""


def likely_puzzle(deal: Deal) -> Puzzle | None:
    """Return the puzzle that `deal` would be if the expert were right, unless it is in doubt.

    It is far quicker than `checked_puzzle`. A forced win has no rating yet, and others no theme.
    """
    view = deal.view()
    if len(view.legal) > _MOST_MOVES:
        return None
    if right := winning_moves(view):
        return Puzzle.at(deal, right, Theme.FORCED_WIN, None, proved=True)
    chances = move_chances("expert", view)
    best = max(chances, key=chances.__getitem__)
    right = [best, *(m for m in view.legal if equivalence_key(m) == equivalence_key(best))]
    if sum(chances[move] for move in {*right}) < _EXPERT_IS_SURE:
        return None
    return Puzzle.at(deal, right, Theme.ORDER, rating_of([(view, {*right})]), proved=False)


def checked_puzzle(deal: Deal) -> Puzzle | None:
    """Return the rated puzzle of the seat to move in `deal`; None if it fails a check."""
    view = deal.view()
    if len(view.hand) < _LEAST_HELD or view.going_out:
        return None
    if right := winning_moves(view):
        if 2 * len(right) > len(view.legal) or not is_fully_solved(deal):
            return None
        return Puzzle.at(deal, right, Theme.FORCED_WIN, rating_of(forced_steps(deal)), True)
    answers = clear_answers(view, choose("expert", view))
    if not answers or 2 * len(answers) > len(view.legal):
        return None
    theme = _theme_by_the_coach(view, answers)
    return Puzzle.at(deal, answers, theme, rating_of([(view, answers)]), False) if theme else None


def _theme_by_the_coach(view: View, answers: Collection[Move]) -> Theme | None:
    """The skill that the most tempting wrong move lacks.

    None unless the coach, in guesses of its own, agrees with `answers` and can say why.
    """
    analysis = analyse(view)
    best = analysis.candidates[0]
    serious = (each.move for each in analysis.candidates)
    tempting = dict.fromkeys([choose("casual", view), analysis.obvious, *serious])
    wrong = [move for move in tempting if move not in answers]
    if best.move not in answers or not wrong:
        return None
    if any(grade_move(view, move).grade < Grade.MISTAKE for move in wrong):
        return None
    facts = differences(view, best, analysis.candidate(wrong[0]))
    return theme_of(facts) if facts else None


@lru_cache(maxsize=256)
def move_chances(level: str, view: View) -> dict[Move, float]:
    """Return how likely a bot of `level`, without the solver, is to make each move in `view`."""
    if level == "random":
        return dict.fromkeys(view.legal, 1 / len(view.legal))
    if level == "longest":
        longest = max(view.legal, key=lambda move: len(cards_of(move)))
        return dict.fromkeys(view.legal, 0.0) | {longest: 1.0}
    if level in QUICK_LEVELS or len(view.legal) == 1:
        return dict.fromkeys(view.legal, 0.0) | {choose(level, view): 1.0}
    batch = single_deal_batch(view)
    encoder, choices = FeatureEncoder(batch), batch.choices()
    rows = encoder.position(0, choices.deals), encoder.moves(choices)
    scores = policy_for(level, view.rules).scores(*rows, choices.lengths) / _LOOSENESS
    return dict(zip(view.legal, np.exp(log_chances(scores, choices.lengths)).tolist(), strict=True))


def rating_of(steps: Sequence[Step]) -> int:
    """Return the rating at which as many of `SOLVERS` would get all `steps` right as really do."""
    solved = sum(
        prod(sum(map(move_chances(level, view).__getitem__, right)) for view, right in steps)
        for level in SOLVERS
    )
    return min(
        range(300, 2500, 10),
        key=lambda rating: abs(sum(chance_to_solve(r, rating) for r in SOLVERS.values()) - solved),
    )


def forced_steps(deal: Deal) -> list[Step]:
    """Return the turns of the main line of the forced win in `deal`, against the best defence."""
    steps: list[Step] = []
    while not deal.over:
        steps.append((deal.view(), right := winning_moves(deal.view())))
        deal = best_defence(deal, right[0])[-1]
    return steps


def is_fully_solved(deal: Deal) -> bool:
    """Return whether every move that a player can meet in `deal` is proved to win or refuted."""
    waiting, seen = [deal], set[object]()
    while waiting and len(seen) < _MOST_POSITIONS:
        view = (deal := waiting.pop()).view()
        board = view.board
        key = board.played, board.counts, board.to_beat, board.holder, board.passed
        if not deal.over and key not in seen:
            seen.add(key)
            right = winning_moves(view)
            if not right or not all(move in right or refutation(deal, move) for move in view.legal):
                return False
            waiting += (best_defence(deal, move)[-1] for move in right)
    return not waiting


def clear_answers(view: View, best: Move) -> list[Move] | None:
    """Return `best` and the moves as good, if every other one in `view` is clearly a mistake.

    That must come out the same on the cards shown, and with the earlier turns read as well.
    """
    shown = _answers(view, best, lambda guesses, seed: even_rollouts(view, guesses, seed))
    if shown and shown == _answers(view, best, lambda n, seed: Rollouts(view, n, seed=2 + seed)):
        return shown
    return None


def _answers(view: View, best: Move, rollouts: Callable[[int, int], Rollouts]) -> list[Move] | None:
    """`best` and the moves as good in `rollouts`; None if a move is better, or stays in doubt."""
    parts: dict[Move, list[Outcomes]] = {move: [] for move in (best, *view.legal)}
    for seed, guesses in enumerate(_ROUNDS):
        played = rollouts(guesses, seed).after([*parts], _LAPS)
        for part, outcomes in zip(parts.values(), played, strict=True):
            part.append(outcomes)
        joined = {move: Outcomes.joined(part) for move, part in parts.items()}
        base = joined[best]
        costs = {move: base.difference(base.points, each.points) for move, each in joined.items()}
        for move, (mean, noise) in costs.items():
            if mean >= MISTAKE and mean - noise >= _SURE_COST:
                del parts[move]
        if len(parts) == 1:
            return [best]
        # Moves that differ only by a suit are seldom told apart, so count the rest.
        if len({move and (move.kind, move.key.rank) for move in parts}) > (3, 2, 2)[seed]:
            return None
        left = [costs[move] for move in parts]
        if all(abs(mean) + noise / 2 <= _ANSWER_COST for mean, noise in left):
            return [*parts]
    return None
