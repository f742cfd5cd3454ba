"""What the tour's tile says."""

from pokerdesk.coach.tour import MAX_STARS, TABLES, next_table
from pokerdesk.models.services import Services
from pokerdesk.text import tr


def lines(services: Services) -> tuple[str, str]:
    """Return the next table, and the stars."""
    stars = services.progress.achieved.stars
    table, won = next_table(stars), sum(stars.get(table.id, 0) for table in TABLES)
    return table.title if table else tr("Champion"), f"★ {won}/{MAX_STARS * len(TABLES)}"
