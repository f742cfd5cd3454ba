"""The hint and the plan behind Arrange, with their text. Both run as jobs on the worker."""

from typing import NamedTuple

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.bots.exchange import cards_to_give_back
from pokerdesk.bots.planner import Planner
from pokerdesk.coach.grades import move_name
from pokerdesk.models.table import jobs
from pokerdesk.text import ngettext, tr


class Hint(NamedTuple):
    """One of the legal moves, and why to make it."""

    move: Move
    choice: int
    """How many better moves were hinted before it."""
    text: str


class Arrangement(NamedTuple):
    """A hand's combinations under a good plan, weakest first, and that plan in words."""

    groups: list[Play]
    text: str


def next_hint(view: View, last: Hint | None) -> Hint:
    """Return the best move in `view`, or the next best after the `last` hint there."""
    advice = [] if view.board.exchanging else jobs.advice(view)
    ranked = [each.candidate.move for each in advice] or cards_to_give_back(view)
    choice = (last.choice + 1) % len(ranked) if last else 0
    if advice:
        text = tr("Next best: {move}. {why}") if choice else tr("Hint: {move}. {why}")
        text = text.format(move=move_name(ranked[choice]), why=advice[choice].why)
        return Hint(ranked[choice], choice, text)
    first = tr("Hint: give back {card}. It leaves the easiest hand to play.")
    text = tr("Next best: give back {card}.") if choice else first
    return Hint(ranked[choice], choice, text.format(card=cards_of(ranked[choice])[0]))


def arrangement(view: View) -> Arrangement:
    """Return how to group the hand of `view`."""
    plan = sorted(Planner(view).plan(view.mask), key=lambda play: play.strength)
    groups = [play for play in plan if play.kind is not Kind.SINGLE]
    parts = [play_name(play) for play in groups]
    if count := len(plan) - len(groups):
        parts.insert(0, ngettext("{count} single", "{count} singles", count).format(count=count))
    return Arrangement(groups, tr("The plan: {plays}").format(plays=listed(parts)))
