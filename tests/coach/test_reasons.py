from itertools import permutations
from random import Random

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.plays import plays_in
from pokerdesk.big2.settlement import penalty
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.levels import choose
from pokerdesk.coach.claims import Claim
from pokerdesk.coach.comparison import move_phrase
from pokerdesk.coach.figures import Candidate, Course, Estimate
from pokerdesk.coach.plan import CoachPlanner, planner_for
from pokerdesk.coach.prices import price
from pokerdesk.coach.reasons import reasons
from tests.helpers import house, play_of, played_out, position, reshuffled


def candidate(view, move, win=0.5, lead=0.0, forced=False):
    course = Course(tuple(planner_for(view).ordered(view.mask ^ (move.mask if move else 0), move)))
    left = [card for card in view.hand if card not in cards_of(move)]
    course = course._replace(caught=dict.fromkeys(left[::2], lead))
    return Candidate(move, Estimate(0, 0), Estimate(win, 0), lead, Estimate(0, 0), forced, course)


def really_wins(deal, move):
    """Whether the expert is next out after `move`, with the hidden cards reshuffled."""
    seat, out = deal.board.turn, deal.board.out
    game = reshuffled(deal, seat, Random(0)).play(cards_of(move))
    while game.board.out == out:
        level = "expert" if game.board.turn == seat else "casual"
        game = game.play(cards_of(choose(level, game.view())))
    return game.board.out[-1] == seat


def can_be_beaten(view, play):
    longest = min(max(view.opponent_counts), 5 if view.rules.bombs else len(play.cards))
    answers = plays_in(view.rules.cards(view.unseen), view.rules, longest)
    return any(answer.beats(play) for answer in answers)


def holds(fact, deal, better, other):
    """Check one fact against the deal, without the coach's own helpers."""
    view, rules, move, rival = deal.view(), deal.board.rules, better.move, other.move
    mine, theirs, counts = cards_of(move), cards_of(rival), view.opponent_counts
    left, left_by_rival = ([c for c in view.hand if c not in cards] for cards in (mine, theirs))
    named = set(cards_of(fact.play))
    kept = fact.play in view.plays and named <= set(left)

    def above(card):
        return sum(rules.place[c] > rules.place[card] for c in rules.cards(view.unseen))

    owed, worse = penalty(rules, left), penalty(rules, left_by_rival)

    def splits(hand, count):
        lowest = (play for play in view.plays if hand and play.cards[0] == hand[0])
        rests = ([c for c in hand if c not in p.cards] for p in lowest if set(p.cards) <= set(hand))
        return count == 0 if not hand else count > 0 and any(splits(r, count - 1) for r in rests)

    return {
        Claim.GOES_OUT: lambda: not left,
        Claim.FORCES_WIN: lambda: really_wins(deal, move),
        Claim.OTHER_FEEDS: lambda: 1 in counts and len(mine) > len(theirs) == 1 <= above(*theirs),
        Claim.OTHER_FEEDS_LOWER: lambda: (
            1 in counts and fact.numbers == (above(*theirs), above(*mine))
        ),
        Claim.OTHER_LETS_OUT: lambda: (
            len(theirs) in counts and len(mine) not in counts and can_be_beaten(view, rival)
        ),
        Claim.BLOCKS: lambda: (
            not rival and fact.numbers[0] in (counts[0], deal.board.counts[deal.board.holder])
        ),
        Claim.LOWERS_PENALTY: lambda: (
            min(counts) <= 5 and fact.numbers == (owed.points, worse.points)
        ),
        Claim.LOWERS_MULTIPLIER: lambda: (
            len(left) < fact.numbers[0] <= len(left_by_rival)
            and owed.multiplier < fact.numbers[1] == worse.multiplier
        ),
        Claim.STILL_MULTIPLIED: lambda: (
            fact.numbers[0] <= len(left) and fact.numbers[1] == owed.multiplier > 1
        ),
        Claim.SHEDS_TWO: lambda: rules.twos_double and any(c.code[0] == "2" for c in mine),
        Claim.NOT_WORTH_SAVING: lambda: better.win.mean < 0.1 and owed.points < worse.points,
        Claim.OTHER_STRANDS: lambda: (
            set(mine) <= set(left_by_rival)
            and all(fact.numbers[0] - 5 <= 100 * other.course.caught[card] for card in mine)
        ),
        Claim.FEW_BEAT: lambda: fact.numbers[0] == above(*mine),
        Claim.FOLLOWS: lambda: fact.play == move and deal.board.to_beat,
        Claim.MAY_LEAD: lambda: abs(fact.numbers[0] - 100 * better.lead) <= 5,
        Claim.SHEDS_SEVERAL: lambda: fact.numbers == (len(mine),),
        Claim.USES_LEAD: lambda: fact.numbers[1] - fact.numbers[0] == above(*mine),
        Claim.OTHER_LIKELY_BEATEN: lambda: (
            not move and abs(fact.numbers[0] - 100 * (1 - other.lead)) <= 5
        ),
        Claim.CHEAPER: lambda: rival.beats(move) and set(theirs) <= set(left),
        Claim.OTHER_BREAKS: lambda: kept and named & set(theirs) and named - set(theirs),
        Claim.FEWER_PLAYS: lambda: (
            splits(left, fact.numbers[0])
            and splits(left_by_rival, fact.numbers[1])
            and not splits(left_by_rival, fact.numbers[1] - 1)
        ),
        Claim.UNBEATABLE: lambda: not can_be_beaten(view, move),
        Claim.LIKELY_LEADS: lambda: (kept or not named) and better.lead > other.lead,
        Claim.BETTER_SPARES: lambda: (
            max(map(rules.place.get, set(theirs) - set(mine)))
            > max(map(rules.place.get, set(mine) - set(theirs)))
        ),
        Claim.LEAD_COMES_BACK: lambda: (
            kept and fact.play.beats(move) and not deal.board.to_beat and len(mine) not in counts
        ),
        Claim.SAVES: lambda: kept and named & set(theirs),
        Claim.SPLITS_HIGH_PAIR: lambda: kept and fact.play.key.rank is move.key.rank,
        Claim.PUTS_RISK_OFF: lambda: kept and 1 in counts and above(*named) < above(*mine),
        Claim.SHEDS_LOOSE: lambda: fact.play == move and deal.board.to_beat,
        Claim.SHEDS_SPARE: lambda: kept and len(named) == 5,
        Claim.WAITED: lambda: (
            fact.play == deal.board.to_beat and (view.seat, None) in deal.board.trick
        ),
        Claim.DRAWS_OUT: lambda: kept and not can_be_beaten(view, fact.play),
        Claim.SHEDS_LOW: lambda: (
            rival.beats(move)
            and set(theirs) <= set(left)
            and all(p.key.rank is move.key.rank for p in view.legal if p and move.beats(p))
        ),
        Claim.LOWEST_GOES_LAST: lambda: kept and fact.play == rival and move.beats(rival),
        Claim.SHEDS_MORE: lambda: len(mine) > len(theirs) and not deal.board.to_beat,
        Claim.HARDER_TO_BEAT: lambda: fact.numbers == (above(*mine), above(*theirs)),
        Claim.KEEPS_FOR_LATER: lambda: kept and fact.play == rival,
    }[fact.claim]()


