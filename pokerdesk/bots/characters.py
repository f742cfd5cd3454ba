"""The opponents with names and faces. Each is a level, most of them with a style."""

from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.match import Player
from pokerdesk.big2.view import View
from pokerdesk.bots import styles
from pokerdesk.bots.levels import choose
from pokerdesk.bots.ratings import rating_scale
from pokerdesk.text import tr


class Character(NamedTuple):
    """One opponent. Its `name` is the same in every language."""

    name: str
    level: str
    style: styles.Style | None = None

    @property
    def key(self) -> str:
        """What files and commands call it."""
        return self.name.lower()

    @property
    def summary(self) -> str:
        """A line on how it plays. tests/benchmarks/characters.py measures each claim."""
        return {
            "pip": tr("Answers with the lowest cards that will do."),
            "bao": tr("Loves pairs, and leads one at every chance."),
            "kiko": tr("Restless: never passes with a play in hand."),
            "luna": tr("Saves her 2s until late in the deal."),
            "mago": tr("Leads five cards when he can, unless he sees a sure win."),
            "tala": tr("Likes to test you early by leading a single card."),
            "sol": tr("Bold: quicker than most to answer with his highest."),
            "ming": tr("No quirks: makes the expert's move, every time."),
            "lola": tr("Takes her time, and plays each move out in her head."),
        }[self.key]

    @property
    def player(self) -> Player:
        """The character, ready to take a seat."""
        return Player(self.name, self.level, self.key)


CHARACTERS = {
    character.key: character
    for character in (
        Character("Pip", "beginner"),
        Character("Bao", "beginner", styles.LEADS_PAIRS),
        Character("Kiko", "casual", styles.NEVER_PASSES),
        Character("Luna", "casual", styles.SAVES_TWOS),
        Character("Mago", "strong", styles.LEADS_FIVES),
        Character("Tala", "strong", styles.LEADS_SINGLES),
        Character("Sol", "expert", styles.ANSWERS_HIGH),
        Character("Ming", "expert"),
        Character("Lola", "master"),
    )
}
"""By key, the lowest levels first."""


def character_of(player: Player) -> Character | None:
    """Return the character that `player` is; None for a person, a plain bot or an unknown one."""
    character = CHARACTERS.get(player.character or "")
    return character if character and character.level == player.level else None


def bot_called(name: str) -> Player:
    """Return the bot that `name` means: a character's key, or else a level."""
    return CHARACTERS[name].player if name in CHARACTERS else Player(name, name)


def habit_of(player: Player) -> styles.Habit:
    """Return how `player` is taken to play.

    A person is taken for the level nearest their rating, or else for `casual`, and a master for
    the expert.
    """
    character, rating = character_of(player), player.rating
    level = player.level or ("casual" if rating is None else rating_scale().nearest_level(rating))
    style = character.style if character else None
    return styles.Habit("expert" if level == "master" else level, style)


def choose_for(bot: Player, view: View, seed: int = 0) -> Move:
    """Return the move of `bot` in `view`: its level's, in its character's style if it has one."""
    assert bot.level
    character = character_of(bot)
    return choose(bot.level, view, seed, character.style if character else None)
