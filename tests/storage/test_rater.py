"""Which stored deals become progress, and when a day's deal counts."""

from dataclasses import replace
from datetime import timedelta
from threading import Condition, Event

import pytest

from pokerdesk.big2.match import Match
from pokerdesk.coach.rating import RatedDeal
from pokerdesk.models import day_clock
from pokerdesk.models.big2.daily import todays_deal as daily
from pokerdesk.models.big2.progress import rater
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.deal_reports import PLAYED, DealReport
from pokerdesk.storage.history import History
from pokerdesk.storage.matches import SavedMatch, save_match
from tests.helpers import played_on, setup_of

DAY = day_clock.today()
TODAYS = Match.start("today", daily.daily_setup(DAY))
NUMBER = TODAYS.record.number


@pytest.fixture
def catch_up(qtbot, monkeypatch):
    """Gives a window's progress once its rater, with a quick coach, has nothing left to do."""
    monkeypatch.setattr(
        "pokerdesk.coach.report.rated_deal", lambda deal, seat, players: RatedDeal(1, 2)
    )
    monkeypatch.setattr("pokerdesk.coach.report.mistakes", lambda deal, seat, players: [])
    monkeypatch.setattr(rater, "pars", lambda match, cancelled: {0: 5})

    def catch_up(window):
        window.do(window.services.rater.catch_up)
        qtbot.waitUntil(lambda: not window.services.rater.working, timeout=30_000)
        return window.services.progress.achieved

    return catch_up


def test_every_deal_of_a_long_sitting_is_rated(open_window, home, catch_up):
    match = played_on(Match.start("key", first_setup()))
    History(home).record(*(DealReport(replace(match, key=f"{n}"), PLAYED, n) for n in range(36)))
    assert [*catch_up(open_window()).rated] == [*range(36)]


def test_deals_too_old_to_count_in_the_rating_are_left(open_window, home, catch_up, monkeypatch):
    monkeypatch.setattr(rater, "RECENT_DEALS", 3)
    match = played_on(Match.start("key", first_setup()))
    History(home).record(*(DealReport(replace(match, key=f"{n}"), PLAYED, n) for n in range(5)))
    assert [*catch_up(open_window()).rated] == [2, 3, 4]


def test_a_paused_rater_sleeps_until_it_is_told_to_go_on(open_window, catch_up, monkeypatch, qtbot):
    class Watched(Condition):
        def wait(self, timeout=None):
            assert timeout is None
            asleep.set()
            return super().wait()

    monkeypatch.setattr(rater, "Condition", Watched)
    window, asleep = open_window(), Event()
    window.services.rater.set_paused(True)
    window.keep(played_on(Match.start("key", first_setup())))
    qtbot.waitUntil(asleep.is_set)
    assert not window.services.progress.achieved.rated
    window.services.rater.set_paused(False)
    assert len(catch_up(window).rated) == 1


def other(turns, setup=TODAYS.setup):
    return played_on(Match.start("other", setup), turns)


def opened(window, match, folder):
    save_match(folder / "m.big2", SavedMatch(match))
    window.do(window.store.open_file, folder / "m.big2")


def peek_in_a_copy(window, folder):
    window.keep(played_on(TODAYS, 4))
    opened(window, TODAYS, folder)
    assert window.match.record.assisted


def erased(window, folder):
    window.keep(other(9))
    window.do(window.store.delete, file := window.store.file, id)
    window.do(window.store.erase, [file])


PEEKS = {
    "finished with help": lambda window, _: window.keep(other(1000).assist()),
    "left unfinished": lambda window, _: window.keep(other(9)),
    "erased": erased,
    "by its number": lambda window, _: window.keep(
        other(0, setup_of(first_deal=NUMBER, names=("You", "Bo", "Cy", "Di")))
    ),
    "among bots": lambda window, _: window.keep(
        other(0, setup_of(*["casual"] * 4, first_deal=NUMBER))
    ),
    "in a friend's file": lambda window, folder: opened(window, other(1000), folder),
    "in a saved copy": peek_in_a_copy,
}


@pytest.mark.parametrize("peek", PEEKS)
def test_a_days_deal_that_was_seen_before_is_assisted(open_window, home, tmp_path, catch_up, peek):
    PEEKS[peek](open_window(), tmp_path)
    window, warned = open_window(), []
    window.store.cards_known.connect(lambda: warned.append(True))
    window.keep(TODAYS, played_on(TODAYS))
    assert (warned, History(home).results("owner")[-1].status) == ([True], "assisted")
    assert (catch_up(window).days, catch_up(window).rated) == ({}, {})


def test_a_days_deal_counts_the_first_time_whatever_is_seen_afterwards(open_window, home, catch_up):
    window, first = open_window(), played_on(TODAYS, level="random")
    window.keep(TODAYS, first, other(0), other(1000))
    assert [result.status for result in History(home).results("owner")] == ["played", "assisted"]
    assert catch_up(window).days == {DAY: (first.record.settlement.places[0], first.totals[0], 5)}


@pytest.mark.parametrize("days", [-2, 2])
def test_a_days_deal_does_not_count_on_other_days(open_window, catch_up, days):
    window = open_window()
    window.keep(played_on(Match.start("key", daily.daily_setup(DAY + timedelta(days)))))
    assert catch_up(window).days == {}
