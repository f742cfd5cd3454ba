import json
import shutil
from pathlib import Path
from random import Random

import pytest

from pokerdesk.models.quiz.session import QuizSession
from pokerdesk.storage.settings import Settings

pytestmark = pytest.mark.usefixtures("qapp")

SAMPLE = Path(__file__).with_name("samples") / "settings-1.json"


def problems_of(settings):
    problems = []
    settings.problem.connect(problems.append)
    return problems


def test_every_value_of_the_first_format_is_still_read(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "settings.json")
    settings, defaults = Settings(tmp_path), Settings(tmp_path / "none")
    stored = json.loads(SAMPLE.read_text()) | {"hands_mode": "holdem", "hands_players": ["", ""]}
    for name in stored.keys() - {"version", "hand_size", "compare"}:
        assert getattr(settings, name) == stored[name] != getattr(defaults, name)


def test_a_change_is_signalled_once_and_kept(home):
    settings, changes = Settings(home), []
    settings.changed.connect(changes.append)
    settings.speed = "fast"
    settings.speed = "fast"
    settings.flush()
    assert changes == ["speed"]
    assert Settings(home).speed == "fast"


def test_a_value_out_of_range_is_refused_or_ignored(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "volume": 400, "muted": "yes"}')
    settings = Settings(tmp_path)
    assert (settings.volume, settings.muted) == (60, False)
    with pytest.raises(ValueError, match="speed"):
        settings.speed = "warp"


def test_two_windows_keep_each_others_choices(home):
    first, second = Settings(home), Settings(home)
    first.speed = "slow"
    first.flush()
    second.speed = "fast"
    second.ace_low = True
    second.flush()
    first.four_colour = True
    first.flush()
    third = Settings(home)
    assert (third.speed, third.ace_low, third.four_colour) == ("fast", True, True)


@pytest.mark.parametrize(("text", "cause"), [("{", "cut short"), ('{"version": 9}', "newer")])
def test_a_bad_file_is_reported_and_kept(qapp, tmp_path, text, cause):
    (tmp_path / "settings.json").write_text(text)
    settings = Settings(tmp_path)
    problems = problems_of(settings)
    settings.muted = True
    settings.flush()
    qapp.processEvents()
    [problem] = problems
    assert cause in problem
    assert "settings.json.kept-1" in problem
    assert (tmp_path / "settings.json.kept-1").read_text() == text
    assert Settings(tmp_path).muted


def test_an_unwritable_disk_is_reported_once_and_caught_up_with(qapp, home):
    home.write_text("a file where the folder should be")
    settings = Settings(home)
    problems = problems_of(settings)
    settings.muted = True
    settings.volume = 3
    settings.flush()
    qapp.processEvents()
    [problem] = problems
    assert "could not be saved" in problem
    assert settings.volume == 3

    home.unlink()
    settings.resolved.connect(problems.remove)
    settings.flush()
    assert (Settings(home).volume, problems) == (3, [])


def test_a_setting_of_a_later_release_is_kept(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 2, "yet_to_come": "teal"}')
    settings = Settings(tmp_path)
    settings.muted = True
    settings.flush()
    stored = json.loads((tmp_path / "settings.json").read_text())
    assert stored == {"version": 2, "yet_to_come": "teal", "muted": True}


def test_a_file_open_in_another_program_loses_no_choice(home, disk):
    settings = Settings(home)
    settings.speed = "slow"
    settings.flush()
    disk.fault, disk.open_elsewhere = "open elsewhere", {home / "settings.json"}
    settings.speed = "fast"
    settings.flush()
    assert Settings(home).speed == "fast"


def test_two_windows_keep_each_others_quiz_misses(home):
    windows, missed = [Settings(home), Settings(home)], []
    for seed, settings in enumerate(windows):
        quiz = QuizSession(settings, Random(seed))
        quiz.answer(next(each for each in quiz.question.choices if each != quiz.question.answer))
        missed.append(quiz.question.pattern)
        settings.flush()
    assert [*Settings(home).quiz_missed] == missed


def test_any_name_of_a_game_is_kept(home):
    settings = Settings(home)
    settings.hands_mode = "yet-to-come"
    settings.flush()
    assert Settings(home).hands_mode == "yet-to-come"
