"""The opponents with names and faces. Each is a level, most of them with a style."""

from typing import NamedTuple

from pokerdesk.big2.match import Player
from pokerdesk.text import pgettext


class Character(NamedTuple):
    """One opponent; `key` is what files and commands call it."""

    key: str
    level: str
    style: str | None

    @property
    def name(self) -> str:
        """What it is called, in the user's language."""
        return {
            "pip": pgettext("character", "Pip"),
            "bao": pgettext("character", "Bao"),
            "kiko": pgettext("character", "Kiko"),
            "luna": pgettext("character", "Luna"),
            "mago": pgettext("character", "Mago"),
            "tala": pgettext("character", "Tala"),
            "sol": pgettext("character", "Sol"),
            "ming": pgettext("character", "Ming"),
        }[self.key]

    @property
    def player(self) -> Player:
        """The character, ready to take a seat."""
        return Player(self.name, self.level, self.key)


CHARACTERS = {
    character.key: character
    for character in (
        Character("pip", "beginner", None),
        Character("bao", "beginner", "pairs"),
        Character("kiko", "casual", "eager"),
        Character("luna", "casual", "patient"),
        Character("mago", "strong", "fives"),
        Character("tala", "strong", "singles"),
        Character("sol", "expert", "high"),
        Character("ming", "expert", None),
    )
}
"""By key, the lowest levels first."""


def character_of(player: Player) -> Character | None:
    """Return the character that `player` is; None for a person, a plain bot or an unknown one."""
    character = CHARACTERS.get(player.character or "")
    return character if character and character.level == player.level else None
