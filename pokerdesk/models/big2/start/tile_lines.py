"""What the tiles of the start page say about the player's progress."""

from datetime import date

from pokerdesk.coach.rating import rating
from pokerdesk.models.big2.daily.todays_deal import score_text, streak, streak_text
from pokerdesk.models.big2.lessons.lesson_texts import lessons
from pokerdesk.models.big2.progress.figures import rating_text
from pokerdesk.storage.progress import Achievements
from pokerdesk.text import ngettext, tr


def tile_lines(achieved: Achievements, day: date) -> dict[str, tuple[str, str]]:
    """Return the two lines of each tile on `day`, by its name."""
    return {
        "today": _today(achieved, day),
        "puzzles": _puzzles(achieved),
        "lessons": _lessons(achieved),
        "progress": _rating(achieved),
    }


def _today(achieved: Achievements, day: date) -> tuple[str, str]:
    result, run = achieved.days.get(day), streak(achieved.days, day)
    return (
        score_text(result) if result else tr("Same for everyone"),
        streak_text(run) if run else tr("Start a streak"),
    )


def _puzzles(achieved: Achievements) -> tuple[str, str]:
    waiting, solved = len(achieved.mistakes.keys() - achieved.solved), len(achieved.solved)
    own = ngettext("{count} mistake waiting", "{count} mistakes waiting", waiting)
    done = ngettext("{count} solved", "{count} solved", solved)
    return (
        own.format(count=waiting) if waiting else tr("Find the best move"),
        done.format(count=solved) if solved else tr("None solved yet"),
    )


def _lessons(achieved: Achievements) -> tuple[str, str]:
    offered = lessons()
    done = sum(lesson.key in achieved.lessons for lesson in offered)
    text = tr("{done} of {count} done") if done else tr("New? Start here")
    return tr("Lessons at the table"), text.format(done=done, count=len(offered))


def _rating(achieved: Achievements) -> tuple[str, str]:
    rated = list(achieved.rated.values())
    if not rated:
        return tr("Not rated yet"), tr("Play a deal unaided")
    deals = ngettext("{count} deal rated", "{count} deals rated", len(rated))
    figure = tr("Rating {rating}").format(rating=rating_text(rating(rated)))
    return figure, deals.format(count=len(rated))
