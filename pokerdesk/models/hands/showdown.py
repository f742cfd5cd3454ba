"""Describes how a desk's poker hands compare: each one's place and why, and what it is paid."""

from collections.abc import Sequence
from dataclasses import replace

from pokerdesk.models.hands.description import DeskDescription, PileDescription
from pokerdesk.models.hands.desk import Desk
from pokerdesk.models.hands.poker_hands import describe_hand, marked_slots
from pokerdesk.models.picker import BOARD
from pokerdesk.poker.comparison import Comparison
from pokerdesk.poker.pots import Pots, describe_pots, settle
from pokerdesk.text import as_sentences, listed, ngettext, pgettext, tr


def describe_hands(desk: Desk) -> DeskDescription:
    """Return the description of `desk`, in any game but Big 2."""
    piles = {hand: describe_hand(desk, hand) for hand in desk.hands}
    hands = [hand for place in desk.live if (hand := piles[place].hand)]
    lone = piles[0].hand if desk.full and not desk.compare else None
    piles[BOARD] = PileDescription(marked_slots(desk.board, lone))
    described = DeskDescription(desk, piles)
    if desk.compare and len(desk.live) == 1:
        return _unopposed(described)
    are_level = len(hands) == len(desk.live) and len({len(hand.cards) for hand in hands}) == 1
    if not (desk.compare and are_level and (desk.dealt or not desk.has_board)):
        return described
    paid, folded = _chips(desk)
    comparison = Comparison(tuple(hands), desk.game.is_hi_lo, paid, folded)
    return _settled(described, comparison) if desk.full else _so_far(described, comparison)


