"""What each table of the tour gives to whoever wins it."""

from typing import Literal, NamedTuple

from pokerdesk.models.looks import look_titles
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr


class Reward(NamedTuple):
    """A trophy to look at, or a value for the setting that `kind` names."""

    kind: Literal["trophy", "felt", "card_back"]
    name: str

    @property
    def title(self) -> str:
        """What people call it."""
        if self.kind == "trophy":
            return {
                "egg": tr("The golden egg"),
                "moon": tr("The silver moon"),
                "flame": tr("The flame"),
                "cup": tr("Lola's cup"),
            }[self.name]
        text = tr("Felt: {name}") if self.kind == "felt" else tr("Card back: {name}")
        return text.format(name=look_titles(self.kind)[self.name])

    @property
    def is_usable(self) -> bool:
        """Whether it can be played with."""
        return self.kind != "trophy"

    def is_in_use(self, settings: Settings) -> bool:
        """Return whether `settings` have chosen it."""
        return self.is_usable and getattr(settings, self.kind) == self.name

    def use(self, settings: Settings) -> None:
        """Choose it in `settings`."""
        setattr(settings, self.kind, self.name)


REWARDS = {
    "kitchen": Reward("trophy", "egg"),
    "stall": Reward("card_back", "bamboo"),
    "fiesta": Reward("felt", "orchid"),
    "lighthouse": Reward("trophy", "moon"),
    "teahouse": Reward("felt", "tea"),
    "circus": Reward("card_back", "harlequin"),
    "ferry": Reward("felt", "lagoon"),
    "observatory": Reward("card_back", "stars"),
    "terraces": Reward("card_back", "terraces"),
    "volcano": Reward("trophy", "flame"),
    "market": Reward("felt", "midnight"),
    "veranda": Reward("trophy", "cup"),
}
"""By a table's identity."""
