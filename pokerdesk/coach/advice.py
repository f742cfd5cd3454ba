"""Puts the analysis of a view into advice: each serious move, with its reason and its plan."""

from collections.abc import Iterable, Iterator, Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.bots.batch.play_index import all_plays
from pokerdesk.bots.expert import policy_for
from pokerdesk.bots.search.networks import shipped_network
from pokerdesk.bots.search.search import equivalence_key
from pokerdesk.bots.search.tells import shipped_tells
from pokerdesk.coach.analysis import Analysis, analyse
from pokerdesk.coach.claims import MINOR_CLAIMS, Claim, Fact
from pokerdesk.coach.comparison import is_hopeless, move_phrase
from pokerdesk.coach.figures import Advice, Candidate
from pokerdesk.coach.grades import move_name
from pokerdesk.coach.plan import leading_with, planner_for
from pokerdesk.coach.prices import price
from pokerdesk.coach.reasons import reasons
from pokerdesk.text import tr

_MAY_WIN_TRICK = 0.2
"""A move that wins the trick so often has its next lead worked out."""
_MUCH_SURER = 0.2
"""A gap in the chance of winning that a close call is not to hide."""
_MUCH_MORE = 3
"""Points, at the default stakes, that a forced win is not to give up in silence."""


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
    why, _ = _reason_and_rival(analysis, best, (each.move for each in others))
    return _advice(analysis, [best, *others], why.text)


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
    first, *others = _advice(analysis, [best, *shown], why.text)
    others.sort(key=lambda each: _better_first(each.candidate))
    # The move played may turn out a little better than any that the coach had weighed.
    place = sum(
        o.candidate.move in wanted and _better_first(o.candidate) < _better_first(best)
        for o in others
    )
    return [*others[:place], first, *others[place:]]


def best_fact(view: View, players: Sequence[Player] = ()) -> Fact:
    """Return the fact that the hint for `view` gives as its reason."""
    analysis = analyse(view, players)
    return _reason_and_rival(analysis, _best(analysis), view.legal)[0]


def best_reason(analysis: Analysis, chosen: Candidate) -> str:
    """Return why to make the move `chosen`, rather than the obvious one, a pass or a runner-up."""
    return _reason_and_rival(analysis, chosen, analysis.view.legal)[0].text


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
    if facts := reasons(view, better, other):
        return " ".join(fact.text for fact in facts[:most])
    gain = better.points.mean - other.points.mean
    if gain <= max(other.cost.noise, 0.05):
        return tr("There is little to choose between the moves here.")
    text = tr("Played out, it scores about {gain:.1f} more than {other}.")
    return text.format(gain=gain, other=move_phrase(view, other.move))


def _best(analysis: Analysis) -> Candidate:
    """The best move. If it may win the trick, its course begins with the hint for that moment."""
    best = analysis.candidates[0]
    lead = analysis.next_lead(best.move) if best.lead >= _MAY_WIN_TRICK else None
    return leading_with(analysis.view, best, lead) if lead else best


def _advice(analysis: Analysis, candidates: Iterable[Candidate], why_best: str) -> list[Advice]:
    """Advice on `candidates`, each compared with the first, which is the best."""
    view, planner = analysis.view, planner_for(analysis.view)
    best, *others = candidates
    unlike = (o for o in others if equivalence_key(o.move) != equivalence_key(best.move))
    rival, cost = next(filter(analysis.is_close, unlike), None), price(view, best)
    if rival and not best.forced:
        tie = tr("A close call: {other} is about as good.")
        if rival.win.mean > best.win.mean + _MUCH_SURER:
            tie = tr("A close call: {other} scores about as much, and wins far more often.")
        cost = f"{cost} {tie.format(other=move_phrase(view, rival.move))}".strip()
    richest = min([best, *others], key=lambda each: each.cost.mean)
    if best.forced > richest.forced and -richest.cost.mean > _MUCH_MORE * analysis.stake_scale:
        cost = tr("The cost: {other} would score about {gain:.0f} more, but is not certain to win.")
        cost = cost.format(other=move_phrase(view, richest.move), gain=-richest.cost.mean)
    advice = [Advice(best, bool(rival), why_best, planner.steps(best), cost)]
    for other in others:
        if near := analysis.is_close(other):
            merits = [f.text for f in reasons(view, other, best) if f.claim not in MINOR_CLAIMS]
            why = " ".join([tr("About as good."), *merits[:1]])
        else:
            why = tr("Better: {move}. {why}")
            why = why.format(move=move_name(best.move), why=why_better(view, best, other, 1))
        advice.append(Advice(other, near, why, planner.steps(other), price(view, other)))
    return advice


def _reason_and_rival(
    analysis: Analysis, chosen: Candidate, among: Iterable[Move]
) -> tuple[Fact, list[Move]]:
    """Return why to make `chosen`, and any move of those `among` that the reason names."""
    view = analysis.view
    if len(view.legal) == 1:
        only = tr("It is your only legal play.")
        return Fact(
            Claim.ONLY_MOVE, only if chosen.move else tr("You have nothing to beat it.")
        ), []
    minor = None
    for rival in _rivals(analysis, chosen.move, {*among}):
        other = analysis.candidate(rival)
        if _better_first(other) >= _better_first(chosen) and (
            facts := reasons(view, chosen, other)
        ):
            if facts[0].claim in (Claim.GOES_OUT, Claim.FORCES_WIN):
                return facts[0], []
            # A pass must answer for the first play that comes to mind, however plain the reason.
            is_enough = not chosen.move or (not rival and is_hopeless(view, chosen))
            if is_enough or facts[0].claim not in MINOR_CLAIMS:
                return facts[0], [rival]
            minor = minor or (facts[0], [rival])
    runner_up = next(each for each in analysis.candidates if each.move != chosen.move)
    return minor or (Fact(Claim.SCORES_MORE, why_better(view, chosen, runner_up)), [runner_up.move])


def _better_first(candidate: Candidate) -> tuple[bool, float]:
    """A key that sorts the better moves first."""
    return not candidate.forced, round(candidate.cost.mean, 6)


def _rivals(analysis: Analysis, move: Move, among: set[Move]) -> Iterator[Move]:
    """Those `among` the moves that a player would try in place of `move`, the likeliest first."""
    others = [each.move for each in analysis.candidates if each.move != move][:2]
    others.sort(key=lambda other: equivalence_key(other) == equivalence_key(move))
    lowest = next(filter(None, analysis.view.legal))
    like = (m for m in others if equivalence_key(m) == equivalence_key(analysis.obvious))
    obvious = next(like, analysis.obvious)
    rivals = dict.fromkeys([obvious, None, *others, lowest])
    if is_hopeless(analysis.view, analysis.candidate(move)):
        rivals = dict.fromkeys([None, *rivals])
    if obvious and obvious != move and not analysis.view.board.to_beat:  # nobody leads half of it
        rivals = {r: None for r in rivals if r == obvious or (r and r.mask & ~obvious.mask)}
    if move is None:  # it must answer first for the plays that would break nothing up
        planned = analysis.candidate(None).course.plays
        whole: list[Move] = [
            play for play in analysis.view.legal if play in planned and play in among
        ]
        rivals = dict.fromkeys(whole[:2] or [*others, obvious])
    return (rival for rival in rivals if rival != move and rival in among)
