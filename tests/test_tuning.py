import subprocess
import sys

import pytest

from pokerdesk.tuning import tune_for_window

PROGRAM = """
from mmap import PAGESIZE
from pathlib import Path
from threading import Thread
from pokerdesk.tuning import release_freed, tune_for_window

def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * PAGESIZE >> 20

def think():
    return [b"x" * 2_000_000 for _ in range(5)]

tune_for_window()
before = megabytes()
len(b"x" * 8_000_000)  # as a picture of the window does, this would raise the allocator's limits
thread = Thread(target=think)
thread.start()
thread.join()
release_freed()
print(megabytes() - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's allocator is tuned")
def test_what_a_thread_has_freed_goes_back_to_the_system():
    def kept(program):
        return int(subprocess.check_output([sys.executable, "-c", program]))

    assert kept(PROGRAM) <= 2
    assert kept(PROGRAM.replace("tune_for_window()", "")) >= 8


def test_windows_gets_a_switch_interval_that_does_not_round_to_nothing(monkeypatch):
    intervals = []
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "setswitchinterval", intervals.append)
        tune_for_window()
    assert intervals == [0.001]
