"""Takes the player to today's deal, or to its result."""

from functools import partial

from pokerdesk.models import day_clock
from pokerdesk.models.big2.daily.todays_deal import counted_day, daily_setup, day_of
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import BRIEF_SECONDS, Navigator


def go_to_todays_deal(navigator: Navigator) -> None:
    """Show today's result, or else go on with today's deal, even from the bin, or begin it."""
    services = navigator.services
    services.matches.refresh()  # since beginning it a second time would spoil it
    services.files.after_writes(partial(_go, navigator))
    services.store.wait_for_reading(BRIEF_SECONDS)


def _go(navigator: Navigator) -> None:
    services, day = navigator.services, day_clock.today()
    current = services.store.current
    if current and not services.profiles.shows(current.match.setup.players):
        current = None
    unfinished = (row for row in services.matches.rows.values() if not row.summary.over)
    awaiting_par = counted_day(current) == day and services.rater.working
    if day in services.progress.achieved.days or awaiting_par:
        navigator.open("day_result", day)
    elif current and not current.match.over and day_of(current.match.setup) == day:
        navigator.open("table")
    elif row := next((row for row in unfinished if row.day == day), None):
        navigator.continue_match(row.file)
    else:
        navigator.start_match(daily_setup(day, services.profiles.current.player))
        navigator.say(tr("Today's deal counts if you finish it with no hint, undo or replay."))
