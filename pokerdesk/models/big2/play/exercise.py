"""A set position on the table, for a puzzle or a lesson."""

from collections.abc import Callable, Collection, Sequence

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.match import DealRecord, Match, Player, Setup
from pokerdesk.big2.rules import Rules
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.cards import Card
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.storage.identities import rules_title


def exercise_match(key: str, deal: Deal, players: tuple[Player, ...]) -> Match:
    """Return a match of `deal` alone, among `players`."""
    rules = deal.board.rules
    return Match(key, Setup(rules, rules_title(rules), players), (DealRecord(1, deal, True),))


def exercise_players(
    rules: Rules, seat: int, player: Player, opponents: Sequence[str]
) -> tuple[Player, ...]:
    """Return a table for `rules`: `player` at `seat`, then the characters `opponents`."""
    keys = dict(zip(rules.seats_after(seat), opponents, strict=False))
    return tuple(
        CHARACTERS[keys[each]].player if each in keys else player for each in range(rules.seats)
    )


class ExerciseController(Controller):
    """A table where the bots make only the moves in `script`, and nobody passes automatically."""

    script: tuple[Collection[Card], ...] = ()
    allows: Callable[[Move], bool] = staticmethod(lambda move: True)
    """Is shown each legal move of the person, and says whether it goes on the table."""

    def play(self, cards: Collection[Card]) -> None:
        """Make the person's move, if `allows` does; raises `RuleError` if it is illegal."""
        if self.phase is Phase.PERSON and self.allows(self.match.deal.view().check(cards)):
            super().play(cards)

    def follow(self, line: Sequence[Deal]) -> None:
        """Have the bots play `line`, whose first deal is the table's but for the hidden cards."""
        self.match = exercise_match(self.match.key, line[0], self.match.setup.players)
        turns = line[-1].board.history[len(line[0].board.history) :]
        self.script = tuple(cards_of(turn.play) for turn in turns)
        self._update_phase()

    def _after(self, delay: int, due: Callable[[], None]) -> None:
        if self.phase is Phase.BOT:
            super()._after(delay, due)

    def _think(self) -> None:
        if self.script:
            cards, self.script = self.script[0], self.script[1:]
            self._bot_moved(self.match.play(cards))