def test_every_stated_reason_is_true_under_random_house_rules():
    seen = set()
    for seed in range(3, 16):
        rng = Random(seed)
        for deal in list(played_out(seed, "casual").moments())[:-1]:
            view = deal.view()
            moves = dict.fromkeys([choose("casual", view), view.legal[0], rng.choice(view.legal)])
            forced = [*Endgame(view).winning_moves([*moves])] if len(view.hand) < 5 else []
            figures = [
                candidate(view, m, rng.random() ** 3, rng.random(), m in forced) for m in moves
            ]
            for better, other in permutations(figures, 2):
                for fact in reasons(view, better, other):
                    assert holds(fact, deal, better, other), (seed, fact)
                    assert not {"{", "}"} & set(fact.text)
                    seen.add(fact.claim)
    assert seen | {Claim.OTHER_LETS_OUT, Claim.SHEDS_TWO, Claim.LOWERS_MULTIPLIER} == set(Claim) - {
        Claim.KEEPS_HIGH_SINGLES,
        Claim.ONLY_MOVE,
        Claim.SCORES_MORE,
    }


def test_a_pair_is_not_led_to_a_player_with_two_cards():
    deal = position("4c 4d 9c Kc", "8h 8d", "3h 5h 6h")
    single, pair = (
        candidate(deal.view(), play_of(cards, deal.board.rules)) for cards in ("9c", "4c 4d")
    )
    fact = reasons(deal.view(), single, pair)[0]
    assert fact.claim is Claim.OTHER_LETS_OUT
    assert holds(fact, deal, single, pair)


def test_winning_a_trick_is_not_praised_for_a_lead_into_a_last_card():
    view = position("7h Ts Ah Ad", "9c", "3h 5h 6h").view()
    aces, seven = (candidate(view, play_of(cards, view.rules)) for cards in ("Ah Ad", "7h"))
    assert [fact.claim for fact in reasons(view, aces, seven)] == [Claim.OTHER_FEEDS]


