"""The games with a shared board, and how each makes a hand from it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import combinations

from pokerdesk.cards.card import Card
from pokerdesk.cards.notation import CardError
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.poker.hand import Hand, classify, evaluate
from pokerdesk.text import tr

MAX_PLAYERS = 9
BOARD_SIZE = 5
FLOP_SIZE = 3


class Game(StrEnum):
    """Hold'em takes the best five of all the cards; Omaha, two held and three of the board."""

    HOLDEM = "holdem"
    OMAHA = "omaha"

    @property
    def hole_size(self) -> int:
        """How many cards each player is dealt."""
        return 4 if self is Game.OMAHA else 2


def read_game(name: str) -> Game:
    """Return the game called `name`, or raise `ValueError`."""
    if name not in list(Game):
        text = tr("Unknown game {name}: choose from {games}")
        raise ValueError(text.format(name=quote(str(name)), games=", ".join(Game)))
    return Game(name)


def best_hand(
    hole: Sequence[Card], board: Sequence[Card], game: Game = Game.HOLDEM, *, ace_low: bool = False
) -> Hand:
    """Return the best hand that `game` lets `hole` make with `board`, or raise `CardError`.

    >>> from pokerdesk.cards.notation import parse_cards
    >>> print(best_hand(parse_cards("Ah Ks Kd 2c"), parse_cards("3h 7h 9h Jh"), Game.OMAHA))
    One Pair: kings
    """
    if game is Game.HOLDEM:
        return classify([*hole, *board], ace_low=ace_low)
    check_hole(hole, game)
    if not FLOP_SIZE <= len(board) <= BOARD_SIZE:
        text = tr("Wrong number of cards: an Omaha board has 3 to 5, not {count}")
        raise CardError(text.format(count=len(board)))
    choices = (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
    return replace(classify(max(choices, key=evaluate)), cards=(*hole, *board))


def check_hole(hole: Sequence[Card], game: Game) -> None:
    """Raise `CardError` unless `hole` has as many cards as `game` deals to a player."""
    if len(hole) != game.hole_size:
        text = tr("Wrong number of cards: each hand of a showdown has {size}, not {count}")
        raise CardError(text.format(size=game.hole_size, count=len(hole)))


def check_player_count(count: int) -> None:
    """Raise `CardError` unless `count` players can meet in a showdown."""
    if not 2 <= count <= MAX_PLAYERS:
        text = tr("Give 2 to {most} hands, not {count}")
        raise CardError(text.format(most=MAX_PLAYERS, count=count))
