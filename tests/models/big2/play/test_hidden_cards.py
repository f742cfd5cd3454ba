"""Two tables that differ only in cards that a seat cannot see must treat that seat alike."""

from dataclasses import replace
from random import Random

import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import Match
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.bots.levels import LEVELS, choose
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.play import controller as controller_module
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.models.big2.review.review import Review
from pokerdesk.storage.settings import Settings
from tests.helpers import house, played_on, reshuffled, setup_of


@pytest.fixture
def seat_at(qapp, home):
    worker = Worker()
    yield lambda match: Controller(match, Settings(home), worker)
    worker.shutdown()


def twins(shape, level, number, turns):
    """A match with a seat of `level` to move, and the same with its hidden cards reshuffled."""
    rules = house().with_seats(*shape)
    match = played_on(Match.start("key", setup_of(rules=rules, first_deal=number)), turns)
    seat, levels = match.deal.board.turn, ["casual"] * rules.seats
    levels[seat] = level
    match = replace(match, setup=setup_of(*levels, rules=rules, first_deal=number))
    other = reshuffled(match.deal, seat, Random(number))
    assert other.start.hands != match.deal.start.hands
    return match, match.with_record(replace(match.record, deal=other))


def bot_moves(seat_at, qtbot, level):
    """For several positions, the move that the table's bot makes in each twin."""

    def move_in(match):
        controller = seat_at(match)
        controller.step()
        if controller.match is match:
            qtbot.waitSignal(controller.match_changed, timeout=20_000).wait()
        return controller.match.deal.board.history[-1]

    return [
        [move_in(match) for match in twins(shape, level, number, turns)]
        for number, shape in enumerate(SHAPES, 1)
        for turns in (0, 5, 10)
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_moves_differently(seat_at, qtbot, level, quick_search):
    assert all(move == twin for move, twin in bot_moves(seat_at, qtbot, level))


def test_a_bot_that_is_shown_hidden_cards_is_caught(seat_at, qtbot, monkeypatch):
    def peeking(match):
        view = match.deal.view()
        hidden = match.deal.view(view.board.next_seat(view.seat)).mask
        return match.play(cards_of(choose("random", view, hidden)))

    monkeypatch.setattr(controller_module, "_after_bot_move", peeking)
    assert any(move != twin for move, twin in bot_moves(seat_at, qtbot, "random"))


@pytest.mark.parametrize("shape", [(4, 13), (2, 13)])
def test_the_hint_and_the_grade_are_the_same(quick_search, seat_at, qtbot, shape):
    def coached(match):
        controller, seat = seat_at(match), match.deal.board.turn
        hand = HandModel(controller, {})
        hand.hint()
        qtbot.waitUntil(lambda: hand.last_hint is not None, timeout=20_000)
        hint = hand.raised, hand.advice
        controller.play(cards_of(controller.view.legal[-1]))
        review = Review(played_on(controller.match), seat, controller.worker)
        review.run()
        qtbot.waitUntil(lambda: 0 in review.verdicts, timeout=20_000)
        review.cancel()
        return hint, review.verdicts[0], review.chances[0]

    openings = (twins(shape, None, number, 0) for number in range(1, 99))
    match, twin = next(pair for pair in openings if len(pair[0].deal.view().legal) > 3)
    assert coached(match) == coached(twin)
