from threading import Event

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from pokerdesk.models.background import LatestJob, Worker


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.shutdown()


@pytest.fixture
def job(qapp, worker):
    parent = QObject()
    yield LatestJob(worker, parent)


def run_until_cancelled(begun, *, cancelled):
    begun.set()
    while not cancelled():
        pass
    return "stale"


def test_only_the_latest_result_is_reported(job, qtbot):
    results, gate = [], Event()
    job.start(results.append, gate.wait)
    job.start(results.append, str, "second")
    job.start(results.append, str, "third")
    gate.set()
    qtbot.waitUntil(lambda: not job.pending)
    assert results == ["third"]


def test_a_running_job_sees_that_it_was_replaced(job, qtbot):
    results, begun = [], Event()
    job.start_cancellable(results.append, run_until_cancelled, begun)
    assert begun.wait(5)
    job.start_cancellable(results.append, lambda cancelled: cancelled())
    qtbot.waitUntil(lambda: not job.pending)
    assert results == [False]


def test_shutting_down_stops_a_running_job_and_drops_its_result(job, worker, qapp):
    results, begun = [], Event()
    job.start_cancellable(results.append, run_until_cancelled, begun)
    assert begun.wait(5)
    worker.shutdown()
    qapp.processEvents()
    assert results == []


def test_a_job_may_be_deleted_just_as_it_ends(job, worker, qtbot):
    results = []
    for _ in range(500):
        parent, ended = QObject(), Event()
        LatestJob(worker, parent).start(results.append, ended.set)
        assert ended.wait(5)
        delete(parent)
    job.start(results.append, str, "last")
    qtbot.waitUntil(lambda: not job.pending)
    assert results == ["last"]


def test_a_failure_is_reported_with_its_message(job, qtbot):
    with qtbot.waitSignal(job.failed) as failure:
        job.start(print, int, "many")
    assert "many" in failure.args[0]
    assert not job.pending
