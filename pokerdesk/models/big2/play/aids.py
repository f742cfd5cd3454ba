"""The hint and the plan behind Arrange, with their text. Both run as jobs on the worker."""

from collections.abc import Sequence
from typing import NamedTuple

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import Player
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name, play_phrase
from pokerdesk.bots.exchange import cards_to_give_back
from pokerdesk.bots.planner import Planner
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.figures import Advice, Read
from pokerdesk.coach.grades import move_name
from pokerdesk.models.big2.play import jobs
from pokerdesk.text import ngettext, tr


class Hint(NamedTuple):
    """One of the legal moves, and why to make it."""

    move: Move
    choice: int
    """How many better moves there are."""
    text: str
    options: tuple[Advice, ...] = ()
    """The top moves, this one among them. The exchange has none."""
    played: int | None = None
    """In a review, which of `options` was played."""
    reads: tuple[Read, ...] = ()


class Arrangement(NamedTuple):
    """A hand's combinations under a good plan, weakest first, and that plan in words."""

    groups: list[Play]
    text: str


@cancellable
def next_hint(view: View, last: Hint | None, players: Sequence[Player] = ()) -> Hint:
    """Return the best move in `view`, or in the exchange the next best after the `last` hint."""
    if not view.board.exchanging:
        return hint_among(jobs.advice(view, players=players), 0, jobs.reads(view, players))
    ranked = cards_to_give_back(view)
    choice = (last.choice + 1) % len(ranked) if last else 0
    first = tr("Hint: give back {card}. It leaves the easiest hand to play.")
    text = tr("Next best: give back {card}.") if choice else first
    return Hint(ranked[choice], choice, text.format(card=cards_of(ranked[choice])[0]))


def hint_among(options: tuple[Advice, ...], choice: int, reads: tuple[Read, ...] = ()) -> Hint:
    """Return the hint for the move at `choice` in `options`."""
    move, why = options[choice].candidate.move, options[choice].why
    text = tr("Next best: {move}. {why}") if choice else tr("Hint: {move}. {why}")
    if choice >= jobs.TOP_MOVES:
        text = tr("For comparison: {move}. {why}")
    return Hint(move, choice, text.format(move=move_name(move), why=why), options, reads=reads)


def headline(hint: Hint) -> str:
    """Return the move of `hint` in a few words: "Play a pair of nines"."""
    if hint.choice == hint.played:
        return tr("Played: {move}").format(move=move_name(hint.move))
    if hint.choice:
        return tr("Instead: {move}").format(move=move_name(hint.move))
    return tr("Play {play}").format(play=play_phrase(hint.move)) if hint.move else tr("Pass")


def figures(advice: Advice) -> tuple[str, str]:
    """Return the expected points and the chance of `advice`; only a forced win shows 100%."""
    candidate = advice.candidate
    chance = 1 if candidate.forced else min(candidate.win.mean, 0.99)
    return f"{candidate.points.mean:+z.1f}".replace("-", "−"), f"{chance:.0%}"


def arrangement(view: View) -> Arrangement:
    """Return how to group the hand of `view`."""
    plan = sorted(Planner(view).plan(view.mask), key=lambda play: play.strength)
    groups = [play for play in plan if play.kind is not Kind.SINGLE]
    parts = [play_name(play) for play in groups]
    if count := len(plan) - len(groups):
        parts.insert(0, ngettext("{count} single", "{count} singles", count).format(count=count))
    return Arrangement(groups, tr("The plan: {plays}").format(plays=listed(parts)))
