import csv
import io
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from pokerdesk.big2.real_deals import questions
from pokerdesk.big2.score_pad import Pad
from pokerdesk.models.big2.pad import report, tables
from pokerdesk.models.big2.pad.entry import Answer, blank_entry, deal_of, entry_of
from pokerdesk.storage.identities import visitor
from pokerdesk.storage.matches import now
from pokerdesk.storage.pad_lines import read_line, write_line
from pokerdesk.storage.pads import PadFolder
from tests.helpers import house, rules_for

SAMPLE = Path(__file__).parent / "samples/pad-1.json"


def pad_of(*names, rules=None, group=""):
    return Pad(group, rules or house(seats=2), "Ours", tuple(map(visitor, names)), now())


def enter(window, *numbers):
    pads = window.services.pads
    entry = dict(zip(blank_entry(pads.pad), map(Answer, numbers), strict=True))
    window.do(pads.put, len(pads.pad.deals), deal_of(entry, pads.pad))


def test_any_entry_comes_back_from_its_line():
    rng = Random(1)
    for seed in range(60):
        pad = pad_of(*"ABCDEF", rules=rules_for(seed))
        asks, seats = questions(pad.rules), pad.rules.seats
        answers = [Answer(0, rng.randint(0, 4) * asks.last_twos, asks.big_finish)]
        for seat in range(1, seats):
            loser = Answer(rng.randint(5, 13), rng.randint(0, 1) * asks.twos, asks.bombs, seat == 2)
            answers.append(loser if asks.cards else Answer())
        answers = [*map(Answer, range(1, seats + 1))] if asks.places else answers
        entry = dict(
            zip(sorted(rng.sample(range(6), seats)), rng.sample(answers, seats), strict=True)
        )
        deal = deal_of(entry, pad)
        assert read_line(write_line(deal), pad) == deal
        assert entry_of(deal, pad) == entry


def test_a_pad_of_version_1_opens_whole(home):
    (home / "pads").mkdir(parents=True)
    shutil.copy(SAMPLE, home / "pads")
    folder = PadFolder(home)
    pad, ([evening], problems) = folder.open("pad-1"), folder.evenings()
    folder.unlock()
    assert (pad.group, pad.names, problems) == ("Family", ("Ben", "Ana", "Cy"), [])
    assert pad.tallies == evening.tallies == ((6, 1, 1), (-2, 2, 1), (-4, 1, 0))


@pytest.mark.parametrize("line", ["#1 #1", "#2 4", "3 4", "#1 0", "#1 4 4", "- - #1 4", "#1 x", ""])
def test_a_bad_deal_is_named_and_the_file_stays(home, open_window, line):
    (home / "pads").mkdir(parents=True)
    (home / "pads/bad.json").write_text(written := SAMPLE.read_text().replace("- #1 4", line))
    window = open_window()
    window.do(window.services.pads.open, "bad", pytest.fail)
    assert "bad.json is damaged: deal 2" in window.notices[0]
    assert (home / "pads/bad.json").read_text() == written


def test_a_full_disk_loses_no_entry_and_another_window_cannot_overwrite_one(open_window, disk):
    window, other = open_window(), open_window()
    pads, opened = window.services.pads, []
    window.do(pads.start, pad_of("Ana", "Ben"))
    other.do(other.services.pads.open, pads.key, pytest.fail)
    assert other.notices == ["That evening is open in another window."]
    disk.fault = "full"
    enter(window, 0, 5)
    assert "score pad is not being saved" in window.services.unsaved[0]
    window.do(pads.refresh)
    assert pads.evenings[0].deals == 1
    disk.fault = None
    window.services.flush()
    window.do(pads.refresh)
    other.do(other.services.pads.open, pads.key, lambda: opened.append(other.services.pads.pad))
    assert (opened, window.notices) == ([pads.pad], [])


def test_a_group_adds_up_its_own_evenings_of_one_scoring(open_window, home):
    window = open_window()
    pads, family = window.services.pads, pad_of("Ana", "Ben", group="Family")
    others = replace(family, group="Work"), replace(family, rules=house(seats=2, scoring="settle"))
    for pad in (*others, family, pad_of("ben", "Cy", group="family"), family):
        window.do(pads.start, pad)
        enter(window, 0, 5)
    window.do(pads.delete, pads.key)
    rows = [row.cells for row in tables.group_rows(family, pads.evenings, window.services.profiles)]
    assert [(name.title(), count, points) for name, count, *_, points in rows] == [
        ("Ana", "1", "+5"), ("Ben", "2", "0"), ("Cy", "1", "−5"),
    ]  # fmt: skip
    assert (home / f"pads/deleted/{pads.key}.json").exists()


def test_the_csv_keeps_names_as_text(open_window):
    window = open_window()
    window.do(window.services.pads.start, pad_of("=1+1", 'B,"en', "Cy"))
    enter(window, 0, 5)
    assert list(csv.reader(io.StringIO(report.as_csv(window.services.pads.pad)))) == [
        [
            *("\ufeffDeal", "'=1+1", 'B,"en', "Cy", "Out first", "Pays for all"),
            *("'=1+1: cards left", 'B,"en: cards left', "Cy: cards left"),
        ],
        ["1", "5", "-5", "", "'=1+1", "", "0", "5", ""],
        ["Total", "5", "-5", "0", "", "", "", "", ""],
    ]
