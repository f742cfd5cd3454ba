from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from pokerdesk.big2.explain import explain, house_rules
from pokerdesk.big2.plays import identify
from pokerdesk.big2.rules import preset
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.big2.lessons.chapters import chapters
from pokerdesk.ui.big2.lessons.how_to_play import HowToPlay
from tests.helpers import house, rules_for


@pytest.mark.parametrize("seed", range(20))
def test_the_chapters_agree_with_the_rules_and_leave_none_out(seed):
    rules = rules_for(seed)
    pages = [chapter.parts for chapter in chapters(rules)]
    rows = [[[f.cards for f in p] for p in parts if not isinstance(p, str)] for parts in pages]

    def rises(plays):
        return all(b.beats(a) for a, b in pairwise(identify(cards, rules) for cards in plays))

    [ranks], [suits, lowest, highest] = rows[0][:2]
    assert rises([card] for card in ranks)
    assert rises([card] for card in suits)
    assert lowest + highest == (rules.deck[0], rules.deck[-1])
    assert rules.match_type or rises(rows[1][1])
    assert rises(rows[2][0])
    assert len(rows[3][0]) == rules.seats
    told = [part for parts in pages for part in parts]
    assert all(explain(key, rules).text in told for key in house_rules(rules) if key != "suits")


def test_enter_turns_every_page_and_then_closes(qtbot, home):
    dialog = HowToPlay(Settings(home), preset)
    qtbot.addWidget(dialog)
    dialog.show()
    for page in dialog.pages:
        assert [other for other in dialog.pages if other.isVisible()] == [page]
        QTest.keyClick(dialog, Qt.Key.Key_Return)
    assert not dialog.isVisible()


def test_it_teaches_the_rules_in_force_each_time_it_opens(qtbot, home):
    in_force = [house(seats=3), preset()]
    dialog = HowToPlay(Settings(home), lambda: in_force[-1])
    qtbot.addWidget(dialog)
    for opening in ("Four players get 13", "Three players get 17"):
        dialog.show()
        shown = [label.text() for label in dialog.findChildren(QLabel) if label.isVisible()]
        assert [text[: len(opening)] for text in shown if "players get" in text] == [opening]
        in_force.pop()
