import pytest

from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.match import Match
from pokerdesk.big2.rules import preset
from tests.helpers import house, played_on, setup_of


def whole(setup):
    match = played_on(Match.start("key", setup))
    while not match.over:
        match = played_on(match.next_deal())
    return match


def test_a_match_ends_after_its_deals():
    match = whole(setup_of(deals=3, first_deal=7))
    assert [record.number for record in match.records] == [7, 8, 9]
    assert sum(match.totals) == 0
    assert [match.totals[seat] for seat in match.leaders] == [max(match.totals)]
    with pytest.raises(RuleError, match="over"):
        match.next_deal()


def test_a_match_ends_with_the_deal_that_reaches_the_target():
    match = whole(setup_of(deals=1000, target=60))
    assert max(match.totals) >= 60 > max(Match("key", match.setup, match.records[:-1]).totals)


@pytest.mark.parametrize("name", ["puso-dos", "hong-kong"])
def test_the_winner_leads_only_under_that_rule(name):
    first = played_on(Match.start("key", setup_of(rules=preset(name))))
    deal = first.next_deal().deal
    assert deal.board.free_lead is (name == "hong-kong")
    lowest = next(seat for seat in range(4) if preset(name).deck[0] in deal.hand(seat))
    assert deal.board.turn == (first.deal.board.winner if deal.board.free_lead else lowest)


def test_undo_returns_to_each_decision_and_skips_forced_passes():
    match = played_on(Match.start("key", setup_of()))
    mine = [at for at in match.deal.moments() if at.board.turn == 0 and not at.over]
    decisions = [at for at in mine if at.view().legal != (None,)]
    assert len(decisions) < len(mine)
    for expected in reversed(decisions):
        match = match.undo()
        assert (match.deal, match.record.assisted, match.record.attempt) == (expected, True, 2)
    assert not match.can_undo
    assert match.undo() is match


def test_replay_deals_the_same_cards_as_another_attempt():
    start = Match.start("key", setup_of())
    again = played_on(start).replay()
    assert (again.deal, again.totals, again.record.assisted) == (start.deal, (0, 0, 0, 0), True)
    assert again.attempt_key != start.attempt_key


def test_under_penalties_a_match_ends_when_someone_has_lost_the_target():
    match = whole(setup_of(rules=preset("indonesia"), deals=1000, target=30))
    assert min(match.totals) <= -30 < min(Match("key", match.setup, match.records[:-1]).totals)
    assert match.totals[match.leaders[0]] == max(match.totals)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_undo_and_replay_go_back_through_the_exchange_of_any_deal(seats):
    setup = setup_of(*[None] * seats, rules=house(seats=seats, exchange=True))
    second = played_on(Match.start("key", setup)).next_deal()
    alone = Match("key", setup, second.records[1:])
    assert second.deal.board.exchanging
    for match in (second, alone):
        assert played_on(match, 1).undo().deal == played_on(match, 9).replay().deal == second.deal
