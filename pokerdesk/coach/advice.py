"""Puts the analysis of a view into advice: each serious move, with its reason and its plan."""

from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_phrase
from pokerdesk.bots.batch.play_index import all_plays
from pokerdesk.bots.expert import policy_for
from pokerdesk.coach.analysis import Analysis, analyse, sort_of
from pokerdesk.coach.figures import Advice, Candidate
from pokerdesk.coach.grades import move_name
from pokerdesk.coach.networks import network
from pokerdesk.coach.plan import planner_for
from pokerdesk.coach.reasons import reasons
from pokerdesk.text import tr


def prepare(rules: Rules) -> None:
    """Load the networks and list the plays that advice under `rules` needs."""
    policy_for("expert", rules)
    all_plays(rules)
    for name in ("proposal", "belief", "value"):
        network(name)


def advise(view: View) -> list[Advice]:
    """Return advice on the serious moves of `view`, best first; its seat is to play."""
    analysis, planner = analyse(view), planner_for(view)
    best, *others = analysis.candidates
    close = [analysis.is_close(other) for other in others]
    rivalled = any(analysis.is_close(o) and sort_of(o.move) != sort_of(best.move) for o in others)
    advice = [Advice(best, rivalled, best_reason(analysis, best), planner.steps(best.move))]
    for other, near in zip(others, close, strict=True):
        if near:
            merits = [fact.text for fact in reasons(view, other, best)[:1]]
            why = " ".join([tr("About as good."), *merits])
        else:
            why = tr("Better: {move}. {why}")
            why = why.format(move=move_name(best.move), why=why_rather(view, best, other, 1))
        advice.append(Advice(other, near, why, planner.steps(other.move)))
    return advice


def best_reason(analysis: Analysis, chosen: Candidate) -> str:
    """Return why to make the move `chosen`, rather than the obvious one, a pass or a runner-up."""
    view = analysis.view
    if len(view.legal) == 1:
        return (
            tr("It is your only legal play.") if chosen.move else tr("You have nothing to beat it.")
        )
    others = [each for each in analysis.candidates if each.move != chosen.move][:2]
    others.sort(key=lambda each: sort_of(each.move) == sort_of(chosen.move))
    lowest = next(move for move in view.legal if move)
    for rival in dict.fromkeys([analysis.obvious, None, *(each.move for each in others), lowest]):
        open_to_it = rival != chosen.move and rival in view.legal
        if open_to_it and (facts := reasons(view, chosen, analysis.candidate(rival))):
            return " ".join(fact.text for fact in facts[:2])
    return why_rather(view, chosen, others[0])


def why_rather(view: View, better: Candidate, other: Candidate, most: int = 2) -> str:
    """Return up to `most` sentences on why `better` is preferred to `other` in `view`."""
    if better.forced and other.forced:
        return tr("Both win by force, and this leaves the others more to pay.")
    if facts := reasons(view, better, other):
        return " ".join(fact.text for fact in facts[:most])
    gain = better.points.mean - other.points.mean
    if gain <= max(other.cost.noise, 0.05):
        return tr("There is little to choose between the moves here.")
    if other.move is None:
        return tr("Played out, it scores about {gain:.1f} more than a pass.").format(gain=gain)
    text = tr("Played out, it scores about {gain:.1f} more than {other}.")
    return text.format(gain=gain, other=play_phrase(other.move))
