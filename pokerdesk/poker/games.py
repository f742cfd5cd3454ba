"""The poker games. One that is added to `GAMES` is in the commands, Python and the window."""

from pokerdesk.cards.notation_tokens import quote
from pokerdesk.poker.game import BOARD_SIZE, Game
from pokerdesk.text import pgettext, tr

THREE_CARDS = Game("three", lambda: tr("3 cards"), held=3)
FIVE_CARDS = Game("five", lambda: tr("5 cards"), held=5)
HOLDEM = Game("holdem", lambda: pgettext("poker game", "Hold'em"), held=2, shared=BOARD_SIZE)
OMAHA = Game(
    "omaha", lambda: pgettext("poker game", "Omaha"), held=4, shared=BOARD_SIZE, must_use=2
)

GAMES = {game.name: game for game in (THREE_CARDS, FIVE_CARDS, HOLDEM, OMAHA)}
"""Every game by its name, in the order that the window offers them."""


def find_game(game: str | Game | None) -> Game | None:
    """Return the game of that name, or `game` itself if it is none; may raise `ValueError`."""
    if game is None or isinstance(game, Game):
        return game
    if (found := GAMES.get(str(game).lower())) is None:
        text = tr("Unknown game {name}: choose from {games}")
        raise ValueError(text.format(name=quote(str(game)), games=", ".join(GAMES)))
    return found
