"""The bot levels, behind one function. NumPy loads only once a network must move."""

from random import Random

from pokerdesk.big2.board import Move
from pokerdesk.big2.errors import RuleError, quote
from pokerdesk.big2.view import View
from pokerdesk.bots.beginner import choose_beginner
from pokerdesk.bots.casual import choose_casual
from pokerdesk.bots.exchange import cards_to_give_back
from pokerdesk.bots.styles import Style
from pokerdesk.text import tr

LEVELS = ("random", "beginner", "casual", "strong", "expert", "master")
"""Weakest first."""
QUICK_LEVELS = LEVELS[:3]
"""These need no network, and answer in about a millisecond."""


def checked_level(level: object) -> str:
    """Return `level` if it names a bot level, or raise `RuleError`."""
    if not isinstance(level, str) or level not in LEVELS:
        message = tr("The level must be one of {levels}, not {level}")
        raise RuleError(message.format(levels=", ".join(LEVELS), level=quote(level)))
    return level


def choose(level: str, view: View, seed: int = 0, style: Style | None = None) -> Move:
    """Return the move of a `level` bot in `view`; the same arguments always give the same move.

    A `style` biases the choice. Raises `ValueError` if the level's weights are missing or damaged.
    """
    if checked_level(level) == "random":
        return Random(f"{seed}/{view.mask}/{len(view.board.history)}").choice(view.legal)
    moves = style.liked_moves(view) if style and level in QUICK_LEVELS else view.legal
    if level == "beginner":
        return choose_beginner(view, moves)
    if view.board.exchanging:
        return cards_to_give_back(view)[0]
    if level == "casual":
        return choose_casual(view, moves)
    from pokerdesk.bots.expert import choose_by_policy, policy_for
    from pokerdesk.bots.search.search import Search

    if level == "master":
        return view.going_out or (
            Search(view).think_longer() if len(view.legal) > 1 else view.legal[0]
        )
    return choose_by_policy(view, policy_for(level, view.rules), style)


def level_name(level: str) -> str:
    """Return what people call `level`."""
    names = (tr("Random"), tr("Beginner"), tr("Casual"), tr("Strong"), tr("Expert"), tr("Master"))
    return names[LEVELS.index(level)]


def level_summary(level: str) -> str:
    """Return a line that describes `level`."""
    summaries = (
        tr("Makes any legal move, by chance"),
        tr("Plays its lowest cards, with no plan"),
        tr("Plans its hand and saves its high cards"),
        tr("A network early in its training; counts cards"),
        tr("Trained on millions of deals; expect to lose"),
        tr("The expert, and it thinks ahead before it moves"),
    )
    return summaries[LEVELS.index(level)]
