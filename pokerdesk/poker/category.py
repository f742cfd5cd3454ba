"""The kinds of poker hand, and their order for three cards and for five."""

from enum import StrEnum

from pokerdesk.text import tr


class Category(StrEnum):
    """A kind of hand, equal to its English name. Its place depends on the size: see `ladder`."""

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

    @property
    def label(self) -> str:
        """The name in the user's language: "Full House"."""
        return _words(self)[0]

    @property
    def listed(self) -> str:
        """The name as a list of the ranking shows it: "Nothing (high card)"."""
        return tr("Nothing (high card)") if self is Category.NOTHING else self.label

    @property
    def phrase(self) -> str:
        """The name within a sentence: "a full house"."""
        return _words(self)[1]

    @property
    def meaning(self) -> str:
        """What makes such a hand: "Three of one rank, two of another"."""
        return _words(self)[2]


_FIVE = tuple(category for category in Category if category is not Category.PAIR)
_THREE = (
    Category.STRAIGHT_FLUSH,
    Category.THREE_OF_A_KIND,
    Category.STRAIGHT,
    Category.FLUSH,
    Category.PAIR,
    Category.NOTHING,
)


def ladder(size: int) -> tuple[Category, ...]:
    """Return the categories of hands of `size` cards, best first."""
    return _THREE if size == 3 else _FIVE


def _words(category: Category) -> tuple[str, str, str]:
    match category:
        case Category.ROYAL_FLUSH:
            return tr("Royal Flush"), tr("a royal flush"), tr("Ten to ace in one suit")
        case Category.STRAIGHT_FLUSH:
            return tr("Straight Flush"), tr("a straight flush"), tr("A run of ranks in one suit")
        case Category.FOUR_OF_A_KIND:
            return tr("Four of a Kind"), tr("four of a kind"), tr("All four of one rank")
        case Category.FULL_HOUSE:
            return tr("Full House"), tr("a full house"), tr("Three of a rank, two of another")
        case Category.FLUSH:
            return tr("Flush"), tr("a flush"), tr("All of one suit")
        case Category.STRAIGHT:
            return tr("Straight"), tr("a straight"), tr("A run of ranks")
        case Category.THREE_OF_A_KIND:
            return tr("Three of a Kind"), tr("three of a kind"), tr("Three of one rank")
        case Category.TWO_PAIR:
            return tr("Two Pair"), tr("two pair"), tr("Two pairs of different ranks")
        case Category.ONE_PAIR:
            return tr("One Pair"), tr("one pair"), tr("Two of one rank")
        case Category.PAIR:
            return tr("Pair"), tr("a pair"), tr("Two of one rank")
        case Category.NOTHING:
            return tr("Nothing"), tr("nothing"), tr("The highest card counts")
