"""What a move gives up, to set beside what it gains."""

from collections.abc import Sequence

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.coach.comparison import NEARLY_OUT, is_much_the_same
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import planner_for
from pokerdesk.text import ngettext, tr

_END_NEAR = 7
"""Once an opponent has so few cards, a multiplied penalty is worth a warning."""


def price(view: View, candidate: Candidate) -> str:
    """Return a sentence on the most that `candidate` gives up in `view`, or "" for nothing."""
    move, held = candidate.move, len(view.hand)
    if candidate.forced or len(view.legal) == 1:
        return ""
    if move is None:
        return _risk_of_passing(view)
    size, broken = len(move.cards), _broken_by(view, move, candidate.course.plays)
    cost = ""
    if broken:
        cost = _breaks_up(view, *broken)
    elif size <= 2 and size < held and view.hand[-1] in move.cards:
        cost = tr("The cost: it spends your highest card.")
    if size in view.opponent_counts and planner_for(view).can_be_beaten(move):
        risk = ngettext(
            "The risk: an opponent with {count} card could go out on it.",
            "The risk: an opponent with {count} cards could go out on it.",
            size,
        ).format(count=size)
        return f"{cost} {risk}" if broken and len(broken[0].cards) == 5 else risk
    return cost


def _risk_of_passing(view: View) -> str:
    holder = view.board.holder
    if holder is not None and 0 < (left := view.board.counts[holder]) <= NEARLY_OUT:
        return ngettext(
            "The risk: if everyone passes, a player with only {count} card leads next.",
            "The risk: if everyone passes, a player with only {count} cards leads next.",
            left,
        ).format(count=left)
    times = view.rules.multiplier_for(len(view.hand)) if view.rules.counts_penalties else 1
    text = tr("The risk: caught with all these cards, your penalty is multiplied by {times}.")
    return text.format(times=times) if times > 1 and min(view.opponent_counts) <= _END_NEAR else ""


def _breaks_up(view: View, play: Play, other: Play | None = None) -> str:
    if len(play.cards) < 5 or play in planner_for(view).plan_after(None):
        text = tr("The cost: it breaks up your {play}.")
        if other:
            text = tr("The cost: it breaks up your {play}, and a possible {other}.")
    else:
        text = tr("The cost: it gives up a possible {play}.")
    return text.format(play=play_name(play), other=other and play_name(other))


def _broken_by(view: View, move: Play, rest: Sequence[Play]) -> list[Play]:
    """The longest and best combination that `move` breaks up for good, and any second of five.

    `rest` is the plan after it. A five-card hand that gives way to another is no loss, nor is a
    pair whose cards were never going to be played together.
    """
    planned = planner_for(view).plan_after(None)
    left = [play for play in view.plays if not play.mask & move.mask]
    groups = (p for p in view.plays if p.kind in (Kind.PAIR, Kind.TRIPLE) and move not in planned)
    last_five = len(move.cards) < 5 and not any(len(play.cards) == 5 for play in left)
    fives = (play for play in view.plays if last_five and len(play.cards) == 5)
    before, after = (sum(len(p.cards) == 5 for p in plan) for plan in (planned, (move, *rest)))
    split = (
        play
        for play in (*planned, *fives, *groups)
        if 0 != play.mask & move.mask != play.mask
        and not (len(play.cards) == 5 and play.kind <= move.kind and after >= before)
        and not any(is_much_the_same(other, play) for other in left if len(play.cards) > 3)
        and not (len(play.cards) == 5 and any(_is_as_good(other, play) for other in rest))
    )
    ranked = sorted(split, key=lambda p: (len(p.cards), p in planned, p.strength), reverse=True)
    others = [play for play in ranked if len(play.cards) == 5 and play.kind is not ranked[0].kind]
    return ranked[:1] + others[:1]


def _is_as_good(other: Play, play: Play) -> bool:
    """Whether `other` is a five-card hand of no lower kind, made partly of the cards of `play`."""
    return len(other.cards) == 5 and other.kind >= play.kind and bool(other.mask & play.mask)
