"""The skills that puzzles practise, and that mistakes are sorted by."""

from enum import StrEnum

from pokerdesk.text import tr


class Theme(StrEnum):
    """A skill of the game. Its value is what files store."""

    FORCED_WIN = "forced-win"
    LAST_CARDS = "last-cards"
    KEEP_TOGETHER = "keep-together"
    TAKE_LEAD = "take-lead"
    SAVE_HIGH = "save-high"
    ORDER = "order"
    CUT_LOSSES = "cut-losses"

    @property
    def heading(self) -> str:
        """The theme as people read it."""
        return {
            Theme.FORCED_WIN: tr("Winning by force"),
            Theme.LAST_CARDS: tr("Stopping a player who is nearly out"),
            Theme.KEEP_TOGETHER: tr("Keeping combinations together"),
            Theme.TAKE_LEAD: tr("Taking the lead"),
            Theme.SAVE_HIGH: tr("Saving high cards"),
            Theme.ORDER: tr("What to play first"),
            Theme.CUT_LOSSES: tr("Cutting your losses"),
        }[self]