def _chips(desk: Desk) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return what the live players put in, and what the others did; nothing if nobody did."""
    if not any(player.paid for player in desk.players):
        return (), ()
    live, folded = ([p.paid for p in desk.players if p.folded is out] for out in (False, True))
    return tuple(live), tuple(folded)


def _unopposed(described: DeskDescription) -> DeskDescription:
    desk, piles = described.desk, dict(described.piles)
    [winner], (paid, folded) = desk.live, _chips(desk)
    piles[winner] = replace(piles[winner], place=pgettext("badge on a poker hand", "WINS"))
    headline, why = tr("{hand} wins").format(hand=desk.name(winner)), tr("everyone else folded")
    outcome = tr("{hand} wins: {reason}.").format(hand=desk.name(winner), reason=why)
    won = DeskDescription(desk, piles, outcome, "", (winner,), headline, why)
    return _with_pots(won, settle(paid, folded, [1], [None]) if paid else None)


def _so_far(described: DeskDescription, comparison: Comparison) -> DeskDescription:
    """Say only who leads: with cards to come, a hand that is last may be the favourite."""
    desk, piles = described.desk, dict(described.piles)
    first = [hand for hand, place in zip(desk.live, comparison.places, strict=True) if place == 1]
    badge = pgettext("place", "Level") if len(first) > 1 else pgettext("place", "Leads")
    for hand in first:
        piles[hand] = replace(piles[hand], place=badge)
    if len(first) > 1:
        text = tr("{hands} are level so far: {reason}.")
    else:
        text = tr("{hands} leads: {reason}.")
    lead = text.format(hands=listed([*map(desk.name, first)]), reason=comparison.reason)
    return replace(described, piles=piles, lead=lead)


def _settled(described: DeskDescription, comparison: Comparison) -> DeskDescription:
    desk, piles = described.desk, dict(described.piles)
    names, shares = [*map(desk.name, desk.live)], comparison.shares
    for number, hand in enumerate(desk.live):
        place, reason = _badge(comparison, number, desk), _reason(comparison, names, number)
        piles[hand] = replace(piles[hand], place=place, reason=reason)
    best = comparison.places.index(1)
    marked = tr("Marked: the best five of {hand}").format(hand=names[best])
    shown = comparison.hands[best]
    if lows := [hand.low for hand in comparison.hands if hand.low]:
        shown, marked = replace(shown, low=max(lows)), tr("Marked: the best high and low")
    piles[BOARD] = PileDescription(marked_slots(desk.board, shown), note=marked)
    winners = tuple(hand for hand, share in zip(desk.live, shares, strict=True) if share)
    outcome, (headline, why) = comparison.sentence(names), comparison.headline(names)
    settled = DeskDescription(desk, piles, outcome, "", winners, headline, why)
    return _with_pots(settled, comparison.pots)


def _with_pots(described: DeskDescription, pots: Pots | None) -> DeskDescription:
    if pots is None:
        return described
    desk, piles = described.desk, dict(described.piles)
    winners = described.winners
    for hand, chips, back in zip(desk.live, pots.payouts, pots.returned, strict=False):
        parts = {tr("Wins {chips}"): chips - back, tr("{chips} back"): back}
        payout = " · ".join(text.format(chips=f"{n:,}") for text, n in parts.items() if n)
        piles[hand] = replace(piles[hand], payout=payout)
        if chips > back and hand not in described.winners:
            piles[hand] = replace(piles[hand], place=pgettext("badge on a poker hand", "SIDE POT"))
            winners += (hand,)
    everyone = [*desk.live, *(hand for hand in desk.hands if hand not in desk.live)]
    names, why = [*map(desk.name, everyone)], described.why
    if others := winners[len(described.winners) :]:
        side = tr("Side pot money goes to {hands}.").format(hands=listed([*map(desk.name, others)]))
        why = as_sentences(why, side)
    totals = [f"{name}: {chips:,}" for name, chips in zip(names, pots.payouts, strict=False)]
    lines = ([tr("Each player takes"), *totals], *describe_pots(pots, names))
    return replace(described, piles=piles, winners=winners, why=why, pots=lines)


def _badge(comparison: Comparison, hand: int, desk: Desk) -> str:
    place, share, lows = comparison.places[hand], comparison.shares[hand], comparison.low_places
    if lows is not None:
        if share == 1:
            return pgettext("badge on a poker hand", "SCOOPS")
        if share == 1 / 4:
            return pgettext("badge on a poker hand", "QUARTERED")
        return {
            (True, True): pgettext("badge on a poker hand", "HIGH + LOW"),
            (True, False): pgettext("badge on a poker hand", "HIGH"),
            (False, True): pgettext("badge on a poker hand", "LOW"),
        }.get((place == 1, lows[hand] == 1), "")
    if share == 1:
        return pgettext("badge on a poker hand", "WINS")
    if share and desk.has_board:
        return pgettext("badge on a poker hand", "SPLIT POT")
    return (
        pgettext("badge on a poker hand", "TIE"),
        pgettext("place", "2nd"),
        pgettext("place", "3rd"),
        pgettext("place", "4th"),
        pgettext("place", "5th"),
        pgettext("place", "6th"),
        pgettext("place", "7th"),
        pgettext("place", "8th"),
        pgettext("place", "9th"),
    )[place - 1]


def _reason(comparison: Comparison, names: Sequence[str], hand: int) -> str:
    places = comparison.places

    def at(number: int) -> list[str]:
        return [names[n] for n, place in enumerate(places) if place == number and n != hand]

    equals = at(places[hand])
    others = equals or at(places[hand] + 1)
    if not others or comparison.is_hi_lo:
        return ""
    count = len(others)
    if count < 3:
        text = tr("Ties with {hands}: {reason}.") if equals else tr("Beats {hands}: {reason}.")
    elif equals:
        text = ngettext(
            "Ties with {count} other: {reason}.", "Ties with {count} others: {reason}.", count
        )
    else:
        text = ngettext(
            "Beats the next {count} hand: {reason}.",
            "Beats the next {count} hands: {reason}.",
            count,
        )
    return text.format(hands=listed(others), count=count, reason=comparison.reason_for(hand))
