"""A person's record against each character."""

from typing import NamedTuple

from pokerdesk.bots.characters import character_of
from pokerdesk.storage.history import History
from pokerdesk.storage.identities import player_id
from pokerdesk.text import tr


class HeadToHead(NamedTuple):
    """In how many finished deals a person was placed ahead of a character, and behind."""

    ahead: int = 0
    behind: int = 0

    @property
    def text(self) -> str:
        """The record in a few words."""
        if self.ahead == self.behind:
            text = tr("Level at {ahead}–{behind}") if self.ahead else tr("No record yet")
        elif self.ahead > self.behind:
            text = tr("You lead {ahead}–{behind}")
        else:
            text = tr("You trail {ahead}–{behind}")
        return text.format(ahead=self.ahead, behind=self.behind)


def records_of(history: History, person: str) -> dict[str, HeadToHead]:
    """Return the record of the identity `person` against each character met, by its key."""
    results = [result for result in history.results(person) if result.place]
    places = {result.deal: result.place for result in results}
    met = {player for result in results for player in result.setup.players}
    records = {}
    for character in set(filter(None, map(character_of, met))):
        gaps = [
            theirs.place - place
            for theirs in history.results(player_id(character.player))
            if theirs.place and (place := places.get(theirs.deal))
        ]
        records[character.key] = HeadToHead(sum(n > 0 for n in gaps), sum(n < 0 for n in gaps))
    return records
