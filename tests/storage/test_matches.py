import json
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings

from pokerdesk.big2.match import Match
from pokerdesk.storage.autosave import Autosave
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.matches import SIZE_LIMIT, load_match, save_match
from pokerdesk.storage.rule_sets import RuleSets
from tests.helpers import house, played_on, rules_for, setup_of
from tests.strategies import mutated

SAMPLES = Path(__file__).parent / "samples"
GOOD = json.loads((SAMPLES / "match-1.big2").read_text(encoding="utf-8"))


@pytest.mark.parametrize("seed", range(8))
def test_a_match_comes_back_whole(seed, tmp_path):
    setup = setup_of(rules=rules_for(seed), names=("José <b>", "李", "a&b", '"🙂"'), target=500)
    match = played_on(played_on(Match.start("key", setup)).next_deal().replay(), seed * 3)
    orders = {0: list(match.deal.dealt[0][::-1])}
    save_match(tmp_path / "m.big2", match, orders)
    assert load_match(tmp_path / "m.big2") == (match, orders)


def test_format_1_opens():
    match, orders = load_match(SAMPLES / "match-1.big2")
    assert match.setup.names == ("José", "Bo", "Cy", "Di")
    assert match.setup.rules == house("hong-kong", bombs=True)
    assert (match.totals, match.record.assisted) == ((-20, 46, -20, -6), True)
    assert (match.record.number, len(match.deal.board.history), list(orders)) == (43, 7, [0])


def spoiled(**changes):
    return json.dumps(GOOD | changes).encode()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (spoiled()[:300], "truncated"),
        (b"\x00\x01", "damaged"),
        (b" " * SIZE_LIMIT + spoiled(), "oversized: the limit is 2,000,000 bytes"),
        (spoiled(version=2), "newer version"),
        (spoiled(deals=[]), "no deals"),
        (spoiled(deals=[{"turns": "pass"}]), "deal 1, turn 1: You lead"),
        (spoiled(deals=[{"turns": ""}] * 2), "deal 2, The deal before is not finished"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_kept_match_is_named_and_never_overwritten(data, said, home):
    slot = Autosave(home)
    slot.path.write_bytes(data)
    with pytest.raises(StorageError, match=said):
        slot.load()
    slot.save(Match.start("key", setup_of()), {})
    assert [path.read_bytes() for path in slot.path.parent.glob("*.kept-*")] == [data]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(body=mutated(GOOD))
def test_a_spoiled_file_loads_or_is_refused(body, tmp_path):
    path = tmp_path / "m.big2"
    path.write_text(json.dumps(body))
    try:
        match, orders = load_match(path)
    except StorageError as error:
        assert "m.big2" in str(error)
    else:
        save_match(path, match, orders)
        assert load_match(path) == (match, orders)


def test_two_windows_keep_separate_matches(home):
    first, second = Autosave(home), Autosave(home)
    first.save(Match.start("first", setup_of()), {})
    second.save(Match.start("second", setup_of()), {})
    first.release()
    third = Autosave(home)
    assert (third.load().match.key, second.load().match.key) == ("first", "second")
    assert Autosave(home).load() is None


def test_rule_sets_are_shared_named_and_deleted(home):
    RuleSets(home).store("Lola's", house(bombs=True))
    RuleSets(home).store("Office", house("classic"))
    RuleSets(home).store("Office", None)
    assert RuleSets(home).load() == {"Lola's": house(bombs=True)}


def test_rule_sets_of_format_1_open_and_damaged_ones_are_kept(home):
    home.mkdir()
    (home / "rule-sets.json").write_bytes((SAMPLES / "rule-sets-1.json").read_bytes())
    assert RuleSets(home).load() == {"Family": house("hong-kong", bombs=True)}
    (home / "rule-sets.json").write_text('{"version": 1, "rule_sets": {"x": {"suits": 4}}}')
    with pytest.raises(StorageError, match=r"damaged.*kept"):
        RuleSets(home).load()
    assert "suits" in (home / "rule-sets.json.kept-1").read_text()


def test_old_drafts_from_crashes_are_cleared_away(home):
    old, fresh = (home / f"matches/.pokerdesk-{name}.tmp" for name in "ab")
    old.parent.mkdir(parents=True)
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    Autosave(home)
    assert (old.exists(), fresh.exists()) == (False, True)
