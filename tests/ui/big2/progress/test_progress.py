import time
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from threading import Event
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import Match
from pokerdesk.big2.reckoning import signed
from pokerdesk.bots.characters import CHARACTERS, RATINGS
from pokerdesk.bots.levels import choose
from pokerdesk.coach.cancellation import stop_if_cancelled
from pokerdesk.coach.grades import decisions
from pokerdesk.coach.puzzles import Puzzle, shipped_puzzles
from pokerdesk.coach.rating import Mistake, RatedDeal, rating
from pokerdesk.coach.report import mistakes, rated_deal
from pokerdesk.coach.themes import Theme
from pokerdesk.models import day_clock
from pokerdesk.models.big2.daily import todays_deal as daily
from pokerdesk.models.big2.lessons.course import lessons
from pokerdesk.models.big2.progress.figures import among_characters, ratings_over_time
from pokerdesk.models.big2.progress.progress import among_players
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.deal_reports import DealReport
from pokerdesk.storage.history import History
from pokerdesk.storage.progress import Achievements, DayResult, ProgressFile
from tests.helpers import played_by_seats, played_on, setup_of

RATED = RatedDeal(2.0, 6)
DEALT = played_on(Match.start("m", first_setup())).deal
MINE = DEALT.rewound(next(iter(decisions(DEALT, 0))))
OWN = Puzzle.at(MINE, MINE.view().legal[:1], Theme.ORDER, 1, False)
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


def test_a_real_deal_is_rated_as_the_coach_reports_it(start, home):
    table, whole = start(), finished(level="expert")
    late = whole.deal.rewound([*decisions(whole.deal, 0)][-1])
    match = whole.with_record(replace(whole.record, deal=late))
    experts = choose("expert", late.view())
    other = next(move for move in late.view().legal if move != experts)
    match = played_by_seats(match.play(cards_of(other)), "expert")
    table.tab.services.store.open(match)
    idle(table)
    stored, expected = ProgressFile(home).load(), rated_deal(match.deal, 0, match.setup.players)
    assert [*stored.rated.values()] == [expected]
    found = mistakes(match.deal, 0, match.setup.players)
    assert [*stored.mistakes.values()] == [among_players(each, match.setup) for each in found]
    assert (
        table.tab.kept_page("start")
        .profile.progress.text()
        .endswith("Rating {} ± {}".format(*rating([expected])))
    )


@pytest.mark.parametrize("setup", [None, setup_of()], ids=["unnamed", "named"])
def test_only_a_lone_players_unassisted_deals_are_rated_and_each_once(start, home, coach, setup):
    own, (ana, *bots) = finished(setup=setup), setup_of().players
    visit = replace(setup_of(), players=(replace(ana, person="guest:owner"), *bots))
    shared = finished("shared", setup=setup_of(None, None, "casual", "casual"))
    others = finished("helped").assist(), finished("guest", setup=visit), shared
    left = played_on(Match.start("left", first_setup()), 6)
    History(home).record(*map(DealReport.of, (own, *others, left)))
    for _ in range(2):
        idle(table := start())
        assert [*table.progress.achieved.rated.values()] == [RATED]
    assert coach.deals == [own.deal]
    assert table.progress.own_puzzles() == [replace(OWN, players=own.setup.players)]
    assert table.tiles["puzzles"].lines[0] == "1 mistake waiting"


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
    assert (begun.record.number, begun.setup.names[1:]) == (20270104, ("Bao", "Luna", "Pip"))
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
    title, _, score, streak = QApplication.clipboard().text().splitlines()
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


def test_the_page_begins_empty_follows_the_progress_and_leads_to_puzzles(start):
    table = start()
    table.click(table.page.profile.progress)
    page = table.page
    assert (page.figure.text(), page.chart.ratings) == ("Not rated yet", {})
    assert not page.grab().isNull()
    cheap, dear = Theme.ORDER, Theme.FORCED_WIN
    costs = (cheap, 2.0), (dear, 2.5), (dear, 4.0)
    mistakes = {
        each.key: Mistake(replace(each, theme=theme), cost)
        for each, (theme, cost) in zip(shipped_puzzles(), costs, strict=False)
    }
    rated = [RATED, RatedDeal(0.5, 4)]
    table.progress.add(Achievements(mistakes=mistakes, rated=dict(enumerate(rated))))
    table.progress.mark_solved(next(iter(mistakes)))
    assert page.figure.text() == "{} ± {}".format(*rating(rated))
    assert page.chart.ratings == {0: rating([]), 1: rating([RATED]), 2: rating(rated)}
    ladder = [line.split() for line in page.chart.accessibleDescription().splitlines()]
    assert ["You", str(rating(rated).value)] in ladder
    assert [int(n) for _, n in ladder] == sorted([*RATINGS.values(), rating(rated).value])[::-1]
    assert [(row.name.text(), row.figures.text()) for row in page.costs.rows[:2]] == [
        (dear.heading, "6.5 points in 2 mistakes"),
        (cheap.heading, "2.0 points in 1 mistake"),
    ]
    assert page.tiles.tiles["puzzles"].lines == ("2 mistakes waiting", "1 solved")
    assert not page.grab().isNull()
    for row in page.costs.rows:
        assert abs(row.practise.geometry().center().y() - row.rect().center().y()) <= 1
    table.click(page.costs.rows[0].practise)
    assert table.page.session.puzzle == [*mistakes.values()][-1].puzzle
    assert table.page.session.theme is dear
    table.click(table.page.back)
    assert table.page is page
    table.press("Esc")
    assert table.page is table.tab.kept_page("start")


def test_the_tiles_lead_to_the_puzzles_and_the_lessons(start):
    table = start()
    table.progress.mark_lesson_done(lessons()[0].key)
    assert table.tiles["lessons"].lines[1] == f"1 of {len(lessons())} done"
    for name, words in (("puzzles", "Solved: 0 of"), ("lessons", lessons()[1].title)):
        table.click(table.tiles[name])
        assert words in table.accessible_text(table.page)
        table.click(table.page.back)
        assert table.page is table.tab.kept_page("start")


def test_every_character_is_on_the_scale_and_a_long_line_ends_at_the_rating():
    assert RATINGS.keys() == CHARACTERS.keys() - {"lola"}
    low, second, *_ = sorted(RATINGS, key=RATINGS.get)
    names = CHARACTERS[low].name, CHARACTERS[second].name
    assert among_characters(0) == f"{names[0]} is the first to catch."
    assert among_characters(RATINGS[low]) == "You have caught {}, and {} is next.".format(*names)
    assert among_characters(9999) == "No character is rated above you."
    deals = [RatedDeal(n % 7, 7) for n in range(500)]
    line = ratings_over_time(deals)
    assert len(line) < 70
    assert [*line.items()][-1] == (500, rating(deals))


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
