"""A quiz on poker hands: fresh questions that the evaluator answers, in short rounds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from pokerdesk.cards import Card
from pokerdesk.poker.category import Category
from pokerdesk.poker.comparison import Comparison
from pokerdesk.poker.game import Game
from pokerdesk.poker.games import FIVE_CARDS
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.quiz_patterns import PATTERNS
from pokerdesk.poker.quiz_topics import QuizTopic

ROUND_LENGTH = 8
"""How many questions a round has, before any is brought back."""
LONGEST_ROUND = 12
RIGHT_TO_CLEAR = 2
"""How many right answers it takes before a missed pattern stops coming back."""
_MOST_BROUGHT_BACK = 4
_QUESTIONS_BETWEEN = 3
_NAMES_OFFERED = 4
_TOPICS_AS_WRITTEN = (QuizTopic.WRAP,)
"""Their trap is in the order of the cards, so those are not shuffled."""
_FAVOURED = (
    QuizTopic.KICKERS,
    QuizTopic.WHEEL,
    QuizTopic.WRAP,
    QuizTopic.BOARD,
    QuizTopic.THREE_CARDS,
    QuizTopic.ORDER,
)

_USUAL_TOPICS = tuple(topic for topic in QuizTopic if topic.value <= QuizTopic.OMAHA.value)
"""The others are asked only of someone who has chosen their game."""

Choice = Category | int | None
"""An answer: a hand's name, or the index of the winner, or None for a shared pot."""


@dataclass(frozen=True)
class QuizQuestion:
    """One hand to name, or two to choose between."""

    pattern: str
    """Its key in `PATTERNS`."""
    holes: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...]
    hands: tuple[Hand, ...]
    """What each player's cards make."""
    choices: tuple[Choice, ...]
    again: bool = False
    """Whether it is asked because one like it was missed."""

    @property
    def topic(self) -> QuizTopic:
        """What it teaches."""
        return PATTERNS[self.pattern].topic

    @property
    def game(self) -> Game:
        """How its hands are made and ranked."""
        return PATTERNS[self.pattern].game

    @property
    def comparison(self) -> Comparison:
        """How two hands compare."""
        return Comparison(self.hands, self.game.is_hi_lo)

    @property
    def answer(self) -> Choice:
        """The right choice."""
        if len(self.hands) == 1:
            return self.hands[0].category
        shares = self.comparison.shares
        return shares.index(1) if 1 in shares else None

    def counted(self, player: int) -> tuple[Card, ...]:
        """Return the cards of the hand at index `player` that settle the answer."""
        hand = self.hands[player]
        high = cards_that_count(hand, self.hands[1 - player]) if self.hands[1:] else hand.core
        return high + (hand.low.best if hand.low else ())


def cards_that_count(hand: Hand, rival: Hand) -> tuple[Card, ...]:
    """Return the cards that make `hand`, with its kickers as far as `rival` is compared.

    >>> from pokerdesk import classify
    >>> cards_that_count(classify("9s 9h Ad Qc 3s"), classify("9c 9d As Jh 8c"))
    (<9s>, <9h>, <Ad>, <Qc>)
    """
    if hand.category is not rival.category:
        return hand.core
    pairs = enumerate(zip(hand.best, rival.best, strict=True), 1)
    compared = next((n for n, (own, other) in pairs if own.rank != other.rank), len(hand.best))
    return hand.best[: max(compared, len(hand.core))]


def ask(key: str, rng: Random) -> QuizQuestion:
    """Return a new question of the pattern `key`."""
    pattern = PATTERNS[key]
    while True:
        holes, board = pattern.deal(rng)
        dealt = [card for cards in (*holes, board) for card in cards]
        if len(set(dealt)) < len(dealt):
            continue
        if all(card in pattern.game.deck for card in dealt) and all(
            " | ".join(game.best_hand(hole, board).category for hole in holes) == pattern.makes
            for game in (pattern.game, replace(pattern.game, is_switched=True))
        ):
            break
    rng.shuffle(holes)
    if pattern.topic not in _TOPICS_AS_WRITTEN:
        for cards in (*holes, board):
            rng.shuffle(cards)
    hands = tuple(_hand(hole, board, pattern.game) for hole in holes)
    choices = (
        (0, None, 1) if hands[1:] else _names(hands[0].category, pattern.lure, pattern.game, rng)
    )
    return QuizQuestion(key, tuple(map(tuple, holes)), tuple(board), hands, choices)


