"""Which other moves a player would weigh a move against."""

from collections.abc import Callable, Collection, Iterable

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Play
from pokerdesk.big2.view import View
from pokerdesk.bots.search.search import equivalence_key, obvious_move
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.reasons.combinations import broken_by, splits
from pokerdesk.coach.reasons.measures import unseen_above
from pokerdesk.coach.reasons.shedding import ShedReasons


def natural_alternative(
    view: View, chosen: Candidate, candidates: Iterable[Candidate], among: Collection[Move]
) -> Move:
    """Return the one of the other moves `among` that a reason for `chosen` must answer for.

    That is a pass for an answer, the lowest answer that splits nothing for a pass, and the obvious
    lead for a lead. Against a last card, it is the safest single or the most careless.
    """
    move = chosen.move
    serious = [each.move for each in candidates if each.move != move]
    singles = [play for play in view.legal if play and len(play.cards) == 1]
    likely: list[Move] = [None, obvious_move(view)]
    if not move:
        whole = answers_that_split_nothing(view, chosen)
        lowest = [play for play in whole if equivalence_key(play) == equivalence_key(whole[0])]
        likely = [*(other for other in serious if other in lowest), *whole]
        if whole and (rival := serious[0]) and whole[0].beats(rival):
            likely[:0] = [] if broken_by(view, rival, chosen.course.plays) else [rival]
    elif 1 in view.opponent_counts and singles:
        if len(move.cards) > 1:
            likely.insert(0, singles[0])
        elif unseen_above(view, singles[-1].key) < unseen_above(view, move.key):
            likely.insert(0, singles[-1])
    return next((other for other in likely if other != move and other in among), serious[0])


def usual_answer(
    view: View, chosen: Candidate, weigh: Callable[[Move], Candidate], among: Collection[Move]
) -> Move:
    """Return the lower answer, of those `among`, that breaks nothing where `chosen` does.

    None if there is none, or if it turns out better than `chosen`.
    """
    if not (chosen.move and None in view.legal):
        return None
    reasons = ShedReasons(view, chosen, weigh(None))
    if not reasons.passes_over_a_free_answer(chosen.move):
        return None
    free = min(reasons.free_answers(), key=lambda play: play.strength)
    if not chosen.move.beats(free):
        return None
    return free if free in among and weigh(free).cost.mean >= chosen.cost.mean else None


def answers_that_split_nothing(view: View, chosen: Candidate) -> list[Play]:
    """Return the legal plays that split none of those planned after `chosen`, the lowest first."""
    planned = chosen.course.plays
    return [play for play in view.legal if play and not any(splits(play, p) for p in planned)]


def distinct_moves(chosen: Candidate, others: Iterable[Candidate]) -> list[Candidate]:
    """Return those `others` that differ from `chosen` by more than suits or spare cards."""
    return [each for each in others if equivalence_key(each.move) != equivalence_key(chosen.move)]
