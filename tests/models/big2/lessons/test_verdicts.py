"""Proves what the lessons call right and wrong, from no more than the screen shows."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.plays import plays_in
from pokerdesk.big2.view import View
from pokerdesk.bots.endgame import Endgame
from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.big2.lessons.course import lessons

EXAMPLES = {
    f"{lesson.key}-{number}": (lesson, example)
    for lesson in lessons()
    for number, example in enumerate(lesson.examples, 1)
}


def moments(deal, steps):
    """Each step with each deal in which it can come up; last, None with each ending."""
    if not steps:
        yield None, deal
        return
    yield steps[0], deal
    for move in steps[0].moves:
        if move.issubset(deal.hand(0)):
            after = deal.play(move)
            for reply in steps[0].replies:
                after = after.play(parse_cards(reply))
            yield from moments(after, steps[1:])


def possible_cards(view, opponents):
    """By seat, the mask of the cards that it may hold.

    A pass on a single rules out higher cards if it was Kiko's, or was made with one card left.
    """
    masks, top = dict.fromkeys((1, 2, 3), view.unseen), None
    for number, (seat, play) in enumerate(view.board.history):
        top = play or top
        if seat and not play and len(top.cards) == 1:
            later = [turn.play for turn in view.board.history[number:] if turn.seat == seat]
            held = view.board.counts[seat] + sum(len(cards_of(each)) for each in later)
            if held == 1 or opponents[seat - 1] == "kiko":
                masks[seat] &= top.mask - 1
    return masks


def is_sure(view, move, left, possible):
    """Whether `move` is sure to end with at most `left` cards, by trying every lie and play."""
    rules, known = view.rules, {}
    plays = cache(lambda mask: plays_in(rules.cards(mask), rules)[::-1])

    def can_be_dealt(board):  # Hall's condition
        for seats in (group for size in (1, 2, 3) for group in combinations(possible, size)):
            pool = {card for seat in seats for card in rules.cards(possible[seat] & ~board.played)}
            if len(pool) < sum(board.counts[seat] for seat in seats):
                return False
        return True

    def holds(board):
        if board.counts[0] <= left or board.over:
            return board.counts[0] <= left
        key = board.played, board.counts, board.turn, board.to_beat, board.passed
        if key not in known:
            on, seat = board.to_beat, board.turn
            moves = [
                play
                for play in plays(possible[seat] if seat else view.mask)
                if not play.mask & board.played
                and len(play.cards) <= board.counts[seat]
                and (not on or play.beats(on))
            ]
            boards = filter(can_be_dealt, map(board.after, moves + [None] * bool(on)))
            known[key] = (all if seat else any)(map(holds, boards))
        return known[key]

    return holds(view.board.after(move))


@pytest.mark.parametrize(("lesson", "example"), EXAMPLES.values(), ids=EXAMPLES)
def test_a_step_that_corrects_takes_every_best_move_and_no_other(lesson, example):
    found = list(moments(example.deal(), example.steps))
    (left,) = {deal.board.counts[0] for step, deal in found if not step}
    assert all(deal.over != bool(step) for step, deal in found)
    assert bool(left) == (lesson.key == "cutting-losses")
    for step, deal in found:
        if not step or not step.correction:
            continue
        view = deal.view()
        right = [move for move in view.legal if frozenset(cards_of(move)) in step.moves]
        wrong = [move for move in view.legal if move not in right]
        assert right
        assert wrong
        if not lesson.is_advanced:
            # No grid is shown, so any card may be out. One lie is enough to refute a move.
            uncounted = View(replace(view.board, played=0), 0, view.hand)
            assert all(map(Endgame(uncounted).wins, right))
            possible = {seat: deal.view(seat).mask for seat in (1, 2, 3)}
        elif lesson.key == "reading-passes" or left:
            possible = possible_cards(view, lesson.opponents)
            assert all(is_sure(view, move, left, possible) for move in right)
            assert not left or not any(is_sure(view, move, left - 1, possible) for move in right)
        else:
            assert all(Endgame(view).wins(move) for move in right)
            possible = possible_cards(view, lesson.opponents)
        assert [move for move in wrong if is_sure(view, move, left, possible)] == [], step.says


@pytest.mark.parametrize("name", ["reading-passes-1", "reading-passes-2"])
def test_no_move_is_sure_without_reading_the_passes(name):
    _, example = EXAMPLES[name]
    view = next(
        deal for step, deal in moments(example.deal(), example.steps) if step.correction
    ).view()
    anywhere = dict.fromkeys((1, 2, 3), view.unseen)
    assert not any(is_sure(view, move, 0, anywhere) for move in view.legal)


@pytest.mark.parametrize(
    ("name", "paid", "other", "risked"),
    [("cutting-losses-1", 9, ["", "Qs"], 20), ("cutting-losses-2", 4, ["3d", "As"], 22)],
)
def test_the_losses_quoted_are_the_engines(name, paid, other, risked):
    _, example = EXAMPLES[name]
    *_, (_, ending) = moments(deal := example.deal(), example.steps)
    for move in other:
        deal = deal.play(parse_cards(move))
    assert (ending.settlement().points[0], deal.settlement().points[0]) == (-paid, -risked)
    assert f"pay {paid}" in example.summary
    assert str(risked) in example.summary


def test_nobody_passes_out_of_character_and_all_that_is_pointed_at_can_be_seen():
    for lesson, example in EXAMPLES.values():
        for step, deal in moments(example.deal(), example.steps):
            view = deal.view(0)
            if step:
                unseen = view.rules.cards(view.unseen) if lesson.is_advanced else ()
                shown = {*view.hand, *cards_of(view.board.to_beat), *unseen}
                assert shown.issuperset(parse_cards(step.cards)), step.says
                continue
            for before, (seat, play) in deal.moments_with_turns():
                if seat and not play:
                    assert not before.view().going_out
                    assert lesson.opponents[seat - 1] != "kiko" or before.view().legal == (None,)
