import pytest

from pokerdesk import classroom
from pokerdesk.cards.notation import parse_cards

EXAMPLES = {
    "royal_flush": "Ts As Qs Ks Js",
    "straight_flush": "Ac 2c 3c 4c 5c",
    "four_of_a_kind": "2d 7c 2h 2c 2s",
    "full_house": "8d 7c 8h 8c 7s",
    "flush": "Kd 7d 2d 8d Td",
    "straight": "Tc 9c 6c 7c 8s",
    "three_of_a_kind": "Kd 7c 7h 8c 7s",
    "two_pair": "Ts 9c 6d 9d 6h",
    "one_pair": "Ts Qc 6d 9d Qh",
}


def as_lists(text):
    return [[card.rank.value, card.suit.word] for card in parse_cards(text)]


@pytest.mark.parametrize("name", EXAMPLES)
def test_exactly_one_test_holds_and_the_list_is_sorted_in_place(name):
    hand = as_lists(EXAMPLES[name])
    assert [test for test in EXAMPLES if getattr(classroom, test)(hand)] == [name]
    assert classroom.evaluate(hand).lower() == name.replace("_", " ")
    assert hand == sorted(as_lists(EXAMPLES[name]))


@pytest.mark.parametrize(
    "last", [[], [[1, "clubs"]], [[9, "cups"]], [[2, "spades"]], [[9]], [None]]
)
def test_a_bad_hand_is_refused_and_left_as_it_was(last):
    hand = as_lists("Kd 7c 2s 8d") + last
    with pytest.raises(ValueError):
        classroom.evaluate(hand)
    assert hand == as_lists("Kd 7c 2s 8d") + last
