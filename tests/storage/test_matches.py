import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings

from pokerdesk.big2.match import Match
from pokerdesk.storage.deal_reports import load_report
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.matches import SIZE_LIMIT, SavedMatch, load_match, load_summary, save_match
from pokerdesk.storage.rule_sets import RuleSets
from tests.helpers import house, played_on, rules_for, setup_of
from tests.strategies import mutated

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return json.loads((SAMPLES / name).read_bytes())


GOOD = sample("match-1.big2")


@pytest.mark.parametrize("seed", range(24))
def test_a_match_comes_back_whole(seed, tmp_path):
    setup = setup_of(rules=rules_for(seed), names=("José <b>", "李", "a&b", '"🙂"'), target=50_000)
    match = played_on(played_on(Match.start("key", setup)).next_deal().replay(), seed)
    order = list(match.deal.start.hands[0][::-1])
    groups = {0: {card: place // 5 for place, card in enumerate(order)}} if seed % 2 else {}
    save_match(tmp_path / "m.big2", saved := SavedMatch(match, {0: order}, groups))
    assert load_match(tmp_path / "m.big2") == saved
    assert load_summary(tmp_path / "m.big2") == saved.summary


def test_format_1_opens():
    saved = load_match(SAMPLES / "match-1.big2")
    match, orders = saved.match, saved.orders
    assert match.setup.names == ("José", "Bo", "Cy", "Di")
    assert match.setup.rules == house("hong-kong", bombs=True)
    assert (match.totals, match.record.assisted) == ((-20, 46, -20, -6), True)
    assert (match.record.number, len(match.deal.board.history), list(orders)) == (43, 7, [0])


def spoiled(**changes):
    return json.dumps(GOOD | changes).encode()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (spoiled()[:300], "cut short"),
        (b"\x00\x01", "damaged"),
        (b" " * SIZE_LIMIT + spoiled(), "oversized: the limit is 2,000,000 bytes"),
        (spoiled(version=99), "newer version"),
        (spoiled(updated="soon"), '"updated" is wrong'),
        (spoiled(deals=[]), '"deals" is wrong'),
        (spoiled(deals=[{"turns": "", "attempt": 0}]), r'"deals\[0\].attempt" is wrong'),
        (spoiled(deals=[{}]), r'"deals\[0\].turns" is missing'),
        (spoiled(colour="red"), '"colour" is not known'),
        (spoiled(deals=[{"turns": "pass"}]), "deal 1, turn 1: You lead"),
        (spoiled(deals=[{"turns": ""}] * 2), "deal 2, The deal before is not finished"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_match_is_named_for_what_it_is(data, said, tmp_path):
    (tmp_path / "m.big2").write_bytes(data)
    with pytest.raises(StorageError, match=said):
        load_match(tmp_path / "m.big2")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=120)
@given(body=mutated(GOOD) | mutated(sample("folder-2/matches/sample.big2")))
def test_a_spoiled_file_loads_or_is_refused(body, tmp_path):
    path = tmp_path / "m.big2"
    path.write_text(json.dumps(body))
    try:
        load_summary(path)
        saved = load_match(path)
    except StorageError as error:
        assert "m.big2" in str(error)
    else:
        save_match(path, saved)
        assert load_match(path) == saved


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(body=mutated(sample("folder-2/unrecorded/sample.json")))
def test_a_spoiled_waiting_deal_loads_or_is_refused(body, tmp_path):
    path = tmp_path / "deal.json"
    path.write_text(json.dumps(body))
    try:
        assert load_report(path).match.record.number >= 1
    except StorageError as error:
        assert "deal.json" in str(error)


def test_rule_sets_are_shared_named_and_deleted(home):
    RuleSets(home).store("Lola's", house(bombs=True))
    RuleSets(home).store("Office", house("classic"))
    RuleSets(home).store("Office", None, house("classic"))
    assert RuleSets(home).load() == {"Lola's": house(bombs=True)}


def test_rule_sets_of_format_1_open_and_damaged_ones_are_kept(home):
    home.mkdir()
    (home / "rule-sets.json").write_bytes((SAMPLES / "rule-sets-1.json").read_bytes())
    assert RuleSets(home).load() == {"Family": house("hong-kong", bombs=True)}
    (home / "rule-sets.json").write_text('{"version": 1, "rule_sets": {"x": {"suits": 4}}}')
    with pytest.raises(StorageError, match=r"damaged.*kept"):
        RuleSets(home).load()
    assert "suits" in (home / "rule-sets.json.kept-1").read_text()


def test_a_window_never_overwrites_or_deletes_a_rule_set_that_it_has_not_seen(open_window, home):
    first, theirs, mine = house(bombs=True), house("classic"), house("taiwan")
    one = open_window()
    one.do(one.rule_sets.store, "Ours", first)
    two, three = open_window(), open_window()
    two.do(two.rule_sets.store, "Ours", theirs, first)
    one.do(one.rule_sets.store, "Ours", mine, first)
    three.do(three.rule_sets.store, "Ours", None, first)
    for named in (RuleSets(home).load(), one.rule_sets.named, three.rule_sets.named):
        assert named == {"Ours": theirs, "Ours (2)": mine}
    assert two.notices == []
    assert ["yours are called “Ours (2)”" in notice for notice in one.notices] == [True]
    assert ["it was not deleted" in notice for notice in three.notices] == [True]


def test_edits_of_a_rule_set_that_wait_for_the_disk_follow_each_other(open_window, home, disk):
    window, disk.fault = open_window(), "full"
    window.do(window.rule_sets.store, "Ours", house("classic"))
    window.do(window.rule_sets.store, "Ours", house("taiwan"), house("classic"))
    assert window.rule_sets.named == {"Ours": house("taiwan")}
    disk.fault = None
    window.do(window.services.flush)
    assert (RuleSets(home).load(), window.notices) == ({"Ours": house("taiwan")}, [])


def test_rule_sets_have_no_size_limit_and_none_hides_another(home):
    home.mkdir()
    body = {"version": 2, "rule_sets": {"a b": {}, "a  b": {"bombs": True}}}
    (home / "rule-sets.json").write_text(json.dumps(body) + " " * 2_000_000)
    assert RuleSets(home).load() == {"a b": house(), "a b (2)": house(bombs=True)}