def test_a_flush_with_a_card_to_spare_is_not_called_broken():
    view = position("4h 5c 6h 7h Qh Ah 2s 2h", "9c 9d Tc", "3h 5h 8h", on="6c 6d").view()
    facts = reasons(view, candidate(view, None), candidate(view, play_of("2s 2h", view.rules)))
    assert not any("flush" in fact.text for fact in facts)


def test_a_reason_names_the_other_move_and_what_it_would_cost():
    view = position("4c 5s 6c 7s 8c Qc Kc Ks", "Ac Ad Qh 9d", "3h 4h 5h 6h", on="3c").view()
    queen, four = (candidate(view, play_of(cards, view.rules)) for cards in ("Qc", "4c"))
    assert (
        reasons(view, queen, four)[0].text
        == "It keeps your straight to 8♣ whole, which 4♣ would break up."
    )
    assert price(view, four) == (
        "The cost: it breaks up your straight to 8♣, and a possible flush to K♣."
    )
    assert not price(view, queen)


LONG_HAND = "3h 4c 4s 6d 7d 8s 9h Js Jh Qc Kd Ac 2s"
FAR_FROM_OUT = "3s 3d 5c 5s 5h 6c 6s 7c 7s", "8c 8h 9c 9s Tc Ts Th Qs Qh"


def texts(deal, better, other, win=0.02):
    view = deal.view()
    moves = (
        candidate(view, cards and play_of(cards, view.rules), win) for cards in (better, other)
    )
    return [fact.text for fact in reasons(view, *moves)]


def test_a_penalty_comes_first_only_once_the_deal_is_as_good_as_lost():
    deal = position(LONG_HAND[3:], *FAR_FROM_OUT, on="3c")
    assert texts(deal, "6d", None)[0].startswith("Caught with 10 cards or more")
    assert texts(deal, "6d", None, 0.08) == [
        "Your 6♦ is a loose card, and can go without using up a lead."
    ]


def test_a_card_of_a_pair_is_never_called_loose():
    deal = position("4d 5d 6h 7h 8s 8d Kd", *FAR_FROM_OUT, on="3c")
    assert texts(deal, "8d", None, 0.3) == [
        "You can spare 8♦: your straight to 8♠ is whole without it."
    ]
    assert not price(deal.view(), candidate(deal.view(), play_of("8d", deal.board.rules)))


def test_a_broken_straight_is_named_beside_the_risk_of_letting_someone_out():
    view = position("4c 5s 6c 7s 8c Qc", "9h").view()
    assert price(view, candidate(view, play_of("8c", view.rules))) == (
        "The cost: it breaks up your straight to 8♣. "
        "The risk: an opponent with 1 card could go out on it."
    )


def test_a_pass_is_explained_by_what_the_coach_goes_on_to_do_with_the_high_cards():
    view = position("4c 9s 2h 2d", "9h 9d Tc", "3h 5h 6h", on="Kc Ks").view()
    passing, twos = candidate(view, None), candidate(view, play_of("2h 2d", view.rules))
    singly = Course(tuple(play_of(card, view.rules) for card in ("2h", "4c", "2d", "9s")))
    assert reasons(view, passing._replace(course=singly), twos)[0].text == (
        "Do not spend a pair of twos at once: played singly, each card can win a trick."
    )
    view = position("4c 9s 2h 2d", "9h 9d Tc", "3h 5h 6h", on="Kc").view()
    passing, two = candidate(view, None), candidate(view, play_of("2h", view.rules))
    assert reasons(view, passing, two)[0].text.startswith("Nobody can beat your 2♥, so it can wait")


def test_a_pass_warns_of_the_short_hand_that_it_may_give_the_lead():
    view = position("4c 9s Ad", "9h 9d Tc", "3h", on="Kc").view()
    assert price(view, candidate(view, None)) == (
        "The risk: if everyone passes, a player with only 1 card leads next."
    )


def test_a_five_card_hand_is_not_said_to_break_up_itself():
    view = position("3c 3s 4c 4s 7s 8c 8s 8d 9s Tc Th Qh Ks", "9h 9d", "5h 6h").view()
    said = price(view, candidate(view, play_of("3c 3s 8c 8s 8d", view.rules)))
    assert "flush" in said
    assert "full house" not in said


