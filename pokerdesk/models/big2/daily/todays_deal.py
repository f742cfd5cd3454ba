"""Today's deal: one deal a day, which the date alone decides."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date, timedelta
from hashlib import sha256
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate, QLocale

from pokerdesk.big2.dated_deals import date_of_deal, deal_numbers_of
from pokerdesk.big2.explain import preset_title
from pokerdesk.big2.fair_deals import fairest_deal
from pokerdesk.big2.match import Player, Setup
from pokerdesk.big2.reckoning import place_name, signed
from pokerdesk.big2.rules import preset
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.models import day_clock
from pokerdesk.storage.identities import can_have_profile, player_id
from pokerdesk.storage.matches import SavedMatch
from pokerdesk.text import ngettext, tr

if TYPE_CHECKING:
    from pokerdesk.storage.progress import DayResult

_PRESET = "puso-dos"
_OPPONENTS = ("pip", "bao", "kiko", "luna", "mago", "tala", "sol", "ming")
"""Written out, so that a new character changes nobody's deal."""
_DAY = timedelta(1)


def daily_setup(day: date, player: Player | None = None) -> Setup:
    """Return the match of `day`, for `player` or else the unnamed owner.

    >>> setup = daily_setup(date(2027, 1, 31))
    >>> setup.first_deal, setup.names
    (820270131, ('You', 'Ming', 'Pip', 'Kiko'))
    """
    return _setup(day, fairest_deal(preset(_PRESET), deal_numbers_of(day)), player)


def counted_day(saved: SavedMatch | None) -> date | None:
    """Return the day whose deal `saved` is, if that was finished in time and had no help."""
    if not saved or not saved.match.over or saved.match.record.assisted:
        return None
    day = day_of(saved.match.setup)
    return day if day and in_time(day, day_clock.today()) else None


def day_of(setup: Setup) -> date | None:
    """Return the day whose deal `setup` is; None for any other match.

    Any of the day's deals will do, so that a kept match does not depend on which is picked.
    """
    day = date_of_deal(setup.first_deal)
    return day if day and _essentials(setup) == _essentials(_setup(day, setup.first_deal)) else None


def in_time(day: date, finished: date) -> bool:
    """Return whether the deal of `day` counts if `finished` then. It may run past midnight."""
    return timedelta() <= finished - day <= _DAY


def streak(days: Collection[date], day: date) -> int:
    """Return how many of `days` come in a row up to `day` or, if that is not one, to its eve."""
    last, count = day if day in days else day - _DAY, 0
    while last - count * _DAY in days:
        count += 1
    return count


def longest_streak(days: Collection[date]) -> int:
    """Return the most of `days` that come in a row."""
    return max((streak(days, day) for day in days if day + _DAY not in days), default=0)


def streak_text(count: int) -> str:
    """Return a streak of `count` days in words."""
    return ngettext("Streak: {count} day", "Streak: {count} days", count).format(count=count)


def day_text(day: date) -> str:
    """Return `day` as people write it."""
    return QLocale().toString(QDate(day.year, day.month, day.day), tr("d MMM yyyy"))


def day_title(day: date) -> str:
    """Return what the deal of `day` is called."""
    text = tr("Today's deal") if day == day_clock.today() else tr("The deal of {date}")
    return text.format(date=day_text(day))


def par_verdict(result: DayResult) -> str:
    """Return how `result` compares with its par, in a few words."""
    gap = result.points - result.par
    if gap > 0:
        return tr("You beat par by {gap}").format(gap=gap)
    return tr("{gap} short of par").format(gap=-gap) if gap else tr("You matched par")


def score_text(result: DayResult) -> str:
    """Return the points and the par of `result` in a few words."""
    return tr("Score {points}, par {par}").format(
        points=signed(result.points), par=signed(result.par)
    )


def shared_text(day: date, result: DayResult, days: Collection[date]) -> str:
    """Return the `result` of `day`, one of the `days` played, as plain text that shows no card."""
    title = tr("Big 2, the deal of {date}").format(date=day_text(day))
    lines = title, place_name(result.place), score_text(result), streak_text(streak(days, day))
    return "\n".join(lines)


def _setup(day: date, number: int, player: Player | None = None) -> Setup:
    drawn = sorted(_OPPONENTS, key=lambda key: sha256(f"{day}:{key}".encode()).digest())
    players = player or Player(tr("You")), *(CHARACTERS[key].player for key in drawn[:3])
    return Setup(preset(_PRESET), preset_title(_PRESET), players, deals=1, first_deal=number)


def _essentials(setup: Setup) -> object:
    people = map(player_id, setup.players)
    return setup.rules, setup.deals, [can_have_profile(each) or each for each in people]
