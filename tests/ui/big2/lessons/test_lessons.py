import pytest

from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.big2.lessons.course import lessons
from pokerdesk.models.big2.setup.new_matches import first_setup


@pytest.fixture
def table(open_table):
    table = open_table(on_start_page=True, auto_pass=True)
    table.tab.open("lessons")
    return table


def make(table, move):
    for card in parse_cards(move):
        if card not in table.page.hand.raised:
            table.click(table.card(card))
    table.click(table.buttons["play" if move else "pass"])
    table.settle()


def test_every_lesson_is_played_through_by_clicks(table):
    page = table.page
    for lesson in lessons():
        assert page.title.text() == lesson.title
        for number, step in enumerate(lesson.steps, 1):
            assert page.step.text() == f"Step {number} of {len(lesson.steps)}"
            assert page.words.text() == step.says
            assert lesson.key not in table.tab.services.progress.lessons_done
            make(table, step.move)
        assert table.match.deal.board.winner == 0
        assert lesson.key in table.tab.services.progress.lessons_done
        table.click(page.next)
    assert table.page is table.tab.kept_page("start")


def test_a_wrong_move_is_explained_and_not_played(table):
    page, step = table.page, lessons()[0].steps[1]
    assert not table.buttons["hint"].isVisible()
    make(table, "3c")
    deal = table.match.deal
    for wrong in ("2s", ""):
        make(table, wrong)
        assert table.match.deal == deal
        assert page.correction.isVisible()
        assert page.correction.text() == step.correction
    table.click(page.show_me)
    table.press("Return")
    table.settle()
    assert page.step.text().startswith("Step 3")
    assert not page.correction.isVisible()


def test_lessons_open_at_the_first_not_done_and_any_can_be_chosen(table):
    first, second, *_, last = lessons()
    table.click(table.page.back)
    table.tab.services.progress.mark_lesson_done(first.key)
    table.tab.open("lessons")
    page = table.page
    assert page.title.text() == second.title
    assert ["✓" in choice.text() for choice in page.choices[:2]] == [True, False]
    table.click(table.buttons["pass"])  # and leave while the bots still have moves to make
    table.click(page.choices[-1])
    make(table, last.steps[0].move)
    assert page.words.text() == last.steps[1].says


def test_the_last_match_loading_late_does_not_end_a_lesson(table):
    page = table.page
    table.tab.services.store.start(
        first_setup()
    )  # which the tab did not ask for, as at a slow start
    assert table.page is page
    table.tab.start_match(first_setup())
    assert table.page is table.tab.kept_page("table")
