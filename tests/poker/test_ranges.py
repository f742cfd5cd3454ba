import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdesk.cards.notation import CardError
from pokerdesk.poker.range_notation import parse_range
from pokerdesk.poker.ranges import GRID, Range

CELLS = [cell for row in GRID for cell in row]


@pytest.mark.parametrize(
    ("text", "count", "shortest"),
    [
        ("AA", 6, "AA"),
        ("ka", 16, "AKs,AKo"),
        ("QQ+", 18, "QQ+"),
        ("A10s+", 16, "ATs+"),
        ("22-66", 30, "66-22"),
        ("A5s – A2s", 16, "A5s-A2s"),
        ("AKs, AsKs, Kd Ac", 5, "AKs,AcKd"),
        ("ＡＡ，KK QQ", 18, "QQ+"),
        ("22+,A2s+,KTs+,ATo+", 186, "22+,A2s+,KTs+,ATo+"),
        ("AsTs+", 4, "AsKs,AsQs,AsJs,AsTs"),
        ("76s-98s", 12, "98s,87s,76s"),
        ("99:0.75", 6, "99:0.75"),
        ("AA, 99 @ 75", 12, "AA,99:0.75"),
        ("AA,[75]99,AKs[/75]", 16, "AA,99:0.75,AKs:0.75"),
        ("QQ+,KK:0", 12, "AA,QQ"),
        ("Axs", 48, "A2s+"),
        ("AsKs-AsJs", 3, "AsKs,AsQs,AsJs"),
        ("3.5%", 46, "88+,AKs"),
        ("random", 1326, "any"),
        ("??", 1326, "any"),
        ("Any", 1326, "any"),
    ],
)
def test_notation(text, count, shortest):
    found = parse_range(text)
    assert (len(found), str(found)) == (count, shortest)


@pytest.mark.parametrize(
    "item",
    [
        "AAs",
        "AKx",
        "A",
        "As",
        "AsAs",
        "76s+",
        "22-A5s",
        "A2s-A5o",
        "JTs-75s",
        "150%",
        "99:2",
        "99@101",
        "A2-AA",
    ],
)
def test_a_bad_item_is_refused_by_name(item):
    with pytest.raises(CardError) as refusal:
        parse_range(f"KK,{item}")
    assert f'"{item}"' in str(refusal.value)


def test_the_grid_has_every_hand_once():
    assert [cell.name for cell in (*GRID[0][:2], *GRID[1][:2])] == ["AA", "AKs", "AKo", "KK"]
    assert sum(len(cell.combos) for cell in CELLS) == len(parse_range("any")) == 1326


@given(
    st.sets(st.sampled_from(CELLS), max_size=169),
    st.sets(st.sampled_from([*parse_range("any")])),
)
def test_a_range_reads_back_as_itself(cells, flipped):
    painted = Range.of(frozenset(cards for cell in cells for cards in cell.combos) ^ flipped)
    assert parse_range(str(painted)) == painted
