"""Puts the analysis of a view into advice: each serious move, with its reason and its plan."""

from collections.abc import Collection, Iterable, Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import Player
from pokerdesk.big2.plays import Play
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.bots.batch.play_index import all_plays
from pokerdesk.bots.expert import policy_for
from pokerdesk.bots.search.networks import shipped_network
from pokerdesk.bots.search.tells import shipped_tells
from pokerdesk.coach.analysis import Analysis, analyse
from pokerdesk.coach.figures import Advice, Candidate
from pokerdesk.coach.grades import MISTAKE, move_name
from pokerdesk.coach.plan import planner_for
from pokerdesk.coach.reasons.alternatives import distinct_moves, natural_alternative, usual_answer
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.combinations import kinds_lost
from pokerdesk.coach.reasons.differences import differences
from pokerdesk.coach.reasons.measures import SURER, move_phrase, percent
from pokerdesk.coach.reasons.prices import price
from pokerdesk.coach.reasons.purpose import purpose
from pokerdesk.coach.reasons.remarks import Remarks
from pokerdesk.text import tr

_MAY_WIN_TRICK = 0.2
"""A move that wins the trick so often has its next lead worked out."""


def preload(rules: Rules) -> None:
    """Load the networks and list the plays that advice under `rules` needs."""
    policy_for("expert", rules)
    all_plays(rules)
    shipped_tells()
    for name in ("proposal", "belief", "value"):
        shipped_network(name)


def advise(view: View, players: Sequence[Player] = ()) -> list[Advice]:
    """Return advice on the serious moves of `view`, best first; its seat is to play."""
    analysis = analyse(view, players)
    best, others = _best(analysis), analysis.candidates[1:]
    why, _ = _reason_and_rival(analysis, best, [each.move for each in others])
    return _advice(analysis, [best, *others], why)


def shortlist(view: View, top: int, *wanted: Move, players: Sequence[Player] = ()) -> list[Advice]:
    """Return advice on the `top` moves of `view` and on those `wanted`, best first.

    Every move that a reason compares with is listed. If nothing had to be added for `wanted`, one
    more move may be added for that.
    """
    analysis = analyse(view, players)
    best = _best(analysis)
    moves = dict.fromkeys([*(each.move for each in analysis.candidates[:top]), *wanted])
    why, rivals = _reason_and_rival(analysis, best, moves if len(moves) > top else view.legal)
    _, *shown = map(analysis.candidate, dict.fromkeys([*moves, *rivals]))
    first, *others = _advice(analysis, [best, *shown], why)
    others.sort(key=lambda each: _better_first(each.candidate))
    # The move played may turn out a little better than any that the coach had weighed.
    place = sum(
        o.candidate.move in wanted and _better_first(o.candidate) < _better_first(best)
        for o in others
    )
    return [*others[:place], first, *others[place:]]


def reason_for(analysis: Analysis, chosen: Candidate) -> Fact:
    """Return why to make the move `chosen`, rather than the obvious one, a pass or a runner-up."""
    return _reason_and_rival(analysis, chosen, analysis.view.legal)[0]


def combinations_kept_text(view: View, chosen: Candidate) -> str:
    """Return a sentence on the combinations that the play `chosen` keeps; "" if there are none."""
    plan = sorted(planner_for(view).plan_after(chosen.move), key=lambda play: -len(play.cards))
    kept = [play_name(play) for play in plan if len(play.cards) > 1]
    if chosen.forced or not (chosen.move and kept):
        return ""
    return tr("Still in hand: {plays}.").format(plays=listed(kept))


def why_better(view: View, better: Candidate, other: Candidate, most: int = 2) -> str:
    """Return up to `most` sentences on why `better` is preferred to `other` in `view`."""
    if better.forced and other.forced:
        return tr("Both win by force, and this leaves the others more to pay.")
    if facts := differences(view, better, other):
        return " ".join(fact.text for fact in facts[:most])
    return _by_the_score(view, better, other)


