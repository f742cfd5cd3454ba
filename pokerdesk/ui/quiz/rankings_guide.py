"""Poker Rankings: which hand beats which, in pictures that the evaluator captions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QWidget

from pokerdesk.big2.explain import Figure
from pokerdesk.cards import Card
from pokerdesk.poker.classification import classify
from pokerdesk.poker.comparison import compare
from pokerdesk.poker.examples import example
from pokerdesk.poker.game import Game
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, OMAHA, THREE_CARDS
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.quiz import ask, cards_that_count, traps_of
from pokerdesk.poker.quiz_topics import QuizTopic
from pokerdesk.poker.reading import Cards, read_cards
from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.widgets.guide import Chapter, Guide, Part
from pokerdesk.ui.widgets.illustration import Illustration

_FIVE_CARDS = (
    "Ts Js Qs Ks As",
    "5h 6h 7h 8h 9h",
    "Qc Qd Qs Qh 4c",
    "8s 8h 8c 7d 7s",
    "Kd Td 8d 5d 2d",
    "6c 7d 8s 9h Tc",
    "5s 5d 5c Kh 9s",
    "Jh Jc 4d 4s Ah",
    "Td Ts Kc 7h 3c",
    "Kh Js 8d 6c 2h",
)
_THREE_CARDS = ("7s 8s 9s", "Qh Qc Qd", "4c 5d 6s", "Kh 9h 4h", "Jc Jd 6s", "Ad 9c 5h")


class PokerRankings(Guide):
    """Teaches the order of poker hands, and how ties, boards and Omaha are settled.

    Any other `game` gets a page of its own, on which the dialog opens.
    """

    def __init__(
        self, settings: Settings, parent: QWidget | None = None, game: Game = FIVE_CARDS
    ) -> None:
        chapters = ranking_chapters(game)
        super().__init__(tr("Poker Rankings"), chapters, settings, 42, parent)
        self.steps.set_value(len(chapters) - 1 if _needs_page(game) else 0)

    def illustrate(self, figures: Sequence[Figure], four_colour: bool) -> Illustration:
        """Return a row of `figures`, with larger cards where there are few."""
        size, step = (5.6, 0.56) if len(figures) <= 3 else (4.8, 0.34)
        return Illustration(figures, four_colour, size, step)


def ranking_chapters(game: Game = FIVE_CARDS) -> list[Chapter]:
    """Return the pages of Poker Rankings, the last being on `game` if no other is."""
    title = tr("Wild cards") if game.has_wild_cards else game.title()
    return [
        Chapter(tr("Five cards"), [*_five_cards()]),
        Chapter(tr("Three cards"), [*_three_cards()]),
        Chapter(tr("Kickers and ties"), [*_kickers()]),
        Chapter(tr("Straights"), [*_straights()]),
        Chapter(tr("Hold'em"), [*_holdem()]),
        Chapter(tr("Omaha"), [*_omaha()]),
        *([Chapter(title, [*_other_game(game)])] if _needs_page(game) else []),
    ]


def _needs_page(game: Game) -> bool:
    usual = (THREE_CARDS, FIVE_CARDS, HOLDEM, OMAHA)
    return game.has_wild_cards or all(game.name != each.name for each in usual)


def _other_game(game: Game) -> Iterator[Part]:
    """Yield the rules of `game`, an example of each of its categories, and the quiz's traps."""
    rng, shown = Random(1), replace(game, held=game.ranking.size, shared=0, must_use=None)
    yield game.rules()
    if game.has_wild_cards:
        yield QuizTopic.WILD_CARDS.rule
    examples = (example(category, shown, rng) for category in game.ladder)
    ladder = _ladder([shown.best_hand(cards) for cards in examples if cards])
    across = 3 if len(ladder) <= 6 else 5 if len(ladder) <= 10 else 4
    rows = [ladder[start : start + across] for start in range(0, len(ladder), across)]
    traps = [*_traps(game, rng)]
    yield from (*traps, *rows) if game.is_hi_lo else (*rows, *traps)  # its ladder is the usual one


def _traps(game: Game, rng: Random) -> Iterator[Part]:
    names = [tr("Hand {letter}").format(letter=letter) for letter in "AB"]
    for question in (ask(key, rng) for key in traps_of(game)):
        yield question.comparison.sentence(names)
        figures = _showdown(*question.holes, board=question.board, game=question.game)
        for place, name in zip((0, -1), names, strict=True):
            figures[place] = figures[place]._replace(caption=f"{name} · {figures[place].caption}")
        yield figures


