"""Puts a table's hands in order, and says why each stands where it does."""

from collections.abc import Sequence
from dataclasses import dataclass

from pokerdesk.poker.game import Game
from pokerdesk.poker.games import HOLDEM, find_game
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.reading import Cards, read_cards, read_showdown
from pokerdesk.poker.verdict import judge, why_tied
from pokerdesk.text import pgettext, tr


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two to nine hands from one deck, in the order given."""

    hands: tuple[Hand, ...]

    @property
    def places(self) -> tuple[int, ...]:
        """For each hand, one more than the number of better hands."""
        order = sorted(self.hands, reverse=True)
        return tuple(1 + order.index(hand) for hand in self.hands)

    @property
    def winner(self) -> int | None:
        """The sole winner's number, counted from 1, or None if the pot is split."""
        places = self.places
        return places.index(1) + 1 if places.count(1) == 1 else None

    @property
    def reason(self) -> str:
        """Why the best hand wins or ties, as a clause: "a full house beats a flush"."""
        return self.reason_for(self.places.index(1))

    def reason_for(self, player: int) -> str:
        """Return why the hand at index `player` ties, or else beats the next; "" for the last."""
        hand = self.hands[player]
        if (equals := self.hands.count(hand)) > 1:
            return why_tied(hand, equals)
        worse = [other for other in self.hands if other < hand]
        return judge(hand, max(worse)).reason if worse else ""

    def sentence(self, names: Sequence[str]) -> str:
        """Return the outcome and its reason, calling the hands by their `names`."""
        if len(self.hands) == 2:
            return judge(*self.hands).sentence(names)
        *others, last = (name for name, place in zip(names, self.places, strict=True) if place == 1)
        if not others:
            return tr("{hand} wins: {reason}.").format(hand=last, reason=self.reason)
        text = tr("{hands} and {last} split the pot: {reason}.")
        listed = pgettext("between the names of a list", ", ").join(others)
        return text.format(hands=listed, last=last, reason=self.reason)


def compare(
    *hands: Cards, board: Cards = (), game: str | Game | None = None, ace_low: bool = False
) -> Comparison:
    """Return the order of two to nine `hands` that share `board`, or raise `ValueError`.

    Each hand is given as `classify` takes cards, or else one text lists them all. `ace_low` makes
    A-2-3 a three-card straight.

    >>> compare("AsAh", "KdKc", "QsQh", board="2c 7d 9h Kh").places
    (2, 1, 3)
    """
    played, shared = find_game(game), read_cards(board)
    seats = read_showdown(hands, shared, played)
    best_hand = (played or HOLDEM).best_hand
    return Comparison(tuple(best_hand(seat.cards, shared, ace_low) for seat in seats))
