"""What the reasons mean by high, near the end, seldom and hopeless, and how they say it."""

from collections.abc import Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_phrase
from pokerdesk.bots.threats import top_plays
from pokerdesk.cards import Card, show
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import planner_for
from pokerdesk.text import pgettext, tr

NEARLY_OUT, END_IN_SIGHT, END_NEAR = 3, 5, 9
"""Cards in an opponent's hand: a danger, one play's worth, and few enough to mind the penalty."""
SELDOM, FAIR_CHANCE, EVEN, LIKELY = 0.15, 0.3, 0.42, 0.5
"""Shares of the guessed deals."""
CLEAR_GAP = 0.15
"""Two shares of the guessed deals that are so far apart differ by more than luck."""
SURER = 0.05
"""A gap in the chance of winning that a hint is not to hide."""
_HOPELESS = 0.05
_FEW_ABOVE = 3
"""A card with at most so many unseen cards above it is a high one."""


def move_phrase(view: View, move: Move) -> str:
    """Return `move` as the object of a verb: by its cards, if its name fits others in `view`."""
    if move is None:
        return tr("a pass")
    in_sight = filter(None, (*view.plays, view.board.to_beat))
    name, alike = play_phrase(move), (play for play in in_sight if play.kind is move.kind)
    shared = any(play != move and play_phrase(play) == name for play in alike)
    return show(move.cards) if shared else name


def how_often(chance: float) -> str:
    """Return a `chance` of `FAIR_CHANCE` or more in words, no more exactly than guesses allow."""
    if chance >= 0.57:
        return tr("most of the time") if chance >= 0.72 else tr("more often than not")
    return tr("about half the time") if chance >= EVEN else tr("about one time in three")


def percent(candidate: Candidate) -> int:
    """Return the chance of winning after `candidate`, as the list of moves shows it."""
    return min(round(100 * candidate.win.mean), 99)


def is_hopeless(view: View, candidate: Candidate) -> bool:
    """Return whether `candidate` so seldom goes out first that only the penalty matters."""
    return candidate.win.mean < _HOPELESS and view.rules.counts_penalties


def escapes_the_multiplier(view: View, move: Play) -> bool:
    """Return whether the penalty of the hand in `view` is multiplied, and not after `move`."""
    rules, held = view.rules, len(view.hand)
    after = rules.multiplier_for(held - len(move.cards))
    return rules.counts_penalties and rules.multiplier_for(held) > after == 1


def is_last_to_speak(view: View) -> bool:
    """Return whether a pass in `view` would end the trick."""
    return view.board.after(None).to_beat is None


def may_go_out_on(view: View, play: Play) -> bool:
    """Return whether an opponent might go out by beating `play`: not one who could have on less."""
    board, size, declined, on = view.board, len(play.cards), set[int](), None
    for seat, made in board.history:
        if made:
            declined.discard(seat)
        elif on and len(on.cards) == size and not on.beats(play):
            declined.add(seat)
        on = made or on
    short = {seat for seat in board.opponents(view.seat) if board.counts[seat] == size}
    return bool(short - declined) and planner_for(view).can_be_beaten(play)


def cards_above(view: View, card: Card, among: int) -> tuple[Card, ...]:
    """Return the cards of the mask `among` that are higher than `card` in `view`."""
    place = view.rules.place[card] + 1
    return view.rules.cards(among >> place << place)


def any_of(cards: Sequence[Card]) -> str:
    """Return `cards` as alternatives, lest they be read as one play: "2♠, 2♥ or 2♦"."""
    *others, last = map(str, cards)
    first = pgettext("between the names of a list", ", ").join(others)
    return tr("{cards} or {last}").format(cards=first, last=last) if others else last


def unseen_above(view: View, card: Card) -> int:
    """Return how many of the cards unseen in `view` are higher than `card`."""
    return (view.unseen >> view.rules.place[card]).bit_count()


def only_higher_cards_beat(view: View, play: Play) -> bool:
    """Return whether `play` is a high single that some unseen cards beat, and no bomb could."""
    may_be_bombed = any(top.bomb for top in top_plays(view.rules, view.unseen))
    is_high_single = play.kind is Kind.SINGLE and 0 < unseen_above(view, play.key) <= _FEW_ABOVE
    return is_high_single and not may_be_bombed


def is_low(view: View, play: Play) -> bool:
    """Return whether most of the cards unseen in `view` are above those of `play`."""
    return 2 * unseen_above(view, play.key) > view.unseen.bit_count()


def is_high(view: View, play: Play) -> bool:
    """Return whether `play` is among the best of its size that are left in `view`."""
    if not planner_for(view).can_be_beaten(play):
        return True
    if len(play.cards) > 3:
        return play.kind >= Kind.FULL_HOUSE
    return unseen_above(view, play.key) <= _FEW_ABOVE * (2 * len(play.cards) - 1)
