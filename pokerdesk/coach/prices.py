"""What a move gives up, to set beside what it gains."""

from collections.abc import Sequence

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.coach.comparison import is_much_the_same
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import planner_for
from pokerdesk.text import ngettext, tr

_ONE_PLAY = 5
"""A player with so few cards may go out from a lead."""
_END_NEAR = 7
"""Once an opponent has so few cards, a multiplied penalty is worth a warning."""


def price(view: View, candidate: Candidate) -> str:
    """Return a sentence on the most that `candidate` gives up in `view`, or "" for nothing."""
    move, held = candidate.move, len(view.hand)
    if candidate.forced or len(view.legal) == 1:
        return ""
    if move is None:
        return _risk_of_passing(view)
    size, broken = len(move.cards), combinations_broken(view, move, candidate.course.plays)
    cost = ""
    if broken:
        cost = _breaks_up(view, *broken)
        pairs = {play.key.rank for play in _split_pairs(view, move)}
        if broken[0].kind is Kind.PAIR and len(pairs) > 1:
            cost = tr("The cost: it breaks up {count} of your pairs.").format(count=len(pairs))
    elif swap := _swap_of_fives(view, move, candidate.course.plays):
        cost = tr("The cost: it gives up your {play}, but keeps your {other}.")
        cost = cost.format(play=play_name(swap[0]), other=play_name(swap[1]))
    elif size <= 2 and size < held and view.hand[-1] in move.cards and _leaves_no_top(view, move):
        cost = tr("The cost: it spends your highest card.")
    if _may_let_out(view, move):
        risk = ngettext(
            "The risk: an opponent with {count} card could go out on it.",
            "The risk: an opponent with {count} cards could go out on it.",
            size,
        ).format(count=size)
        return f"{cost} {risk}" if broken and len(broken[0].cards) == 5 else risk
    return cost


def _leaves_no_top(view: View, move: Play) -> bool:
    """Whether an unseen card is above every card that `move` leaves."""
    return view.unseen > view.mask ^ move.mask


def _may_let_out(view: View, move: Play) -> bool:
    """Whether an opponent might go out on `move`: not one who could have on a lower play."""
    board, declined, on = view.board, set[int](), None
    for seat, play in board.history:
        if play:
            declined.discard(seat)
        elif on and len(on.cards) == len(move.cards) and move.beats(on):
            declined.add(seat)
        on = play or on
    short = {seat for seat in board.opponents(view.seat) if board.counts[seat] == len(move.cards)}
    return bool(short - declined) and planner_for(view).can_be_beaten(move)


def _risk_of_passing(view: View) -> str:
    holder, fewest = view.board.holder, min(view.opponent_counts)
    times = view.rules.multiplier_for(len(view.hand)) if view.rules.counts_penalties else 1
    if times > 1 and fewest <= _END_NEAR:
        return ngettext(
            "The risk: an opponent has only {count} card, and caught with all of yours, your "
            "penalty is multiplied by {times}.",
            "The risk: an opponent has only {count} cards, and caught with all of yours, your "
            "penalty is multiplied by {times}.",
            fewest,
        ).format(count=fewest, times=times)
    if holder is not None and 0 < (left := view.board.counts[holder]) <= _ONE_PLAY:
        return ngettext(
            "The risk: if everyone passes, a player with only {count} card leads next.",
            "The risk: if everyone passes, a player with only {count} cards leads next.",
            left,
        ).format(count=left)
    if fewest <= 2:
        return ngettext(
            "The risk: an opponent with {count} card may go out while you wait.",
            "The risk: an opponent with {count} cards may go out while you wait.",
            fewest,
        ).format(count=fewest)
    return ""


def _breaks_up(view: View, play: Play, other: Play | None = None) -> str:
    if len(play.cards) < 5 or play in planner_for(view).plan_after(None):
        text = tr("The cost: it breaks up your {play}.")
        if other:
            text = tr("The cost: it breaks up your {play}, and a possible {other}.")
        elif len(play.cards) < 5 and not planner_for(view).can_be_beaten(play):
            text = tr("The cost: it breaks up your {play}, which nobody can beat.")
    else:
        text = tr("The cost: it gives up a possible {play}.")
    return text.format(play=play_name(play), other=other and play_name(other))


def _split_pairs(view: View, move: Play) -> list[Play]:
    pairs = (play for play in view.plays if play.kind is Kind.PAIR)
    return [play for play in pairs if (play.mask & move.mask).bit_count() == 1]


def combinations_broken(view: View, move: Play, rest: Sequence[Play]) -> list[Play]:
    """Return the best combination that `move` breaks up for good, and any second of five cards.

    `rest` is the plan after it. A five-card hand that gives way to another is left out, as is a
    pair whose cards were never going to be played together.
    """
    planned = planner_for(view).plan_after(None)
    whole = sum(play.mask for play in rest if len(play.cards) == 5)
    untouched = [play for play in view.plays if not play.mask & move.mask]
    left = [play for play in untouched if not play.mask & whole]
    is_routine = move in planned and len({pair.key.rank for pair in _split_pairs(view, move)}) < 2
    kinds = (Kind.TRIPLE,) if is_routine else (Kind.PAIR, Kind.TRIPLE)
    groups = (play for play in view.plays if play.kind in kinds)
    kinds_left = {play.kind for play in left}
    fives = (
        play
        for play in view.plays
        if len(move.cards) < len(play.cards) == 5
        and not play.mask & whole
        and play.kind not in kinds_left
    )
    split = (
        play
        for play in (*planned, *fives, *groups)
        if 0 != play.mask & move.mask != play.mask
        and play.kind is not move.kind
        and not _survives(play, untouched if play.mask & whole else left)
        and not any(_is_better_use(other, play) for other in rest)
    )
    ranked = sorted(split, key=lambda p: (len(p.cards), p in planned, p.strength), reverse=True)
    others = [play for play in ranked if len(play.cards) == 5 and play.kind is not ranked[0].kind]
    return ranked[:1] + others[:1]


def _survives(play: Play, left: Sequence[Play]) -> bool:
    """Whether a five-card `play` is much the same as one of those `left`."""
    return len(play.cards) > 3 and any(is_much_the_same(other, play) for other in left)


def _swap_of_fives(view: View, move: Play, rest: Sequence[Play]) -> tuple[Play, Play] | None:
    """A planned five-card hand that the shorter `move` breaks, and another kind that `rest` has."""
    lost = planner_for(view).fives_broken_by(move)
    swaps = ((p, o) for p in lost for o in rest if o.kind is not p.kind and _is_better_use(o, p))
    return next(swaps, None)


def _is_better_use(other: Play, play: Play) -> bool:
    """Whether `other` is a five-card hand, of no lower kind, with cards that `play` has left."""
    return len(other.cards) == 5 and other.kind >= play.kind and other.mask & play.mask != 0
