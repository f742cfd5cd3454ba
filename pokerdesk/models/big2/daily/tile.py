"""What the tile of today's deal says."""

from pokerdesk.models import day_clock
from pokerdesk.models.big2.daily.todays_deal import score_text, streak, streak_text
from pokerdesk.models.services import Services
from pokerdesk.text import tr


def lines(services: Services) -> tuple[str, str]:
    """Return today's score, and the streak."""
    achieved, day = services.progress.achieved, day_clock.today()
    result, run = achieved.days.get(day), streak(achieved.days, day)
    return (
        score_text(result) if result else tr("Same for everyone"),
        streak_text(run) if run else tr("Start a streak"),
    )
