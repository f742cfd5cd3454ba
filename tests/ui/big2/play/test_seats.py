import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import Match
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.bots import expert
from pokerdesk.cards import DECK
from pokerdesk.models.big2.play.controller import Phase
from tests.helpers import house, played_on, setup_of


def assert_nothing_hidden_shows(table, seat=None):
    deal, text = table.match.deal, table.accessible_text()
    known = {deal.board.odd_card, *(deal.hand(seat) if seat is not None else ())}
    if (swap := deal.start.exchange) and seat in (swap.loser, swap.winner):
        known |= {swap.given, swap.returned}
    played = {card for _, play in deal.board.history for card in cards_of(play)}
    hidden = set(DECK) - known - played
    assert not hidden & table.page.felt.sprites.faces()
    for card in hidden:
        assert card.name not in text
        assert str(card) not in text


@pytest.mark.parametrize(
    "levels", [(None, None), (None, "casual", None), (None, None, "casual", None)]
)
def test_the_curtain_hides_every_hand_until_the_next_person_is_there(open_table, levels):
    table = open_table(Match.start("key", setup_of(*levels, rules=house(seats=len(levels)))))
    table.settle()
    for turn in range(5):
        seat = table.match.deal.board.turn
        assert table.phase is Phase.CURTAIN
        assert table.match.setup.names[seat] in table.page.overlays.curtain.title.text()
        table.press("C", "S", "A", "H", "P", "Return")
        assert_nothing_hidden_shows(table)
        table.click(table.page.overlays.curtain.button)
        assert set(table.page.hand.cards) == set(table.match.deal.hand(seat))
        before = table.match.deal
        table.press("C", "Ctrl+Z")
        assert table.match.deal == before
        table.take_turn()
        if turn == 3:
            table.press("Ctrl+Z", "Ctrl+Z")
            assert table.match.deal == before


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_one_person_sees_only_their_own_hand(open_table, shape):
    match = Match.start("key", setup_of(rules=house().with_seats(*shape)))
    table = open_table(match, coach_tracker=False)
    table.settle()
    for _ in range(2):
        assert_nothing_hidden_shows(table, 0)
        table.take_turn()


def test_in_hot_seat_only_the_two_who_exchange_see_the_cards(open_table):
    rules = house(seats=3, hand_size=13, exchange=True)
    match = played_on(Match.start("key", setup_of(None, None, None, rules=rules))).next_deal()
    table = open_table(match, coach_tracker=False)
    notes = {}
    while len(notes) < 3:
        seat, board = table.match.deal.board.turn, table.match.deal.board
        if table.phase is Phase.CURTAIN:
            assert_nothing_hidden_shows(table)
            table.click(table.page.overlays.curtain.button)
        assert_nothing_hidden_shows(table, seat)
        if not board.exchanging:
            notes[seat] = table.prompt.note
        table.take_turn()
    loser, winner, given, returned = table.match.deal.start.exchange
    lost, won = match.setup.names[loser], match.setup.names[winner]
    assert notes == {
        loser: f"You gave {given} to {won}, and got {returned} back",
        winner: f"You got {given} from {lost}, and gave {returned} back",
        3 - loser - winner: f"{lost} and {won} exchanged a card",
    }


def test_spectators_pause_step_and_open_the_hands(open_table):
    table = open_table(Match.start("key", setup_of(*["casual"] * 4, deals=2)), speed="slow")
    table.click(table.buttons["pause"])
    table.click(table.page.footer.speed.button("instant"))
    table.click(table.buttons["step"])
    table.press(".")
    assert len(table.match.deal.board.history) == 2
    assert table.prompt.line.startswith("Paused")
    assert_nothing_hidden_shows(table)
    table.click(table.page.footer.open_hands)
    assert set(table.match.deal.hand(2)) < table.page.felt.sprites.faces()
    table.press("K")
    table.wait(lambda: len(table.match.deal.board.history) > 3)
    table.page.controller.load(played_on(table.match))
    assert table.page.overlays.result.isVisible()
    table.wait(lambda: len(table.match.records) == 2)


def test_the_table_waits_while_the_other_tab_is_in_front(open_table):
    table = open_table(Match.start("key", setup_of(*["casual"] * 4)))
    table.window.show_tab("hands")
    assert not table.tab.kept_page("table").controller._timer.isActive()
    table.window.show_tab("table")
    table.wait(lambda: table.match.deal.board.history)


def test_missing_weights_stop_the_table_with_a_message(open_table, monkeypatch, tmp_path):
    monkeypatch.setattr(expert, "resource", lambda name: tmp_path / name)
    expert.load_policy.cache_clear()
    table = open_table()
    table.tab.kept_page("table").controller.load(Match.start("key", setup_of(*["expert"] * 4)))
    table.settle()
    assert "weights are missing" in table.prompt.note
    assert not table.match.deal.board.history
    monkeypatch.undo()
    table.click(table.buttons["step"])
    table.wait(lambda: table.match.deal.board.history)


def test_the_match_survives_an_unexpected_error_in_a_bot(open_table, monkeypatch, qtbot):
    table = open_table()
    monkeypatch.setattr("pokerdesk.models.big2.play.controller.choose_for", lambda *args: 1 / 0)
    with qtbot.captureExceptions() as errors:
        table.tab.kept_page("table").controller.load(
            Match.start("key", setup_of(*["casual"] * 4, deals=1))
        )
        table.settle()
    assert [kind for kind, _, _ in errors] == [ZeroDivisionError]
    monkeypatch.undo()
    table.click(table.buttons["step"])
    table.wait(lambda: len(table.match.deal.board.history) > 4)
