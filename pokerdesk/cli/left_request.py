"""The engine protocol's `left`: scores a deal from what each seat had left."""

from typing import Any

from pokerdesk.big2.errors import RuleError, wrong
from pokerdesk.big2.plays import identify
from pokerdesk.big2.reading import fields, read_cards, read_list, read_whole
from pokerdesk.big2.real_deals import RealDeal, check_ending, questions
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.settlement import Finish, Left, finish_on, left_in
from pokerdesk.cards import Card
from pokerdesk.cards.notation import distinct

_DEFAULTS: dict[str, object] = {"rules": {}, "pays_all": None, "last_play": None, "out": None}
_UNUSED = dict.fromkeys(("level", "seed"))
"""A program may send these with every request."""


def scores_from_left(request: object) -> list[int]:
    """Return each seat's points for a `request` that has "left", or raise `ValueError`."""
    values = fields(request, "request", ("left",), _DEFAULTS | _UNUSED)
    rules, hands = Rules.from_json(values["rules"]), read_list(values["left"], "left")
    if len(hands) != rules.seats:
        raise wrong("left", f"a list with an entry for each of {rules.seats} seats", hands)
    shown = [read_cards(hand, "left[]") if isinstance(hand, list) else [] for hand in hands]
    last = values["last_play"]
    last_play = None if last is None else read_cards(last, "last_play")
    distinct([card for cards in (*shown, last_play or ()) for card in cards])
    left = tuple(
        left_in(rules, cards) if isinstance(hand, list) else _counted(rules, hand)
        for hand, cards in zip(hands, shown, strict=True)
    )
    payer = values["pays_all"]
    pays_all = None if payer is None else read_whole(payer, "pays_all", 0, rules.seats - 1)
    deal = RealDeal(_out(rules, left, values["out"]), left, _finish(rules, last_play), pays_all)
    check_ending(rules, deal, [f"seat {seat}" for seat in range(rules.seats)])
    return list(deal.settlement(rules).points)


def _counted(rules: Rules, value: object) -> Left:
    count, asked = read_whole(value, "left[]", 0, rules.largest_hand), questions(rules)
    if count and (asked.twos or (asked.bombs and count >= 4)):
        rule = "twos_double" if asked.twos else "bombs_double"
        raise RuleError(f'"{rule}" needs the cards that are left, not a count of {count}')
    return Left(count)


def _out(rules: Rules, left: tuple[Left, ...], given: Any) -> tuple[int, ...]:  # noqa: ANN401
    """Return the seats with no cards, in any order that is `given`."""
    empty = [seat for seat, hand in enumerate(left) if not hand.cards]
    if rules.scoring == "places" and len(empty) != rules.seats - 1:
        raise RuleError('Under "places" play goes on until only one seat has cards left')
    if given is None:
        if rules.scoring == "places" and len(empty) > 1:
            raise RuleError(
                'Under "places", "out" must list the seats in the order that they went out'
            )
        return tuple(empty)
    out = [read_whole(seat, "out[]", 0, rules.seats - 1) for seat in read_list(given, "out")]
    if sorted(out) != empty:
        raise wrong("out", "the seats that have no cards left", given)
    return tuple(out)


def _finish(rules: Rules, cards: list[Card] | None) -> Finish:
    if cards is None:
        return Finish()
    if not cards or not (play := identify(cards, rules)) or rules.is_banned_last(play.mask):
        raise wrong("last_play", "a play to go out on", [card.code for card in cards])
    return finish_on(play)
