"""The list of all lessons."""

from pokerdesk.models.big2.lessons.advanced_lessons import advanced_lessons
from pokerdesk.models.big2.lessons.beginner_lessons import beginner_lessons
from pokerdesk.models.big2.lessons.lesson import Lesson


def lessons() -> list[Lesson]:
    """Return the lessons, in the order in which they are meant to be taken."""
    return [*beginner_lessons(), *advanced_lessons()]
