import subprocess
import sys
from pathlib import Path

import pytest

from pokerdesk.models.big2.matches.recorder import DealRecorder
from pokerdesk.storage.deal_reports import DealReport
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.match_file import MatchFile
from pokerdesk.storage.match_folder import MatchFolder
from tests.helpers import house, setup_of
from tests.stress.kills import turns_missing
from tests.stress.monkey import Monkey

SHORT_RUN = """
from pytest import MonkeyPatch
from tests.savings import search_briefly, share_card_pictures
from tests.stress.monkey import main

search_briefly(MonkeyPatch())
share_card_pictures(MonkeyPatch())
raise SystemExit(main(300, 1))
"""


def test_random_actions_lose_nothing_raise_nothing_and_never_stick_the_table():
    command = [sys.executable, "-c", SHORT_RUN]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


def test_a_killed_app_resumes_with_at_most_one_turn_missing(home):
    assert set(turns_missing(home, kills=3, shapes=[(3, 17), (2, 13)])) <= {0, 1}


def one_slot_for_matches(monkeypatch):
    slot = {}

    def new_file(folder):
        return slot.setdefault(folder, MatchFile(folder.path, "only.big2"))

    monkeypatch.setattr(MatchFolder, "new_file", new_file)


def failed_saves_are_dropped(monkeypatch):
    def write(queue, name, subject, job):
        queue.call(job, lambda result: None, lambda message: None)

    monkeypatch.setattr(DiskQueue, "write", write)


def deals_do_not_wait_for_the_database(monkeypatch):
    def record(recorder, match):
        report = DealReport.of(match)
        recorder.read(lambda: recorder.history.record(report), id, id)

    monkeypatch.setattr(DealRecorder, "record", record)


def play_through_troubles(folder):
    setup = setup_of(rules=house(seats=2, hand_size=13))
    with Monkey(folder, 1, themed=False) as monkey:
        monkey.do("new_match", setup)
        monkey.do("break_disk", "locked database")
        while not monkey.app.controller.match.deal.over:
            monkey.do("move")
        monkey.do("quit")
        monkey.do("new_match", setup)
        monkey.do("play_on", 4)
        monkey.do("new_match", setup)
        monkey.app.store.wait()
        monkey.do("break_disk", "full")
        monkey.do("play_on", 4)
        monkey.do("new_match", setup)
    return monkey.ledger


def test_play_through_troubles_is_kept(qapp, tmp_path):
    ledger = play_through_troubles(tmp_path)
    assert (len(ledger.matches), len(ledger.deals)) == (3, 1)


@pytest.mark.parametrize(
    ("put_back", "loss"),
    [
        (one_slot_for_matches, "lost a match"),
        (failed_saves_are_dropped, "lost a match"),
        (deals_do_not_wait_for_the_database, "lost a deal"),
    ],
)
def test_the_check_fails_when_a_fault_is_put_back(qapp, tmp_path, monkeypatch, put_back, loss):
    put_back(monkeypatch)
    with pytest.raises(AssertionError, match=loss):
        play_through_troubles(tmp_path)
