"""Follows every hint through whole deals at the default table.

python -m tests.benchmarks.hints read [HINTS [FIRST DEAL]]
    Prints the deals as a player sees them, until so many hints have been given.
python -m tests.benchmarks.hints promises [DEALS]
    Counts how often a hint that speaks of a later move agrees with the hint given then.
"""

import os
import sys
from collections import defaultdict
from itertools import count

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the app sets it

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import preset
from pokerdesk.bots.characters import bot_called, choose_for
from pokerdesk.cards import show
from pokerdesk.coach.advice import reason_for
from pokerdesk.coach.analysis import analyse
from pokerdesk.coach.reasons.claims import Claim
from pokerdesk.models.big2.play.aids import figures, headline, next_hint

PLAYERS = Player("You"), *map(bot_called, ("pip", "bao", "luna"))
RULES = """Big 2: empty your hand first. Ranks run 3 (low) to K, A, 2 (high), and suits {}.
Follow with as many cards, but higher, or pass. When all the others pass, you lead anything.
Losers pay a point a card, and more with ten cards or more. Unseen cards are in the other hands.
A hint's first lines show at once; those after "(a click away)" only when asked for."""


def turns(number):
    """Yield the deal before each turn, with the move and any hint; and last the finished deal."""
    deal = Deal.numbered(preset(), number)
    while not deal.over:
        view, hint = deal.view(), None
        if view.seat:
            move = choose_for(PLAYERS[view.seat], view)
        else:
            hint = next_hint(view, None, PLAYERS) if len(view.legal) > 1 else None
            move = hint.move if hint else view.legal[0]
        yield deal, move, hint
        deal = deal.play(cards_of(move))
    yield deal, None, None


def print_hint(number, view, hint):
    board, advice = view.board, hint.options[0]
    counts = ", ".join(f"{PLAYERS[s].name} {board.counts[s]}" for s in board.opponents(0))
    on = board.to_beat and f"To beat: {show(board.to_beat.cards)} from {PLAYERS[board.holder].name}"
    plan = " | ".join(show(step.play.cards) + "★" * step.unbeatable for step in advice.plan)
    moves = (
        "{} ({} points, wins {})".format(
            show(cards_of(each.candidate.move)) or "pass", *figures(each)
        )
        for each in hint.options
    )
    raised = f" [raised: {show(hint.move.cards)}]" if len(cards_of(hint.move)) > 1 else ""
    print(f"\n  Your hand: {show(view.hand)}\n  {on or 'You lead'}. Cards left: {counts}")
    print(f"  Unseen: {show(view.rules.cards(view.unseen))}")
    print(f"  HINT {number}: {headline(hint)}{raised}. {advice.why} {advice.price}")
    print(f"    (a click away) Plan, with ★ for unbeatable: {plan}\n    Moves: {'; '.join(moves)}")
    for name, text, cards in hint.reads:
        print(f"    {name}: {text}", f"Likely cards: {show(cards)}." if cards else "")
    print()


def read(hints=60, first=1):
    print(RULES.format(" < ".join(card.suit.symbol for card in preset().deck[:4])))
    given = 0
    for number in count(first):
        print(f"\n===== Deal {number} =====")
        for deal, move, hint in turns(number):
            if hint:
                print_hint(given := given + 1, deal.view(), hint)
            if deal.over:
                winner, points = PLAYERS[deal.board.winner].name, deal.settlement().points[0]
                print(f"{winner} went out. Your score: {points:+}")
            else:
                made = show(cards_of(move)) or "pass"
                print(
                    f"{PLAYERS[deal.board.turn].name}: {made}",
                    *["(lead)"] * (not deal.board.to_beat),
                )
        if given >= hints:
            break


# The play of the first is the coach's next lead; that of the second, one to keep for later.
LEADING_CLAIMS = {Claim.UNBEATABLE, Claim.LIKELY_LEADS}
KEEPING_CLAIMS = {Claim.LOWEST_GOES_LAST}


def promises(deals=30):
    kept = defaultdict(list)
    for number in range(1001, 1001 + deals):
        fact = planned = None
        for deal, move, hint in turns(number):
            if deal.over or deal.board.turn:
                continue
            won_trick = all(play is None for _, play in deal.board.history[-3:])
            if fact and fact.claim in LEADING_CLAIMS and fact.play and won_trick:
                kept["the lead that a reason names"].append(move == fact.play)
            if fact and fact.claim in KEEPING_CLAIMS and hint:
                kept["a card to keep"].append(move != fact.play)
            if planned and won_trick:
                kept["the plan's next play, on winning the trick"].append(move == planned[0].play)
            fact = hint and reason_for(analyse(deal.view(), PLAYERS), hint.options[0].candidate)
            planned = hint and move and hint.options[0].plan[1:]
    for promise, each in kept.items():
        print(f"{promise}: {sum(each)} of {len(each)}")


if __name__ == "__main__":
    {"read": read, "promises": promises}[sys.argv[1]](*map(int, sys.argv[2:]))
