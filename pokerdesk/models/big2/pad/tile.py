"""What the tile of the score pad says."""

from pokerdesk.models.services import Services
from pokerdesk.text import tr


def lines(services: Services) -> tuple[str, str]:
    """Return what the pad is for. No pad is read until its page is opened."""
    return tr("Keep the score"), tr("Start or continue")
