from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from pokerdesk.cards import Rank, show
from pokerdesk.poker.category import Category
from pokerdesk.poker.classification import classify
from pokerdesk.poker.games import FIVE_CARDS, GAMES, OMAHA
from pokerdesk.poker.quiz import QuizRound, after_answer, ask, cards_that_count, traps_of
from pokerdesk.poker.quiz_patterns import PATTERNS
from pokerdesk.poker.quiz_topics import QuizTopic
from tests.helpers import independent_rank

TWOS_WILD = replace(FIVE_CARDS, wild_ranks=frozenset([Rank.TWO]))
TIES = {
    "sixth-card", "sixth-card-two-pair", "board-flush", "board-four", "equal-flushes",
    "equal-straights",
}  # fmt: skip


def rank_of(hole, question):
    if question.game is OMAHA:
        fives = (a + b for a in combinations(hole, 2) for b in combinations(question.board, 3))
    else:
        fives = combinations(hole + question.board, 5)
    return min(map(independent_rank, fives))


def wrong(question):
    return next(choice for choice in question.choices if choice != question.answer)


def play(quiz, misses=lambda number: False):
    while (number := len(quiz.given)) < len(quiz.questions):
        question = quiz.questions[number]
        quiz.answer(wrong(question) if misses(number) else question.answer)


TRAPS = {key: game for game in (*GAMES.values(), TWOS_WILD) for key in traps_of(game)}


@pytest.mark.parametrize(
    ("key", "winner"),
    [
        ("short-deck-flush", "Flush"),
        ("short-deck-straight", "Straight"),
        ("omaha-no-low", "Full House"),
        ("omaha-low", None),
        ("stud-sixth-card", None),
        ("stud-nine-low", "One Pair"),
        ("stud-low", None),
        ("razz-top-card", "7-6 low"),
        ("razz-second-card", "8-6 low"),
        ("deuce-ace", "K-"),
        ("deuce-straight", "low"),
        ("teen-patti-trail", "Trail"),
        ("teen-patti-run", "A-2-3"),
        ("wild-five", "Five of a Kind"),
        ("wild-tie", None),
    ],
)
def test_each_game_has_its_trap_asked(key, winner):
    [question] = [q for q in QuizRound([], Random(1), TRAPS[key]).questions if q.pattern == key]
    if winner is None:
        assert question.answer is None
    else:
        assert winner in str(question.hands[question.answer])


@pytest.mark.parametrize("key", [key for key in PATTERNS if key not in TRAPS])
def test_every_pattern_deals_fresh_questions_that_an_independent_evaluator_agrees_with(key):
    rng = Random(key)
    questions = [ask(key, rng) for _ in range(12)]
    assert len({(question.holes, question.board) for question in questions}) > 9
    for question in questions:
        cards = sum(question.holes, question.board)
        assert len(set(cards)) == len(cards)
        assert question.answer in question.choices
        if len(question.holes[0]) == 3:
            continue
        ranks = [rank_of(hole, question) for hole in question.holes]
        assert ranks == [independent_rank(hand.best) for hand in question.hands]
        if len(ranks) == 1:
            assert len(set(question.choices)) == 4
            assert PATTERNS[key].lure in set(question.choices) - {question.answer}
        else:
            assert question.answer == (None if ranks[0] == ranks[1] else ranks.index(min(ranks)))
            assert key == "board-straight" or (question.answer is None) == (key in TIES)


def test_three_card_questions_never_depend_on_the_ace_low_option():
    rng = Random(1)
    for key in [key for key, each in PATTERNS.items() if each.topic is QuizTopic.THREE_CARDS]:
        questions = [ask(key, rng) for _ in range(150)]
        held = {frozenset(card.rank for card in hole) for q in questions for hole in q.holes}
        assert {Rank.ACE, Rank.TWO, Rank.THREE} not in held
        winners = {question.hands[question.answer].category for question in questions}
        assert winners == {PATTERNS[key].makes.split(" | ")[0]}
        assert {question.answer for question in questions} == {0, 1}


def test_a_board_that_plays_is_shown_playing_alone():
    rng = Random(1)
    ties = [q for q in (ask("board-straight", rng) for _ in range(40)) if q.answer is None]
    assert {set(hand.best) == set(q.board) for q in ties for hand in q.hands} == {True}


@pytest.mark.parametrize(
    ("hand", "rival", "lit"),
    [
        ("9s 9h Ad Qc 3s", "8c 8d As Kh Jc", "9♠ 9♥"),
        ("9s 9h Ad Qc 3s", "9c 9d Ks Qh Jc", "9♠ 9♥ A♦"),
        ("9s 9h Ad Qc 3s", "9c 9d As Qh 3c", "9♠ 9♥ A♦ Q♣ 3♠"),
        ("9s 9h Ad Qc 3s", "2c 2d 4s 4h 3c", "9♠ 9♥"),
        ("As Jh 9d 5c 3s", "Ac Jd 8s 7h 3c", "A♠ J♥ 9♦"),
    ],
)
def test_kickers_count_as_far_as_they_are_compared(hand, rival, lit):
    assert show(cards_that_count(classify(hand), classify(rival))) == lit


def test_rounds_vary_and_favour_the_usual_confusions():
    rng = Random(1)
    rounds = [QuizRound([], rng).questions for _ in range(100)]
    assert {len({question.topic for question in questions}) for questions in rounds} == {8}
    topics = Counter(question.topic for questions in rounds for question in questions)
    assert set(topics) == set(QuizTopic) - {PATTERNS[key].topic for key in TRAPS}
    usual = {"KICKERS", "WHEEL", "WRAP", "BOARD", "THREE_CARDS", "ORDER"}
    assert {topic.name for topic, _ in topics.most_common(6)} == usual
    named = [q for questions in rounds for q in questions if isinstance(q.answer, Category)]
    assert 150 < len(named) < 400
    assert {q.choices.index(q.answer) for q in named} == {0, 1, 2, 3}


def test_a_miss_comes_back_once_in_the_round_with_new_cards():
    quiz = QuizRound([], Random(2))
    play(quiz, misses=lambda number: number in (0, 4))
    first, again = quiz.questions[0], quiz.questions[4]
    assert (again.pattern, again.again, first.again) == (first.pattern, True, False)
    assert again.holes != first.holes
    assert (len(quiz.marks), quiz.marks.count(False)) == (9, 2)


def test_a_round_of_misses_stays_short():
    quiz = QuizRound([], Random(3))
    play(quiz, misses=lambda number: True)
    assert quiz.marks == [False] * 12


def test_the_oldest_misses_come_back_and_unknown_ones_are_passed_over():
    missed = ["from a later release", "wrap", "wheel", "kicker", "flush", "two-pair"]
    questions = QuizRound(missed, Random(4)).questions
    assert {question.pattern for question in questions if question.again} == set(missed[1:5])
    assert len(questions) == 8


def test_a_miss_is_cleared_by_two_right_answers_running():
    missed, owed = {"flush": 1}, []
    for right in (True, False, True, False, True, True):
        missed = after_answer(missed, "wrap", right)
        owed.append(missed.get("wrap"))
    assert (owed, missed) == ([None, 2, 1, 2, 1, None], {"flush": 1})


def test_a_royal_flush_is_never_offered_as_a_straight_flush_which_it_also_is():
    for seed in range(20):
        assert Category.STRAIGHT_FLUSH not in ask("royal-flush", Random(seed)).choices


def test_a_round_opens_on_the_traps_of_the_game_that_is_played():
    razz = GAMES["razz"]
    for seed in range(20):
        assert QuizRound([], Random(seed), razz).questions[0].game == razz
