import time
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from threading import Event
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.match import Match, Player
from pokerdesk.big2.reckoning import signed
from pokerdesk.coach.cancellation import stop_if_cancelled
from pokerdesk.coach.grades import decisions
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.rating import Mistake, RatedDeal
from pokerdesk.coach.themes import Theme
from pokerdesk.models import day_clock
from pokerdesk.models.big2.challenges.challenges import setup_for
from pokerdesk.models.big2.daily import todays_deal as daily
from pokerdesk.models.big2.lessons.course import lessons
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.challenges import read_challenge
from pokerdesk.storage.progress import Achievements, DayResult, ProgressFile
from tests.helpers import played_by_seats, played_on, setup_of

RATED = RatedDeal(2.0, 6)
DEALT = played_on(Match.start("m", first_setup())).deal
MINE = DEALT.rewound(next(iter(decisions(DEALT, 0))))
OWN = Puzzle.at(MINE, MINE.view().legal[:1], Theme.ORDER, None, False)
DAY = date(2027, 1, 4)
NOON = time.mktime((2027, 1, 4, 12, 0, 0, 0, 0, -1))


class FakeCoach:
    """Stands in for the slow report, and checks for a cancel until it is `free` to end."""

    def __init__(self):
        self.deals, self.free = [], Event()
        self.free.set()

    def __call__(self, deal, seat, players):
        self.deals.append(deal)
        while True:
            stop_if_cancelled()
            if self.free.wait(0.001):
                return RATED


@pytest.fixture
def coach(monkeypatch):
    monkeypatch.setattr("pokerdesk.coach.report.rated_deal", fake := FakeCoach())
    found = [Mistake(OWN, 3.0)]
    monkeypatch.setattr("pokerdesk.coach.report.mistakes", lambda deal, seat, players: found)
    return fake


@pytest.fixture
def start(open_table, monkeypatch):
    monkeypatch.setattr(day_clock, "today", lambda: DAY)
    clock = SimpleNamespace(**vars(time) | {"time": count(NOON).__next__})
    monkeypatch.setattr("pokerdesk.storage.deal_reports.time", clock)

    def start():
        table = open_table(on_start_page=True)
        table.tiles, table.progress = (
            table.tab.kept_page("start").tiles.tiles,
            table.tab.services.progress,
        )
        table.rater = table.tab.services.rater
        return table

    return start


def finished(key="m", level="casual", setup=None):
    return played_by_seats(Match.start(key, setup or replace(first_setup(), first_deal=5)), level)


def idle(table):
    table.tab.services.store.wait()
    table.wait(lambda: not table.rater.working)
    table.tab.services.store.wait()


def click_today(table):
    table.click(table.tiles["today"])
    table.tab.services.store.wait()


def test_the_rating_waits_for_the_table_and_is_taken_up_after_a_quit(start, home, coach):
    coach.free.clear()
    table, thinking = start(), Event()
    table.tab.services.store.open(finished())
    table.wait(lambda: coach.deals)
    table.tab.kept_page("table").controller.worker.submit(thinking.wait)
    paused = table.rater.paused
    thinking.set()
    assert paused
    table.wait(lambda: not table.rater.paused)
    table.tab.open("table")
    table.press("N")
    table.settle()
    assert table.rater.paused
    table.window.close()
    assert not ProgressFile(home).load().rated
    coach.free.set()
    idle(start())
    assert [*ProgressFile(home).load().rated.values()] == [RATED]


def test_todays_deal_comes_back_from_the_bin_and_is_assisted_once_that_is_emptied(start, coach):
    table = start()
    click_today(table)
    key, file = table.match.key, table.tab.services.store.file
    for emptied in (False, True):
        table.tab.services.matches.delete(file)
        table.tab.services.store.wait()
        table.tab.services.matches.erase([file] * emptied)
        click_today(table)
        assert (table.match.key != key, table.match.record.assisted) == (emptied, emptied)
    assert "shown here before" in table.page.side.message.text()


def test_an_open_window_turns_to_the_new_day_at_midnight(start, home, coach, monkeypatch):
    table = start()
    table.progress.add(Achievements(days={DAY: DayResult(1, 9, 9)}))
    table.tab.services.store.keep(Match.start("m", daily.daily_setup(DAY)), {}, {})
    table.tab.open("start")
    idle(table)
    offer = table.tab.kept_page("start").kept.play
    assert "Today's deal" in offer.accessibleDescription()
    monkeypatch.setattr(day_clock, "today", lambda: DAY + timedelta(1))
    table.tab.services.clock.timer.start(0)
    table.wait(lambda: table.tiles["today"].lines == ("Same for everyone", "Streak: 1 day"))
    assert "The deal of 4 Jan 2027" in offer.accessibleDescription()


def test_todays_deal_is_continued_counted_once_and_copied(start, home, coach):
    ProgressFile(home).add(Achievements(days={DAY - timedelta(1): DayResult(1, 9, 9)}))
    table = start()
    assert table.tiles["today"].lines == ("Same for everyone", "Streak: 1 day")
    click_today(table)
    begun = table.match
    assert (begun.record.number % 10**8, begun.setup.names[1:]) == (
        20270104,
        ("Bao", "Luna", "Pip"),
    )
    table.tab.open("start")
    table.tab.services.store.wait()
    click_today(table)
    assert table.match.key == begun.key
    mine, par = played_by_seats(begun), played_by_seats(begun, "expert").totals[0]
    table.tab.services.store.open(mine)
    table.click(table.page.overlays.result.buttons["day_result"])
    dialog = table.dialog()
    table.wait(dialog.copy.isEnabled)
    table.click(dialog.copy)
    title, _, score, streak, _, code = QApplication.clipboard().text().splitlines()
    challenge = read_challenge(code)
    assert setup_for(challenge, Player("You")) == begun.setup
    assert challenge.sender.points == mine.totals[:1]
    assert title == "Big 2, the deal of 4 Jan 2027"
    assert score == f"Score {signed(mine.totals[0])}, par {signed(par)}"
    assert streak == "Streak: 2 days"
    dialog.close()
    table.tab.open("start")
    assert table.tiles["today"].lines == (score, streak)
    click_today(table)
    dialog = table.dialog()
    shown = dialog.mine.points, dialog.par.points, dialog.streak
    assert [each.text() for each in shown] == [signed(mine.totals[0]), signed(par), streak]


