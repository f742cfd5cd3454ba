"""The coach's model of each opponent, against the real bots."""

import numpy as np
import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import preset
from pokerdesk.bots.batch.bits import by_rank
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.from_view import batch_seat, single_deal_batch
from pokerdesk.bots.batch.habits import chooser
from pokerdesk.bots.characters import bot_called, choose_for, habit_of
from pokerdesk.bots.levels import choose
from pokerdesk.bots.search.tells import guess_by_tells
from pokerdesk.bots.styles import Habit
from tests.helpers import play_of, position


def moments(bot, deals):
    for number in range(deals):
        deal = Deal.numbered(preset().with_seats(4 - number % 2), number)
        while not deal.over:
            yield deal, (move := choose_for(bot, deal.view()))
            deal = deal.play(cards_of(move))


def agreement(name, deals):
    bot, same = bot_called(name), []
    for deal, move in moments(bot, deals):
        if len((view := deal.view()).legal) > 1:
            batch = single_deal_batch(view)
            (row,) = chooser(habit_of(bot), FeatureEncoder(batch))(batch, batch.choices())
            same.append(view.legal[row] == move)
    return np.mean(same)


@pytest.mark.parametrize(
    ("name", "least"),
    [("pip", 1), ("bao", 1), ("kiko", 0.9), ("luna", 0.9), ("mago", 0.9), ("sol", 0.9)],
)
def test_a_characters_twin_makes_its_moves(name, least):
    assert agreement(name, 2) >= least


def test_a_beginner_is_read_as_holding_nothing_above_a_single_that_it_passed_on():
    deal = position("3c 4c Qd", "5d 6h 7s", "8h Ks 2d", "9d Ah Ts")
    queen = play_of("Qd", deal.board.rules)
    view = deal.play(queen.cards).play(()).view(0)

    def share_higher(level):
        hands = guess_by_tells(view, [Habit(level)] * 4, 64, np.random.default_rng(0))
        assert (np.bitwise_count(hands.T) == view.board.counts).all()
        assert (hands[1:].sum(axis=0) == np.bitwise_or.reduce(hands[1:]) & view.unseen).all()
        return np.mean(hands[1] > queen.mask)

    assert share_higher("beginner") < 0.05 < 0.3 < share_higher("random")


def test_a_beginner_is_read_as_holding_no_full_house_after_passing_on_a_flush():
    deal = position("3s 4s 7s 8s Qs 3d", "5d 6s 7c 7h 8c 9s Th Td Kd", "Ts", "8h 9h Qh Qd")
    view = deal.play(deal.view().legal[-1].cards).play(()).view(0)
    tens = view.rules.mask(card for card in view.rules.deck if card.code in ("Ts", "Th", "Td"))

    def share_with_three_tens(level):
        hands = guess_by_tells(view, [Habit(level)] * 4, 256, np.random.default_rng(0))
        return np.mean(hands[1] & tens == tens)

    assert share_with_three_tens("beginner") < 0.1 < 0.15 < share_with_three_tens("random")


def test_the_guessed_hands_of_a_lone_opponent_are_as_high_as_its_real_ones():
    luna, excess = bot_called("luna"), []
    for number in range(100):
        deal = Deal.numbered(preset().with_seats(2), number)
        while min(deal.board.counts) > 6:
            deal = deal.play(cards_of(choose_for(luna, deal.view())))
        view, rng = deal.view(0), np.random.default_rng(number)
        guessed = guess_by_tells(view, [habit_of(luna)] * 4, 8, rng)[batch_seat(view, 1)]
        held = by_rank(np.append(view.rules.mask(deal.hand(1)), guessed))
        real, *guesses = held @ np.arange(13) / deal.board.counts[1]
        excess.append(real - np.mean(guesses))
    assert abs(np.mean(excess)) < 0.42  # ranks a card: three standard errors


def test_the_master_takes_a_forced_win():
    view = position("4c Ac Ad", "9h", "5d 6d 7d 8s Ts Qs", "5h 6h 7h 8h Js Ks").view()
    assert choose("master", view) == play_of("Ac Ad", view.rules)