def _hand(hole: Sequence[Card], board: Sequence[Card], game: Game) -> Hand:
    """Return the best hand, made of the board's cards where a held one is no better."""
    return game.best_hand(hole, board) if game.must_use else game.best_hand([*board, *hole])


def _names(right: Category, lure: Category | None, game: Game, rng: Random) -> tuple[Category, ...]:
    """Return the `right` name, the `lure` and some that rank near, best first."""
    order = list(game.ladder)
    if right is Category.ROYAL_FLUSH:
        order.remove(Category.STRAIGHT_FLUSH)  # that would be a right answer too
    near = sorted(order, key=lambda name: abs(order.index(name) - order.index(right)))[:6]
    rng.shuffle(near)
    offered = list(dict.fromkeys([right, lure or right, *near]))[:_NAMES_OFFERED]
    return tuple(sorted(offered, key=order.index))


def traps_of(game: Game) -> list[str]:
    """Return the keys of the patterns that teach what is unusual in `game`."""
    return [
        key
        for key, pattern in PATTERNS.items()
        if pattern.topic not in _USUAL_TOPICS
        and (game.has_wild_cards if pattern.game.has_wild_cards else pattern.game.name == game.name)
    ]


def after_answer(missed: Mapping[str, int], pattern: str, right: bool) -> dict[str, int]:
    """Return `missed`, the right answers that each pattern still needs, after one more answer."""
    owed = missed.get(pattern, 0) - 1 if right else RIGHT_TO_CLEAR
    others = {key: count for key, count in missed.items() if key != pattern}
    return {**others, pattern: owed} if owed > 0 else others


class QuizRound:
    """Questions on different topics, among them the patterns that have been `missed` the longest.

    The traps of the game that is being `played` come first. A question that is missed comes
    back once with new cards, if the round is not too long.
    """

    def __init__(self, missed: Sequence[str], rng: Random, played: Game = FIVE_CARDS) -> None:
        self._rng = rng
        keys = [key for key in missed if key in PATTERNS][:_MOST_BROUGHT_BACK]
        self.questions = [replace(ask(key, rng), again=True) for key in keys]
        self.questions += [ask(key, rng) for key in traps_of(played) if key not in keys]
        topics = [t for t in _USUAL_TOPICS if all(t is not asked.topic for asked in self.questions)]
        while len(self.questions) < ROUND_LENGTH:
            [topic] = rng.choices(topics, [3 if each in _FAVOURED else 1 for each in topics])
            topics.remove(topic)
            key = rng.choice([key for key, each in PATTERNS.items() if each.topic is topic])
            self.questions.append(replace(ask(key, rng), again=key in missed))
        rng.shuffle(self.questions)
        self.questions.sort(key=lambda question: question.pattern not in traps_of(played))
        self.given: list[Choice] = []
        """The answer to each question so far."""

    @property
    def marks(self) -> list[bool]:
        """Whether each answer so far was right."""
        return [given == q.answer for q, given in zip(self.questions, self.given, strict=False)]

    def answer(self, choice: Choice) -> bool:
        """Answer the first question that has no answer, and return whether `choice` is right."""
        number = len(self.given)
        question = self.questions[number]
        self.given.append(choice)
        right = choice == question.answer
        first_time = sum(other.pattern == question.pattern for other in self.questions) == 1
        if not right and first_time and len(self.questions) < LONGEST_ROUND:
            again = replace(ask(question.pattern, self._rng), again=True)
            self.questions.insert(number + 1 + _QUESTIONS_BETWEEN, again)
        return right
