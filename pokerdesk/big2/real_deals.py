"""The ending of a deal played with real cards, as people report it, and whether it can be so."""

from collections.abc import Sequence
from typing import NamedTuple

from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.settlement import Finish, Left, Settlement, settle_left
from pokerdesk.text import tr

TWOS_IN_DECK = 4
_SMALLEST_BOMB = 4


class RealDeal(NamedTuple):
    """How a deal ended, by seat."""

    out: tuple[int, ...]
    """The winner or, under `places`, every seat but the last, in the order that they went out."""
    left: tuple[Left, ...]
    finish: Finish = Finish()
    pays_all: int | None = None

    def settlement(self, rules: Rules) -> Settlement:
        """Return its result under `rules`."""
        return settle_left(rules, *self)


class Questions(NamedTuple):
    """Which facts of an ending change the points under some rules."""

    places: bool
    cards: bool
    twos: bool
    bombs: bool
    big_finish: bool
    last_twos: bool


def questions(rules: Rules) -> Questions:
    """Return what must be asked about a deal to score it under `rules`."""
    counted = rules.counts_penalties
    return Questions(
        places=rules.scoring == "places",
        cards=counted,
        twos=counted and rules.twos_double,
        bombs=counted and rules.bombs_double,
        big_finish=counted and rules.finish_doubles,
        last_twos=rules.scoring == "winner-only",
    )


def check_ending(rules: Rules, deal: RealDeal, names: Sequence[str]) -> None:
    """Raise `RuleError` if no deal under `rules` ends as `deal` does, among `names`."""
    out, left, finish, pays_all = deal
    if not out:
        raise RuleError(tr("Nobody has gone out: one player must have no cards left."))
    if rules.scoring != "places" and len(out) > 1:
        text = tr("Only one player goes out, not both {first} and {second}.")
        raise RuleError(text.format(first=names[out[0]], second=names[out[1]]))
    if pays_all == out[0]:
        raise RuleError(tr("{name} went out, so cannot pay for all.").format(name=names[out[0]]))
    for name, hand in zip(names, left, strict=True):
        if hand.cards > rules.hand_size or hand.twos or hand.bomb:
            check_hand(rules, hand, name)
    if rules.has_odd_card:
        full = [
            name for name, hand in zip(names, left, strict=True) if hand.cards > rules.hand_size
        ]
        if len(full) > 1:
            text = tr("{first} and {second} cannot both have the odd card.")
            raise RuleError(text.format(first=full[0], second=full[1]))
    if (twos := finish.twos + sum(hand.twos for hand in left)) > TWOS_IN_DECK:
        raise RuleError(tr("That makes {count} twos, and the deck has four.").format(count=twos))


def check_hand(rules: Rules, hand: Left, name: str) -> None:
    """Raise `RuleError` if `name` cannot be left with `hand` under `rules`."""
    cards, twos, bomb = hand
    if cards > rules.largest_hand:
        text = tr("{name} cannot have {count} cards left: a hand has {most} at most.")
    elif twos > cards:
        text = tr("{name} has more twos than cards left.")
    elif bomb and cards < _SMALLEST_BOMB + twos % TWOS_IN_DECK:
        text = tr("{name} has too few cards left to hold a bomb.")
    else:
        return
    raise RuleError(text.format(name=name, count=cards, most=rules.largest_hand))
