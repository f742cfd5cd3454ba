import json
import shutil
from pathlib import Path

import pytest

from pokerdesk.storage.settings import Settings

SAMPLE = Path(__file__).with_name("samples") / "settings-1.json"


def problems_of(settings):
    problems = []
    settings.problem.connect(problems.append)
    return problems


def test_every_value_of_the_first_format_is_still_read(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "settings.json")
    settings, defaults = Settings(tmp_path), Settings(tmp_path / "none")
    for name, value in json.loads(SAMPLE.read_text()).items():
        if name != "version":
            assert getattr(settings, name) == value != getattr(defaults, name)


def test_a_change_is_signalled_once_and_kept(home):
    settings, changes = Settings(home), []
    settings.changed.connect(changes.append)
    settings.speed = "fast"
    settings.speed = "fast"
    assert changes == ["speed"]
    assert Settings(home).speed == "fast"


def test_a_value_out_of_range_is_refused_or_ignored(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "hand_size": 4, "compare": "yes"}')
    settings = Settings(tmp_path)
    assert (settings.hand_size, settings.compare) == (5, False)
    with pytest.raises(ValueError, match="speed"):
        settings.speed = "warp"


def test_two_windows_keep_each_others_choices(home):
    first, second = Settings(home), Settings(home)
    first.speed = "slow"
    second.speed = "fast"
    second.ace_low = True
    first.four_colour = True
    third = Settings(home)
    assert (third.speed, third.ace_low, third.four_colour) == ("fast", True, True)


@pytest.mark.parametrize(("text", "cause"), [("{", "truncated"), ('{"version": 9}', "newer")])
def test_a_bad_file_is_reported_and_kept(qapp, tmp_path, text, cause):
    (tmp_path / "settings.json").write_text(text)
    settings = Settings(tmp_path)
    problems = problems_of(settings)
    settings.compare = True
    qapp.processEvents()
    [problem] = problems
    assert cause in problem
    assert "settings.json.kept-1" in problem
    assert (tmp_path / "settings.json.kept-1").read_text() == text
    assert Settings(tmp_path).compare


def test_an_unwritable_disk_is_reported_once_and_caught_up_with(qapp, home):
    home.write_text("a file where the folder should be")
    settings = Settings(home)
    problems = problems_of(settings)
    settings.compare = True
    settings.hand_size = 3
    qapp.processEvents()
    [problem] = problems
    assert "could not be saved" in problem
    assert settings.hand_size == 3

    home.unlink()
    settings.ace_low = True
    assert Settings(home).hand_size == 3
