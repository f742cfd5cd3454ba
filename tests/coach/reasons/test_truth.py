"""Every kind of reason, checked against the deal without the coach's own helpers."""

import re
from itertools import permutations
from random import Random

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.plays import plays_in
from pokerdesk.big2.settlement import penalty
from pokerdesk.big2.words import play_name
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.levels import choose
from pokerdesk.cards import show
from pokerdesk.coach.plan import CoachPlanner
from pokerdesk.coach.reasons.claims import Claim
from pokerdesk.coach.reasons.differences import differences
from pokerdesk.coach.reasons.measures import move_phrase
from pokerdesk.coach.reasons.prices import price
from pokerdesk.coach.reasons.purpose import purpose
from tests.coach.reasons.candidates import candidate
from tests.helpers import play_of, played_out, position, reshuffled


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

    view, rules, move, rival = deal.view(), deal.board.rules, better.move, other.move
    mine, theirs, counts = cards_of(move), cards_of(rival), view.opponent_counts
    left, left_by_rival = ([c for c in view.hand if c not in cards] for cards in (mine, theirs))
    named, is_leading = set(cards_of(fact.play)), not deal.board.to_beat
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
        Claim.OTHER_FEEDS: lambda: 1 in counts and len(mine) > len(theirs) == 1,
        Claim.OTHER_FEEDS_LOWER: lambda: (
            1 in counts and fact.numbers == (above(*theirs), above(*mine))
        ),
        Claim.OTHER_LETS_OUT: lambda: (
            len(theirs) in counts and len(mine) not in counts and can_be_beaten(view, rival)
        ),
        Claim.BLOCKS: lambda: (
            not rival
            and (
                other.too_late > better.too_late
                or (1 in counts and above(*mine) == above(view.hand[-1]))
            )
        ),
        Claim.RISKS_LAST_CARD: lambda: 1 in counts and above(*mine) > above(*theirs),
        Claim.LAST_CARD_IS_LOW: lambda: (
            kept
            and all(
                (seat, None) in deal.board.history
                for seat, held in enumerate(deal.board.counts)
                if held == 1 and seat != view.seat
            )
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
        Claim.LEADS_TO_SHED: lambda: better.win.mean < 0.05 and better.lead >= 0.3 and kept,
        Claim.LEADS_LOW_TO_SHED: lambda: better.win.mean < 0.05 and kept and fact.play.beats(move),
        Claim.WAITS_TO_SHED: lambda: better.win.mean < 0.05 and not move and len(theirs) == 1,
        Claim.OTHER_BREAKS_FOUR: lambda: any(
            sum(c.rank is card.rank for c in view.hand) == 4 for card in theirs
        ),
        Claim.LOWEST_BREAKS: lambda: (
            kept and named & set(view.legal[1].cards) and can_be_beaten(view, rival)
        ),
        Claim.WAITS_FOR_HIGHER: lambda: (
            set(theirs) <= named
            and 0 < above(*theirs) <= 3
            and not ("unbeatable" in fact.text and can_be_beaten(view, fact.play))
        ),
        Claim.SHUTS_OUT: lambda: fact.play in view.legal and move.beats(fact.play),
        Claim.FIVE_NOT_WORTH_KEEPING: lambda: (
            kept and any(len(p.cards) == 5 and named & set(p.cards) for p in view.plays)
        ),
        Claim.OTHER_BREAKS: lambda: kept and named & set(theirs) and named - set(theirs),
        Claim.FEWER_PLAYS: lambda: (
            splits(left, fact.numbers[0])
            and splits(left_by_rival, fact.numbers[1])
            and not splits(left_by_rival, fact.numbers[1] - 1)
        ),
        Claim.BETTER_SPARES: lambda: (
            max(map(rules.place.get, set(theirs) - set(mine)))
            > max(map(rules.place.get, set(mine) - set(theirs)))
        ),
        Claim.UNBEATABLE: lambda: not can_be_beaten(view, move) and (kept or not named),
        Claim.LIKELY_LEADS: lambda: (kept or not named) and better.lead >= 0.3,
        Claim.FEW_BEAT: lambda: (kept or not named) and better.lead >= 0.15,
        Claim.GOES_OUT_IF_IT_HOLDS: lambda: kept and named == set(left),
        Claim.DRAWS_OUT: lambda: kept and above(*named) == above(*mine) and better.lead < 0.5,
        Claim.KEEPS_HIGHER: lambda: (
            kept
            and fact.play.beats(move)
            and not ("unbeatable" in fact.text and can_be_beaten(view, fact.play))
        ),
        Claim.HARDER_TO_BEAT: lambda: fact.numbers == (above(*mine), above(*theirs)),
        Claim.SAVES: lambda: kept and fact.play == rival,
        Claim.CAN_WAIT: lambda: not move and not can_be_beaten(view, rival),
        Claim.KEEPS_HIGH_SINGLES: lambda: len(theirs) > 1 and rival not in better.course.plays,
        Claim.OTHER_LIKELY_BEATEN: lambda: (
            not move and other.lead < 0.6 and set(theirs) <= named and can_be_beaten(view, rival)
        ),
        Claim.OPENS: lambda: deal.board.must_open_low and view.hand[0] in mine,
        Claim.LEAD_COMES_BACK: lambda: kept and fact.play.beats(move) and is_leading,
        Claim.LOWEST_GOES_LAST: lambda: (
            move.beats(fact.play) and better.course.plays[-1] == fact.play
        ),
        Claim.SHEDS_LOW: lambda: is_leading and 2 * above(*mine) > view.unseen.bit_count(),
        Claim.SHEDS_MORE: lambda: is_leading and len(mine) > 1,
        Claim.SHEDS_LOOSE: lambda: (
            not is_leading
            and (
                "loose" not in fact.text
                or [p for p in view.plays if set(mine) & set(p.cards)] == [move]
            )
        ),
        Claim.SHEDS_SPARE: lambda: kept and len(named) == 5,
        Claim.CHEAPER: lambda: rival.beats(move) and set(theirs) <= set(left),
        Claim.CHEAPEST: lambda: (
            any(card.rank is move.key.rank for card in left)
            and all(p.key.rank is move.key.rank for p in view.legal if p and move.beats(p))
        ),
    }[fact.claim]()


