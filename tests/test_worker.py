"""A Qt object that is destroyed on a worker can deadlock the window, so none may be."""

import subprocess
import sys
from functools import partial
from threading import Event, current_thread, main_thread
from weakref import finalize

import pytest
from PySide6.QtCore import QObject

from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.worker import Worker

# Runs the real app, has a worker make many objects beside a Qt object that is garbage, and prints
# the thread on which that one is destroyed.
GARBAGE = """
import sys, threading, weakref
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication
from pokerdesk.__main__ import main
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.worker import Worker

def destroyed():
    print(threading.current_thread().name, flush=True)
    QTimer.singleShot(0, QApplication.instance(), QApplication.exit)

def litter():
    garbage = QObject()
    garbage.cycle = garbage
    weakref.finalize(garbage, destroyed)
    del garbage
    Worker().submit(lambda: [[] for _ in range(100_000)]).result()

MainWindow.show = lambda window: QTimer.singleShot(0, litter)
sys.exit(main([]))
"""


def test_the_app_collects_its_garbage_and_only_on_the_windows_thread():
    done = subprocess.run([sys.executable, "-c", GARBAGE], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout.strip()) == (0, b"MainThread"), done.stderr


def watched_object(threads):
    """A Qt object that adds to `threads` the one on which it is destroyed."""
    watched = QObject()
    finalize(watched, lambda: threads.append(current_thread()))
    return watched


@pytest.mark.parametrize("job", [id, lambda held: held], ids=["argument", "result"])
def test_a_job_that_holds_the_last_reference_is_dropped_on_the_windows_thread(qtbot, job):
    worker, gate, threads = Worker(), Event(), []
    worker.submit(gate.wait)
    worker.submit(job, watched_object(threads))
    gate.set()
    qtbot.waitUntil(lambda: bool(threads))
    worker.shutdown()
    assert threads == [main_thread()]


def test_so_is_a_write(qtbot):
    owner, gate, threads = QObject(), Event(), []
    queue = DiskQueue(owner)
    queue.call(gate.wait, lambda opened: None, pytest.fail)
    queue.write("name", "subject", partial(id, watched_object(threads)))
    gate.set()
    qtbot.waitUntil(lambda: bool(threads))
    queue.close()
    assert threads == [main_thread()]
