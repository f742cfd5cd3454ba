from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pokerdesk.big2.plays import identify
from pokerdesk.big2.rules import preset
from pokerdesk.cards.notation import parse_cards
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.dialogs.how_to_play import HowToPlay
from pokerdesk.ui.dialogs.lessons import lessons

RULES = preset()


def figures(page):
    rows = [part for part in lessons()[page].parts if not isinstance(part, str)]
    return [[parse_cards(example.cards) for example in row] for row in rows]


def rises(plays):
    plays = [identify(cards, RULES) for cards in plays]
    return all(later.beats(earlier) for earlier, later in pairwise(plays))


def test_the_examples_agree_with_the_rules():
    [ranks], [suits, lowest, highest] = figures(0)
    assert rises([card] for card in ranks)
    assert rises([card] for card in suits)
    assert lowest + highest == [RULES.deck[0], RULES.deck[-1]]
    groups, *fives = figures(1)
    assert all(identify(cards, RULES) for cards in groups)
    assert rises(fives[0] + fives[1])
    assert all(rises(trick) for trick in figures(2))
    assert [RULES.payment(hand) for hand in figures(3)[0]] == [3, 20]


def test_enter_turns_every_page_and_then_closes(qtbot, home):
    dialog = HowToPlay(Settings(home))
    qtbot.addWidget(dialog)
    dialog.show()
    seen = []
    for _ in lessons():
        assert dialog.isVisible()
        seen.append(dialog.pages.currentIndex())
        QTest.keyClick(dialog, Qt.Key.Key_Return)
    assert seen == [0, 1, 2, 3]
    assert not dialog.isVisible()
