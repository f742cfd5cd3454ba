from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pokerdesk.cards import show
from pokerdesk.poker.classification import classify
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.quiz.rankings_guide import PokerRankings, ranking_chapters
from pokerdesk.ui.widgets.cards import CardStrip
from tests.helpers import game_of


def rows(chapter):
    return [part for part in chapter.parts if not isinstance(part, str)]


def test_the_ladders_show_every_category_from_the_best_down():
    for chapter, size in zip(ranking_chapters(), (5, 3), strict=False):
        hands = [classify(figure.cards) for row in rows(chapter) for figure in row]
        assert tuple(hand.category for hand in hands) == game_of(size).ladder
        assert all(better > worse for better, worse in pairwise(hands))


def test_each_picture_shows_what_its_paragraph_says():
    def told(figure):
        return figure.caption, figure.note, show(figure.dimmed)

    assert [[*map(told, row)] for page in ranking_chapters()[2:] for row in rows(page)] == [
        [("Wins", "One Pair: nines", "3♠"), ("Loses", "One Pair: nines", "8♣")],
        [("Ties", "Flush: king high", ""), ("Ties", "Flush: king high", "")],
        [("Loses", "Straight: five high", ""), ("Wins", "Straight: six high", "")],
        [("Straight", "ace high", ""), ("Nothing", "ace high", "Q♣ K♦ 2♠ 3♣")],
        [
            ("Wins", "Flush: ace high", "4♣"),
            ("Board", "", "K♣"),
            ("Loses", "Three of a Kind: kings", ""),
        ],
        [
            ("Ties", "Straight: nine high", "A♠ A♦"),
            ("Board", "", ""),
            ("Ties", "Straight: nine high", "3♣ 2♥"),
        ],
        [
            ("Loses", "One Pair: aces", "J♣ 4♦"),
            ("Board", "", "2♥ 7♣"),
            ("Wins", "Flush: king high", "10♣ 8♠"),
        ],
        [
            ("Loses", "One Pair: aces", "K♣ Q♥"),
            ("Board", "", "5♦ 6♣"),
            ("Wins", "Straight: jack high", "3♠ 2♦"),
        ],
    ]


def test_enter_turns_every_page_and_screen_readers_hear_what_is_dimmed(qtbot, home):
    dialog = PokerRankings(Settings(home))
    qtbot.addWidget(dialog)
    dialog.show()
    quads = dialog.pages[0].findChildren(CardStrip)[2]
    assert quads.accessibleName().endswith("queen of hearts, four of clubs (dimmed)")
    for page in dialog.pages:
        assert [other for other in dialog.pages if other.isVisible()] == [page]
        QTest.keyClick(dialog, Qt.Key.Key_Return)
    assert not dialog.isVisible()
