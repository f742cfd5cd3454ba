"""The words and figures of the Progress page's overview."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.bots.ratings import rating_scale
from pokerdesk.coach.puzzle_rating import PuzzleRecord
from pokerdesk.coach.rating import DEALS_UNTIL_KNOWN, Mistake, RatedDeal, Rating, rating
from pokerdesk.coach.themes import Theme
from pokerdesk.coach.tour import MAX_STARS, TABLES
from pokerdesk.storage.history import FinishedDeal
from pokerdesk.storage.progress import Achievements
from pokerdesk.text import as_sentences, ngettext, tr

FORM_DEALS = 10
_MOST_POINTS = 60


class Standing(NamedTuple):
    """A rating, in words."""

    figure: str
    words: str
    note: str
    line: Sequence[int] = ()
    """Its course since it has been known; empty while it is provisional."""


class Practice(NamedTuple):
    """What to practise next, and why."""

    topic: str
    reason: str
    page: tuple[str] | tuple[str, Theme]
    """The name of the page for it, and any argument."""


class ThemeCost(NamedTuple):
    """What the mistakes of one kind have cost, in points at the default stakes."""

    theme: Theme
    points: float
    mistakes: int

    @property
    def text(self) -> str:
        """How many there are. The `points` are scaled, and would match no table's score."""
        text = ngettext("{count} mistake", "{count} mistakes", self.mistakes)
        return text.format(count=self.mistakes)


def deals_won(deals: Sequence[FinishedDeal]) -> tuple[str, str, str]:
    """Return how many of `deals` were won, what share that is, and the form in the latest."""
    if not deals:
        return "", tr("Each deal that you finish turns a card over. Win it, and it is gold."), ""
    won, lately = sum(deal.won for deal in deals), sum(deal.won for deal in deals[-FORM_DEALS:])
    share = ngettext(
        "of {count:,} deal ({share:.0%})", "of {count:,} deals ({share:.0%})", len(deals)
    )
    form = tr("Form: {won} of the last {count}") if len(deals) > FORM_DEALS else ""
    return (
        f"{won:,}",
        share.format(count=len(deals), share=won / len(deals)),
        form.format(won=lately, count=FORM_DEALS),
    )


def standing(deals: Sequence[RatedDeal], working: bool) -> Standing:
    """Return the rating after `deals`. If the coach is `working` on more, its note says so."""
    note = tr("The coach is going over your deals…") if working else ""
    if len(deals) < DEALS_UNTIL_KNOWN:
        words = tr("{count} of {needed} deals rated")
        words = words.format(count=len(deals), needed=DEALS_UNTIL_KNOWN)
        how = tr(
            "Deals alone against bots, without help, are rated by your decisions, not your luck."
        )
        return Standing(tr("Provisional"), words, note or how)
    counts = range(len(deals), DEALS_UNTIL_KNOWN - 1, -ceil(len(deals) / _MOST_POINTS))
    line = [rating(deals[:count]).value for count in reversed(counts)]
    return Standing(str(line[-1]), among_characters(rating(deals)), note, line)


def among_characters(rated: Rating) -> str:
    """Return the character that `rated` cannot be told from, and the next that is clearly above.

    >>> among_characters(Rating(1690, 80))
    'About level with Kiko. Mago is the next to catch.'
    """
    ratings = rating_scale().characters
    gaps = sorted((value - rated.value, CHARACTERS[key].name) for key, value in ratings.items())
    gap, nearest = min(gaps, key=lambda each: abs(each[0]))
    above = [name for gap, name in gaps if gap > rated.margin]
    level = [tr("About level with {name}").format(name=nearest)] * (abs(gap) <= rated.margin)
    return as_sentences(
        *level, *(tr("{name} is the next to catch").format(name=n) for n in above[:1])
    )


def tour_text(stars: Mapping[str, int]) -> str:
    """Return how far the `stars`, by a table's identity, have come on the tour."""
    won = [count for table in TABLES if (count := stars.get(table.id))]
    text = tr("{won} of {tables} tables won · {stars} of {most} stars")
    text = text if won else tr("{tables} tables, and up to {most} stars to win")
    most = MAX_STARS * len(TABLES)
    return text.format(won=len(won), tables=len(TABLES), stars=sum(won), most=most)


def practice(achieved: Achievements) -> Practice:
    """Return the kind whose unsolved mistakes cost most, or else the lessons or any puzzles."""
    unsolved = (each for key, each in achieved.mistakes.items() if key not in achieved.solved)
    if costs := theme_costs(unsolved):
        reason = tr("Still to put right: {cost}").format(cost=costs[0].text)
        return Practice(costs[0].theme.heading, reason, ("puzzles", costs[0].theme))
    if not (achieved.lessons or achieved.rated or achieved.tries):
        reason = tr("Learn the game at the table, a few minutes at a time.")
        return Practice(tr("Lessons"), reason, ("lessons",))
    reason = tr("No mistake of yours is waiting, so try a new one.")
    return Practice(tr("Puzzles"), reason, ("puzzles",))


def puzzles_text(record: PuzzleRecord) -> str:
    """Return the puzzle rating of `record` once it is known, and its best run if it has one."""
    parts = (
        tr("Puzzle rating {rating}").format(rating=record.rating) * (not record.provisional),
        tr("Best run: {count}").format(count=record.best_run) * bool(record.best_run),
    )
    return " · ".join(filter(None, parts))


def theme_costs(mistakes: Iterable[Mistake]) -> list[ThemeCost]:
    """Return what `mistakes` have cost under each theme that has any, the costliest first."""
    costs: dict[Theme, list[float]] = {}
    for puzzle, cost in mistakes:
        costs.setdefault(puzzle.theme, []).append(cost)
    found = (ThemeCost(theme, sum(each), len(each)) for theme, each in costs.items())
    return sorted(found, key=lambda each: (-each.points, -each.mistakes))
