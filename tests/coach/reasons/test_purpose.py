import pytest

from pokerdesk.coach.reasons.claims import Claim
from pokerdesk.coach.reasons.differences import differences
from pokerdesk.coach.reasons.purpose import purpose
from tests.coach.reasons.candidates import FAR_FROM_OUT, candidate
from tests.helpers import house, position

LONG_HAND = "4c 4s 6d 7d 8s 9h Js Jh Qc Kd Ac 2s"


def why(deal, move, other=None, win=0.5, other_lead=0.0, **figures):
    view = deal.view()
    rival = candidate(view, other, win, other_lead)
    fact = purpose(view, candidate(view, move, win, **figures), rival)
    return fact and fact.text


def test_a_high_card_is_played_for_the_lead_and_not_for_the_pair_that_it_spares():
    deal = position("4h Jc Jd Kd Ad", "3s 4c 5h 2c", "6s 7d 9s Qc", on="9d")
    assert why(deal, "Ad") == "It wins the trick, or draws out 2♣ and makes your K♦ unbeatable."
    assert why(deal, "Ad", lead=0.6, then="Jc Jd") == (
        "Only 2♣ can beat it, and if it holds, you lead your pair of jacks."
    )


def test_a_card_that_a_bomb_could_beat_is_not_said_to_lose_only_to_higher_cards():
    hands = "4h 5d Ad", "3s 3c 3h 3d 2c", "6s 7d 9s Qc"
    assert why(position(*hands, on="9d"), "Ad", lead=0.6).startswith("Only 2♣")
    bombs = position(*hands, rules=house(bombs=True), on="9d")
    assert why(bombs, "Ad", lead=0.6) == "It wins the trick, and so the lead, more often than not."


def test_a_lead_in_a_lost_deal_is_taken_to_cut_losses_and_not_to_win():
    deal = position("4h 5c 5s 6h Kd", "3s 4c 5h Qs", "9s Th Qc Kh", on="Jh")
    assert why(deal, "Kd", lead=1, then="5c 5s").startswith("Nobody can beat K♦")
    assert why(deal, "Kd", win=0.01, lead=1, then="5c 5s").endswith(
        "cut your losses: winning this trick lets you shed your pair of fives too."
    )


def test_a_lost_deal_speaks_of_no_fight_for_the_lead():
    deal = position("4d 5h Jc", "7s 8c", "Ts Jh")
    assert why(deal, "4d", "Jc", win=0).startswith("You are unlikely to go out first, so lead low")
    deal = position("3h 4s 8c Ks", "4d 5c 2c", "6c 9c Kh", on="Ts")
    assert why(deal, None, "Ks", win=0).endswith("and waiting may let you shed more.")


def test_a_flush_is_given_up_for_what_else_its_cards_can_do():
    deal = position("4h 5d 6h 9h Jh Ad 2h", *FAR_FROM_OUT, on="8s")
    assert (
        why(deal, "9h") == "Shed 9♥ now: playing the flush would take a lead, and use up your 2♥."
    )


def test_a_card_that_is_higher_than_needed_says_what_for():
    deal = position("4d 6d 7h Jd", *FAR_FROM_OUT, on="3c")
    assert why(deal, "Jd").startswith("Your 4♦ would do, but J♦ stops the others from shedding")


def test_a_sure_winner_is_called_the_only_one_only_if_it_is():
    others, plan = ("9h Td Kc Ks", "Jh Qh Ah"), ["4c", "5d"]
    deal = position("4c 5d 2c 2h", *others, on="Qc Qs")
    assert "only sure way" in why(deal, None, "2c 2h", plan=["2c 2h", *plan])
    deal = position("4c 5d 2c 2h 2d", *others, on="Qc Qs")
    assert "only sure way" not in why(deal, None, "2c 2h", plan=["2c 2d", "2h", *plan])


