import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pokerdesk.big2.match import Match
from pokerdesk.big2.rules import preset
from pokerdesk.models.table import statistics
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.history import History
from tests.helpers import played_on, setup_of

START = Match.start("key", setup_of(rules=preset("hong-kong")))
FIRST = played_on(START)


def run_sql(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "history.sqlite")) as db:
        db.executescript(script)


def test_deals_are_counted_once_and_apart(home):
    history, second = History(home), played_on(FIRST.next_deal())
    for match in (
        FIRST,
        FIRST,
        second,
        played_on(second.replay()),
        played_on(second.next_deal(), 9),
    ):
        history.record(match)
    history.record_review(FIRST, 0, 2.5)
    results = history.results("Ana")
    assert [r.status for r in results] == ["played", "played", "assisted", "abandoned"]
    mean = f"{second.totals[0] / 2:+.2f}".replace("-", "−")
    won = f"{sum(record.scores[0] > 0 for record in second.records) / 2:.0%}"
    row = statistics.summary_row(statistics.grouped(results)[1], overall=False)
    assert row.cells == ("House", "Casual", "2", won, mean, "2.5", "1", "1")
    assert history.open(results[1].deal).deal == second.deal


def test_an_abandoned_deal_that_is_taken_up_again_counts_as_played(home):
    history = History(home)
    for match in (played_on(START, 9), FIRST, played_on(START, 9)):
        history.record(match)
    assert [(r.status, r.points) for r in history.results("Ana")] == [("played", FIRST.totals[0])]


def test_each_person_has_results_and_bots_have_none(home):
    History(home).record(played_on(Match.start("two", setup_of(None, "expert", None, "expert"))))
    assert sorted(History(home).people()) == ["Ana", "Cy"]
    assert History(home).results("Cy")[0].opponents == "mixed"


def test_form_is_a_moving_average():
    assert statistics.form([20] + [0] * 20)[::10] == [20, 20 / 11, 0]


def test_format_1_opens(home):
    run_sql(home, (Path(__file__).parent / "samples/history-1.sql").read_text(encoding="utf-8"))
    first, second = History(home).results("José")
    assert (first.rules_name, first.status, first.lost, second.status) == (
        "House", "played", 1.5, "abandoned"
    )  # fmt: skip
    assert History(home).open(first.deal).deal.scores()[0] == first.points


@pytest.mark.parametrize("cut", [100, 5000])
def test_a_damaged_database_is_kept_and_a_new_one_begun(home, cut):
    History(home).record(FIRST)
    data = (home / "history.sqlite").read_bytes()[:cut]
    (home / "history.sqlite").write_bytes(data)
    with pytest.raises(StorageError, match=r"damaged.*kept"):
        History(home).record(FIRST)
    History(home).record(FIRST)
    assert (home / "history.sqlite.kept-1").read_bytes() == data
    assert History(home).people() == ["Ana"]


def test_a_newer_database_is_left_alone(home):
    run_sql(home, "PRAGMA user_version = 2")
    before = (home / "history.sqlite").read_bytes()
    with pytest.raises(StorageError, match="newer version"):
        History(home).record(FIRST)
    assert (home / "history.sqlite").read_bytes() == before
