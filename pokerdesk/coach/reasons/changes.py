"""What has changed, when a hint plays what an earlier pass kept back."""

from collections.abc import Iterator

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import planner_for
from pokerdesk.coach.reasons.measures import (
    END_IN_SIGHT,
    END_NEAR,
    FAIR_CHANCE,
    LIKELY,
    cards_above,
    is_high,
    is_last_to_speak,
)
from pokerdesk.text import listed, ngettext, tr

_LEVEL = 0.03
"""Chances of winning that are so close count as the same."""
_SAFE = 0.85
"""With such a chance of winning after a pass, there is no hurry."""
_FINE_MARGIN = 1.5
"""Points between playing and passing."""


def what_has_changed(view: View, playing: Candidate, passing: Candidate) -> Iterator[str]:
    """Yield what favours `playing` over `passing` in `view`, and did not when the seat passed."""
    move, fewest = playing.move, min(view.opponent_counts)
    if not (move and (earlier := [*_views_at_passes(view, move)])):
        return
    then = earlier[0]
    has_only_passed, gone = then.hand == view.hand, then.unseen & ~view.unseen
    is_pressing = fewest < min(then.opponent_counts) and _is_short_of_time(view, playing, passing)
    threats = cards_above(view, move.key, gone) if len(move.cards) < 5 else ()
    if has_only_passed and threats and playing.lead >= FAIR_CHANCE:
        yield tr("Waiting has drawn out {cards}.").format(cards=listed([*map(str, threats)]))
    if is_pressing and fewest <= END_IN_SIGHT:
        yield _less_time(fewest)
    if not has_only_passed:
        return
    if _trades_safety_for_a_quick_win(view, playing, passing):
        yield tr("A quick win may catch an opponent with a multiplied penalty.")
    if is_last_to_speak(view) and not any(map(is_last_to_speak, earlier)):
        yield tr("This time the others have passed, so your pass would end the trick.")
    if is_pressing and fewest <= END_IN_SIGHT + 2:
        yield _less_time(fewest)
    left = (play for play in view.plays if play.kind is Kind.SINGLE and not play.mask & move.mask)
    kept = max(left, key=lambda play: play.mask, default=None)
    if (
        kept
        and not planner_for(view).can_be_beaten(kept)
        and (threats := cards_above(view, kept.key, gone))
    ):
        text = tr("Waiting has drawn out {cards}, so nobody can beat your {play}.")
        yield text.format(cards=listed([*map(str, threats)]), play=play_name(kept))
    if passing.cost.mean <= _FINE_MARGIN and fewest >= min(min(then.opponent_counts), END_NEAR):
        yield tr("Little has changed since you passed: when to play it is a fine judgement.")
    if is_high(view, move):
        yield tr("You kept it back before; played out, now is the better moment.")


def _trades_safety_for_a_quick_win(view: View, playing: Candidate, passing: Candidate) -> bool:
    """Whether `playing` wins less often, but may catch an opponent with a multiplied penalty."""
    rules, win = view.rules, playing.win.mean
    may_catch = rules.counts_penalties and rules.multiplier_for(max(view.opponent_counts)) > 1
    return may_catch and min(playing.lead, win) >= LIKELY and passing.win.mean > win


def _is_short_of_time(view: View, playing: Candidate, passing: Candidate) -> bool:
    """Whether the deal is in doubt, and waiting would win no more often or risk a large penalty."""
    is_no_less_sure = playing.win.mean > passing.win.mean - _LEVEL
    fears_penalty = view.rules.multiplier_for(len(view.hand)) > 1 and passing.win.mean < FAIR_CHANCE
    return passing.win.mean < _SAFE and (is_no_less_sure or fears_penalty)


def _less_time(fewest: int) -> str:
    return ngettext(
        "With an opponent down to {count} card, there is less time to wait.",
        "With an opponent down to {count} cards, there is less time to wait.",
        fewest,
    ).format(count=fewest)


def _views_at_passes(view: View, move: Play) -> Iterator[View]:
    """The views at the passes that kept `move` back, the last first.

    Unless `move` is high, they go back only to the seat's last play.
    """
    history, held = view.board.history, view.mask
    if history and not history[0].play:  # it begins inside a trick, on a play that it lacks
        return
    for turn in reversed([turn for turn, (seat, _) in enumerate(history) if seat == view.seat]):
        if made := history[turn].play:
            if not is_high(view, move):
                return
            held |= made.mask
            continue
        then = View(view.board.rewound(turn), view.seat, view.rules.cards(held), view.exchange)
        if move in then.legal:
            yield then
