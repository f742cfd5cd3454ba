"""What the tile of the analysis board says."""

from pokerdesk.models.services import Services
from pokerdesk.text import tr


def lines(services: Services) -> tuple[str, str]:
    """Return what the board is for."""
    return tr("Any position"), tr("Ask the coach")
