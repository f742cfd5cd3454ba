"""What a move gives up, to set beside what it gains."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import kind_name, play_name
from pokerdesk.cards import show
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import planner_for
from pokerdesk.coach.reasons.combinations import (
    broken_by,
    fives_in,
    fives_that_clash,
    kinds_lost,
    planned_fives_lost,
    plans_before,
    sets_split,
    splits,
    splits_four_of_a_kind,
    stand_ins,
)
from pokerdesk.coach.reasons.measures import (
    END_IN_SIGHT,
    END_NEAR,
    LIKELY,
    NEARLY_OUT,
    is_high,
    is_last_to_speak,
    may_go_out_on,
    unseen_above,
)
from pokerdesk.text import ngettext, tr

Plans = Sequence[Sequence[Play]]
_RISK = 0.1
"""A move that lets someone out so much more often than another would is a risk."""


def price(view: View, candidate: Candidate, others: Sequence[Candidate] = ()) -> list[str]:
    """Return any sentences on what `candidate` gives up in `view`, beside the `others`."""
    if candidate.forced or len(view.legal) == 1:
        return []
    move, risk = candidate.move, candidate.too_late
    is_risky = risk >= min((each.too_late for each in others), default=0) + _RISK
    if move is None:
        ends = [tr("Passing gives away the lead.")] if _ends_the_fight(view) else []
        return [*ends, *islice(_risks_of_passing(view, is_risky), 1)]
    said = [*islice(_costs(view, move, plans_before(view, others), candidate), 1)]
    size = len(move.cards)
    if 1 < size <= NEARLY_OUT and not view.board.to_beat and may_go_out_on(view, move):
        text = tr("The risk: an opponent with {count} cards could go out by beating it.")
        said.append(text.format(count=size))
    elif is_risky:
        said.append(tr("The risk: someone may go out before your next turn."))
    return said


def _ends_the_fight(view: View) -> bool:
    """Whether the play on the table is sure to win the trick after a pass in `view`."""
    to_beat = view.board.to_beat
    return is_last_to_speak(view) or not (to_beat and planner_for(view).can_be_beaten(to_beat))


def _costs(view: View, move: Play, plans: Plans, after: Candidate) -> Iterator[str]:
    """Yield what `move` gives up, the most first: from `plans` before it to the course `after`."""
    rest, size, top = after.course.plays, len(move.cards), view.hand[-1]
    planned, sets = planned_fives_lost(view, move, plans), sets_split(view, move, rest)
    kept = fives_in(rest)
    lost = _lost(view, move, planned, sets)
    spends_top = top in move.cards and view.unseen > view.mask ^ move.mask and len(rest) > 1
    if splits_four_of_a_kind(view, move):
        yield tr("The cost: it breaks up your four of a kind.")
    if both := sorted(fives_that_clash(view, move, plans), key=lambda five: not splits(move, five)):
        if broken_by(view, move, both[:1]) and not splits(move, both[1]):
            text = tr("The cost: it breaks up your {play}, though your {other} stays whole.")
        else:
            text = tr("The cost: you can no longer play both your {play} and your {other}.")
        yield _named(text, both)
    if spends_top and len(lost) > 1 and size == 5:
        text = tr("The cost: it spends your {cards}, and breaks up your {play} and more.")
        yield text.format(cards=top, play=play_name(lost[0]))
    if spends_top and lost and size == 5:
        text = tr("The cost: it spends your {cards}, and breaks up your {play}.")
        yield text.format(cards=top, play=play_name(lost[0]))
    if not planned:
        yield from _stand_ins(view, move, plans, rest)
    has_time = len(rest) > 1 and 1 not in view.opponent_counts
    if not planned and has_time and _spends_two_winners(view, move):
        yield tr("The cost: it spends two high cards on one trick.")
    if kept and size < 5:  # another form of the one that it keeps is no loss
        lost = [p for p in lost if p.kind is not kept[0].kind or not p.mask & kept[0].mask] or lost
    if len(lost) > 2:
        text = tr("The cost: it breaks up {count} combinations, your {play} among them.")
        yield text.format(count=len(lost), play=play_name(lost[0]))
    if len(lost) > 1:
        yield _named(tr("The cost: it breaks up your {play} and your {other}."), lost)
    if fives_in(lost) and kept and size < 5 and play_name(lost[0]) != play_name(kept[0]):
        text = tr("The cost: it breaks up your {play}, though your {other} stays whole.")
        yield _named(text, [*lost, *kept])
    untouched = [five for five in fives_in(chain(*plans)) if not five.mask & move.mask]
    then = None if kept or fives_in(lost) or after.lead < LIKELY else after.course.next_lead
    if then and (next_lost := broken_by(view, then, untouched)):
        yield _named(tr("The cost: that lead will break up your {play}."), next_lost)
    is_high_single = size == 1 and is_high(view, move) and not fives_in(lost)
    if is_high_single and (twins := sets_split(view, move, ())):
        yield _named(tr("It splits your {play}."), twins)
    if lost:
        yield _named(tr("The cost: it breaks up your {play}."), lost)
    if spends_top and has_time and _is_without_equal(view, move):
        yield tr("The cost: it spends your highest card.")


def _named(text: str, plays: Sequence[Play]) -> str:
    """Fill `text` with the first of `plays` as {play}, and any second as {other}."""
    return text.format(**dict(zip(("play", "other"), map(play_name, plays), strict=False)))


def _lost(view: View, move: Play, planned: Sequence[Play], sets: Sequence[Play]) -> list[Play]:
    """The `planned` five-card hands, the `sets` and any other kinds that `move` rules out."""
    if move.kind > Kind.FULL_HOUSE:
        return [*sets]
    others = [p for p in kinds_lost(view, move) if not any(p.kind is q.kind for q in planned)]
    houses = [play.key.rank for play in (*planned, *others) if play.kind is Kind.FULL_HOUSE]
    apart = [play for play in sets if play.key.rank not in houses]
    return [*planned, *others, *apart] if len(move.cards) == 5 else [*planned, *apart, *others]


def _is_without_equal(view: View, move: Play) -> bool:
    """Whether every card that `move` leaves is easier to beat than the highest of the hand."""
    left = view.rules.cards(view.mask ^ move.mask)
    return unseen_above(view, left[-1]) > unseen_above(view, view.hand[-1])


def _spends_two_winners(view: View, move: Play) -> bool:
    """Whether `move` is the top pair of the hand, and each of its cards is a high single."""
    singles = (play for play in view.plays if play.kind is Kind.SINGLE and play.mask & move.mask)
    return move.cards == view.hand[-2:] and all(is_high(view, play) for play in singles)


def _stand_ins(view: View, move: Play, plans: Plans, rest: Sequence[Play]) -> Iterator[str]:
    """Yield a pair or triple that must give up cards to replace `move` in a five-card hand."""
    fives = fives_in(chain(*plans))
    if len(move.cards) == 5 or any(five in fives for five in rest):
        return
    sets = [play for play in view.plays if play.kind in (Kind.PAIR, Kind.TRIPLE)]
    for five in (five for five in fives if splits(move, five)):
        cards, ranks = stand_ins(view, move, five, rest), {card.rank for card in five.cards}
        for split in reversed(sets):
            taken = tuple(card for card in cards if card in split.cards)
            if taken and split.key.rank not in (*ranks, move.key.rank):
                text = tr("The cost: your {kind}, if played, would need {cards} from your {play}.")
                if taken == split.cards:
                    text = tr("The cost: your {kind}, if played, would need your {play}.")
                kind = kind_name(five.kind)
                yield text.format(kind=kind, cards=show(taken), play=play_name(split))


def _risks_of_passing(view: View, is_risky: bool) -> Iterator[str]:
    """Yield what a pass risks, the most first."""
    rules, held, fewest = view.rules, len(view.hand), min(view.opponent_counts)
    times = rules.multiplier_for(held) if rules.counts_penalties else 1
    if times > 1 and fewest <= END_NEAR:
        text = tr(
            "The risk: you stay on {count} cards, where a penalty is multiplied by {times}, and an "
            "opponent has only {fewest}."
        )
        yield text.format(count=held, times=times, fewest=fewest)
    if times > 1 and any(rules.multiplier_for(held - len(p.cards)) == 1 for p in view.legal if p):
        text = tr("The risk: you stay on {count} cards, where a penalty is multiplied by {times}.")
        yield text.format(count=held, times=times)
    if fewest <= END_IN_SIGHT:
        yield ngettext(
            "The risk: an opponent with {count} card may go out while you wait.",
            "The risk: an opponent with {count} cards may go out while you wait.",
            fewest,
        ).format(count=fewest)
    if is_risky:
        yield tr("The risk: someone may go out before your next turn.")
