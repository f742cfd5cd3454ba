"""What the tile of the lessons says."""

from pokerdesk.models.big2.lessons.course import lessons
from pokerdesk.models.services import Services
from pokerdesk.text import tr


def lines(services: Services) -> tuple[str, str]:
    """Return what they are, and how many are done."""
    achieved = services.progress.achieved
    offered = lessons()
    done = sum(lesson.key in achieved.lessons for lesson in offered)
    text = tr("{done} of {count} done") if done else tr("New? Start here")
    return tr("At the table"), text.format(done=done, count=len(offered))
