"""What the Progress page makes of a player's rated deals and mistakes."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from pokerdesk.bots.characters import CHARACTERS, RATINGS
from pokerdesk.coach.rating import Mistake, RatedDeal, Rating, rating
from pokerdesk.coach.themes import Theme
from pokerdesk.text import ngettext, tr

_MOST_POINTS = 60


class ThemeCost(NamedTuple):
    """What the mistakes of one kind have cost, in points at the default stakes."""

    theme: Theme
    points: float
    mistakes: int

    @property
    def text(self) -> str:
        """The figures in words."""
        if not self.mistakes:
            return tr("No mistakes so far")
        text = ngettext(
            "{points:.1f} points in {count} mistake",
            "{points:.1f} points in {count} mistakes",
            self.mistakes,
        )
        return text.format(points=self.points, count=self.mistakes)


def theme_costs(mistakes: Iterable[Mistake]) -> list[ThemeCost]:
    """Return what `mistakes` have cost under every theme, the costliest first."""
    costs: dict[Theme, list[float]] = {theme: [] for theme in Theme}
    for puzzle, cost in mistakes:
        costs[puzzle.theme].append(cost)
    found = (ThemeCost(theme, sum(each), len(each)) for theme, each in costs.items())
    return sorted(found, key=lambda each: (-each.points, -each.mistakes))


def ratings_over_time(deals: Sequence[RatedDeal]) -> dict[int, Rating]:
    """Return the rating by how many of `deals` had been played: from none to all, in even steps."""
    counts = range(len(deals), 0, -max(1, ceil(len(deals) / _MOST_POINTS)))
    return {count: rating(deals[:count]) for count in (0, *reversed(counts))} if deals else {}


def rating_text(rated: Rating) -> str:
    """Return `rated` with its uncertainty.

    >>> rating_text(Rating(1640, 120))
    '1640 ± 120'
    """
    return tr("{rating} ± {margin}").format(rating=rated.value, margin=rated.margin)


def among_characters(value: int) -> str:
    """Return where the rating `value` stands among the characters."""
    ladder = sorted(RATINGS, key=RATINGS.__getitem__)
    below = [CHARACTERS[key].name for key in ladder if RATINGS[key] <= value]
    above = [CHARACTERS[key].name for key in ladder if RATINGS[key] > value]
    if not above:
        return tr("No character is rated above you.")
    if not below:
        return tr("{next} is the first to catch.").format(next=above[0])
    return tr("You have caught {passed}, and {next} is next.").format(
        passed=below[-1], next=above[0]
    )
