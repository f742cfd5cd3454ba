import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from pokerdesk.big2.match import Player
from pokerdesk.bots.characters import bot_called
from pokerdesk.coach.puzzle_rating import PuzzleTry
from pokerdesk.coach.puzzles import Puzzle, shipped_puzzles
from pokerdesk.coach.rating import Mistake, RatedDeal
from pokerdesk.coach.themes import Theme
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.progress.progress import among_players
from pokerdesk.models.big2.puzzles.session import PuzzleSession
from pokerdesk.storage.progress import Achievements, DayResult, ProgressFile
from tests.helpers import played_out, setup_of

SAMPLE = Path(__file__).with_name("samples") / "progress-2.json"


def mistake(turn=4):
    deal = played_out(0, "casual").rewound(turn)
    return Mistake(Puzzle.at(deal, deal.view().legal[:1], Theme.ORDER, None, False), 2.5)


@pytest.fixture
def start(open_window, home):
    def start():
        window = open_window()
        window.progress = window.services.progress
        window.do(window.progress.refresh)
        return window

    return start


def first_puzzle(window):
    settings = window.services.settings
    return PuzzleSession(shipped_puzzles(), None, window.progress, settings, Worker()).puzzle


def test_each_version_opens_whole_and_the_first_is_rewritten_as_the_latest(home, tmp_path):
    home.mkdir()
    shutil.copy(SAMPLE.with_name("progress-1.json"), home / "progress.json")
    shutil.copy(SAMPLE, tmp_path / "progress.json")
    first = ProgressFile(home).load()
    assert first == Achievements(
        frozenset(["0123456789ab"]),
        frozenset(["singles"]),
        {mistake().puzzle.key: mistake()},
        {1798000000.25: RatedDeal(1.75, 6), 1798000300.5: RatedDeal(0, 0)},
        {date(2026, 12, 23): DayResult(2, -3, 5)},
    )
    tries = {
        1798000400.5: PuzzleTry("0123456789ab", True, 1150),
        1798000460.0: PuzzleTry("ba9876543210", False),
    }
    since = Achievements(tries=tries, stars={"kitchen": 3, "porch": 0})
    assert ProgressFile(tmp_path).load() == first | since
    ProgressFile(home).add(since)
    assert json.loads((home / "progress.json").read_bytes()) == json.loads(SAMPLE.read_bytes())


def test_a_mistake_waits_across_starts_until_it_is_solved(start, disk):
    window, first, second = start(), mistake(4), mistake(5)
    for each in (first, second, first):
        window.do(window.progress.add_mistake, each)
    assert start().progress.own_puzzles() == [second.puzzle, first.puzzle]
    window.do(window.progress.mark_solved, second.puzzle.key)
    assert start().progress.own_puzzles() == [first.puzzle]
    assert disk.used_by_window == []


def test_a_mistake_keeps_who_sat_at_its_table(start):
    players = [*map(bot_called, ("pip", "casual", "luna"))]
    players.insert(mistake().puzzle.deal.board.turn, Player("Ana", portrait="hat"))
    faced = among_players(mistake(), replace(setup_of(), players=tuple(players)))
    window = start()
    window.do(window.progress.add_mistake, faced)
    assert [puzzle.players for puzzle in start().progress.own_puzzles()] == [tuple(players)]


def test_a_stored_puzzle_with_a_bot_to_move_is_not_offered(start):
    window = start()
    window.do(window.progress.add_mistake, among_players(mistake(), setup_of(*["casual"] * 4)))
    assert first_puzzle(start()) in shipped_puzzles()


def test_two_windows_lose_nothing_of_each_others_and_a_days_first_result_stands(start):
    one, two, day = start(), start(), date(2027, 1, 1)
    for window, name, place in ((one, "a", 3), (two, "b", 1)):
        window.do(window.progress.mark_lesson_done, name)
        window.do(window.progress.add, Achievements(days={day: DayResult(place, 0, 0)}))
        window.do(window.progress.record_stars, "kitchen", 4 - place)
        window.do(window.progress.record_stars, "porch", place)
        window.do(window.progress.add_try, PuzzleTry(name, True, 1000))
    for window in (one, two, start()):
        window.do(window.progress.refresh)
        assert window.progress.lessons_done == {"a", "b"}
        assert window.progress.achieved.days[day].place == 3
        assert window.progress.achieved.stars == {"kitchen": 3, "porch": 3}
        assert window.progress.puzzle_record.run == 2


@pytest.mark.parametrize(
    "content",
    [
        '{"version": 1, "solved": ["a',
        '{"version": 3}',
        '{"version": 2, "stars": {"kitchen": 4}}',
        '{"version": 1, "solved": [1]}',
        '{"version": 1, "deals": [{"ended": 1, "charge": NaN, "decisions": 1}]}',
        '{"version": 1, "days": {"soon": {"place": 1, "points": 0, "par": 0}}}',
        '{"version": 1, "days": {"2027-01-01": {"place": 9, "points": 0, "par": 0}}}',
        '{"version": 1, "mistakes": [{"puzzle": 3, "cost": 1}]}',
    ],
)
def test_a_bad_file_is_kept_aside_and_rebuilt_from_what_the_window_knows(start, home, content):
    window = start()
    window.do(window.progress.mark_solved, "a")
    (home / "progress.json").write_text(content)
    window.do(window.progress.refresh)
    (notice,) = window.notices
    assert "progress.json.kept-1" in notice
    assert (home / "progress.json.kept-1").read_text() == content
    assert ProgressFile(home).load().solved == {"a"}


def test_a_stored_puzzle_that_cannot_be_played_is_not_offered(start, home):
    body = json.loads(SAMPLE.read_bytes())
    body["mistakes"][0]["puzzle"]["turns"] = "pass, pass"
    home.mkdir()
    (home / "progress.json").write_text(json.dumps(body))
    assert first_puzzle(start()) in shipped_puzzles()


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_a_failing_disk_is_told_once_and_catches_up(start, home, disk, fault):
    window = start()
    disk.fault = fault
    for key in "ab":
        window.do(window.progress.mark_solved, key)
    assert window.progress.solved == {"a", "b"}
    (notice,) = window.notices
    assert notice.startswith("Your progress is not being saved.")
    disk.fault = None
    window.do(window.services.flush)
    assert window.notices == []
    assert ProgressFile(home).load().solved == {"a", "b"}


def test_every_mistake_and_rated_deal_of_two_windows_is_kept(start, home):
    def many(first):
        puzzles = (replace(puzzle, turns=str(n)) for n in range(first, first + 150))
        rated = dict.fromkeys(range(first, first + 1500), RatedDeal(1, 2))
        return Achievements(mistakes={p.key: Mistake(p, 1) for p in puzzles}, rated=rated)

    puzzle, one, two = mistake().puzzle, start(), start()
    one.do(one.progress.add, many(0))
    two.do(two.progress.add, many(5000))
    with (home / "progress.json").open("a") as file:
        file.write(" " * 6_000_000)
    stored = ProgressFile(home).load()
    assert (len(stored.mistakes), len(stored.rated)) == (300, 3000)
