import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.bots.characters import bot_called
from pokerdesk.bots.levels import choose
from pokerdesk.cards.notation import parse_cards
from pokerdesk.coach.analysis import win_chance
from pokerdesk.coach.reads import reads
from tests.helpers import house, position

pytestmark = pytest.mark.usefixtures("fewer_guesses")


def test_weak_opponents_raise_the_chance_and_are_read_by_name():
    deal, table = Deal.numbered(house(), 1), [*map(bot_called, ("ming", "pip", "bao", "luna"))]
    while len((view := deal.view()).legal) == 1 or view.seat or len(view.hand) > 11:
        deal = deal.play(cards_of(choose("casual", view)))
    assert win_chance(view, [bot_called("random")] * 4) > win_chance(view) + 0.1
    found = reads(view, table)
    assert [read.name for read in found] == ["Pip", "Bao", "Luna"]
    assert "Saves her 2s" in found[2].text
    assert all(not view.rules.mask(read.cards) & ~view.unseen for read in found)


def test_a_read_gives_the_pass_that_bears_on_the_hint_and_a_beginners_blind_spot():
    hands = "3c 4c 5d 6h 7s 8c 9d Th Jc Qc Kd", "3s 3d 5c 6c 9s Js", "4s 4h 7d 8d Ts Ac"
    deal, table = position(*hands), [*map(bot_called, ("ming", "pip", "luna"))]
    for cards in ("3c", "", "", "4c 5d 6h 7s 8c", "", ""):
        deal = deal.play(parse_cards(cards) if cards else ())
    pip, luna = reads(deal.view(), table)
    assert pip.text.endswith("Overlooks straights and flushes.")
    assert "Overlooks" not in luna.text
