import subprocess
import sys
from pathlib import Path

from tests.stress.kills import turns_missing


def test_random_actions_raise_nothing_and_never_stick_the_table():
    command = [sys.executable, "-m", "tests.stress.monkey", "700", "1"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


def test_a_killed_app_resumes_with_at_most_one_turn_missing(home):
    assert set(turns_missing(home, kills=3)) <= {0, 1}
