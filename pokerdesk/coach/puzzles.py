"""A puzzle: a position from a real deal, with every good answer. Needs no NumPy."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from hashlib import sha256
from typing import Any

from pokerdesk.assets import resource
from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.key_types import one_of
from pokerdesk.big2.match import Player
from pokerdesk.big2.reading import fields, read_cards, read_list, read_value, read_whole
from pokerdesk.big2.replay import starting_position
from pokerdesk.big2.rules import Rules, preset
from pokerdesk.big2.turns import replay_turns, write_turns
from pokerdesk.cards import Card
from pokerdesk.coach.themes import Theme
from pokerdesk.text import tr

VERSION = 2
HIGHEST_RATING = 10_000


@dataclass(frozen=True)
class Puzzle:
    """The seat to move in `deal` is to find one of `answers`. Cards are written as in files."""

    rules: dict[str, Any]
    hands: tuple[str, ...]
    """As play began."""
    leader: int | None
    """The seat that led anything, if the lowest card did not lead."""
    odd_card: str
    turns: str
    answers: tuple[str, ...]
    """The best first; "" is a pass."""
    theme: Theme
    rating: int | None
    """None for one's own mistake."""
    proved: bool
    """Whether the answers are proved to win, and not only clearly best."""
    players: tuple[Player, ...] = ()
    """Who sat at the table, by seat, if it is from one's own deal. `to_json` leaves them out."""

    @classmethod
    def at(
        cls, deal: Deal, answers: Iterable[Move], theme: Theme, rating: int | None, proved: bool
    ) -> "Puzzle":
        """Return a puzzle for the seat to move in `deal`, with these `answers`."""
        board = deal.board
        rules, usual = board.rules.to_json(), preset(board.rules.preset).to_json()
        return cls(
            {key: value for key, value in rules.items() if key == "preset" or value != usual[key]}
            | {"hand_size": board.rules.hand_size},
            tuple(map(_written, deal.start.hands)),
            board.opener if board.free_lead else None,
            board.odd_card.code if board.odd_card else "",
            write_turns(replace(deal, start=replace(deal.start, exchange=None))),
            tuple(_written(cards_of(move)) for move in answers),
            theme,
            rating,
            proved,
        )

    @classmethod
    def from_json(cls, data: object) -> "Puzzle":
        """Return the puzzle that `to_json` wrote, or raise `ValueError`. `deal` checks its play."""
        values = fields(data, "puzzle", [n for n in cls.__dataclass_fields__ if n != "players"], {})
        hands, answers = (
            tuple(read_value(text, f"{name}[]", str) for text in read_list(values[name], name))
            for name in ("hands", "answers")
        )
        if not answers:
            raise RuleError(tr("The puzzle has no answer"))
        rating = values["rating"]
        return cls(
            read_value(values["rules"], "rules", dict),
            hands,
            None if values["leader"] is None else read_whole(values["leader"], "leader", 0, 3),
            read_value(values["odd_card"], "odd_card", str),
            read_value(values["turns"], "turns", str),
            answers,
            Theme(str(one_of("theme", values["theme"], [theme.value for theme in Theme]))),
            None if rating is None else read_whole(rating, "rating", 0, HIGHEST_RATING),
            read_value(values["proved"], "proved", bool),
        )

    def to_json(self) -> dict[str, Any]:
        """Return this puzzle as JSON values."""
        values = {key: getattr(self, key) for key in self.__dataclass_fields__ if key != "players"}
        return values | {"hands": [*self.hands], "answers": [*self.answers]}

    @cached_property
    def key(self) -> str:
        """An identifier of the position, under which progress is stored."""
        return sha256(repr((self.hands, self.turns)).encode()).hexdigest()[:12]

    @cached_property
    def deal(self) -> Deal:
        """The position. Raises `ValueError` if no deal could have come to it."""
        hands = [read_cards(hand.split(), "hands") for hand in self.hands]
        odd_card = next(iter(read_cards(self.odd_card.split(), "odd_card")), None)
        rules = Rules.from_json(self.rules)
        start = starting_position(rules, hands, self.leader, odd_card)
        return replay_turns(Deal.at(start), self.turns)

    @property
    def best(self) -> Move:
        """The best of the answers."""
        return self.deal.view().check(read_cards(self.answers[0].split(), "answers"))

    @property
    def answer_size(self) -> int:
        """How many cards the best answer has: none for a pass."""
        return len(self.answers[0].split())

    def accepts(self, move: Move) -> bool:
        """Return whether `move` solves this puzzle."""
        return _written(cards_of(move)) in self.answers


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    """Return the puzzles that come with the game."""
    body = json.loads(resource("puzzles.json").read_text(encoding="utf-8"))
    return tuple(map(Puzzle.from_json, body["puzzles"]))


def _written(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)
