"""Says which of two hands wins, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from pokerdesk.cards.card import Rank
from pokerdesk.cards.shapes import Shape
from pokerdesk.poker.category import Category
from pokerdesk.poker.hand import Hand
from pokerdesk.text import pgettext, tr


@dataclass(frozen=True, slots=True)
class Verdict:
    """The outcome of comparing two hands."""

    hands: tuple[Hand, Hand]
    winner: int | None
    """The better hand's place in `hands`, or None for a tie."""
    reason: str
    """Why, as a whole clause that follows a colon: "a full house beats a flush"."""

    def sentence(self, names: Sequence[str]) -> str:
        """Return the outcome and its reason, calling the two hands by their `names`."""
        if self.winner is None:
            return tr("Tie: {reason}.").format(reason=self.reason)
        return tr("{hand} wins: {reason}.").format(hand=names[self.winner], reason=self.reason)


def judge(first: Hand, second: Hand) -> Verdict:
    """Return the verdict on two classified hands.

    >>> from pokerdesk import classify
    >>> judge(classify("Th Td 4c"), classify("4h 4d Ac")).sentence(["Ann", "Ben"])
    'Ann wins: a pair of tens beats a pair of fours.'
    """
    if first == second:
        return Verdict((first, second), None, why_tied(first, 2))
    if first > second:
        return Verdict((first, second), 0, _why(first, second))
    return Verdict((first, second), 1, _why(second, first))


def why_tied(hand: Hand, players: int) -> str:
    """Return why several `players` who each have the equal of `hand` tie, as a clause."""
    has_kickers = hand.category.shape is not Shape.NOTHING and hand.core != hand.best
    if has_kickers and players == 2:
        text = tr("both have {hand}, and no kicker separates them")
    elif has_kickers:
        text = tr("each has {hand}, and no kicker separates them")
    elif players == 2:
        text = tr("both have {hand}, and suits never break a tie")
    else:
        text = tr("each has {hand}, and suits never break a tie")
    return text.format(hand=phrase(hand))


def phrase(hand: Hand) -> str:
    """Return the name of `hand` as it is said within a sentence: "a pair of tens"."""
    category, top = hand.category, hand.strength.ranks[0]
    if irregular := _IRREGULAR_PHRASES.get((category, top)):
        return irregular()
    match category:
        case Category.ROYAL_FLUSH:
            return category.phrase
        case Category.LOW:
            return hand.low_name(len(hand.best))
        case Category.PURE_SEQUENCE:
            text = pgettext("poker hand, in a sentence", "the pure sequence {run}")
        case Category.SEQUENCE:
            text = pgettext("poker hand, in a sentence", "the sequence {run}")
        case Category.COLOUR:
            text = pgettext("poker hand, in a sentence", "a colour to the {rank}")
        case Category.FIVE_OF_A_KIND:
            text = pgettext("poker hand, in a sentence", "five {ranks}")
        case Category.STRAIGHT_FLUSH:
            text = pgettext("poker hand, in a sentence", "a {rank}-high straight flush")
        case Category.FLUSH:
            text = pgettext("poker hand, in a sentence", "a {rank}-high flush")
        case Category.STRAIGHT:
            text = pgettext("poker hand, in a sentence", "a {rank}-high straight")
        case Category.FOUR_OF_A_KIND:
            text = pgettext("poker hand, in a sentence", "four {ranks}")
        case Category.THREE_OF_A_KIND | Category.TRAIL:
            text = pgettext("poker hand, in a sentence", "three {ranks}")
        case Category.ONE_PAIR | Category.PAIR:
            text = pgettext("poker hand, in a sentence", "a pair of {ranks}")
        case _:
            return hand.description
    return text.format(rank=top.word, ranks=top.plural, run=hand.description)


_IRREGULAR_PHRASES = {
    (Category.STRAIGHT_FLUSH, Rank.EIGHT): lambda: pgettext(
        "poker hand, in a sentence", "an eight-high straight flush"
    ),
    (Category.STRAIGHT_FLUSH, Rank.ACE): lambda: pgettext(
        "poker hand, in a sentence", "an ace-high straight flush"
    ),
    (Category.FLUSH, Rank.EIGHT): lambda: pgettext(
        "poker hand, in a sentence", "an eight-high flush"
    ),
    (Category.FLUSH, Rank.ACE): lambda: pgettext("poker hand, in a sentence", "an ace-high flush"),
    (Category.STRAIGHT, Rank.EIGHT): lambda: pgettext(
        "poker hand, in a sentence", "an eight-high straight"
    ),
    (Category.STRAIGHT, Rank.ACE): lambda: pgettext(
        "poker hand, in a sentence", "an ace-high straight"
    ),
}


def _why(winner: Hand, loser: Hand) -> str:
    category = winner.category
    if category is not loser.category:
        if loser.category is Category.NOTHING:
            return tr("{better} beats a high card").format(better=category.phrase)
        text = pgettext("poker hands", "{better} beats {worse}")
        better = winner.title if category is Category.LOW else category.phrase
        return text.format(better=better, worse=loser.category.phrase)
    place, high, low = next(
        (place, high, low)
        for place, (high, low) in enumerate(
            zip(winner.strength.ranks, loser.strength.ranks, strict=True)
        )
        if high != low
    )
    if category is Category.LOW:
        better, worse = (hand.low_name(max(place + 1, 2)) for hand in (winner, loser))
        return pgettext("poker hands", "{better} beats {worse}").format(better=better, worse=worse)
    if place == 0 or (place == 1 and category in (Category.FULL_HOUSE, Category.TWO_PAIR)):
        return _why_by_main_ranks(winner, loser, place)
    if category.shape in (Shape.FLUSH, Shape.NOTHING):
        text = (
            tr("both have {hand}; on the second card, the {high} beats the {low}"),
            tr("both have {hand}; on the third card, the {high} beats the {low}"),
            tr("both have {hand}; on the fourth card, the {high} beats the {low}"),
            tr("both have {hand}; on the fifth card, the {high} beats the {low}"),
        )[place - 1]
    else:
        text = tr("both have {hand}; the {high} kicker beats the {low}")
    return text.format(hand=phrase(winner), high=high.word, low=low.word)


def _why_by_main_ranks(winner: Hand, loser: Hand, place: int) -> str:
    top = winner.strength.ranks[0]
    match winner.category, place:
        case Category.FULL_HOUSE, 0:
            text = tr("both have a full house; three {high} beat three {low}")
        case Category.FULL_HOUSE, _:
            text = tr("both have a full house with three {top}; the pair of {high} beats the {low}")
        case Category.TWO_PAIR, 0:
            text = tr("both have two pair; {high} beat {low} as the top pair")
        case Category.TWO_PAIR, _:
            text = tr("both have two pair with {top} on top; {high} beat {low} as the second pair")
        case Category.FIVE_OF_A_KIND, _:
            text = tr("five {high} beat five {low}")
        case Category.FOUR_OF_A_KIND, _:
            text = tr("four {high} beat four {low}")
        case Category.THREE_OF_A_KIND | Category.TRAIL, _:
            text = tr("three {high} beat three {low}")
        case Category.ONE_PAIR | Category.PAIR, _:
            text = tr("a pair of {high} beats a pair of {low}")
        case _:
            text = pgettext("poker hands", "{better} beats {worse}")
            return text.format(better=phrase(winner), worse=phrase(loser))
    high, low = winner.strength.ranks[place], loser.strength.ranks[place]
    return text.format(top=top.plural, high=high.plural, low=low.plural)
