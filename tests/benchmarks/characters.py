"""Each character's habit beside its plain level's, and its strength against three casual bots.

    python -m tests.benchmarks.characters [DEALS]      each is played from every seat (500)

A habit is counted over the turns that offer the choice. The plain level is asked about the same
turns. The habits are written here from the characters' lines, apart from bots/styles.py.
"""

import sys
from statistics import fmean

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import preset
from pokerdesk.bots.arena import ArenaResult
from pokerdesk.bots.characters import CHARACTERS, choose_for
from pokerdesk.bots.levels import choose

FIRST_DEAL = 3_000_001


def plays(view):
    return [move for move in view.legal if move]


def early(view):
    return min(view.board.counts) > 5


def answers(view):
    """The plays that beat one, two or three cards."""
    return plays(view) if view.board.to_beat and len(view.board.to_beat.cards) <= 3 else []


def leads(view, size):
    return [play for play in plays(view) if len(play.cards) == size and not view.board.to_beat]


def early_twos(view):
    twos = [play for play in plays(view) if any(card.code[0] == "2" for card in play.cards)]
    return twos if early(view) else []


# For each character: a name for its habit, and the moves of a view that show it.
HABITS = {
    "pip": ("answers with its lowest", lambda view: answers(view)[:1]),
    "bao": ("leads a pair", lambda view: leads(view, 2)),
    "kiko": ("passes with a play in hand", lambda view: [None]),
    "luna": ("plays a 2 early", early_twos),
    "mago": ("leads five cards", lambda view: leads(view, 5)),
    "tala": ("leads a single early", lambda view: leads(view, 1) if early(view) else []),
    "sol": ("answers with its highest", lambda view: answers(view)[1:][-1:]),
    "ming": ("makes the expert's move", lambda view: [choose("expert", view)]),
}


def offers_choice(key, view):
    """Whether `view` has moves with and without the habit of `key`, and none that goes out."""
    shown = set(HABITS[key][1](view)) & set(view.legal)
    going_out = any(play.mask == view.mask for play in plays(view))
    return 0 < len(shown) < len(view.legal) and not going_out


def shares(key, views):
    """How often the character, and its plain level, show its habit in `views`."""
    character, habit = CHARACTERS[key], HABITS[key][1]
    return (
        fmean(choose_for(character.player, view) in habit(view) for view in views),
        fmean(choose(character.level, view) in habit(view) for view in views),
    )


def measure(key, deals):
    """The character's result against casual bots, and the turns that offered it its habit."""
    rules, bot, results, views = preset(), CHARACTERS[key].player, [], []
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        results.append([])
        for seat in range(rules.seats):
            deal = Deal.numbered(rules, number)
            while not deal.over:
                view = deal.view()
                if view.seat == seat and offers_choice(key, view):
                    views.append(view)
                move = choose_for(bot, view) if view.seat == seat else choose("casual", view)
                deal = deal.play(cards_of(move))
            results[-1].append(deal.settlement())
    return ArenaResult.of(results), views


def main(deals=500):
    print("| Character | Level | Habit | Does | Its level does | Turns | Points a game |")
    print("|---|---|---|--:|--:|--:|--:|")
    for key, character in ((key, CHARACTERS[key]) for key in HABITS):
        result, views = measure(key, deals)
        own, plain = shares(key, views)
        print(
            f"| {character.name} | `{character.level}` | {HABITS[key][0]} | {own:.0%} | {plain:.0%}"
            f" | {len(views):,} | {result.points:+.1f} ± {result.margin:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