def test_a_flush_is_lost_though_another_could_be_made_from_the_full_house():
    view = position("4h 4d 5d 8d Td Jc Js Jh Qd Ad", "9h 9d", "5h 6h", on="Ts").view()
    plan = ("Qd", "8d", "4h 4d Jc Js Jh", "Ad", "5d")
    course = Course(tuple(play_of(cards, view.rules) for cards in plan))
    said = price(view, candidate(view, play_of("Td", view.rules))._replace(course=course))
    assert said.startswith("The cost: it breaks up your flush")


def test_nobody_is_feared_to_go_out_on_a_pair_after_passing_on_a_lower_one():
    deal = position("5c 5s 8c 8s 4d", "9h Qd", "3h 6h 9d")
    fives = candidate(deal.view(), play_of("5c 5s", deal.board.rules))
    assert "could go out" in price(deal.view(), fives)
    view = deal.play(fives.move.cards).play(()).play(()).view()
    assert "go out" not in price(view, candidate(view, play_of("8c 8s", view.rules)))


def test_with_nothing_else_to_say_the_scoring_is_taught_and_not_its_sums():
    hands = "4c 4s 5d 6h 7h 8d Jc Js Jh Kc Ks", *FAR_FROM_OUT[:1]
    deal = position(*hands, rules=house(multipliers=[[10, 2]]), on="3c 3h")
    (text,) = texts(deal, "Jc Js", None)
    assert text.startswith("Playing J♣ J♠ takes you under 10 cards")
    deal = position("4c 2c", *FAR_FROM_OUT, rules=house(twos_double=True), on="Kd")
    assert texts(deal, "2c", None)[0].startswith("Each 2 that you are caught with doubles")


def test_penalties_are_compared_once_they_are_about_to_be_paid_and_name_both_moves():
    deal = position("4c 5s 6c 7s 8c Qc Kd", "9h 9s Td Jd")
    assert texts(deal, "4c 5s 6c 7s 8c", "Qc")[0].endswith(
        "your penalty is 2 after a straight to 8♣, and 6 after Q♣."
    )


def test_no_two_moves_of_a_view_go_by_the_same_name():
    for seed in range(6):
        for deal in list(played_out(seed, "casual").moments())[:12]:
            view = deal.view()
            assert len({move_phrase(view, move) for move in view.legal}) == len(view.legal)


def test_a_plan_empties_the_hand_and_marks_what_nobody_can_beat():
    for seed in range(8):
        for deal in list(played_out(seed, "casual").moments())[12:-1:7]:
            view = deal.view()
            steps = CoachPlanner(view).steps(candidate(view, move := choose("casual", view)))
            assert move in (None, steps[0].play)
            assert view.rules.sort(card for step in steps for card in step.play.cards) == view.hand
            for play, unbeatable in steps:
                assert len(play.cards) > 3 or unbeatable != can_be_beaten(view, play)


def test_a_plan_keeps_its_one_weak_play_for_last():
    view = position("4c Ac Ad 2d", "9h 9s Td", "5d 6d 7d").view()
    steps = CoachPlanner(view).steps(candidate(view, play_of("2d", view.rules)))
    assert [step.unbeatable for step in steps[-2:]] == [True, False]
    assert steps[-1].play == play_of("4c", view.rules)


def test_a_price_names_a_straight_that_is_given_up_for_a_flush():
    view = position("4c 5c 5s 7s 7h 9c Th Jc Qs Kh Ac 2c", "3s 4s 6s 8s 9s 2d", on="Tc").view()
    ten, flush = (play_of(cards, view.rules) for cards in ("Th", "4c 5c 9c Jc Ac"))
    cost = price(view, candidate(view, ten)._replace(course=Course((flush,))))
    assert cost == "The cost: it gives up your straight to K♥, but keeps your flush to A♣."


def test_a_pass_that_risks_a_doubled_penalty_says_so_though_a_short_hand_would_lead():
    view = position("3s 4c 4s 5d 6h 7d 8h Qs As 2s", "9c 9d", on="2c").view()
    assert price(view, candidate(view, None)).endswith("your penalty is multiplied by 2.")


def test_a_five_card_play_that_breaks_up_a_triple_says_so():
    view = position("3c 5c Kc Ac As Ad 2c 7h", "9c 9d 4s 6s 8s").view()
    assert "aces" in price(view, candidate(view, play_of("3c 5c Kc Ac 2c", view.rules)))


def test_a_five_card_play_that_breaks_up_two_pairs_says_so():
    view = position("3c 5c 7c Ac 2c Ad 2d Td", "9c 9d 4s 6s 8s").view()
    flush = candidate(view, play_of("3c 5c 7c Ac 2c", view.rules))
    assert price(view, flush) == "The cost: it breaks up 2 of your pairs."
