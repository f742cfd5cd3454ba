"""Puts hints and verdicts into sentences."""

from collections.abc import Iterable

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.cards import show
from pokerdesk.coach.grades import Grade, GradedMove
from pokerdesk.coach.reasons import Fact, Reasons
from pokerdesk.text import tr


def explain_hint(view: View, move: Move, first: bool) -> str:
    """Return the hint to make `move` in `view`, which is the `first` choice or a later one."""
    text = tr("Hint: {move}. {why}") if first else tr("Next best: {move}. {why}")
    return text.format(move=_name(move), why=_sentences(Reasons(view).in_favour(move)[:2]))


def price(verdict: GradedMove) -> str:
    """Return what the move of `verdict` cost, without giving the better one away."""
    if verdict.cost > verdict.noise:
        text = tr("It cost about {cost:.1f} points (± {noise:.1f})")
        return text.format(cost=verdict.cost, noise=verdict.noise)
    certain = verdict.grade >= Grade.MISTAKE
    return tr("It risked a deal that was won") if certain else tr("Any cost is too small to tell")


def explain_verdict(view: View, move: Move, verdict: GradedMove) -> str:
    """Return why `move` earned `verdict` in `view`, with the better move if there was one."""
    reasons, better = Reasons(view), verdict.better
    merits = reasons.in_favour(move)
    if verdict.grade is Grade.BEST:
        return _sentences(merits[:2])
    clear = verdict.cost > verdict.noise or verdict.grade >= Grade.MISTAKE
    name = _name(better)
    if better and len(better.cards) > 1:
        name = f"{name} ({show(better.cards)})"
    unshared = [fact for fact in reasons.in_favour(better) if fact not in merits]
    lines = [
        f"{_sentences(reasons.against(move, better)[:1])} {price(verdict)}.".strip(),
        (tr("Better: {move}.") if clear else tr("Also good: {move}.")).format(move=name),
        _sentences(unshared[:2]) or tr("It scores more when the deal is played out.") * clear,
    ]
    return "\n".join(lines)


def _name(move: Move) -> str:
    return play_name(move) if move else tr("pass")


def _sentences(facts: Iterable[Fact]) -> str:
    return " ".join(f"{fact.text}." for fact in facts)
