import subprocess
import sys

import pytest

PROGRAM = """
from mmap import PAGESIZE
from pathlib import Path
from threading import Thread
from pokerdesk.memory import release_freed, share_one_heap

def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * PAGESIZE >> 20

def think():
    return [b"x" * 2_000_000 for _ in range(5)]

share_one_heap()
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
    assert kept(PROGRAM.replace("share_one_heap()", "")) >= 8