def test_no_reason_is_made_up_for_splitting_a_pair_when_a_loose_card_would_do():
    deal = position("4d 9d 9h Jd 2s", "Qc Qd Kc Ks Ac As 3s 3d", FAR_FROM_OUT[1], on="7d")
    assert why(deal, "9d") is None
    assert why(deal, "Jd") == "Your J♦ is a loose card, and can go without using up a lead."
    no_loose_card = position("4d 9d 9h 2s", *FAR_FROM_OUT, on="7d")
    assert why(no_loose_card, "9h").startswith(
        "No lower rank can answer, and here shedding is worth more"
    )


def test_a_card_of_a_pair_is_never_called_loose():
    deal = position("4d 5d 6h 7h 8s 8d Kd", *FAR_FROM_OUT, on="3c")
    assert why(deal, "8d") == "You can spare 8♦: your straight to 8♠ takes the rest of that rank."


def test_a_penalty_comes_first_only_once_the_deal_is_as_good_as_lost():
    deal = position(LONG_HAND, *FAR_FROM_OUT, on="3c")
    assert why(deal, "6d", win=0.02).startswith("Caught with 10 cards or more")
    assert why(deal, "6d", win=0.08).startswith("Your 6♦ is a loose card")


def test_the_scoring_is_taught_and_not_its_sums_until_they_are_about_to_be_paid():
    hands = "4c 4s 5d 6h 7h 8d Jc Js Kc Kh Ad", FAR_FROM_OUT[0]
    deal = position(*hands, rules=house(multipliers=[[10, 2]]), on="Td Tc")
    assert why(deal, "Jc Js", win=0.02).startswith("Playing a pair of jacks takes you under 10")
    deal = position("4c 4d 2c", "3s 3d 5c 5s 5h 2d", rules=house(twos_double=True), on="Kd")
    assert why(deal, "2c", win=0.02).startswith("Each 2 that you are caught with doubles")
    deal = position("4c 5s 6c 7s 8c Qc Kd", "9h 9s Td Jd")
    assert why(deal, "4c 5s 6c 7s 8c", "Qc", win=0.02).endswith(
        "you would pay 2 after a straight to 8♣, and 6 after Q♣."
    )


def test_a_pass_is_explained_by_what_the_coach_goes_on_to_do_with_the_high_cards():
    deal = position("4c 9s 2h 2d", "9h 9d Tc", "3h 5h 6h", on="Kc Ks")
    assert why(deal, None, "2h 2d", plan=["2h", "4c", "2d", "9s"]).endswith(
        "played singly, they may win you more than one lead."
    )
    assert why(deal, None, "2h 2d", plan=["9s", "2h 2d", "4c"]).startswith(
        "Nobody can beat a pair of twos, so it can wait"
    )


def test_a_pair_with_the_top_card_in_it_is_never_said_to_be_beatable():
    deal = position("4c 9s 2c 2d", "9h Td 2s", "3h 5h 2h", on="Kc")
    said = why(deal, None, "2c", plan=["2c", "4c", "2d", "9s"])
    assert said == "With 2♠ and 2♥ still out, hold your 2♣ back for now."


def test_a_pass_says_that_a_pair_is_unbeatable_where_one_card_of_it_is_not():
    deal = position("7s Ts Th Qs Qd", "3s Kh", "4s Qh 9d", on="Jd")
    assert why(deal, None, "Qd", plan=["7s", "Qd", "Qs", "Ts Th"]) == (
        "With K♥ still out, do not split your unbeatable pair of queens yet."
    )


def test_a_pass_answers_for_the_cheap_plays_as_well_as_the_high_one():
    deal = position("4c Qs Qd Kd", "9h Ac 2s", "3h Ah 2h", on="Jc")
    assert why(deal, None, "Kd") == (
        "Playing Q♠ would break up your pair of queens, and K♦ may well be beaten."
    )


def test_a_pass_that_keeps_four_of_a_kind_does_not_call_it_three():
    deal = position("4c Ac As Ah Ad", "9h 2c 2s", "3h 2d 2h", on="Kc")
    assert why(deal, None, "Ac") == "Playing A♣ would break up your four of a kind."


