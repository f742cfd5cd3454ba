"""The kinds of deal that the quiz asks about, each built around a mistake that learners make.

Most topics also have a deal in which the trap does not apply, so that the look of a question
never gives its answer away.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from pokerdesk.cards import Card, Rank, Suit
from pokerdesk.poker import games
from pokerdesk.poker.category import Category
from pokerdesk.poker.game import Game
from pokerdesk.poker.quiz_topics import QuizTopic


class DealPattern(NamedTuple):
    """A family of deals: one hand to name, or two to compare.

    In `cards`, "|" divides the hands and "/" comes before the board. A small letter is a random
    rank, unlike any other. A suit symbol is a random suit too, the same wherever it recurs.
    """

    topic: QuizTopic
    cards: str
    makes: str
    """The category that each hand must come to, divided by "|"."""
    lure: Category | None = None
    """The wrong name that is tempting."""
    slides: bool = False
    """Whether the ranks that are written out may all be raised by the same amount."""
    game: Game = games.HOLDEM

    def deal(self, rng: Random) -> tuple[list[list[Card]], list[Card]]:
        """Return random hands and a board. They may repeat a card, or miss what it `makes`."""
        signs = sorted({word[0] for word in self.cards.split()} - {"|", "/"})
        ranks = {rank.letter: rank for rank in Rank if rank.letter in signs}
        rise = rng.randint(0, Rank.ACE - max(ranks.values())) if self.slides else 0
        ranks = {sign: Rank(rank + rise) for sign, rank in ranks.items()}
        spare = [rank for rank in rng.sample(list(Rank), len(Rank)) if rank not in ranks.values()]
        ranks |= {sign: spare.pop() for sign in signs if sign.islower()}
        suits = dict(zip("♣♦♥♠", rng.sample(list(Suit), len(Suit)), strict=True))
        unused = {rank: rng.sample(list(Suit), len(Suit)) for rank in ranks.values()}

        def cards(text: str) -> list[Card]:
            return [
                Card(ranks[word[0]], suits[word[1]] if word[1:] else unused[ranks[word[0]]].pop())
                for word in text.split()
            ]

        hands, _, board = self.cards.partition("/")
        return [cards(hand) for hand in hands.split("|")], cards(board)


_TWOS_WILD = replace(games.FIVE_CARDS, wild_ranks=frozenset([Rank.TWO]))
PATTERNS = {
    "royal-flush": DealPattern(QuizTopic.NAMES, "T♠ J♠ Q♠ K♠ A♠", "Royal Flush", Category.FLUSH),
    "straight-flush": DealPattern(
        QuizTopic.NAMES, "2♠ 3♠ 4♠ 5♠ 6♠", "Straight Flush", Category.ROYAL_FLUSH, slides=True
    ),
    "four-of-a-kind": DealPattern(
        QuizTopic.NAMES, "a a a a b", "Four of a Kind", Category.FULL_HOUSE
    ),
    "full-house": DealPattern(QuizTopic.NAMES, "a a a b b", "Full House", Category.TWO_PAIR),
    "flush": DealPattern(QuizTopic.NAMES, "a♠ b♠ c♠ d♠ e♠", "Flush", Category.STRAIGHT),
    "straight": DealPattern(QuizTopic.NAMES, "2 3 4 5 6", "Straight", Category.FLUSH, slides=True),
    "three-of-a-kind": DealPattern(
        QuizTopic.NAMES, "a a a b c", "Three of a Kind", Category.FULL_HOUSE
    ),
    "two-pair": DealPattern(QuizTopic.NAMES, "a a b b c", "Two Pair", Category.FOUR_OF_A_KIND),
    "flush-or-straight": DealPattern(
        QuizTopic.ORDER, "a♠ b♠ c♠ d♠ e♠ | 2 3 4 5 6", "Flush | Straight", slides=True
    ),
    "house-or-flush": DealPattern(
        QuizTopic.ORDER, "a a a b b | A♠ c♠ d♠ e♠ f♠", "Full House | Flush"
    ),
    "four-or-house": DealPattern(
        QuizTopic.ORDER, "a a a a b | c c c d d", "Four of a Kind | Full House"
    ),
    "straight-or-three": DealPattern(
        QuizTopic.ORDER, "2 3 4 5 6 | a a a b c", "Straight | Three of a Kind", slides=True
    ),
    "three-or-two-pair": DealPattern(
        QuizTopic.ORDER, "2 2 2 a b | 7 7 9 9 c", "Three of a Kind | Two Pair", slides=True
    ),
    "short-straight": DealPattern(
        QuizTopic.THREE_CARDS,
        "2 3 4 | a♠ b♠ c♠",
        "Straight | Flush",
        slides=True,
        game=games.THREE_CARDS,
    ),
    "short-three": DealPattern(
        QuizTopic.THREE_CARDS,
        "a a a | 2 3 4",
        "Three of a Kind | Straight",
        slides=True,
        game=games.THREE_CARDS,
    ),
    "short-flush": DealPattern(
        QuizTopic.THREE_CARDS, "a♠ b♠ c♠ | d d e", "Flush | Pair", game=games.THREE_CARDS
    ),
    "short-straight-flush": DealPattern(
        QuizTopic.THREE_CARDS,
        "2♠ 3♠ 4♠ | a a a",
        "Straight Flush | Three of a Kind",
        slides=True,
        game=games.THREE_CARDS,
    ),
    "kicker": DealPattern(QuizTopic.KICKERS, "a a b c d | a a e f g", "One Pair | One Pair"),
    "last-kicker": DealPattern(QuizTopic.KICKERS, "a a A K b | a a A K c", "One Pair | One Pair"),
    "two-pair-kicker": DealPattern(
        QuizTopic.KICKERS, "a a b b c | a a b b d", "Two Pair | Two Pair"
    ),
    "pair-before-kicker": DealPattern(
        QuizTopic.KICKERS, "5 5 2 3 6 | 4 4 T 9 7", "One Pair | One Pair", slides=True
    ),
    "board-kicker": DealPattern(QuizTopic.KICKERS, "a K | a Q / a b c d e", "One Pair | One Pair"),
    "sixth-card": DealPattern(
        QuizTopic.ONLY_FIVE, "a 5 | a 3 / a 2 7 9 J", "One Pair | One Pair", slides=True
    ),
    "fifth-card": DealPattern(
        QuizTopic.ONLY_FIVE, "a 8 | a 5 / a 2 7 9 J", "One Pair | One Pair", slides=True
    ),
    "sixth-card-two-pair": DealPattern(
        QuizTopic.ONLY_FIVE, "a b | a c / a d d A e", "Two Pair | Two Pair"
    ),
    "wheel": DealPattern(QuizTopic.WHEEL, "A 2 3 4 5", "Straight", Category.NOTHING),
    "wheel-flush": DealPattern(QuizTopic.WHEEL, "A♠ 2♠ 3♠ 4♠ 5♠", "Straight Flush", Category.FLUSH),
    "wheel-or-six": DealPattern(QuizTopic.WHEEL, "A 2 3 4 5 | 2 3 4 5 6", "Straight | Straight"),
    "wheel-or-three": DealPattern(
        QuizTopic.WHEEL, "A 2 3 4 5 | K K K a b", "Straight | Three of a Kind"
    ),
    "wheel-on-board": DealPattern(QuizTopic.WHEEL, "A a | 6 b / 2 3 4 5 c", "Straight | Straight"),
    "wrap": DealPattern(QuizTopic.WRAP, "Q K A 2 3", "Nothing", Category.STRAIGHT),
    "wrap-flush": DealPattern(QuizTopic.WRAP, "J♠ Q♠ K♠ A♠ 2♠ | a a a b b", "Flush | Full House"),
    "wrap-or-pair": DealPattern(QuizTopic.WRAP, "K A 2 3 4 | a a b c d", "Nothing | One Pair"),
    "ace-high-straight": DealPattern(QuizTopic.WRAP, "T J Q K A", "Straight", Category.ROYAL_FLUSH),
    "board-straight": DealPattern(
        QuizTopic.BOARD, "a a | b c / 2 3 4 5 6", "Straight | Straight", slides=True
    ),
    "board-straight-beaten": DealPattern(
        QuizTopic.BOARD, "a a | 7 b / 2 3 4 5 6", "Straight | Straight", slides=True
    ),
    "board-flush": DealPattern(
        QuizTopic.BOARD, "2♠ a♥ | b♥ b♦ / 4♠ 6♠ 7♠ 9♠ J♠", "Flush | Flush", slides=True
    ),
    "board-flush-beaten": DealPattern(
        QuizTopic.BOARD, "5♠ a♥ | b♥ b♦ / 2♠ 6♠ 7♠ 9♠ J♠", "Flush | Flush", slides=True
    ),
    "board-four": DealPattern(
        QuizTopic.BOARD, "K K | Q b / a a a a A", "Four of a Kind | Four of a Kind"
    ),
    "three-pairs": DealPattern(
        QuizTopic.THREE_PAIRS, "a b / a b c c d", "Two Pair", Category.FULL_HOUSE
    ),
    "third-pair": DealPattern(
        QuizTopic.THREE_PAIRS, "2 2 | 9 a / 6 6 8 8 4", "Two Pair | Two Pair", slides=True
    ),
    "top-pair": DealPattern(
        QuizTopic.TWO_PAIR, "9 9 2 2 a | 8 8 7 7 b", "Two Pair | Two Pair", slides=True
    ),
    "second-pair": DealPattern(
        QuizTopic.TWO_PAIR, "9 9 6 6 2 | 9 9 5 5 T", "Two Pair | Two Pair", slides=True
    ),
    "house-three": DealPattern(
        QuizTopic.FULL_HOUSE, "5 5 5 2 2 | 4 4 4 9 9", "Full House | Full House", slides=True
    ),
    "house-pair": DealPattern(
        QuizTopic.FULL_HOUSE, "b b | c c / a a a d e", "Full House | Full House"
    ),
    "two-threes": DealPattern(
        QuizTopic.FULL_HOUSE, "a b / a a b b c", "Full House", Category.THREE_OF_A_KIND
    ),
    "equal-flushes": DealPattern(
        QuizTopic.SUITS, "a♠ b♠ c♠ d♠ e♠ | a♥ b♥ c♥ d♥ e♥", "Flush | Flush"
    ),
    "unequal-flushes": DealPattern(
        QuizTopic.SUITS, "A♠ a♠ b♠ c♠ d♠ | A♥ a♥ b♥ c♥ e♥", "Flush | Flush"
    ),
    "equal-straights": DealPattern(
        QuizTopic.SUITS, "2 3 4 5 6 | 2 3 4 5 6", "Straight | Straight", slides=True
    ),
    "straight-and-flush": DealPattern(
        QuizTopic.STRAIGHT_FLUSH,
        "2♣ a♥ / 3♥ 4♥ 5♥ 6♥ b",
        "Flush",
        Category.STRAIGHT_FLUSH,
        slides=True,
    ),
    "hidden-straight-flush": DealPattern(
        QuizTopic.STRAIGHT_FLUSH,
        "2♥ 5♥ / 3♥ 4♥ 6♥ a b",
        "Straight Flush",
        Category.FLUSH,
        slides=True,
    ),
    "four-of-a-suit": DealPattern(QuizTopic.ONE_SHORT, "a♥ b♥ c♥ d♥ e♦", "Nothing", Category.FLUSH),
    "broken-run": DealPattern(
        QuizTopic.ONE_SHORT, "2 3 4 5 7", "Nothing", Category.STRAIGHT, slides=True
    ),
    "paired-run": DealPattern(
        QuizTopic.ONE_SHORT, "2 3 4 5 5", "One Pair", Category.STRAIGHT, slides=True
    ),
    "omaha-one-suited": DealPattern(
        QuizTopic.OMAHA,
        "A♥ a♣ b♠ c♦ / a♥ d♥ e♥ f♥ g♣",
        "One Pair",
        Category.FLUSH,
        game=games.OMAHA,
    ),
    "omaha-two-suited": DealPattern(
        QuizTopic.OMAHA,
        "a♥ b♥ c♠ c♦ / d♥ e♥ f♥ g♣ h♠",
        "Flush",
        Category.ONE_PAIR,
        game=games.OMAHA,
    ),
    "omaha-three-held": DealPattern(
        QuizTopic.OMAHA,
        "a a a b / c d e f g",
        "One Pair",
        Category.THREE_OF_A_KIND,
        game=games.OMAHA,
    ),
    "omaha-flush": DealPattern(
        QuizTopic.OMAHA,
        "A♥ A♣ a♠ b♦ | c♥ d♥ e♣ f♠ / g♥ h♥ i♥ j♥ k♣",
        "One Pair | Flush",
        game=games.OMAHA,
    ),
    "short-deck-flush": DealPattern(
        QuizTopic.SHORT_DECK,
        "a♠ b♠ | c♥ c♦ / c♠ d♠ e♠ d♥ f♣",
        "Flush | Full House",
        game=games.SHORT_DECK,
    ),
    "short-deck-straight": DealPattern(
        QuizTopic.SHORT_DECK,
        "A J | K K / 6 7 8 9 K",
        "Straight | Three of a Kind",
        game=games.SHORT_DECK,
    ),
    "omaha-no-low": DealPattern(
        QuizTopic.HI_LO,
        "A 2 3 4 | K K Q 9 / 7 8 K J J",
        "One Pair | Full House",
        game=games.OMAHA_HI_LO,
    ),
    "omaha-low": DealPattern(
        QuizTopic.HI_LO,
        "A 2 Q 9 | K K Q 9 / 7 8 4 K J",
        "Nothing | Three of a Kind",
        game=games.OMAHA_HI_LO,
    ),
    "stud-sixth-card": DealPattern(
        QuizTopic.STUD, "9 9 A K J 7 2 | 9 9 A K J 4 3", "One Pair | One Pair", game=games.STUD
    ),
    "stud-three-pairs": DealPattern(
        QuizTopic.STUD,
        "9 9 7 7 4 4 2 | 9 9 7 7 5 3 2",
        "Two Pair | Two Pair",
        slides=True,
        game=games.STUD,
    ),
    "stud-nine-low": DealPattern(
        QuizTopic.HI_LO,
        "A 2 3 4 9 J Q | K K 5 6 T J 8",
        "Nothing | One Pair",
        game=games.STUD_HI_LO,
    ),
    "stud-low": DealPattern(
        QuizTopic.HI_LO,
        "8 7 6 4 2 J Q | K K 5 6 T J 8",
        "Nothing | One Pair",
        game=games.STUD_HI_LO,
    ),
    "razz-top-card": DealPattern(
        QuizTopic.RAZZ, "7 6 5 4 3 K Q | 8 4 3 2 A K Q", "Low | Low", game=games.RAZZ
    ),
    "razz-second-card": DealPattern(
        QuizTopic.RAZZ, "8 6 5 4 3 K K | 8 7 3 2 A Q J", "Low | Low", game=games.RAZZ
    ),
    "deuce-ace": DealPattern(
        QuizTopic.DEUCE_TO_SEVEN, "A 2 3 4 5 | K 9 7 a b", "Low | Low", game=games.DEUCE_TO_SEVEN
    ),
    "deuce-straight": DealPattern(
        QuizTopic.DEUCE_TO_SEVEN,
        "2 3 4 5 6 | K a b c d",
        "Straight | Low",
        game=games.DEUCE_TO_SEVEN,
    ),
    "teen-patti-trail": DealPattern(
        QuizTopic.TEEN_PATTI,
        "a a a | 2♠ 3♠ 4♠",
        "Trail | Pure Sequence",
        slides=True,
        game=games.TEEN_PATTI,
    ),
    "teen-patti-run": DealPattern(
        QuizTopic.TEEN_PATTI, "A 2 3 | K Q J", "Sequence | Sequence", game=games.TEEN_PATTI
    ),
    "wild-five": DealPattern(
        QuizTopic.WILD_CARDS,
        "a a a 2 2 | T♠ J♠ Q♠ K♠ A♠",
        "Five of a Kind | Royal Flush",
        game=_TWOS_WILD,
    ),
    "wild-tie": DealPattern(
        QuizTopic.WILD_CARDS, "5 6 2 8 9 | 5 6 7 8 9", "Straight | Straight", game=_TWOS_WILD
    ),
}
"""By the name under which a miss is stored, so never rename one."""
