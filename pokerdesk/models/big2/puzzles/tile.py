"""What the tile of the puzzles says."""

from pokerdesk.models.services import Services
from pokerdesk.text import ngettext, tr


def lines(services: Services) -> tuple[str, str]:
    """Return how many mistakes are waiting or else the rating, and how many puzzles are solved."""
    achieved = services.progress.achieved
    waiting, solved = len(achieved.mistakes.keys() - achieved.solved), len(achieved.solved)
    own = ngettext("{count} mistake waiting", "{count} mistakes waiting", waiting)
    done = ngettext("{count} solved", "{count} solved", solved)
    record, first = services.progress.puzzle_record, tr("Find the best move")
    if not record.provisional:
        first = tr("Rating {rating}").format(rating=record.rating)
    return (
        own.format(count=waiting) if waiting else first,
        done.format(count=solved) if solved else tr("None solved yet"),
    )
