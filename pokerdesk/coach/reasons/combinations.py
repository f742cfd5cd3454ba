"""Which combinations of a hand a play breaks up."""

from collections.abc import Iterable, Sequence
from itertools import chain

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.cards import Card
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import planner_for

_WITHIN_A_STRAIGHT_FLUSH = {Kind.STRAIGHT, Kind.FLUSH}


def fives_in(plays: Iterable[Play]) -> list[Play]:
    """Return those of `plays` that have five cards."""
    return [play for play in plays if len(play.cards) == 5]


def splits(move: Play, play: Play) -> bool:
    """Return whether `move` takes some of the cards of `play`, and not all."""
    return 0 != play.mask & move.mask != play.mask


def broken_by(view: View, move: Play, plays: Iterable[Play]) -> list[Play]:
    """Return those `plays` that `move` splits, leaving nothing much the same; the longest first."""
    left, broken = [move, *(play for play in view.plays if not play.mask & move.mask)], []
    for play in plays:
        if splits(move, play) and not any(_is_much_the_same(other, play) for other in left):
            broken.append(play)
            left.append(play)
    return sorted(broken, key=lambda play: -len(play.cards))


def plans_before(view: View, others: Iterable[Candidate]) -> list[Sequence[Play]]:
    """Return the plans that a player may have in mind.

    They are that of any pass among `others`, the planner's, and any with more five-card hands.
    """
    planner, waiting = planner_for(view), (each.course.plays for each in others if not each.move)
    best, shortest = planner.plan_after(None), planner.shortest_plan_after(None)
    return [*waiting, best, *[shortest] * (len(fives_in(shortest)) > max(len(fives_in(best)), 1))]


def planned_fives_lost(view: View, move: Play, plans: Iterable[Sequence[Play]]) -> list[Play]:
    """Return the five-card hands of `plans` that `move` breaks, and that cannot be remade."""
    return broken_by(view, move, fives_in(chain(*plans)))


def fives_that_clash(view: View, move: Play, plans: Iterable[Sequence[Play]]) -> list[Play]:
    """Return any two five-card hands of one of `plans`, if `move` leaves cards for only one."""
    left = fives_in(play for play in view.plays if not play.mask & move.mask)
    for fives in map(fives_in, plans):
        if len(move.cards) < 5 and len(fives) > 1 and any(splits(move, five) for five in fives):
            return fives[:2] if all(a.mask & b.mask for a in left for b in left) else []
    return []


def kinds_lost(view: View, move: Play) -> list[Play]:
    """Return the best of each kind of five-card hand that `move` leaves no way to make."""
    fives = fives_in(view.plays)
    left = {play.kind for play in (move, *(five for five in fives if not five.mask & move.mask))}
    if Kind.STRAIGHT_FLUSH in left:
        left |= _WITHIN_A_STRAIGHT_FLUSH
    return [*{five.kind: five for five in fives if five.kind not in left}.values()][::-1]


def sets_split(view: View, move: Play, rest: Sequence[Play]) -> list[Play]:
    """Return the pairs and triples that `move` splits, the highest first.

    One is left out if a five-card hand of the plan `rest` needs what remains of it.
    """
    needed = sum(play.mask for play in fives_in(rest))
    sets = (play for play in view.plays if play.kind in (Kind.PAIR, Kind.TRIPLE))
    largest = {play.key.rank: play for play in sets if splits(move, play)}
    split = (play for play in largest.values() if play.mask & ~move.mask & ~needed)
    return sorted(split, key=lambda play: -play.mask)


def splits_four_of_a_kind(view: View, move: Play) -> bool:
    """Return whether `move` takes some of four cards of a rank that could be played together."""
    fours = {play.key.rank for play in view.plays if play.kind in (Kind.FOUR, Kind.FOUR_PLUS_ONE)}
    return any(0 < sum(card.rank is rank for card in move.cards) < 4 for rank in fours)


def stand_ins(view: View, move: Play, five: Play, rest: Sequence[Play]) -> tuple[Card, ...]:
    """Return the new cards with which the plan `rest` remakes `five` after `move`, if it does.

    For a straight that it does not remake, they are those that would split the least of it.
    """
    straights = [p for p in view.plays if p.kind is Kind.STRAIGHT and not p.mask & move.mask]
    straights.sort(key=lambda play: sum(splits(play, kept) for kept in rest))
    remade = next((play for play in (*rest, *straights) if _is_much_the_same(play, five)), None)
    return view.rules.cards(remade.mask & ~five.mask) if remade else ()


def _is_much_the_same(other: Play, play: Play) -> bool:
    """Whether `other` is of the kind of `play`, and has its rank or all but one of five cards."""
    is_near = len(play.cards) == 5 and (play.mask & ~other.mask).bit_count() == 1
    is_better = other.kind is Kind.STRAIGHT_FLUSH and play.kind in _WITHIN_A_STRAIGHT_FLUSH
    return (is_better or other.kind is play.kind) and (is_near or other.key.rank is play.key.rank)
