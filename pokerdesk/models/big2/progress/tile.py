"""What the tile of the Progress page says."""

from pokerdesk.coach.rating import rating
from pokerdesk.models.big2.progress.figures import rating_text
from pokerdesk.models.services import Services
from pokerdesk.text import ngettext, tr


def lines(services: Services) -> tuple[str, str]:
    """Return the rating, and how many deals it rests on."""
    achieved = services.progress.achieved
    rated = list(achieved.rated.values())
    if not rated:
        return tr("Not rated yet"), tr("Play a deal unaided")
    deals = ngettext("{count} deal rated", "{count} deals rated", len(rated))
    figure = tr("Rating {rating}").format(rating=rating_text(rating(rated)))
    return figure, deals.format(count=len(rated))
