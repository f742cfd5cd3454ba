"""The kinds of poker hand, and their names."""

from enum import StrEnum

from pokerdesk.cards.shapes import Shape
from pokerdesk.text import pgettext, tr


class Category(StrEnum):
    """A kind of hand, equal to its English name. Each `Ranking` gives it a place."""

    FIVE_OF_A_KIND = "Five of a Kind"
    ROYAL_FLUSH = "Royal Flush"
    STRAIGHT_FLUSH = "Straight Flush"
    FOUR_OF_A_KIND = "Four of a Kind"
    FULL_HOUSE = "Full House"
    FLUSH = "Flush"
    STRAIGHT = "Straight"
    THREE_OF_A_KIND = "Three of a Kind"
    TWO_PAIR = "Two Pair"
    ONE_PAIR = "One Pair"
    PAIR = "Pair"
    NOTHING = "Nothing"
    LOW = "Low"
    TRAIL = "Trail"
    PURE_SEQUENCE = "Pure Sequence"
    SEQUENCE = "Sequence"
    COLOUR = "Colour"
    HIGH_CARD = "High Card"

    @property
    def shape(self) -> Shape:
        """What the cards of such a hand form."""
        return _SHAPES.get(self) or Shape[self.name]

    @property
    def label(self) -> str:
        """The name in the user's language: "Full House"."""
        return _LABELS[self]()

    @property
    def listed(self) -> str:
        """The name as a list of the ranking shows it: "Nothing (high card)"."""
        return tr("Nothing (high card)") if self is Category.NOTHING else self.label

    @property
    def phrase(self) -> str:
        """The name within a sentence: "a full house"."""
        return _PHRASES[self]()

    @property
    def meaning(self) -> str:
        """What makes such a hand: "Three of a rank, two of another"."""
        return _MEANINGS[self]()


_SHAPES = {
    Category.ROYAL_FLUSH: Shape.STRAIGHT_FLUSH,
    Category.ONE_PAIR: Shape.PAIR,
    Category.LOW: Shape.NOTHING,
    Category.TRAIL: Shape.THREE_OF_A_KIND,
    Category.PURE_SEQUENCE: Shape.STRAIGHT_FLUSH,
    Category.SEQUENCE: Shape.STRAIGHT,
    Category.COLOUR: Shape.FLUSH,
    Category.HIGH_CARD: Shape.NOTHING,
}
_LABELS = {
    Category.ROYAL_FLUSH: lambda: pgettext("poker hand", "Royal Flush"),
    Category.STRAIGHT_FLUSH: lambda: pgettext("poker hand", "Straight Flush"),
    Category.FOUR_OF_A_KIND: lambda: pgettext("poker hand", "Four of a Kind"),
    Category.FULL_HOUSE: lambda: pgettext("poker hand", "Full House"),
    Category.FLUSH: lambda: pgettext("poker hand", "Flush"),
    Category.STRAIGHT: lambda: pgettext("poker hand", "Straight"),
    Category.THREE_OF_A_KIND: lambda: pgettext("poker hand", "Three of a Kind"),
    Category.TWO_PAIR: lambda: pgettext("poker hand", "Two Pair"),
    Category.ONE_PAIR: lambda: pgettext("poker hand", "One Pair"),
    Category.PAIR: lambda: pgettext("poker hand", "Pair"),
    Category.NOTHING: lambda: pgettext("poker hand", "Nothing"),
    Category.FIVE_OF_A_KIND: lambda: pgettext("poker hand", "Five of a Kind"),
    Category.LOW: lambda: pgettext("poker hand", "Low"),
    Category.TRAIL: lambda: pgettext("poker hand", "Trail"),
    Category.PURE_SEQUENCE: lambda: pgettext("poker hand", "Pure Sequence"),
    Category.SEQUENCE: lambda: pgettext("poker hand", "Sequence"),
    Category.COLOUR: lambda: pgettext("poker hand", "Colour"),
    Category.HIGH_CARD: lambda: pgettext("poker hand", "High Card"),
}
_PHRASES = {
    Category.ROYAL_FLUSH: lambda: pgettext("poker hand, in a sentence", "a royal flush"),
    Category.STRAIGHT_FLUSH: lambda: pgettext("poker hand, in a sentence", "a straight flush"),
    Category.FOUR_OF_A_KIND: lambda: pgettext("poker hand, in a sentence", "four of a kind"),
    Category.FULL_HOUSE: lambda: pgettext("poker hand, in a sentence", "a full house"),
    Category.FLUSH: lambda: pgettext("poker hand, in a sentence", "a flush"),
    Category.STRAIGHT: lambda: pgettext("poker hand, in a sentence", "a straight"),
    Category.THREE_OF_A_KIND: lambda: pgettext("poker hand, in a sentence", "three of a kind"),
    Category.TWO_PAIR: lambda: pgettext("poker hand, in a sentence", "two pair"),
    Category.ONE_PAIR: lambda: pgettext("poker hand, in a sentence", "one pair"),
    Category.PAIR: lambda: pgettext("poker hand, in a sentence", "a pair"),
    Category.NOTHING: lambda: pgettext("poker hand, in a sentence", "nothing"),
    Category.FIVE_OF_A_KIND: lambda: pgettext("poker hand, in a sentence", "five of a kind"),
    Category.LOW: lambda: pgettext("poker hand, in a sentence", "a low"),
    Category.TRAIL: lambda: pgettext("poker hand, in a sentence", "a trail"),
    Category.PURE_SEQUENCE: lambda: pgettext("poker hand, in a sentence", "a pure sequence"),
    Category.SEQUENCE: lambda: pgettext("poker hand, in a sentence", "a sequence"),
    Category.COLOUR: lambda: pgettext("poker hand, in a sentence", "a colour"),
    Category.HIGH_CARD: lambda: pgettext("poker hand, in a sentence", "a high card"),
}
_MEANINGS = {
    Category.ROYAL_FLUSH: lambda: tr("Ten to ace in one suit"),
    Category.STRAIGHT_FLUSH: lambda: tr("A run of ranks in one suit"),
    Category.FOUR_OF_A_KIND: lambda: tr("All four of one rank"),
    Category.FULL_HOUSE: lambda: tr("Three of a rank, two of another"),
    Category.FLUSH: lambda: tr("All of one suit"),
    Category.STRAIGHT: lambda: tr("A run of ranks"),
    Category.THREE_OF_A_KIND: lambda: tr("Three of one rank"),
    Category.TWO_PAIR: lambda: tr("Two pairs of different ranks"),
    Category.ONE_PAIR: lambda: tr("Two of one rank"),
    Category.PAIR: lambda: tr("Two of one rank"),
    Category.NOTHING: lambda: tr("The highest card counts"),
    Category.FIVE_OF_A_KIND: lambda: tr("Five of one rank, with a wild card"),
    Category.LOW: lambda: tr("Five different ranks; the lower the better"),
    Category.TRAIL: lambda: tr("Three of one rank"),
    Category.PURE_SEQUENCE: lambda: tr("A run of ranks in one suit"),
    Category.SEQUENCE: lambda: tr("A run of ranks"),
    Category.COLOUR: lambda: tr("All of one suit"),
    Category.HIGH_CARD: lambda: tr("The highest card counts"),
}
