import sqlite3
from contextlib import closing
from dataclasses import replace
from statistics import fmean

import pytest

from pokerdesk.big2.match import Match, Player
from pokerdesk.big2.rules import preset
from pokerdesk.models.big2.progress import statistics
from pokerdesk.storage.deal_reports import DealReport, load_report, save_report
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.history import History
from tests.helpers import house, played_on, setup_of

START = Match.start("key", setup_of(rules=preset("hong-kong")))
FIRST = played_on(START)


def recorded(home, *matches):
    History(home).record(*map(DealReport.of, matches))
    return History(home).results("name:ana")


def figures(results, overall=False):
    row = statistics.summary_row(results, overall)
    return dict(zip(statistics.summary_headers(), row.cells, strict=True))


def test_deals_are_counted_once_and_apart(home):
    second = played_on(FIRST.next_deal())
    left = played_on(second.next_deal(), 9)
    recorded(home, FIRST, FIRST, second, again := played_on(second.replay()), left, left)
    History(home).record(DealReport.of(FIRST)._replace(review=(0, 2.5)))
    results = recorded(home)
    assert [r.status for r in results] == ["played", "played", "assisted", "abandoned"]
    shown = figures(statistics.grouped(results)[1])
    points = second.totals[0] + again.record.scores[0]
    assert shown["Points a deal"] == f"{points / 3:+.2f}".replace("-", "−")
    named = "Rules", "Table", "Opponents", "Deals", "Points lost", "Assisted", "Abandoned"
    assert [*map(shown.get, named)] == ["House", "4 × 13", "Casual", "3", "2.5", "1", "1"]


def test_an_abandoned_deal_that_is_taken_up_again_counts_as_played(home):
    results = recorded(home, played_on(START, 9), FIRST, played_on(START, 9))
    assert [(r.status, r.points) for r in results] == [("played", FIRST.totals[0])]


def test_a_deal_finished_again_from_a_copy_counts_as_assisted(home):
    again = played_on(START, level="random")
    assert [r.status for r in recorded(home, FIRST, again, again)] == ["played", "assisted"]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(
    "scoring", ["winner-collects", "settle", "penalties", "winner-only", "places"]
)
def test_wins_are_going_out_first_at_every_table_and_scoring(home, tmp_path, seats, scoring):
    rules = house(seats=seats, scoring=scoring, exchange=True, winner_leads=seats == 3)
    matches = [played_on(Match.start("key", setup_of(rules=rules)), level="random")]
    while len(matches) < 6:
        matches.append(played_on(matches[-1].next_deal(), level="random"))
    results = recorded(home, *matches)
    won = [match.deal.board.out[0] == 0 for match in matches]
    assert figures(results)["Won"] == f"{fmean(won):.0%}"
    assert [row.cells[3] == "Won" for row in statistics.DealRows(results)] == won[::-1]
    assert [History(home).open(r.deal).deal for r in results] == [m.deal for m in matches]
    save_report(tmp_path / "report.json", report := DealReport.of(matches[-1]))
    assert load_report(tmp_path / "report.json") == report


def test_points_of_different_scorings_are_not_averaged(home):
    places = played_on(Match.start("other", setup_of(rules=house(seats=3, scoring="places"))))
    everything, _, of_places = statistics.grouped(recorded(home, FIRST, places))
    assert [figures(everything, True)[name] for name in ("Deals", "Place", "Points a deal")] == [
        "2", "–", "–",
    ]  # fmt: skip
    assert figures(of_places)["Points a deal"] == f"{places.totals[0]:+.2f}"


def test_one_person_and_one_rule_set_make_one_row_under_any_names(home):
    rules = house("classic", flush_order="high-card", winner_leads=True)
    rules = replace(rules, straights=START.setup.rules.straights)
    setup = replace(setup_of(rules=rules, names=("ANA", "B", "C", "D")), rules_name="Ours")
    _, group = statistics.grouped(recorded(home, FIRST, played_on(Match.start("other", setup))))
    assert (len(group), figures(group)["Rules"]) == (2, "Ours")
    assert History(home).people() == [("name:ana", "ANA")]


def test_every_seat_has_a_result_but_only_people_are_listed(home):
    players = Player("Ana"), Player("Luna", "expert", "luna"), Player("You"), Player("D", "casual")
    match = played_on(Match.start("two", replace(setup_of(), players=players)))
    assert recorded(home, match)[0].opponents == "mixed"
    assert [*map(statistics.person_title, History(home).people())] == ["Ana", "You"]
    assert History(home).results("bot:expert:luna")[0].points == match.totals[1]


def test_form_is_a_moving_average():
    assert statistics.form([20] + [0] * 20)[::10] == [20, 20 / 11, 0]


@pytest.mark.parametrize("cut", [100, 5000])
def test_a_damaged_database_is_kept_and_a_new_one_begun(home, cut):
    recorded(home, FIRST)
    data = (home / "history.sqlite").read_bytes()[:cut]
    (home / "history.sqlite").write_bytes(data)
    with pytest.raises(StorageError, match=r"damaged.*kept"):
        recorded(home, FIRST)
    assert len(recorded(home, FIRST)) == 1
    assert (home / "history.sqlite.kept-1").read_bytes() == data


def test_a_newer_database_is_left_alone(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "history.sqlite")) as db:
        db.execute("PRAGMA user_version = 4")
    before = (home / "history.sqlite").read_bytes()
    with pytest.raises(StorageError, match="newer version"):
        recorded(home, FIRST)
    assert (home / "history.sqlite").read_bytes() == before


def test_matches_that_differ_only_in_their_first_deal_keep_their_own_setups(home):
    setups = [setup_of(first_deal=5), setup_of(first_deal=6), setup_of(first_deal=6, deals=3)]
    matches = (played_on(Match.start(f"key{n}", setup)) for n, setup in enumerate(setups))
    History(home).record(*map(DealReport.of, matches))
    assert [result.setup for result in History(home).results("name:ana")] == setups
