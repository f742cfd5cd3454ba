import json
import shutil
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from pokerdesk.poker.category import Category
from pokerdesk.poker.classification import classify
from pokerdesk.poker.quiz import ask
from pokerdesk.poker.quiz_patterns import PATTERNS
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.quiz.dialog import QuizDialog
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.cards import CardStrip

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
SAMPLE = Path(__file__).parents[2] / "storage/samples/folder-2/settings.json"


@pytest.fixture
def start(qtbot, home):
    opened = []

    def start():
        for settings, dialog in opened:
            settings.flush()
            dialog.close()
        settings = Settings(home)
        dialog = QuizDialog(settings, rng=Random(len(opened)))
        opened.append((settings, dialog))
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    yield start
    for settings, _ in opened:
        settings.flush()


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)


def answer(dialog, right=True):
    question = dialog.session.question
    press(str(1 + [choice == question.answer for choice in question.choices].index(right)))


def pose(dialog, key):
    session = dialog.session
    session.new_round()
    session.round.questions[0] = ask(key, Random(1))
    session.asked.emit()
    QApplication.processEvents()
    return session.question


def shown(dialog):
    return [label.text() for label in dialog.findChildren(QLabel) if label.isVisible()]


def brought_back(dialog):
    return {question.pattern for question in dialog.session.round.questions if question.again}


def test_a_perfect_round_by_keyboard_earns_a_royal_flush(start):
    dialog, reactions = start(), []
    for number in range(8):
        press(Key.Key_Return, Key.Key_Space)  # neither answers nor skips
        assert (dialog.session.number, dialog.session.is_answered) == (number, False)
        answer(dialog)
        reactions.append(dialog.question.reaction.text())
        press(Key.Key_Return)
    assert reactions[1:3] == ["Right!", "Right! That is 3 in a row."]
    assert "8 of 8 right" in shown(dialog)
    assert classify(dialog.summary.cards.cards()).category is Category.ROYAL_FLUSH
    assert not dialog.summary.topics.isVisible()
    press(Key.Key_Return)
    assert (dialog.question.isVisible(), dialog.session.round.marks) == (True, [])


def test_the_arrow_keys_reach_the_answers(start):
    dialog = start()
    pose(dialog, "equal-flushes")
    assert "Hand B: " in dialog.question.prompt.accessibleDescription()
    press(Key.Key_4, Key.Key_Right, Key.Key_Right, Key.Key_Return)
    assert dialog.session.round.given == [None]
    assert dialog.question.explanation.text().startswith("Tie: ")
    assert dialog.next.hasFocus()


def test_a_click_on_the_losing_hand_is_marked_and_explained_with_the_cards_lit(start):
    dialog = start()
    question, page = pose(dialog, "wrap-or-pair"), dialog.question
    winner, loser = page.cloth.hands[question.answer], page.cloth.hands[1 - question.answer]
    assert [len(pile.cards.lit()) for pile in (winner, loser)] == [5, 5]
    assert not any("Pair" in text or "middle" in text for text in shown(dialog))
    for pile in (loser, winner):  # the first answer stands
        QTest.mouseClick(pile.cards, LEFT)
    assert dialog.session.round.marks == [False]
    roles = [button.property("role") for button in page.answers[:3]]
    assert roles[:: -1 if question.answer else 1] == ["right", "", "wrong"]
    assert page.explanation.text() == f"{winner.title.text()} wins: one pair beats a high card."
    assert "never be in the middle" in page.rule.text()
    assert [len(pile.cards.lit()) for pile in (winner, loser)] == [2, 1]


def test_in_omaha_two_cards_of_the_hand_and_three_of_the_board_are_lit(start):
    dialog = start()
    pose(dialog, "omaha-one-suited")
    page = dialog.question
    QTest.mouseClick(page.cloth.hands[0].cards, LEFT)
    [flush] = [button for button in page.answers if button.text() == "Flush"]
    QTest.mouseClick(flush, LEFT)
    assert dialog.session.round.given == [Category.FLUSH]
    assert page.explanation.text() == "The cards make one pair."
    assert [len(pile.cards.lit()) for pile in (page.cloth.hands[0], page.cloth.board)] == [2, 3]


def test_a_miss_comes_back_in_the_round_and_after_a_restart_until_it_is_known(start):
    dialog = start()
    missed = dialog.session.question
    for number in range(9):
        assert dialog.question.again.isVisible() == (number == 4)
        answer(dialog, right=number > 0)
        QTest.mouseClick(dialog.next, LEFT)
    QApplication.processEvents()
    assert {"8 of 9 right", missed.topic.title, missed.topic.rule} <= set(shown(dialog))

    dialog = start()
    assert brought_back(dialog) == {missed.pattern}
    for _ in range(8):
        answer(dialog)
        press(Key.Key_Return)
    assert brought_back(start()) == set()


def test_closing_keeps_an_unfinished_round_but_not_a_finished_one(start):
    dialog = start()
    answer(dialog)
    press(Key.Key_Return, Key.Key_Escape)
    assert not dialog.isVisible()
    dialog.show()
    assert dialog.session.number == 1
    while not dialog.session.is_over:
        dialog.session.answer(dialog.session.question.answer)
        dialog.session.advance()
    dialog.close()
    dialog.show()
    assert (dialog.question.isVisible(), dialog.session.number) == (True, 0)


def test_the_stored_sample_brings_its_misses_back(start, home):
    home.mkdir()
    shutil.copy(SAMPLE, home)
    assert brought_back(start()) == {"wrap", "board-straight"}


def test_odd_stored_misses_are_passed_over(start, home):
    home.mkdir()
    missed = {"wrap": "twice", "wheel": -1, "flush": None, "new": 2, "kicker": 10**9}
    (home / "settings.json").write_text(json.dumps({"version": 2, "quiz_missed": missed}))
    dialog = start()
    assert brought_back(dialog) == {"kicker"}
    answer(dialog)
    assert dialog.session.round.marks == [True]


def test_every_kind_of_question_fits_the_smallest_window(start):
    dialog = start()
    dialog.resize(dialog.minimumSize())
    cloth = dialog.question.cloth
    shapes = {(*map(len, q.holes), len(q.board)): q for q in (ask(k, Random(1)) for k in PATTERNS)}
    for key in (question.pattern for question in shapes.values()):
        pose(dialog, key)
        answer(dialog, right=False)
        QApplication.processEvents()
        for strip in filter(CardStrip.isVisible, cloth.findChildren(CardStrip)):
            assert strip.visibleRegion().boundingRect().size() == strip.sizeHint(), key
        assert cloth.geometry().bottom() < dialog.question.answers[0].y()


def test_the_help_menu_opens_the_quiz_from_the_hands_tab(qtbot, home):
    window = MainWindow(Settings(home), home)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    QTest.keyClick(window, Key.Key_F2)
    assert window.findChild(QuizDialog).isVisible()
