"""Reads what is typed or pasted on the Hands tab: cards, a range, or "A vs B vs C"."""

from dataclasses import replace

from pokerdesk.cards.notation import parse_cards, split_versus
from pokerdesk.models.hands.desk import BOARD, Desk, Place
from pokerdesk.models.hands.mode import Mode
from pokerdesk.poker.ranges import Range, is_range, read_hand_or_range


def write(desk: Desk, place: Place, text: str) -> Desk:
    """Return `desk` with `text` read into `place`, or raise `CardError`.

    "A vs B vs C" sets every hand, and so the number of players. A lone player's seven cards, or
    nine in Omaha, run on into the board.

    >>> write(Desk(Mode.HOLDEM), 0, "AsAh vs KdKc vs Qs").pile(2)
    (<Qs>,)
    """
    sides = split_versus(text)
    if len(sides) == 1:
        return _write_one(desk, place, text)
    cleared = replace(desk.clear(), board=desk.board, dead=desk.dead)
    desk = cleared.with_players(len(sides))
    for hand, side in enumerate(sides):
        desk = _write_one(desk, hand, side)
    return desk.activate(0)


def _write_one(desk: Desk, place: Place, text: str) -> Desk:
    may_be_range = place >= 0 and desk.mode.has_board and (desk.takes_ranges or is_range(text))
    cards = read_hand_or_range(text, desk.mode.game) if may_be_range else parse_cards(text)
    if isinstance(cards, Range):
        return desk.put_range(place, cards)
    own = desk.mode.own_cards
    if desk.mode.has_board and not desk.compare and place == 0 and len(cards) > own:
        return desk.put(BOARD, ()).put(0, cards[:own]).put(BOARD, cards[own:])
    desk = desk.put(place, cards)
    return desk.activate(1 - place) if desk.mode is Mode.BIG2 and cards else desk
