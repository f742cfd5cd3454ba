"""A person's record against each character."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.storage.identities import player_id
from pokerdesk.text import tr

if TYPE_CHECKING:
    from pokerdesk.storage.history import History


class HeadToHead(NamedTuple):
    """In how many finished deals a person was placed ahead of a character, and behind."""

    ahead: int
    behind: int

    @property
    def text(self) -> str:
        """The record in a few words."""
        if self.ahead == self.behind:
            text = tr("Level at {ahead}–{behind}")
        elif self.ahead > self.behind:
            text = tr("You lead {ahead}–{behind}")
        else:
            text = tr("You trail {ahead}–{behind}")
        return text.format(ahead=self.ahead, behind=self.behind)


def records_of(history: History, person: tuple[str, ...]) -> dict[str, HeadToHead]:
    """Return the record of the identities of one `person` against each character met, by key."""
    placings = history.placings(*person)
    identities = {key: player_id(character.player) for key, character in CHARACTERS.items()}
    return {key: HeadToHead(*placings[who]) for key, who in identities.items() if who in placings}
