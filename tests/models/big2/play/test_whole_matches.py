from dataclasses import replace

import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import Match
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.bots.levels import choose
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.models.big2.play.hand import HandModel
from tests.helpers import house, played_by_seats, setup_of

SCORINGS = "winner-collects", "places", "settle", "penalties", "winner-only"


def wait_for(qtbot, controller, condition):
    while not condition():
        qtbot.waitSignal(controller.changed, timeout=20_000).wait()


def both_deals(match):
    return played_by_seats(played_by_seats(match).next_deal())


@pytest.mark.parametrize(("shape", "scoring"), [*zip(SHAPES, SCORINGS, strict=True)], ids=str)
def test_a_whole_match_by_picking_cards_against_the_timer(qtbot, run_table, shape, scoring):
    rules = house(scoring=scoring, exchange=True).with_seats(*shape)
    levels = (None, "casual", "random", "expert")[: rules.seats]
    controller = run_table(match := Match.start("key", setup_of(*levels, rules=rules, deals=2)))
    hand = HandModel(controller, {})
    while not controller.match.over:
        if controller.phase is Phase.PERSON:
            wanted = set(
                cards_of(choose("casual", controller.view, controller.match.record.number))
            )
            for card in wanted:
                if card not in hand.raised:
                    hand.pick(card)
            hand.play(hand.raised)
        else:
            controller.next_deal()
        wait_for(qtbot, controller, lambda: controller.phase is not Phase.BOT)
    assert controller.match == both_deals(match)


def test_a_table_of_bots_deals_again_by_itself_and_each_plays_as_its_character(qtbot, run_table):
    players = tuple(CHARACTERS[key].player for key in ("pip", "bao", "luna", "kiko"))
    controller = run_table(match := Match.start("key", replace(setup_of(deals=2), players=players)))
    wait_for(qtbot, controller, lambda: controller.match.over)
    assert controller.match == both_deals(match)
