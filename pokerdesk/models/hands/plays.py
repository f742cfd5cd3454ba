"""Describes a desk of Big 2 plays: what each play is, and which beats which.

It brings in the whole rule book, so it is imported only once Big 2 is chosen.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pokerdesk.big2.beating import which_beats
from pokerdesk.big2.explain import example_plays
from pokerdesk.big2.plays import Kind, Play, identify
from pokerdesk.big2.random_plays import random_play, random_rivals
from pokerdesk.big2.refusals import not_a_play
from pokerdesk.big2.rules import Rules, preset
from pokerdesk.big2.words import kind_title, play_title
from pokerdesk.cards.card import Card, show
from pokerdesk.models.hands.dealing import with_example
from pokerdesk.models.hands.description import DeskDescription, PileDescription, Slot
from pokerdesk.models.hands.desk import Desk, Pile
from pokerdesk.text import as_sentences, pgettext, tr


def rules_of(desk: Desk) -> Rules:
    """Return the rules that the plays of `desk` are judged by."""
    return desk.rules or preset()


def describe_plays(desk: Desk) -> DeskDescription:
    """Return the description of `desk`, whose two hands are plays."""
    rules = rules_of(desk)
    cards = [rules.sort(desk.pile(hand)) for hand in desk.hands]
    first, second = plays = [identify(pile, rules) if pile else None for pile in cards]
    piles = {hand: _describe(cards[hand], plays[hand], rules) for hand in desk.hands}
    if not (first and second):
        return DeskDescription(desk, piles)
    winner, why = which_beats(first, second, rules)
    if winner is None:
        return _with_outcome(DeskDescription(desk, piles), tr("Neither beats the other"), why)
    beats = tr("{winner} beats {loser}").format(
        winner=desk.name(winner), loser=desk.name(1 - winner)
    )
    piles[winner] = replace(piles[winner], place=pgettext("badge on a Big 2 play", "HIGHER"))
    return _with_outcome(DeskDescription(desk, piles, winners=(winner,)), beats, why)


def _with_outcome(described: DeskDescription, headline: str, why: Sequence[str]) -> DeskDescription:
    outcome = as_sentences(headline, *why)
    return replace(described, outcome=outcome, headline=headline, why=as_sentences(*why))


def deal_plays(desk: Desk, random: Random) -> Desk:
    """Return `desk` with two random plays of one size."""
    first, second = random_rivals(rules_of(desk), random)
    return desk.clear().put(0, first.cards).put(1, second.cards)


def deal_example_play(desk: Desk, wanted: Kind, random: Random) -> Desk:
    """Return `desk` with a play of the `wanted` kind in the active hand, or raise `CardError`."""

    def find(taken: list[Card]) -> Pile | None:
        play = random_play(wanted, rules_of(desk), random, taken)
        return play.cards if play else None

    desk = with_example(desk, find)
    return desk if desk.pile(1) else desk.activate(1)


def kinds_of_play(desk: Desk) -> list[tuple[Kind, str, str]]:
    """Return each kind of play that the rules allow, highest first, with its name and example."""
    plays = reversed(example_plays(rules_of(desk)))
    return [(play.kind, kind_title(play.kind), show(play.cards)) for play in plays]


def _describe(cards: Pile, play: Play | None, rules: Rules) -> PileDescription:
    if play and play.kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        after_top = cards.index(play.key) + 1  # A-2-3-4-5 is sorted as 3-4-5-A-2
        cards = cards[after_top:] + cards[:after_top]
    slots = tuple(map(Slot, cards))
    if not cards:
        return PileDescription(slots, tr("No cards yet"), tr("Pick one to five cards"))
    if play is None:
        return PileDescription(slots, tr("Not a play"), not_a_play(cards, rules))
    if play.kind is Kind.SINGLE:
        return PileDescription(slots, kind_title(play.kind), play_title(play), category=play.kind)
    note = tr("A bomb under these rules") if play.bomb else ""
    return PileDescription(slots, play_title(play), note=note, category=play.kind)
