"""Puts a table's hands in order, says why each stands where it does, and pays the pots."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral

from pokerdesk.cards.notation import CardError
from pokerdesk.poker.game import MAX_PLAYERS, Game
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.options import GameOptions, WildRanks
from pokerdesk.poker.pots import MOST_CHIPS, Pots, best_of, settle, share_of_pot
from pokerdesk.poker.reading import Cards, Table, read_showdown
from pokerdesk.poker.verdict import judge, why_tied
from pokerdesk.text import listed, tr


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two to nine hands from one deck, in the order given."""

    hands: tuple[Hand, ...]
    is_hi_lo: bool = False
    paid: tuple[int, ...] = ()
    """What each hand put in, where that is known."""
    folded: tuple[int, ...] = ()
    """What each player who folded put in."""

    @property
    def places(self) -> tuple[int, ...]:
        """For each hand, one more than the number of better hands; in hi-lo, for the high half."""
        order = sorted(self.hands, reverse=True)
        return tuple(1 + order.index(hand) for hand in self.hands)

    @property
    def low_places(self) -> tuple[int | None, ...] | None:
        """In a hi-lo game, `places` for the low half, with None for a hand that has no low."""
        order = sorted((hand.low for hand in self.hands if hand.low), reverse=True)
        places = (1 + order.index(hand.low) if hand.low else None for hand in self.hands)
        return tuple(places) if self.is_hi_lo else None

    @property
    def winner(self) -> int | None:
        """The number, from 1, of the one hand in first place; None if that is shared."""
        places = self.places
        return places.index(1) + 1 if places.count(1) == 1 else None

    @property
    def shares(self) -> tuple[float, ...]:
        """Each hand's part of one pot that all are in."""
        return tuple(share_of_pot(n, *self._winners) for n in range(len(self.hands)))

    @property
    def pots(self) -> Pots | None:
        """The main pot and the side pots, where `paid` is known."""
        lows = self.low_places or [None] * len(self.hands)
        return settle(self.paid, self.folded, self.places, lows) if self.paid else None

    @property
    def payouts(self) -> tuple[int, ...] | None:
        """The chips that each hand receives, with any that go back, where `paid` is known."""
        return pots.payouts if (pots := self.pots) else None

    @property
    def reason(self) -> str:
        """Why the best hand wins or ties, as a clause: "a full house beats a flush"."""
        return self.reason_for(self.places.index(1))

    def reason_for(self, player: int) -> str:
        """Return why the hand at index `player` ties, or else beats the next; "" for the last."""
        return _reason(self.hands[player], self.hands)

    def sentence(self, names: Sequence[str]) -> str:
        """Return the outcome and its reason, calling the hands by their `names`."""
        if self.is_hi_lo:
            return " ".join(self._hi_lo_sentences(names))
        if len(self.hands) == 2:
            return judge(*self.hands).sentence(names)
        winners = [names[hand] for hand in self._winners[0]]
        text = tr("{hands} split the pot: {reason}.")
        if len(winners) == 1:
            return tr("{hand} wins: {reason}.").format(hand=winners[0], reason=self.reason)
        return text.format(hands=listed(winners), reason=self.reason)

    def headline(self, names: Sequence[str]) -> tuple[str, str]:
        """Return `sentence` in two parts: who has won, in a few words, and why."""
        high, low = (listed([names[n] for n in half] or [""]) for half in self._winners)
        if self.is_hi_lo and 1 in self.shares:
            _, *why = self._hi_lo_sentences(names)
            return tr("{hand} scoops").format(hand=high), " ".join(why)
        if low:
            return tr("High: {high} · Low: {low}").format(high=high, low=low), self.sentence(names)
        if self.winner:
            return tr("{hand} wins").format(hand=high), self.reason
        text = tr("{hands} split the pot") if len(self.hands) > 2 else tr("A tie")
        return text.format(hands=high), self.reason

    @property
    def _winners(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        everyone, lows = range(len(self.hands)), self.low_places
        return best_of(everyone, self.places), best_of(everyone, lows) if lows else ()

    def _hi_lo_sentences(self, names: Sequence[str]) -> Iterable[str]:
        def called(hands: Sequence[int]) -> str:
            return listed([names[hand] for hand in hands])

        high, low = self._winners
        if 1 in self.shares:
            yield tr("{hand} scoops the pot.").format(hand=called(high))
        text = tr("High to {hands}: {reason}.")
        yield text.format(hands=called(high), reason=self.reason)
        if not low:
            yield tr("Nobody has a low, so the high hand takes all.")
            return
        lows = [hand.low for hand in self.hands if hand.low]
        only = tr("{hand} is the only low").format(hand=max(lows).title)
        text = tr("Low to {hands}: {reason}.")
        yield text.format(hands=called(low), reason=_reason(max(lows), lows) or only)
        for hand, share in enumerate(self.shares):
            if share == 1 / 4:
                yield tr("{hand} is quartered.").format(hand=names[hand])


def compare(
    *hands: Cards,
    board: Cards = (),
    game: str | Game | None = None,
    wild: WildRanks = (),
    paid: Sequence[int] = (),
    folded: Sequence[int] = (),
    ace_low: bool = False,
    a23_first: bool = False,
) -> Comparison:
    """Return the order of two to nine `hands` that share `board`, or raise `ValueError`.

    Each hand is given as `classify` takes cards, or else one text lists them all. `paid` is what
    each hand put in, and `folded` what each other player did. The rest is as for `classify`.

    >>> compare("AsAh", "KdKc", "QsQh", board="2c 7d 9h Kh").places
    (2, 1, 3)
    """
    options = GameOptions.read(game, wild, ace_low=ace_low, a23_first=a23_first)
    return compare_table(read_showdown(hands, board, options), paid, folded)


def compare_table(table: Table, paid: Sequence[int], folded: Sequence[int]) -> Comparison:
    """Return the comparison of a `table` that has been read; bad chips raise `ValueError`."""
    paid, folded = _read_chips(paid), _read_chips(folded)
    if (paid or folded) and len(paid) != len(table.seats):
        text = tr("Give what each of the {hands} hands put in, not {count} amounts")
        raise CardError(text.format(hands=len(table.seats), count=len(paid)))
    if paid and not table.is_finished:
        raise CardError(tr("The pots are paid only once every card has been dealt"))
    hands = (table.game.best_hand(seat.cards, table.board) for seat in table.seats)
    return Comparison(tuple(hands), table.game.is_hi_lo, paid, folded)


def _reason(hand: Hand, among: Sequence[Hand]) -> str:
    if (equals := among.count(hand)) > 1:
        return why_tied(hand, equals)
    worse = [other for other in among if other < hand]
    return judge(hand, max(worse)).reason if worse else ""


def _read_chips(amounts: object) -> tuple[int, ...]:
    found = [*amounts] if isinstance(amounts, Iterable) else [None]
    are_whole = all(isinstance(each, Integral) and 0 <= int(each) <= MOST_CHIPS for each in found)
    if not are_whole or len(found) > 2 * MAX_PLAYERS:
        text = tr("Give each player's chips as a whole number from 0 to {most}")
        raise CardError(text.format(most=f"{MOST_CHIPS:,}"))
    return tuple(int(each or 0) for each in found)
