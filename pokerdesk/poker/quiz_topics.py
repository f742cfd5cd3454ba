"""What the quiz teaches, and the rule that it gives for each topic."""

from enum import Enum, auto

from pokerdesk.text import tr


class QuizTopic(Enum):
    """One thing to learn."""

    NAMES = auto()
    ORDER = auto()
    THREE_CARDS = auto()
    KICKERS = auto()
    ONLY_FIVE = auto()
    WHEEL = auto()
    WRAP = auto()
    BOARD = auto()
    THREE_PAIRS = auto()
    TWO_PAIR = auto()
    FULL_HOUSE = auto()
    SUITS = auto()
    STRAIGHT_FLUSH = auto()
    ONE_SHORT = auto()
    OMAHA = auto()
    SHORT_DECK = auto()
    HI_LO = auto()
    STUD = auto()
    RAZZ = auto()
    DEUCE_TO_SEVEN = auto()
    TEEN_PATTI = auto()
    WILD_CARDS = auto()

    @property
    def title(self) -> str:
        """The topic in a few words."""
        return _words(self)[0]

    @property
    def rule(self) -> str:
        """What to remember, in a sentence or two that hold for every deal of the topic."""
        return _words(self)[1]


def _words(topic: QuizTopic) -> tuple[str, str]:
    return {
        QuizTopic.NAMES: (
            tr("The names of the hands"),
            tr(
                "Look for cards of one rank, then for five of one suit, then for five ranks in a "
                "row."
            ),
        ),
        QuizTopic.ORDER: (
            tr("Which hand beats which"),
            tr(
                "From the top: straight flush, four of a kind, full house, flush, straight, three"
                " of a kind, two pair, one pair."
            ),
        ),
        QuizTopic.THREE_CARDS: (
            tr("The three-card order"),
            tr(
                "With three cards the order is straight flush, three of a kind, straight, flush, "
                "pair."
            ),
        ),
        QuizTopic.KICKERS: (
            tr("Kickers"),
            tr(
                "The ranks that make the hand come first. Only if they are equal do the kickers "
                "decide, from the highest down."
            ),
        ),
        QuizTopic.ONLY_FIVE: (
            tr("Only five cards count"),
            tr("A hand is five cards. A kicker counts only if it is among the best five."),
        ),
        QuizTopic.WHEEL: (
            tr("The lowest straight"),
            tr("A-2-3-4-5 is a straight, but its ace counts as a one, so it is the lowest."),
        ),
        QuizTopic.WRAP: (
            tr("Straights do not wrap"),
            tr("An ace can end a straight or begin one, but it can never be in the middle."),
        ),
        QuizTopic.BOARD: (
            tr("The board that plays"),
            tr(
                "Everyone may use all five cards of the board. If nobody can improve on them, the"
                " pot is split."
            ),
        ),
        QuizTopic.THREE_PAIRS: (
            tr("Three pairs"),
            tr(
                "There is no such hand as three pairs. The best two count, with the highest other"
                " card as the kicker."
            ),
        ),
        QuizTopic.TWO_PAIR: (
            tr("Comparing two pair"),
            tr(
                "Pairs are never added up. Compare the top pairs, then the second pairs, and only"
                " then the kickers."
            ),
        ),
        QuizTopic.FULL_HOUSE: (
            tr("Full houses"),
            tr(
                "A full house is three of one rank and two of another. Compare the three first, "
                "and only then the two."
            ),
        ),
        QuizTopic.SUITS: (
            tr("Suits never break a tie"),
            tr("No suit is better than another. Only the ranks decide, down to the fifth card."),
        ),
        QuizTopic.STRAIGHT_FLUSH: (
            tr("A straight and a flush"),
            tr(
                "In a straight flush, the same five cards must make both the straight and the "
                "flush."
            ),
        ),
        QuizTopic.ONE_SHORT: (
            tr("One card short"),
            tr("A straight or a flush takes all five cards. Four of them are worth nothing."),
        ),
        QuizTopic.OMAHA: (
            tr("Omaha's two and three"),
            tr(
                "In Omaha you must use exactly two of your own cards and exactly three of the "
                "board."
            ),
        ),
        QuizTopic.SHORT_DECK: (
            tr("Short deck's order"),
            tr(
                "With 36 cards a flush is rarer than a full house, and beats it. A-6-7-8-9 is a "
                "straight."
            ),
        ),
        QuizTopic.HI_LO: (
            tr("Eight or better"),
            tr(
                "A low needs five different ranks, none above the eight. With no low, the high "
                "hand takes all."
            ),
        ),
        QuizTopic.STUD: (
            tr("The best five of seven"),
            tr("Only five of the seven cards count. A sixth card never breaks a tie."),
        ),
        QuizTopic.RAZZ: (
            tr("Reading a low"),
            tr(
                "Lows compare from the highest card down. In razz the ace is low, and a straight "
                "does no harm."
            ),
        ),
        QuizTopic.DEUCE_TO_SEVEN: (
            tr("Deuce to seven"),
            tr("The ace is always high, and straights and flushes count against you."),
        ),
        QuizTopic.TEEN_PATTI: (
            tr("Teen Patti's order"),
            tr("A trail beats a pure sequence, and A-2-3 beats every run from K-Q-J down."),
        ),
        QuizTopic.WILD_CARDS: (
            tr("Wild cards"),
            tr(
                "A wild card is whatever makes the best hand, so five of a kind exists, and beats"
                " a royal flush."
            ),
        ),
    }[topic]
