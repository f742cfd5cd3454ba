"""The second line of a hint: what has changed, what the move costs, and what of the others."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from pokerdesk.big2.words import play_name
from pokerdesk.coach.analysis import Analysis
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import planner_for
from pokerdesk.coach.reasons.alternatives import answers_that_split_nothing, distinct_moves
from pokerdesk.coach.reasons.changes import what_has_changed
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.combinations import broken_by, fives_in
from pokerdesk.coach.reasons.measures import (
    END_NEAR,
    LIKELY,
    SURER,
    escapes_the_multiplier,
    is_hopeless,
    move_phrase,
    percent,
)
from pokerdesk.coach.reasons.prices import price
from pokerdesk.text import tr

_MUCH_MORE = 1
"""Points, at the default stakes, that a forced win is not to give up in silence."""
_ABOUT_THE_PENALTY = {Claim.LOWERS_PENALTY, Claim.LOWERS_MULTIPLIER}
_FEARS_BEING_BEATEN = {Claim.OTHER_LIKELY_BEATEN, Claim.WAITS_FOR_HIGHER, Claim.LOWEST_BREAKS}
_SAFE_HABITS = {Claim.OTHER_FEEDS, Claim.OTHER_FEEDS_LOWER, Claim.BLOCKS}
"""These hold even where the deal is lost whatever is played, so no careless move is set level."""


class Remarks:
    """What a hint adds to its reason `why` for `best`, with `others` listed beside it."""

    def __init__(
        self, analysis: Analysis, best: Candidate, others: Sequence[Candidate], why: Fact
    ) -> None:
        self._analysis, self._view = analysis, analysis.view
        self._best, self._others, self._why = best, others, why

    def text(self) -> str:
        """Return the remarks, or "" for none. Lesser ones are left out if there are already two."""
        view, best = self._view, self._best
        if best.forced:
            return self._richer_than_a_forced_win()
        said = [*islice(chain(self._changes(), self._escapes_the_multiplier()), 1)]
        said += price(view, best, self._analysis.candidates)
        beside = [*self._close_or_surer()]
        if len(said + beside) < 2:
            said += islice(self._why_not_the_others(), 1)
        return " ".join(said + beside)

    def _richer_than_a_forced_win(self) -> str:
        richest = min([self._best, *self._others], key=lambda each: each.cost.mean)
        if richest.forced or -richest.cost.mean <= _MUCH_MORE * self._analysis.stake_scale:
            return ""
        text = tr("The cost: {other} would score about {gain:.0f} more, and wins about {count}%.")
        other, count = move_phrase(self._view, richest.move), percent(richest)
        return text.format(other=other, gain=-richest.cost.mean, count=count)

    def _changes(self) -> Iterator[str]:
        is_plain = self._why.claim is Claim.BLOCKS or is_hopeless(self._view, self._best)
        if None in self._view.legal and not is_plain:
            yield from what_has_changed(self._view, self._best, self._analysis.candidate(None))

    def _escapes_the_multiplier(self) -> Iterator[str]:
        view, move = self._view, self._best.move
        if min(view.opponent_counts) > END_NEAR or self._why.claim in _ABOUT_THE_PENALTY:
            return
        if move and view.board.to_beat and escapes_the_multiplier(view, move):
            yield tr("It also leaves you too few cards for a multiplied penalty.")

    def _close_or_surer(self) -> Iterator[str]:
        best, others = self._best, distinct_moves(self._best, self._others)
        surer = [each for each in others if percent(each) >= percent(best) + round(100 * SURER)]
        close = self._close_call()
        if rival := max(surer, key=lambda each: each.points.mean, default=None):
            text = tr(
                "With {other} you win more often, {count}% against {against}%, but pay more when "
                "you lose."
            )
            if _gains_most_by_its_wins(best, rival):
                text = tr(
                    "With {other} you win more often, {count}% against {against}%, but catch the "
                    "others with fewer cards."
                )
        elif close and self._why.claim not in _SAFE_HABITS:
            text, rival = tr("A close call: {other} scores about as much."), close
            if close.win.mean <= best.win.mean - SURER and self._why.claim is not Claim.SCORES_MORE:
                text = tr(
                    "A close call: {other} scores about as much, but wins only {count}% against "
                    "{against}%."
                )
        else:
            return
        count, against = percent(rival), percent(best)
        yield text.format(other=move_phrase(self._view, rival.move), count=count, against=against)

    def _close_call(self) -> Candidate | None:
        return next(filter(self._analysis.is_close, distinct_moves(self._best, self._others)), None)

    def _why_not_the_others(self) -> Iterator[str]:
        """Yield why a move that comes to mind first is not made, the likeliest first."""
        view, best = self._view, self._best
        if view.board.to_beat:
            yield from self._why_not_the_lowest_answer()
        if not best.move:
            yield from self._why_not_the_sure_answer()
        elif not (view.board.to_beat or view.board.must_open_low or len(best.move.cards) == 5):
            for five in fives_in(best.course.plays[-2:]):
                if five != best.course.next_lead:
                    yield tr("Your {play} can wait for a later lead.").format(play=play_name(five))

    def _why_not_the_lowest_answer(self) -> Iterator[str]:
        view, best, lowest = self._view, self._best, self._analysis.obvious
        whole, plays = answers_that_split_nothing(view, best), best.course.plays
        if (
            not (whole and lowest)
            or len(lowest.cards) == 5
            or self._why.claim is Claim.LOWEST_BREAKS
        ):
            return
        is_passed_over = best.move in (None, whole[0]) and lowest.key.rank is not whole[0].key.rank
        broken, close = broken_by(view, lowest, plays)[:1], self._close_call()
        is_no_objection = close and close.move and broken_by(view, close.move, broken)
        if is_passed_over and broken and not is_no_objection:
            text = tr("Playing {other} would break up your {play}.")
            yield text.format(other=move_phrase(view, lowest), play=play_name(broken[0]))

    def _why_not_the_sure_answer(self) -> Iterator[str]:
        view, can_be_beaten = self._view, planner_for(self._view).can_be_beaten
        if self._why.claim in _FEARS_BEING_BEATEN:
            for play in self._best.course.plays:
                if play in view.legal and not can_be_beaten(play):
                    yield tr("Your unbeatable {play} can wait.").format(play=play_name(play))


def _gains_most_by_its_wins(best: Candidate, rival: Candidate) -> bool:
    """Whether `best` makes up for fewer wins more by their size than by smaller losses."""
    by_wins = best.win.mean * (best.if_won - rival.if_won)
    by_losses = (1 - rival.win.mean) * (best.if_lost - rival.if_lost)
    losses_fall_short = best.win.mean >= LIKELY and by_losses < best.points.mean - rival.points.mean
    return by_wins > by_losses or losses_fall_short
