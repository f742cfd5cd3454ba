"""Says which of two hands wins, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from pokerdesk.cards.card import Card, Rank
from pokerdesk.cards.notation import CardError, distinct
from pokerdesk.poker.category import Category
from pokerdesk.poker.hand import Hand, classify
from pokerdesk.text import tr


@dataclass(frozen=True, slots=True)
class Verdict:
    """The outcome of comparing two hands."""

    hands: tuple[Hand, Hand]
    winner: int | None
    """The better hand's place in `hands`, or None for a tie."""
    clause: str
    """Why, to follow a colon: "a full house beats a flush"."""

    @property
    def reason(self) -> str:
        """Why, standing alone: "A full house beats a flush"."""
        return self.clause[:1].upper() + self.clause[1:]

    def sentence(self, names: Sequence[str]) -> str:
        """Return the outcome and its reason, calling the two hands by their `names`."""
        if self.winner is None:
            return tr("Tie: {reason}.").format(reason=self.clause)
        return tr("{hand} wins: {reason}.").format(hand=names[self.winner], reason=self.clause)


def compare(
    first: Sequence[Card],
    second: Sequence[Card],
    board: Sequence[Card] = (),
    *,
    ace_low: bool = False,
) -> Verdict:
    """Judge two hands from one deck, each with the shared `board`, or raise `CardError`."""
    distinct([*first, *second, *board])
    if len(first) != len(second):
        text = tr("Wrong number of cards: the hands must be one size, not {first} and {second}")
        raise CardError(text.format(first=len(first), second=len(second)))
    one, two = (classify([*cards, *board], ace_low=ace_low) for cards in (first, second))
    return judge(one, two)


def judge(first: Hand, second: Hand) -> Verdict:
    """Return the verdict on two classified hands."""
    if first == second:
        text = tr("both have {hand}, and suits never break a tie")
        if first.category is not Category.NOTHING and first.core != first.best:
            text = tr("both have {hand}, and no kicker separates them")
        return Verdict((first, second), None, text.format(hand=phrase(first)))
    if first > second:
        return Verdict((first, second), 0, _why(first, second))
    return Verdict((first, second), 1, _why(second, first))


def phrase(hand: Hand) -> str:
    """Return `hand` as it is said within a sentence: "a pair of tens"."""
    top = hand.strength.ranks[0]
    match hand.category:
        case Category.ROYAL_FLUSH:
            return hand.category.phrase
        case Category.STRAIGHT_FLUSH | Category.FLUSH | Category.STRAIGHT:
            text = tr("an {rank}-high {kind}") if top in _VOWELS else tr("a {rank}-high {kind}")
            return text.format(rank=top.word, kind=hand.category.label.lower())
        case Category.FOUR_OF_A_KIND:
            return group_phrase(top, 4)
        case Category.THREE_OF_A_KIND:
            return group_phrase(top, 3)
        case Category.ONE_PAIR | Category.PAIR:
            return group_phrase(top, 2)
        case _:
            return hand.description


def group_phrase(rank: Rank, count: int) -> str:
    """Return two, three or four cards of `rank` in words: "three nines"."""
    texts = {2: tr("a pair of {ranks}"), 3: tr("three {ranks}"), 4: tr("four {ranks}")}
    return texts[count].format(ranks=rank.plural)


_VOWELS = (Rank.EIGHT, Rank.ACE)


def _why(winner: Hand, loser: Hand) -> str:
    category = winner.category
    if category is not loser.category:
        worse = tr("a high card") if loser.category is Category.NOTHING else loser.category.phrase
        return tr("{better} beats {worse}").format(better=category.phrase, worse=worse)
    place, high, low = next(
        (place, high, low)
        for place, (high, low) in enumerate(
            zip(winner.strength.ranks, loser.strength.ranks, strict=True)
        )
        if high != low
    )
    if place == 0 or (place == 1 and category in (Category.FULL_HOUSE, Category.TWO_PAIR)):
        return _why_by_making_ranks(winner, loser, place)
    if category in (Category.FLUSH, Category.NOTHING):
        text = tr("both have {hand}; on the {nth} card, the {high} beats the {low}")
        nth = (tr("second"), tr("third"), tr("fourth"), tr("fifth"))[place - 1]
        return text.format(hand=phrase(winner), nth=nth, high=high.word, low=low.word)
    text = tr("both have {hand}; the {high} kicker beats the {low}")
    return text.format(hand=phrase(winner), high=high.word, low=low.word)


def _why_by_making_ranks(winner: Hand, loser: Hand, place: int) -> str:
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
        case Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND, _:
            return tr("{better} beat {worse}").format(better=phrase(winner), worse=phrase(loser))
        case _:
            return tr("{better} beats {worse}").format(better=phrase(winner), worse=phrase(loser))
    high, low = winner.strength.ranks[place], loser.strength.ranks[place]
    return text.format(top=top.plural, high=high.plural, low=low.plural)
