import pytest

from pokerdesk.cards.notation import parse_cards
from pokerdesk.coach.reasons.changes import what_has_changed
from tests.coach.reasons.candidates import candidate
from tests.helpers import position

LONG = "3s 3d 4s 4d 5s 5d 6s 6d 7s", "3h 4h 5h 6h 7h 8h 8s 8d 9s"


def change(own, first, second, turns, move, win=0.5, second_plays=""):
    """What has changed after the seat has led 3♣, and the next player has answered with J♠."""
    deal = position(f"3c {own}", f"Js {first}", second)
    for cards in ["3c", "Js", second_plays, *turns]:
        deal = deal.play(parse_cards(cards) if cards else ())
    view = deal.view()
    playing, passing = candidate(view, move, win, lead=0.4), candidate(view, None)
    return next(what_has_changed(view, playing, passing), None)


@pytest.mark.parametrize(
    ("turns", "said"),
    [
        (["", "2d", "", "", "Qd", "Kc"], "Waiting has drawn out 2♦."),
        (["", "Qd", "Kc"], "It is no safer than before, but with an opponent down to 9 cards"),
    ],
)
def test_a_card_that_was_kept_back_is_played_with_a_word_on_what_has_changed(turns, said):
    assert change("4c 2h", f"{LONG[0]} Qd 2d", f"{LONG[1]} Kc", turns, "2h").startswith(said)


def test_the_end_of_a_trick_is_news_only_if_no_earlier_pass_ended_one():
    hands, turns = ("4c 2h", f"{LONG[0]} Qd As 2d", f"{LONG[1]} Kc"), ["", "Qd", ""]
    assert change(*hands, turns, "2h").startswith("You kept it back before")
    assert change(*hands, ["", "As", ""], "2h", second_plays="Kc").startswith(
        "This time the others have passed"
    )


def test_a_short_hand_is_the_plain_reason_to_hurry_unless_waiting_wins_more_often():
    hands, turns = ("4c 2h", "Qd 5s 6s 2d", f"{LONG[1]} Kc"), ["", "Qd", "Kc"]
    assert change(*hands, turns, "2h") == (
        "With an opponent down to 3 cards, there is less time to wait."
    )
    assert change(*hands, turns, "2h", win=0.3).startswith("It is no safer than before")


def test_a_pair_that_has_become_unbeatable_is_named_with_the_card_that_freed_it():
    hands, turns = ("Tc Td 2d", f"{LONG[0]} Ac As", f"{LONG[1]} Kc"), ["", "Ac", ""]
    assert change(*hands, turns, "2d", second_plays="Kc") == (
        "Waiting has drawn out A♣, so nobody can beat your pair of tens."
    )


def test_a_less_sure_win_is_explained_by_the_penalties_that_it_may_catch():
    deal = position("3c 4c 2h", f"Js {LONG[0]} Qd 2d", f"{LONG[1]} Kc")
    for cards in ("3c", "Js", "", "", "Qd", ""):
        deal = deal.play(parse_cards(cards) if cards else ())
    view = deal.view()
    changes = what_has_changed(view, candidate(view, "2h", 0.7, 0.9), candidate(view, None, 0.9))
    assert next(changes) == "A quick win may catch an opponent with a multiplied penalty."


def test_nothing_is_said_of_a_card_that_could_not_have_been_played_before():
    assert change("Tc 2h", *LONG, ["", "3s", "4h"], "Tc") is None


def test_a_position_that_begins_inside_a_trick_has_no_earlier_pass_to_speak_of():
    deal = position("4c 2h", "Qd 5s 2d", "Kc 3h", on="Jc").play(())
    view = deal.play(parse_cards("Qd")).play(()).view()
    assert not [*what_has_changed(view, candidate(view, "2h"), candidate(view, None))]
