"""The game and its options as the commands and Python are given them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from pokerdesk.cards.card import JOKERS, Card, Joker, Rank
from pokerdesk.cards.notation import CardError, parse_rank
from pokerdesk.cards.notation_tokens import quote, with_plain_marks
from pokerdesk.poker.game import Game
from pokerdesk.poker.games import GAMES, TEEN_PATTI
from pokerdesk.text import tr

WildRanks = str | Iterable[object]
"""Text such as "2,J", or a collection of ranks."""


class GameOptions(NamedTuple):
    """What was asked for. With no `game`, the cards decide which it is."""

    game: Game | None = None
    wild_ranks: frozenset[Rank] = frozenset()
    jokers: int = 0
    """The fewest that the deck has; any that are written are in it too."""
    switches: frozenset[str] = frozenset()
    """The names of those that are on."""

    @classmethod
    def read(
        cls, game: str | Game | None, wild: WildRanks = (), jokers: int = 0, **switches: bool
    ) -> Self:
        """Return the options for a `game` or its name, or raise `ValueError`."""
        if jokers not in range(len(JOKERS) + 1):
            raise CardError(tr("A deck has at most two jokers"))
        on = frozenset(name for name, is_on in switches.items() if is_on)
        return cls(_find_game(game), _read_ranks(wild), jokers, on)

    def applied_to(self, game: Game, cards: Sequence[Card]) -> Game:
        """Return `game` with these options, or raise `CardError` if it cannot deal all `cards`."""
        jokers = max(self.jokers, game.jokers, sum(isinstance(card, Joker) for card in cards))
        is_switched = game.is_switched or bool(game.switch and game.switch.name in self.switches)
        wild_ranks = game.wild_ranks | self.wild_ranks
        game = replace(game, is_switched=is_switched, wild_ranks=wild_ranks, jokers=jokers)
        if game.has_wild_cards and not game.takes_wild_cards:
            text = tr("Wild cards are for the high games of five cards or more, not {game}")
            raise CardError(text.format(game=game.title()))
        is_teen_patti = game.name == TEEN_PATTI.name
        if self.switches & {"ace_low" if is_teen_patti else "a23_first"}:
            raise CardError(tr("A-2-3 first is for Teen Patti, and Ace low for other three cards"))
        check_in_deck(cards, game)
        return game


def check_in_deck(cards: Iterable[Card], game: Game) -> None:
    """Raise `CardError` for the first of `cards` that `game` is not played with."""
    if stray := next((card for card in cards if card not in game.deck), None):
        text = tr("{card} is not in the deck of {game}")
        raise CardError(text.format(card=stray, game=game.title()))


def _find_game(game: str | Game | None) -> Game | None:
    if game is None or isinstance(game, Game):
        return game
    if (found := GAMES.get(str(game).lower())) is None:
        text = tr("Unknown game {name}: choose from {games}")
        raise CardError(text.format(name=quote(str(game)), games=", ".join(GAMES)))
    return found


def _read_ranks(wild: WildRanks) -> frozenset[Rank]:
    items = wild if isinstance(wild, Iterable) and not isinstance(wild, str) else [wild]
    texts = (item.letter if isinstance(item, Rank) else str(item) for item in items)
    words = re.findall(r"[^\s,;]+", with_plain_marks(" ".join(texts)))
    return frozenset(parse_rank(re.sub("(?<=six)es$|'?s$", "", word.lower())) for word in words)
