"""The coach's read of each opponent: what they have shown, their habit, and their likely cards."""

from collections.abc import Sequence

import numpy as np

from pokerdesk.big2.board import Board
from pokerdesk.big2.match import Player
from pokerdesk.big2.plays import Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_phrase
from pokerdesk.bots.batch.bits import card_bits
from pokerdesk.bots.batch.from_view import batch_seat
from pokerdesk.bots.characters import character_of
from pokerdesk.coach.analysis import analyse
from pokerdesk.coach.figures import Read
from pokerdesk.coach.plan import planner_for
from pokerdesk.text import tr

_LIKELY, _CERTAIN, _MOST_CARDS = 2 / 3, 0.999, 3
_BEYOND_NOISE = 0.2
"""A likely card is so much likelier than it would be with the unseen cards dealt evenly."""


def reads(view: View, players: Sequence[Player] = ()) -> tuple[Read, ...]:
    """Return a read of each opponent in `view`, from the deals that its analysis guessed."""
    rounds, found = analyse(view, players).search.rounds, []
    hands = np.hstack([each.hands for each in rounds])
    weights = np.concatenate([each.weights for each in rounds])
    for seat in view.board.opponents(view.seat):
        chances = weights @ card_bits(hands[batch_seat(view, seat)]) / weights.sum()
        likeliest = np.argsort(chances, kind="stable")[-min(_MOST_CARDS, view.board.counts[seat]) :]
        has_moved = any(turn.seat == seat for turn in view.board.history)
        even = view.board.counts[seat] / view.unseen.bit_count()
        least = min(max(_LIKELY, even + _BEYOND_NOISE), _CERTAIN) if has_moved else _CERTAIN
        likely = likeliest[chances[likeliest] >= least]
        words = []
        passed = _lowest_passed_on(view.board, seat)
        if passed and planner_for(view).can_be_beaten(passed):
            words.append(tr("Passed on {play}.").format(play=play_phrase(passed)))
        if players and (character := character_of(players[seat])):
            words.append(character.summary)
        name = players[seat].name if players else tr("Seat {number}").format(number=seat + 1)
        cards = view.rules.cards(sum(1 << int(place) for place in likely))
        found.append(Read(name, " ".join(words) or tr("Their play shows nothing yet."), cards))
    return tuple(found)


def _lowest_passed_on(board: Board, seat: int) -> Play | None:
    """The weakest play of the fewest cards that `seat` has passed on, which says the most."""
    passed, on = [], None
    for who, play in board.history:
        on = play or on
        if who == seat and on and not play:
            passed.append(on)
    return min(passed, key=lambda play: play.strength, default=None)
