import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.bots.levels import choose
from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.play.events import (
    Dealt,
    Exchanged,
    LastCard,
    Loaded,
    Passed,
    Played,
    Settled,
    TrickWon,
    Undone,
    WentOut,
)
from pokerdesk.storage.settings import Settings
from tests.helpers import house, play_of, played_on, position, setup_of


@pytest.fixture
def watch(qapp, home):
    def watch(match):
        controller, events = Controller(match, Settings(home), Worker()), []
        controller.happened.connect(events.append)
        controller.abandoned.connect(events.append)
        return controller, events

    return watch


def test_a_deal_for_places_is_told_event_by_event(watch):
    deal = position("9c", "3c Kd", "4c 6c 7d", rules=house(scoring="places"))
    rules = deal.board.rules
    setup = setup_of(None, None, None, rules=rules)
    controller, events = watch(Match("key", setup, (DealRecord(1, deal),)))
    for cards in ("9c", "", "", "3c", "4c", "Kd"):
        controller.reveal()
        controller.play(parse_cards(cards))
    assert events == [
        Played(0, play_of("9c", rules)),
        WentOut(0, 1),
        Passed(1),
        Passed(2),
        TrickWon(0, leader=1),
        Played(1, play_of("3c", rules)),
        LastCard(1),
        Played(2, play_of("4c", rules)),
        Played(1, play_of("Kd", rules)),
        WentOut(1, 2),
        Settled(controller.match.record.settlement),
    ]


def test_dealing_exchanging_undoing_replaying_and_loading(watch):
    setup = setup_of(None, None, rules=house(seats=2, exchange=True))
    controller, events = watch(played_on(Match.start("key", setup)))
    controller.next_deal()
    loser, winner = controller.match.deal.start.exchange[:2]
    controller.reveal()
    controller.play(cards_of(choose("casual", controller.view)))
    controller.undo()
    begun = controller.match
    controller.replay()
    controller.load(Match.start("other", setup))
    exchanged = Exchanged(loser, winner)
    assert events == [Dealt(), exchanged, Undone(), begun, Dealt(again=True), Loaded()]


def test_a_dragon_is_dealt_and_settled_at_once(watch):
    setup = setup_of(rules=house(dragon=True), first_deal=2214)
    controller, events = watch(played_on(Match.start("key", setup)))
    controller.next_deal()
    assert events == [Dealt(), WentOut(2, 1), Settled(controller.match.record.settlement)]