def test_the_highest_card_is_called_a_block_only_if_it_stops_more():
    assert "block" in why(position("4c Td Kc", "Qd", "3h 5h Ah", on="9c"), "Kc")
    assert "block" not in why(position("4c Td Kc", "Ad", "3h 5h 6h", on="9c"), "Kc", win=0.01)
    assert "block" not in why(position("4c 9h", "8s", "Tc", on="7c"), "9h", win=0, too_late=1)


def test_a_low_card_against_a_last_card_is_called_a_gamble_only_if_it_is_one():
    deal = position("7h 7d 9d 2h", "Ts 3s Qc", "Td", "5c 6s Ac", on="6c")
    assert why(deal, "9d", "2h", too_late=0.4).startswith("Against a last card you would normally")
    assert "9♦ seldom lets the last card out" in why(deal, "9d", "2h", too_late=0.05)
    deal = position("3s 3h Ac 2d", "Ts 3d 2s", "Td", on="6c")
    assert why(deal, "Ac", "2d").endswith("only 2♠ can beat A♣, and you keep your unbeatable 2♦.")


def test_a_last_card_that_has_passed_on_a_lower_one_is_no_danger():
    deal = position("9c Js Kc 2c", "4h", "3h Th Ad")
    for cards in ("9c", "", "Th"):
        deal = deal.play([card for card in deal.view().hand if card.code == cards])
    assert why(deal, "Js", "2c").startswith("The opponent with one card has passed on a lower one")


@pytest.mark.parametrize(
    ("hands", "better", "other", "claim"),
    [
        (("4c 4d 9c Kc", "8h 8d", "3h 5h 6h"), "9c", "4c 4d", Claim.OTHER_LETS_OUT),
        (("7h Ts Ah Ad", "9c", "3h 5h 6h"), "Ah Ad", "7h", Claim.OTHER_FEEDS),
    ],
)
def test_a_lead_is_chosen_by_what_a_short_hand_could_go_out_on(hands, better, other, claim):
    view = position(*hands).view()
    assert differences(view, candidate(view, better), candidate(view, other))[0].claim is claim


def test_the_lowest_card_is_said_to_go_last_only_if_the_plan_ends_on_it():
    deal = position("4d 6d 2s", "Qc Qd Kc Ks Ac As 3s 3d", FAR_FROM_OUT[1])
    assert why(deal, "6d", "4d", plan=["2s", "4d"]).startswith("Shed 6♦ now: your 4♦ can go last")
    assert why(deal, "6d", "4d", plan=["4d", "2s"]) is None


def test_a_flush_with_a_card_to_spare_is_not_called_broken():
    deal = position("4h 5c 6h 7h Qh Ah 2s 2h", "9c 9d Tc", "3h 5h 8h", on="6c 6d")
    assert why(deal, None, "2s 2h") is None


def test_a_difference_names_the_other_move_and_what_it_would_cost():
    view = position("4c 5s 6c 7s 8c Qc Kc Ks", "Ac Ad Qh 9d", "3h 4h 5h 6h", on="3c").view()
    first, *_ = differences(view, candidate(view, "Qc"), candidate(view, "4c"))
    assert first.text == "It keeps your straight to 8♣ whole, which 4♣ would break up."


def test_a_pass_that_is_sure_to_lose_is_not_called_a_risk():
    view = position("4c 5c 9d 2h", "3d 6d 7d", "Qh", on="Ks").view()
    fact = purpose(view, candidate(view, "2h", lead=1), candidate(view, None, 0, too_late=1))
    assert fact.text == "You must play: if you pass, someone is all but sure to go out."
    lost = candidate(view, "2h", win=0, lead=1)
    assert "unlikely to go out" in purpose(view, lost, candidate(view, None, 0, too_late=1)).text


def test_a_pair_is_named_by_its_cards_where_the_table_shows_one_of_the_same_name():
    deal = position("4c 9s 2c 2d", "9h 9d Tc", "3h 5h 6h", on="2s 2h")
    assert why(deal, None, "2c 2d", plan=["9s", "2c 2d", "4c"]).startswith("Nobody can beat 2♣ 2♦")


def test_the_only_answer_of_a_lost_hand_is_not_called_a_block():
    assert "block" not in why(position("6h Ah", "4c 2c", "Td", on="9d"), "Ah", win=0)