def _by_the_score(view: View, better: Candidate, other: Candidate) -> str:
    """What is left to say when no plain reason is borne out."""
    gain, phrase = better.points.mean - other.points.mean, move_phrase(view, other.move)
    if better.win.mean >= other.win.mean + SURER and not better.forced:
        text = tr("Played out, it wins more often than {other}: {count}% against {against}%.")
        return text.format(other=phrase, count=percent(better), against=percent(other))
    if gain <= max(other.cost.noise, 0.5):
        return tr(
            "The coach has no simple reason here; played out, it does no worse than the rest."
        )
    text = tr("Played out, it scores about {gain:.1f} more than {other}.")
    return text.format(gain=gain, other=phrase)


def _best(analysis: Analysis) -> Candidate:
    """The best move. If it may win the trick, its course begins with the hint for that moment."""
    best = analysis.candidates[0]
    return analysis.with_next_lead(best) if best.lead >= _MAY_WIN_TRICK else best


def _advice(analysis: Analysis, candidates: Iterable[Candidate], why_best: Fact) -> list[Advice]:
    """Advice on `candidates`, each compared with the first, which is the best."""
    view, planner = analysis.view, planner_for(analysis.view)
    best, *others = candidates
    is_close = any(map(analysis.is_close, distinct_moves(best, others)))
    cost = Remarks(analysis, best, others, why_best).text()
    advice = [Advice(best, is_close, why_best.text, planner.steps(best), cost)]
    for other in others:
        if near := analysis.is_close(other):
            merits = [fact.text for fact in differences(view, other, best)]
            why = " ".join([tr("About as good."), *merits[:1]])
        else:
            why = tr("Better: {move}. {why}")
            if other.cost.mean < MISTAKE * analysis.stake_scale and not best.forced:
                why = tr("A little better: {move}. {why}")
            why = why.format(move=move_name(best.move), why=why_better(view, best, other, 1))
        cost = " ".join(price(view, other, analysis.candidates))
        advice.append(Advice(other, near, why, planner.steps(other), cost))
    return advice


def _reason_and_rival(
    analysis: Analysis, chosen: Candidate, among: Collection[Move]
) -> tuple[Fact, list[Move]]:
    """Return why to make `chosen`, and any move of those `among` that the reason names."""
    view = analysis.view
    if len(view.legal) == 1:
        return Fact(Claim.ONLY_MOVE, _why_the_only_move(view, chosen)), []
    other = analysis.candidate(natural_alternative(view, chosen, analysis.candidates, among))
    # An alternative that was not among the serious moves may turn out a little better than all.
    is_hinted = chosen.move == analysis.candidates[0].move
    is_outdone = is_hinted and _better_first(other) < _better_first(chosen)
    if not is_outdone and (fact := purpose(view, chosen, other)):
        return fact, [] if fact.claim in (Claim.GOES_OUT, Claim.FORCES_WIN) else [other.move]
    if usual := usual_answer(view, chosen, analysis.candidate, among):
        return _why_not_the_usual(view, chosen, usual), [usual]
    others = [each for each in analysis.candidates if each.move != chosen.move]
    runner_up = (distinct_moves(chosen, others) or others)[0]
    return Fact(Claim.SCORES_MORE, _by_the_score(view, chosen, runner_up)), [runner_up.move]


def _why_not_the_usual(view: View, chosen: Candidate, usual: Play) -> Fact:
    lost_anyway = {five.kind for five in kinds_lost(view, chosen.move)} if chosen.move else ()
    other = move_phrase(view, usual)
    if spared := [five for five in kinds_lost(view, usual) if five.kind not in lost_anyway]:
        text = tr("Playing {other} would break up your {play}.")
        return Fact(Claim.OTHER_BREAKS, text.format(other=other, play=play_name(spared[0])))
    text = tr("Usually you would shed {other}, but played out, this scores at least as much.")
    return Fact(Claim.SCORES_MORE, text.format(other=other))


def _why_the_only_move(view: View, chosen: Candidate) -> str:
    if not chosen.move:
        return tr("You have nothing to beat it.")
    if view.board.must_open_low:
        return tr("You must open with your lowest card, and it makes no combination.")
    fact = purpose(view, chosen, chosen) if view.going_out else None
    return fact.text if fact else tr("It is your only legal play.")


def _better_first(candidate: Candidate) -> tuple[bool, float]:
    """A key that sorts the better moves first."""
    return not candidate.forced, round(candidate.cost.mean, 6)