def names_every_threat(fact, view, move):
    """Whether a reason that says what alone beats `move` lists just that."""
    if not (said := re.match("Only (.*) can beat it", fact.text)):
        return True
    unseen = plays_in(view.rules.cards(view.unseen), view.rules, 5 if view.rules.bombs else 1)
    return re.sub(",| or", "", said[1]) == show(
        [card for play in unseen if play.beats(move) for card in play.cards]
    )


def assert_lost_is_lost(view, move, cost):
    """No five-card hand that a cost calls broken up can still be made."""
    broken = cost.partition("it breaks up")[2].partition(", though")[0]
    left = [play for play in view.plays if move and not play.mask & move.mask]
    assert not [p for p in left if len(p.cards) == 5 and f"your {play_name(p)}" in broken], cost


def test_every_stated_reason_is_true_under_random_house_rules():
    seen = set()
    for seed in range(3, 16):
        rng = Random(seed)
        for deal in list(played_out(seed, "casual").moments())[:-1]:
            view = deal.view()
            if view.board.exchanging:
                continue
            moves = dict.fromkeys([choose("casual", view), view.legal[0], rng.choice(view.legal)])
            forced = [*Endgame(view).winning_moves([*moves])] if len(view.hand) < 5 else []
            figures = [
                candidate(
                    view,
                    m,
                    rng.random() ** 3,
                    rng.random(),
                    m in forced,
                    then=next(iter(CoachPlanner(view).plan_after(m)), None),
                    too_late=rng.random() ** 6,
                )
                for m in moves
            ]
            for better, other in permutations(figures, 2):
                facts = {*differences(view, better, other), purpose(view, better, other)} - {None}
                for fact in facts:
                    assert holds(fact, deal, better, other), (seed, fact)
                    assert names_every_threat(fact, view, better.move), (seed, fact)
                    seen.add(fact.claim)
                said = [fact.text for fact in facts] + price(view, better, figures)
                assert_lost_is_lost(view, better.move, " ".join(price(view, better, figures)))
                assert not re.search("[{}]|None|  ", " ".join(said))
    rare = {Claim.SHEDS_TWO, Claim.LOWEST_GOES_LAST, Claim.KEEPS_HIGH_SINGLES, Claim.OTHER_LETS_OUT}
    rare |= {Claim.LAST_CARD_IS_LOW, Claim.OTHER_BREAKS_FOUR}  # each is in test_purpose.py
    assert set(Claim) - seen <= {Claim.ONLY_MOVE, Claim.SCORES_MORE, *rare}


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
