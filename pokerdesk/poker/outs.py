"""What the next card can do, on the flop and on the turn: who would lead, outs and draws."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations, pairwise, product

from pokerdesk.cards.card import Card, Rank, Suit
from pokerdesk.poker.category import Category
from pokerdesk.poker.game import BOARD_SIZE, FLOP_SIZE, Game
from pokerdesk.poker.games import HOLDEM
from pokerdesk.poker.outcomes import POT_PARTS, as_array, outcomes_of, parts_of_pot
from pokerdesk.poker.rankings import HAND_SIZE
from pokerdesk.text import pgettext


class Draw(Enum):
    """A hand that one more card, or for a backdoor draw two, would complete."""

    STRAIGHT_FLUSH = auto()
    FLUSH = auto()
    WRAP = auto()
    OPEN_ENDED = auto()
    DOUBLE_GUTSHOT = auto()
    GUTSHOT = auto()
    BACKDOOR_FLUSH = auto()

    @property
    def label(self) -> str:
        """The draw's name in the user's language."""
        return {
            Draw.STRAIGHT_FLUSH: pgettext("poker draw", "Straight flush draw"),
            Draw.FLUSH: pgettext("poker draw", "Flush draw"),
            Draw.WRAP: pgettext("poker draw", "Wrap"),
            Draw.OPEN_ENDED: pgettext("poker draw", "Open-ended straight draw"),
            Draw.DOUBLE_GUTSHOT: pgettext("poker draw", "Double gutshot"),
            Draw.GUTSHOT: pgettext("poker draw", "Gutshot"),
            Draw.BACKDOOR_FLUSH: pgettext("poker draw", "Backdoor flush draw"),
        }[self]


def shares_by_next_card(
    hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card], game: Game
) -> dict[Card, tuple[float, ...]]:
    """Return each hand's part of the pot after each card that can come next, if the deal ended.

    It is empty unless `board` is a flop or a turn.
    """
    if not FLOP_SIZE <= len(board) < BOARD_SIZE:
        return {}
    seen = {*board, *dead, *(card for hand in hands for card in hand)}
    coming = [card for card in game.deck if card not in seen]
    shares = _shares(hands, [[*board, card] for card in coming], game) if coming else []
    return dict(zip(coming, shares, strict=True))


def outs(
    hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card], game: Game
) -> list[list[Card]]:
    """Return each hand's outs: the next cards that give it a larger share of the lead."""
    after = shares_by_next_card(hands, board, dead, game)
    now = _shares(hands, [board], game)[0] if after else ()
    return [
        [card for card, shares in after.items() if shares[player] > now[player]]
        for player in range(len(hands))
    ]


def draws(
    hole: Sequence[Card], board: Sequence[Card], game: Game = HOLDEM, seen: Sequence[Card] = ()
) -> tuple[Draw, ...]:
    """Return the draws that `hole` has on a flop or a turn, best first.

    A draw uses a hole card, betters the hand's category, and needs a card that is not `seen`.
    With wild cards, none is named.

    >>> from pokerdesk.cards.notation import parse_cards
    >>> [draw.label for draw in draws(parse_cards("Ah 9h"), parse_cards("8h 7c 6h"))]
    ['Flush draw', 'Open-ended straight draw']
    """
    if game.has_wild_cards or not FLOP_SIZE <= len(board) < BOARD_SIZE:
        return ()
    live = set(game.deck) - {*hole, *board, *seen}
    better = game.ladder[: game.ladder.index(game.best_hand(hole, board).category)]
    found: set[Draw | None] = set()
    for suit in Suit:
        held, shared, left = (_ranks(cards, suit) for cards in (hole, board, live))
        if Category.STRAIGHT_FLUSH in better and _straight_ranks(held, shared, game) & left:
            found.add(Draw.STRAIGHT_FLUSH)
        missing = _missing_from_flush(len(held), len(shared), game)
        if Category.FLUSH in better and missing <= min(BOARD_SIZE - len(board), len(left)):
            found.add(Draw.FLUSH if missing == 1 else Draw.BACKDOOR_FLUSH)
    needed = _straight_ranks(_ranks(hole), _ranks(board), game)
    if Category.STRAIGHT in better and needed & _ranks(live):
        found.add(_straight_draw(needed, _ranks([*hole, *board]), game))
    return tuple(draw for draw in Draw if draw in found)


def _ranks(cards: Sequence[Card] | set[Card], suit: Suit | None = None) -> set[Rank]:
    return {card.rank for card in cards if suit in (None, card.suit)}


def _missing_from_flush(held: int, shared: int, game: Game) -> int:
    """Return how many more cards of a suit the board needs, for a flush that uses a hole card."""
    usable = min(held, game.must_use or held)
    return HAND_SIZE - usable - shared if held >= (game.must_use or 1) else BOARD_SIZE


def _straight_ranks(held: set[Rank], shared: set[Rank], game: Game) -> set[Rank]:
    """Return the ranks that would complete a straight that the board alone does not make."""
    sizes = [game.must_use] if game.must_use else range(1, game.held + 1)
    uses = [set(ranks) for size in sizes for ranks in combinations(held, size)]
    return {
        rank
        for straight, used in product(map(frozenset, game.ranking.runs), uses)
        if used <= straight and len(missing := straight - used - shared) == 1
        for rank in missing
        if game.must_use or not used <= shared | missing
    }


def _straight_draw(needed: set[Rank], known: set[Rank], game: Game) -> Draw:
    if len(needed) == 1:
        return Draw.GUTSHOT
    if len(needed) > 2 and game.held > 2:
        return Draw.WRAP
    spans = ((*lower, higher[-1]) for lower, higher in pairwise(game.ranking.runs))
    is_open = any({low, high} <= needed and set(run) <= known for low, *run, high in spans)
    return Draw.OPEN_ENDED if is_open else Draw.DOUBLE_GUTSHOT


def _shares(
    hands: Sequence[Sequence[Card]], boards: Sequence[Sequence[Card]], game: Game
) -> list[tuple[float, ...]]:
    """Return each hand's part of the pot on each of `boards`, which are of one size."""
    holes = [as_array([hand] * len(boards)) for hand in hands]
    parts = parts_of_pot(outcomes_of(game, holes, as_array(boards)), len(hands))
    return [*map(tuple, (parts / POT_PARTS).tolist())]
