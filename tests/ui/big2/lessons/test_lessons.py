from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontInfo

from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.big2.lessons.course import lessons
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.text import LANGUAGES
from pokerdesk.ui.shell.language import has_font
from pokerdesk.ui.shell.window import SMALLEST
from pokerdesk.ui.widgets.cards import height
from pokerdesk.ui.widgets.theme import em


@pytest.fixture
def table(open_table):
    table = open_table(on_start_page=True, auto_pass=True)
    table.window.resize(SMALLEST)
    table.tab.open("lessons")
    return table


def make(table, move):
    table.pick(table.page.hand.raised ^ set(parse_cards(move)))
    table.click(table.buttons["play" if move else "pass"])
    table.settle()


def test_the_last_lesson_is_corrected_shown_and_played_to_the_way_out(table):
    page, lesson = table.page, lessons()[-1]
    assert not table.buttons["hint"].isVisible()
    assert not page.unseen.isVisible()
    table.click(page.listing.buttons[-1])
    assert page.unseen.isVisible()
    assert set(page.unseen.cards) == set(parse_cards("Jc Qs Qh Kh As 2c"))
    deal = table.match.deal
    make(table, "")
    assert table.match.deal == deal
    assert lesson.examples[0].steps[0].correction in table.accessible_text(page.teacher)
    table.click(page.button)  # Show me
    table.press("Return")
    table.settle()
    assert page.button.text() == "Next example"
    table.press("Return")
    table.pick(parse_cards("3d Kc"))
    assert table.prompt.note == page.hand.objection(page.hand.raised) != ""
    for step in lesson.examples[1].steps:
        assert step.says in page.teacher.text()
        make(table, step.move)
    assert ["✓" in each.text() for each in page.listing.buttons] == [False] * 11 + [True]
    table.click(page.button)
    assert table.page is table.tab.kept_page("start")


def test_the_keys_go_back_to_the_hand_after_an_example_that_was_won(table):
    page = table.page
    lesson = next(each for each in lessons() if each.is_advanced)
    page.session.begin(lesson)
    for step in lesson.examples[0].steps:
        make(table, step.move)
    table.press("Return", "Space")
    assert page.session.example is page.session.lesson.examples[1]
    assert len(page.hand.raised) == 1


def test_a_glove_is_over_the_card_to_play_until_it_is_raised(table):
    page, card = table.page, parse_cards("3c")[0]
    (pointer,) = page.pointers.shown
    assert (
        table.card(card).geometry().contains(pointer.tip.toPoint().x(), round(pointer.tip.y()) + 9)
    )
    table.pick([card])
    assert page.pointers.shown == []


def test_the_teacher_and_the_gloves_cover_nothing(table):
    page, felt = table.page, table.page.felt
    for lesson in lessons():
        for number in range(len(lesson.examples)):
            page.session.begin(lesson, number)
            cards = [QRectF(p.x, p.y, p.width, height(p.width)) for p in felt.poses.values()]
            labels = *felt.plates, felt.caption, felt.prompt, felt.legend, page.footer
            others = cards + [QRectF(label.geometry()) for label in labels]
            mine = [QRectF(page.teacher.geometry()), *(p.bounds for p in page.pointers.shown)]
            assert [(a, b) for a in mine for b in others if a.intersects(b)] == [], lesson.key
            assert not any(a.intersects(b) for a, b in combinations(mine, 2)), lesson.key


def test_every_speech_fits_the_bubble_in_type_larger_than_the_systems(speak, table):
    teacher = table.page.teacher
    for language in filter(has_font, LANGUAGES):
        speak(language)
        for example in (each for lesson in lessons() for each in lesson.examples):
            said = (words for step in example.steps for words in (step.says, step.correction))
            for words in (*said, example.summary):
                teacher.say(teacher.speech._replace(words=words))
                assert QFontInfo(teacher.words_font()).pixelSize() >= em(1.15), words


def test_another_lesson_can_be_chosen_while_the_bots_reply(table):
    page, lesson = table.page, lessons()[5]
    table.pick(parse_cards("3c"))
    table.click(table.buttons["play"])
    table.click(page.listing.buttons[5])
    make(table, lesson.examples[0].steps[0].move)
    assert lesson.examples[0].steps[1].says in page.teacher.text()


def test_the_last_match_loading_late_does_not_end_a_lesson(table):
    page, store = table.page, table.tab.services.store
    store.start(first_setup())  # which the tab did not ask for, as at a slow start
    assert table.page is page
    table.tab.start_match(first_setup())
    assert table.page is table.tab.kept_page("table")
