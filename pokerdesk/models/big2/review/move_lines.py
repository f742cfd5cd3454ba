"""Steps through how two moves tend to go, in one guessed deal."""

from dataclasses import dataclass

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.match import Player
from pokerdesk.big2.words import play_phrase
from pokerdesk.models.big2.play import commentary
from pokerdesk.models.big2.play.scene import Scene
from pokerdesk.text import tr


@dataclass(frozen=True)
class Line:
    """The `deals` before a move and after each turn from there, as `compare_lines` gives them."""

    deals: list[Deal]
    players: tuple[Player, ...]

    @property
    def seat(self) -> int:
        """Whose move begins the line."""
        return self.deals[0].board.turn

    @property
    def ending(self) -> str:
        """How the line ends for its seat."""
        last = self.deals[-1]
        if settlement := last.settlement():
            points = commentary.points(settlement.points[self.seat])
            name = self.players[settlement.winner].name
            if settlement.winner == self.seat:
                return tr("This line goes out first: {points}").format(points=points)
            return tr("{name} goes out first, and this line scores {points}").format(
                name=name, points=points
            )
        place = commentary.ordinal(last.board.out.index(self.seat) + 1)
        return tr("This line finishes {place}").format(place=place)

    def scene(self, step: int) -> Scene:
        """Return the table after `step` turns, with every hand open."""
        deal = self.deals[step]
        hands = tuple(map(deal.hand, range(deal.board.rules.seats)))
        return Scene(None, deal.board, self.players, None, self.seat, hands)

    def caption(self, step: int) -> str:
        """Return what happened in the turn that led to `step`."""
        if step == 0:
            return tr("Before the move")
        seat, play = self.deals[step].board.history[-1]
        text = tr("{name} played {play}") if play else tr("{name} passed")
        return text.format(name=self.players[seat].name, play=play and play_phrase(play))
