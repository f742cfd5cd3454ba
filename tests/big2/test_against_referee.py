"""The game and its protocol against the brute-force referee, under random rules of every shape."""

import json
from random import Random

import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import deal_out
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.random_rules import SHAPES, random_rules
from pokerdesk.big2.reckoning import reckoning
from pokerdesk.big2.rules import Rules
from pokerdesk.cards.notation import parse_card
from pokerdesk.cli.protocol import answer
from tests.big2.referee import ORDER, PASS, Referee, numbered_deck

RARE_KEYS = ["exchange", "winner_leads", "pass_locks", "must_block", "bombs"]
RARE_KEYS += ["twos_double", "bombs_double", "finish_doubles"]


def rules_of(seed, **keys):
    """Random rules as JSON. Seeds run through every shape with every scoring."""
    rng, scorings = Random(seed), list(KEYS["scoring"].options)
    rules = random_rules(rng, SHAPES[seed % len(SHAPES)]).to_json()
    rules |= {key: rng.random() < 0.5 for key in RARE_KEYS}
    rules["last_single"] = rng.choice(["any", "not-top", "not-two"])
    return rules | {"scoring": scorings[seed // len(SHAPES) % len(scorings)]} | keys


def stacked_deck(rng):
    """A deck that is nearly sorted by rank or by suit, so that bombs are common."""
    part = rng.randrange(2)
    labels = rng.sample(ORDER, 13) if part == 0 else rng.sample("cdhs", 4)
    return sorted(numbered_deck(0), key=lambda card: labels.index(card[part]) + rng.gauss(0, 0.8))


def dealt(rules, deck, previous):
    rules = Rules.from_json(rules)
    size, cards = rules.hand_size, [*map(parse_card, deck)]
    hands = [cards[seat * size : (seat + 1) * size] for seat in range(rules.seats)]
    return Deal.at(deal_out(rules, hands, *previous or ()))


def codes(cards):
    return frozenset(card.code for card in cards)


def ask(referee, rules, **request):
    request |= {"rules": rules, "history": referee.history}
    if referee.turn is not None:
        request |= {"free_lead": referee.free_lead}
    return answer(
        json.dumps(request | ({"odd_card": referee.odd_card} if referee.odd_card else {}))
    )


def check_protocol(referee, rules, rng):
    seat, legal = referee.turn, referee.legal()
    level = rng.choice(["random", "beginner"])
    reply = ask(referee, rules, seat=seat, hand=sorted(referee.hands[seat]), level=level)
    assert "error" not in reply, reply
    assert sorted(map(sorted, reply["legal"])) == sorted(map(sorted, legal))
    assert frozenset(reply["move"]) in legal
    other = rng.choice([other for other in referee.seats if other != seat])
    if referee.history:
        assert "error" in ask(referee, rules, seat=other, hand=sorted(referee.hands[other]))


def added_up(lines):
    """What a player makes of a reckoning: a penalty and its doublings, or the payments."""
    figures = [line.figure.replace("−", "-") for line in lines]
    if payments := [int(figure) for figure in figures if figure[0] in "+-" or figure == "0"]:
        return sum(payments)
    product = int(figures[0])
    for figure in figures[1:]:
        product *= int(figure.removeprefix("×"))
    return -product if "left" in lines[0].text else product


def play_both(deal, referee, rules, rng, asking=0.1):
    """Play random moves in step to the end, and return the game's settlement."""
    hands = [sorted(hand) for hand in referee.hands]
    while True:
        assert [codes(deal.hand(seat)) for seat in referee.seats] == referee.hands
        assert (deal.over, list(deal.board.out)) == (referee.over, referee.out)
        if referee.over:
            break
        legal = sorted(referee.legal(), key=sorted)
        assert (deal.board.turn, deal.board.exchanging) == (referee.turn, referee.exchanging)
        assert sorted((codes(cards_of(move)) for move in deal.view().legal), key=sorted) == legal
        if not referee.exchanging and rng.random() < (asking if referee.history else 1):
            check_protocol(referee, rules, rng)
        [move] = rng.choices(legal, [len(move) or 1 for move in legal])
        referee.play(move)
        deal, hands = deal.play([*map(parse_card, move)]), referee.first_hands
    end = deal.settlement()
    assert list(end.points) == referee.scores()
    assert (end.winner, end.loser) == referee.winner_and_loser()
    assert [added_up(reckoning(end, seat, "ABCD")) for seat in referee.seats] == referee.scores()
    assert ask(referee, rules, hands=hands) == {"scores": referee.scores()}
    return end


@pytest.mark.parametrize("seed", range(25))
def test_a_numbered_deal_and_a_stacked_one_after_it(seed):
    rules, rng = rules_of(seed), Random(seed)
    deal = Deal.numbered(Rules.from_json(rules), seed)
    end = play_both(deal, Referee(rules, numbered_deck(seed)), rules, rng)
    deck, previous = stacked_deck(rng), (end.winner, end.loser)
    play_both(dealt(rules, deck, previous), Referee(rules, deck, previous), rules, rng)


@pytest.mark.parametrize("seed", [seed for seed in range(25) if SHAPES[seed % 5][1] == 13])
def test_dragons_come_before_the_exchange_and_not_for_places(seed):
    rules, rng = rules_of(seed, dragon=True), Random(seed)
    suits = {rank: rng.sample("cdhs", 4) for rank in ORDER}
    deck = [rank + suits[rank][seat] for seat in range(4) for rank in ORDER]
    start = rng.choice([13, 26])
    deck[start:] = rng.sample(deck[start:], 52 - start)
    referee = Referee(rules, deck, (1, 0))
    assert referee.over is (rules["scoring"] != "places")
    play_both(dealt(rules, deck, (1, 0)), referee, rules, rng)


@pytest.mark.parametrize("odd", ["3c", "3s", "2d"])
@pytest.mark.parametrize("winner_leads", [False, True])
def test_the_odd_card_goes_to_the_leader_and_may_be_their_lowest(odd, winner_leads):
    rules = {"seats": 3, "exchange": True, "winner_leads": winner_leads}
    deck = sorted(numbered_deck(5), key=odd.__eq__)
    play_both(dealt(rules, deck, (2, 0)), Referee(rules, deck, (2, 0)), rules, Random(1))


def test_a_seat_left_with_the_odd_two_and_another_may_pass_against_a_last_card():
    rules = {"seats": 3, "must_block": True, "last_single": "not-two"}
    first = ["3c 4c 5c 6c 7c", "8c 9c Tc Jc Qc", "3d 4d 5d 6d 7d", "Kc"]
    second = ["3s 4s 5s 6s 7s", "8s 9s Ts Js Qs", "3h 4h 5h 6h 7h"]
    deck = " ".join([*first, "2c", *second, "As 8d"]).split()
    deck += [card for card in numbered_deck(0) if card not in (*deck, "2d")] + ["2d"]
    turns = ",,,".join(first) + ",As,,," + ",,,".join(second) + ",8h 9h Th Jh Qh,,,9d,"
    referee = Referee(rules, deck)
    for move in (frozenset(cards.split()) for cards in turns.split(",")):
        assert move in referee.legal()
        referee.play(move)
    assert (referee.hands[:2], move) == ([{"2c", "2d"}, {"8d"}], PASS)
    check_protocol(referee, rules, Random(1))
