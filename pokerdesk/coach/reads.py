"""The coach's read of each opponent: what they have shown, their habit, and their likely cards."""

from collections.abc import Sequence

import numpy as np

from pokerdesk.big2.board import Board, cards_of
from pokerdesk.big2.match import Player
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_phrase
from pokerdesk.bots.batch.bits import Floats, Ints, card_bits
from pokerdesk.bots.batch.from_view import batch_seat
from pokerdesk.bots.characters import character_of
from pokerdesk.cards import Card
from pokerdesk.coach.analysis import analyse
from pokerdesk.coach.figures import Read
from pokerdesk.coach.plan import planner_for
from pokerdesk.text import tr

_LIKELY, _CERTAIN, _MOST_CARDS = 2 / 3, 0.999, 3
_BEYOND_NOISE = 0.2
"""A likely card is so much likelier than it would be with the unseen cards dealt evenly."""


def reads(view: View, players: Sequence[Player] = ()) -> tuple[Read, ...]:
    """Return a read of each opponent in `view`, from the deals that its analysis guessed."""
    analysis, found = analyse(view, players), []
    hands = np.hstack([each.hands for each in analysis.search.rounds])
    weights = np.concatenate([each.weights for each in analysis.search.rounds])
    hinted = analysis.candidates[0].move or view.board.to_beat
    for seat in view.board.opponents(view.seat):
        words, at = [], batch_seat(view, seat)
        passed = _lowest_passed_on(view.board, seat, len(cards_of(hinted)))
        if passed and planner_for(view).can_be_beaten(passed):
            words.append(tr("Passed on {play}.").format(play=play_phrase(passed)))
        if players and (character := character_of(players[seat])):
            words.append(character.summary)
        is_beginner = analysis.habits[at].level == "beginner" and view.board.counts[seat] > 5
        if is_beginner and hinted and hinted.kind in (Kind.STRAIGHT, Kind.FLUSH):
            words.append(tr("Overlooks straights and flushes."))
        name = players[seat].name if players else tr("Seat {number}").format(number=seat + 1)
        cards = _likely_cards(view, seat, hands[at], weights / weights.sum())
        found.append(Read(name, " ".join(words) or tr("Their play shows nothing yet."), cards))
    return tuple(found)


def _likely_cards(view: View, seat: int, hands: Ints, shares: Floats) -> tuple[Card, ...]:
    """A few cards that `seat` probably holds together, if it has `hands` with those `shares`."""
    chances, likely = shares @ card_bits(hands), 0
    has_moved = any(turn.seat == seat for turn in view.board.history)
    even = view.board.counts[seat] / view.unseen.bit_count()
    least = min(max(_LIKELY, even + _BEYOND_NOISE), _CERTAIN) if has_moved else _CERTAIN
    for place in np.argsort(chances, kind="stable")[: -_MOST_CARDS - 1 : -1].tolist():
        more = likely | 1 << place
        if chances[place] >= least and shares @ (hands & more == more) >= _LIKELY:
            likely = more
    return view.rules.cards(likely)


def _lowest_passed_on(board: Board, seat: int, size: int) -> Play | None:
    """The weakest play that `seat` has passed on: of `size` cards, or else of the fewest."""
    passed, on = [], None
    for who, play in board.history:
        on = play or on
        if who == seat and on and not play:
            passed.append(on)
    return min(passed, key=lambda play: (len(play.cards) != size, play.strength), default=None)