def _five_cards() -> Iterator[Part]:
    yield tr(
        "Each hand beats all those after it. The bright cards make the hand, "
        "and the order in which you hold them never matters."
    )
    ladder = _ladder([*map(classify, _FIVE_CARDS)])
    yield ladder[:5]
    yield ladder[5:]
    yield tr("Ranks rise from 2 to 10, then jack, queen, king and ace. All four suits are equal.")


def _three_cards() -> Iterator[Part]:
    yield tr(
        "With three cards the order changes, because the rarer hand wins: "
        "three of a kind beats a straight, and a straight beats a flush."
    )
    ladder = _ladder([*map(classify, _THREE_CARDS)])
    yield ladder[:3]
    yield ladder[3:]
    yield tr("Here A-2-3 is a straight only if you choose to play the ace low, as casinos do.")


def _kickers() -> Iterator[Part]:
    yield tr(
        "Hands of one kind compare the ranks that make them. If those are equal, "
        "the other cards decide, from the highest down. They are called kickers."
    )
    yield _showdown("9s 9h Ad Qc 3s", "9c 9d As Jh 8c")
    yield tr("If all five ranks are equal, the hands tie. Suits never break a tie.")
    yield _showdown("Ks Js 8s 6s 3s", "Kd Jd 8d 6d 3d")


def _straights() -> Iterator[Part]:
    yield tr(
        "An ace can end a straight or begin one. In A-2-3-4-5 it counts as a one, "
        "so that is the lowest straight of all."
    )
    yield _showdown("As 2d 3c 4h 5s", "2c 3h 4s 5d 6c")
    yield tr("The ace cannot be in the middle: a straight never wraps from the king to the two.")
    yield [_named(cards) for cards in ("Th Jc Qd Ks Ah", "Qc Kd Ah 2s 3c")]


def _holdem() -> Iterator[Part]:
    yield tr(
        "Your hand is the best five of seven: your own two cards and the five of the board, "
        "which everyone shares. The other two count for nothing."
    )
    yield _showdown("Ah 4c", "Ks Kd", board="Qh 9h 7h 2h Kc")
    yield tr("If nobody can improve on the board, the board plays, and the pot is split.")
    yield _showdown("As Ad", "3c 2h", board="5d 6c 7h 8s 9d")


def _omaha() -> Iterator[Part]:
    yield tr(
        "You hold four cards, and must use exactly two of them with exactly three of the board. "
        "So one heart in your hand makes no flush, but two do."
    )
    yield _showdown("Ah As Jc 4d", "6h 3h Tc 8s", board="Kh Qh 9h 2h 7c", game=OMAHA)
    yield tr("Nor can the board play alone: a straight on it is not yours.")
    yield _showdown("As Ad Kc Qh", "Jh Tc 3s 2d", board="5d 6c 7h 8s 9d", game=OMAHA)


def _ladder(hands: Sequence[Hand]) -> list[Figure]:
    caption = pgettext("a place in the ranking", "{number}. {category}")
    return [
        Figure(
            hand.best,
            caption.format(number=number, category=hand.category.label),
            note=hand.category.meaning,
            dimmed=_others(hand.cards, hand.core),
        )
        for number, hand in enumerate(hands, 1)
    ]


def _named(cards: str) -> Figure:
    hand = classify(cards)
    dimmed = _others(hand.cards, hand.core)
    return Figure(hand.cards, hand.category.label, note=hand.description, dimmed=dimmed)


def _showdown(*holes: Cards, board: Cards = "", game: Game | None = None) -> list[Figure]:
    """Return two hands with their results, and between them the `board` if there is one."""
    result, shared = compare(*holes, board=board, game=game), read_cards(board)
    figures = []
    for player, hole in enumerate(map(read_cards, holes)):
        hand, rival = result.hands[player], result.hands[1 - player]
        shared_pot = tr("Half the pot") if result.is_hi_lo else pgettext("poker hand", "Ties")
        captions = {1.0: pgettext("poker hand", "Wins"), 0.0: pgettext("poker hand", "Loses")}
        high = hand.best if shared else cards_that_count(hand, rival)
        dimmed = _others(hole, high + (hand.low.best if hand.low else ()))
        note = "\n".join(str(each) for each in (hand, hand.low) if each)
        caption = captions.get(result.shares[player], shared_pot)
        figures.append(Figure(tuple(hole), caption, note=note, dimmed=dimmed))
    if shared:
        lows = (card for hand in result.hands if hand.low for card in hand.low.best)
        unused = _others(shared, [*max(result.hands).best, *lows])
        figures.insert(1, Figure(tuple(shared), pgettext("poker", "Board"), dimmed=unused))
    return figures


def _others(cards: Sequence[Card], counted: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card not in counted)
