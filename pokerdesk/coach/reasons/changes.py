"""What has changed, when a hint plays what an earlier pass kept back."""

from collections.abc import Iterator

from pokerdesk.big2.plays import Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.bots.threats import Threats
from pokerdesk.cards import Card
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.reasons.measures import (
    END_IN_SIGHT,
    END_NEAR,
    FAIR_CHANCE,
    LIKELY,
    NEARLY_OUT,
    cards_above,
    escapes_the_multiplier,
    is_high,
    is_last_to_speak,
)
from pokerdesk.text import listed, ngettext, tr

_QUICK = 4
"""A hand that goes in so many more plays may win quickly."""
_LEVEL = 0.03
"""Chances of winning that are so close count as the same."""
_SAFE = 0.85
"""With such a chance of winning after a pass, there is no hurry."""


def what_has_changed(view: View, playing: Candidate, passing: Candidate) -> Iterator[str]:
    """Yield what favours `playing` over `passing` in `view`, and did not when the seat passed."""
    yield from _plain_changes(view, playing, passing)
    if not (move := playing.move) or not (then := _last_pass_with_this_hand(view, move)):
        return
    if escapes_the_multiplier(view, move):
        yield tr("You kept it back before, but waiting longer risks a multiplied penalty.")
    elif (fewest := min(view.opponent_counts)) == min(then.opponent_counts):
        yield tr("You kept it back before, but waiting longer gains no more.")
    elif playing.lead < LIKELY:
        yield ngettext(
            "It is no safer than before, but with an opponent down to {count} card, there is less "
            "time to wait.",
            "It is no safer than before, but with an opponent down to {count} cards, there is less "
            "time to wait.",
            fewest,
        ).format(count=fewest)
    else:
        yield _less_time(fewest)


def reverses_a_pass(view: View, playing: Candidate, passing: Candidate) -> bool:
    """Return whether `playing` plays what a pass kept back, though little has changed since."""
    has_waited = playing.move and _last_pass_with_this_hand(view, playing.move)
    return bool(has_waited) and not any(_plain_changes(view, playing, passing))


def _last_pass_with_this_hand(view: View, move: Play) -> View | None:
    return next((then for then in _views_at_passes(view, move) if then.hand == view.hand), None)


def _plain_changes(view: View, playing: Candidate, passing: Candidate) -> Iterator[str]:
    move, fewest = playing.move, min(view.opponent_counts)
    if not (move and (earlier := [*_views_at_passes(view, move)])):
        return
    then = earlier[0]
    has_only_passed, is_nearer = then.hand == view.hand, fewest < min(then.opponent_counts)
    is_pressing = is_nearer and _is_short_of_time(view, playing, passing)
    if has_only_passed:
        yield from _threats_gone(view, then, playing, move)
    if has_only_passed and is_nearer and fewest <= END_NEAR and escapes_the_multiplier(view, move):
        yield ngettext(
            "With an opponent down to {count} card, it is time to escape the multiplied penalty.",
            "With an opponent down to {count} cards, it is time to escape the multiplied penalty.",
            fewest,
        ).format(count=fewest)
    if (is_pressing and fewest <= END_IN_SIGHT) or (is_nearer and fewest < NEARLY_OUT):
        yield _less_time(fewest)
    if not has_only_passed:
        return
    if _trades_safety_for_a_quick_win(view, playing, passing):
        yield tr("A quick win may catch an opponent with a multiplied penalty.")
    if is_last_to_speak(view) and not any(map(is_last_to_speak, earlier)):
        yield tr("This time the others have passed, so your pass would end the trick.")


def _threats_gone(view: View, then: View, playing: Candidate, move: Play) -> Iterator[str]:
    """Yield the cards played since `then` that free a planned play, or that would beat `move`."""
    before, now = Threats.of(then), Threats.of(view)
    for play in sorted(playing.course.plays, key=lambda play: -len(play.cards)):
        threats = _gone_above(view, then, play)
        if threats and before.can_beat(play) and not now.can_beat(play):
            text = tr("Waiting has drawn out {cards}, so nobody can beat your {play}.")
            yield text.format(cards=listed([*map(str, threats)]), play=play_name(play))
    threats = _gone_above(view, then, move)
    if threats and (playing.lead >= FAIR_CHANCE or is_high(view, move)):
        yield tr("Waiting has drawn out {cards}.").format(cards=listed([*map(str, threats)]))


def _gone_above(view: View, then: View, play: Play) -> list[Card]:
    """The cards played since `then` that could have beaten the single, pair or triple `play`."""
    ranks = [card.rank for card in view.rules.cards(then.unseen)]
    higher = cards_above(view, play.key, then.unseen & ~view.unseen)
    return [card for card in higher if ranks.count(card.rank) >= len(play.cards)]


def _trades_safety_for_a_quick_win(view: View, playing: Candidate, passing: Candidate) -> bool:
    """Whether `playing` wins less often, but may catch an opponent with a multiplied penalty."""
    rules, win = view.rules, playing.win.mean
    may_catch = rules.counts_penalties and rules.multiplier_for(max(view.opponent_counts)) > 1
    is_quick = len(playing.course.plays) <= _QUICK
    return may_catch and is_quick and min(playing.lead, win) >= LIKELY and passing.win.mean > win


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
