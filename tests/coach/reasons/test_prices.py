import pytest

from pokerdesk.coach.reasons.prices import price
from tests.coach.reasons.candidates import candidate
from tests.helpers import position


@pytest.mark.parametrize(
    ("hand", "on", "move", "plan", "said"),
    [
        ("4c 5s 6c 7s 8c Qc Kc Ks", "3c", "4c", None, "your straight to 8♣ and your flush to K♣."),
        ("4c 5s 6c 7s 8c Qd Kc Ks", "3c", "Qd", None, ""),
        ("4d 5d 6h 7h 8s 8d Kd", "3c", "8d", None, ""),
        # The sixth diamond would keep the flush, but the full house needs it.
        (
            "4s 4h 5d 6d 8c 8h 8d Jd Qd 2d",
            "9h",
            "Qd",
            ["4s 4h 8c 8h 8d", "5d", "6d", "Jd", "2d"],
            "both your flush to 2♦ and your full house of eights.",
        ),
        ("3h 4d 5c 5s 5h 5d 6s 7h 9d", "3c 3d", "5c 5d", None, "your four of a kind."),
        ("3c 5c 7c Kc Ac As Ad Kd 7h 2h", None, "3c 5c 7c Kc Ac", None, "your full house of aces"),
        (
            "3c 5c 7c 9c Jc 5s 7s Jd 2h",
            None,
            "3c 5c 7c 9c Jc",
            None,
            "3 combinations, your pair of jacks among them.",
        ),
        (
            "3c 5c 7c Ac 2c Ad Td",
            None,
            "3c 5c 7c Ac 2c",
            None,
            "spends your 2♣, and breaks up your pair of aces.",
        ),
        ("4d Td Jd Qd Kd Ad 5h", "3c", "4d", None, ""),
        ("4c 6c 9c Jc Qc Kc 2d", "8h", "9c", ["4c", "6c", "Jc", "Qc", "Kc", "2d"], ""),
        (
            "8h 9c Td Jd Qd Kc Kd 3h",
            "7d",
            "8h",
            ["9c", "Td", "Jd", "Qd", "Kc Kd", "3h"],
            "straight, if played, would need K♣ from your pair of kings.",
        ),
        (
            "3d 4d 5d 6c 6d 7h 8c 9d Td Jh Qc",
            "5c 5h",
            "6c 6d",
            None,
            "it breaks up your straight to 7♥, though your straight to Q♣ stays whole.",
        ),
        ("3d 4h 5c 5h 6c 6d 7c 7s 8s 9d Jh", "3c", "6d", None, "no longer play both"),
        (
            "4h 6h 8h Ts Th Qh Ah 2d",
            "Kc",
            "Ah",
            ["4h 6h 8h Th Qh", "Ts", "2d"],
            "flush, if played, would need 10♥ from your pair of tens.",
        ),
    ],
)
def test_a_price_names_what_is_lost_and_nothing_that_survives(hand, on, move, plan, said):
    view = position(hand, "3s 9s Tc Js Qs Kh 2s", on=on).view()
    before = {"Ah": ["4h 6h 8h Qh Ah"], "8h": ["8h 9c Td Jd Qd"]}.get(move)
    waiting = [candidate(view, None, plan=before)] if on else []
    found = " ".join(price(view, candidate(view, move, plan=plan), waiting))
    assert said in found
    assert bool(found) == bool(said)


def test_a_flush_that_was_already_planned_is_not_called_a_cost():
    view = position("4h 6h 8h Ts Th Qh Ah 2d", "3s 9s Tc Js Qs Kh 2s", on="Kc").view()
    passes = [candidate(view, None, plan=[each]) for each in ("4h 6h 8h Qh Ah", "4h 6h 8h Th Qh")]
    assert not price(view, candidate(view, "Ah", plan=["4h 6h 8h Th Qh", "Ts", "2d"]), passes)


def test_a_lead_that_will_break_up_a_flush_is_owned_to_before_the_trick_is_won():
    view = position("3s 6s 9s Js Ks 7d 2d", "4c 5c 8h Th Qh Ad", on="Ac").view()
    plan = ["3s", "6s", "7d", "9s", "Js", "Ks"]
    assert price(view, candidate(view, "2d", lead=1, plan=plan, then="3s")) == [
        "The cost: that lead will break up your flush to K♠."
    ]


def test_a_risk_is_named_only_if_another_move_runs_less_of_it():
    view = position("4c Jd", "Qc", "3h 5h 6h", on="Th").view()
    jack = candidate(view, "Jd", too_late=0.4)
    assert not price(view, jack, [jack, candidate(view, None, too_late=0.9)])
    assert price(view, jack, [jack, candidate(view, None, too_late=0.1)]) == [
        "The risk: someone may go out before your next turn."
    ]


def test_nobody_is_feared_to_go_out_on_a_pair_after_passing_on_a_lower_one():
    deal = position("5c 5s 8c 8s 4d", "9h Qd", "3h 6h 9d")
    fives = candidate(deal.view(), "5c 5s")
    assert "could go out" in price(deal.view(), fives)[0]
    view = deal.play(fives.move.cards).play(()).play(()).view()
    assert not any("go out" in said for said in price(view, candidate(view, "8c 8s")))


def test_a_pass_says_when_it_gives_away_the_lead_or_risks_a_multiplied_penalty():
    view = position("4c 9s Ad", "9h 9d 2c", "3h", on="Kc").view()
    assert price(view, candidate(view, None)) == [
        "The risk: an opponent with 1 card may go out while you wait."
    ]
    view = position("3s 4c 4s 5d 6h 7d 8h Qs As 2s", "9c 9d", on="2c").view()
    assert price(view, candidate(view, None)) == [
        "Passing gives away the lead.",
        "The risk: you stay on 10 cards, where a penalty is multiplied by 2, and an opponent has "
        "only 2.",
    ]


def test_a_pass_on_a_card_that_nobody_else_can_beat_gives_away_the_lead_too():
    view = position("4c 5c 2s", "3d 6d 7d 8d 9d Jh", "3h 6h 7h 8h 9h Qh", on="Ad").view()
    assert price(view, candidate(view, None)) == ["Passing gives away the lead."]