@pytest.mark.parametrize(
    ("points", "verdict"),
    [(7, "You beat par by 9"), (-2, "You matched par"), (-5, "3 short of par")],
)
def test_todays_result_shows_the_score_against_par_and_the_week(
    start, dress, home, points, verdict
):
    dress()
    days = {DAY - timedelta(ago): DayResult(1, 9, 4) for ago in (1, 6, 7, 8)}
    ProgressFile(home).add(Achievements(days=days | {DAY: DayResult(2, points, -2)}))
    table = start()
    click_today(table)
    dialog = table.dialog()
    assert (dialog.verdict.text(), dialog.mine.note.text()) == (verdict, "Second place")
    assert (dialog.streak.text(), dialog.longest.text()) == ("Streak: 2 days", "Longest: 3")
    assert dialog.week.accessibleDescription().splitlines() == [
        "29 Dec 2026 · You beat par by 5",
        "3 Jan 2027 · You beat par by 5",
        f"4 Jan 2027 · {verdict}",
    ]
    assert not dialog.grab().isNull()
    assert not dialog.scroller.verticalScrollBar().maximum()


def test_a_days_deal_is_listed_by_its_name(start, coach):
    table = start()
    for ago, turns, name in (
        (1, 1000, "The deal of 3 Jan 2027, finished"),
        (0, 1000, "Today's deal, finished"),
        (0, 2, "Today's deal"),
    ):
        match = played_on(Match.start(name, daily.daily_setup(DAY - timedelta(ago))), turns)
        table.tab.services.store.keep(match, {}, {})
        table.tab.open("start")
        table.wait(
            lambda name=name: (
                name in [row.progress for row in table.tab.services.matches.rows.values()]
            )
        )
    assert table.tab.kept_page("start").new.setup.deals == first_setup().deals


def test_todays_deal_is_named_and_ends_on_its_reckoning(start, coach):
    table = start()
    click_today(table)
    side = table.page.side
    assert side.title.text() == "Today's deal"
    assert "counts if you finish" in side.message.text()
    table.finish_deal()
    result = table.page.overlays.result
    shown = [name for name, button in result.buttons.items() if button.isVisible()]
    assert shown == ["replay", "review", "start", "day_result"]
    assert result.buttons["day_result"].hasFocus()
    assert not side.message.isVisible()


def test_another_match_of_one_deal_ends_on_its_reckoning_with_a_rematch(open_table):
    table = open_table(finished(setup=setup_of(deals=1)))
    buttons = table.page.overlays.result.buttons
    assert not buttons["standings"].isVisible()
    table.click(buttons["rematch"])
    table.wait(lambda: table.match.key != "m")
    assert not table.match.over


def test_the_welcome_goes_after_a_lesson_and_a_kept_match_takes_the_gold(start):
    table = start()
    page = table.tab.kept_page("start")
    assert page.message.text().startswith("New to Big 2?")
    table.progress.mark_lesson_done(lessons()[0].key)
    assert not page.message.isVisible()
    assert page.new.deal.property("role") == "primary"
    table.tab.services.store.keep(played_on(Match.start("m", first_setup()), 6), {}, {})
    table.tab.open("start")
    table.wait(page.kept.isVisible)
    assert (page.kept.play.property("role"), page.new.deal.property("role")) == ("primary", "")


def test_only_the_very_match_of_a_day_is_its_deal():
    setup = daily.daily_setup(DAY)
    assert daily.day_of(setup) == DAY
    for change in ({"deals": 2}, {"players": first_setup().players}, {"first_deal": 20270132}):
        assert daily.day_of(replace(setup, **change)) is None


@pytest.mark.parametrize(
    ("ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), (range(40), 40)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, days):
    assert daily.streak({DAY - timedelta(n) for n in ago}, DAY) == days


def test_the_tiles_lead_to_the_puzzles_and_the_lessons(start):
    table = start()
    table.progress.mark_lesson_done(lessons()[0].key)
    assert table.tiles["lessons"].lines[1] == f"1 of {len(lessons())} done"
    for name, words in (("puzzles", "Puzzle"), ("lessons", lessons()[1].title)):
        table.click(table.tiles[name])
        assert words in table.accessible_text(table.page)
        table.click(table.page.back)
        assert table.page is table.tab.kept_page("start")


@pytest.mark.parametrize("pixels", [13, 15])
def test_the_start_page_and_its_tiles_fit_the_smallest_window(start, qapp, pixels):
    usual, larger = qapp.font(), qapp.font()
    larger.setPixelSize(pixels)
    qapp.setFont(larger)
    try:
        table = start()
        table.window.resize(1024, 700)
        table.tab.services.store.keep(played_on(Match.start("m", first_setup()), 6), {}, {})
        table.tab.open("start")
        table.wait(table.tab.kept_page("start").kept.isVisible)
        qapp.processEvents()
        for tile in table.tiles.values():
            assert tile.visibleRegion().boundingRect() == tile.rect()
    finally:
        qapp.setFont(usual)
