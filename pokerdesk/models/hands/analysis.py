"""A desk's chances, percentiles and outs, which are counted on a worker, and their wording."""

from collections.abc import Mapping
from dataclasses import dataclass

from pokerdesk.cards.card import DECK, Card, show
from pokerdesk.models.hands.description import DeskDescription
from pokerdesk.models.hands.desk import BOARD, Desk, Place
from pokerdesk.poker.category import ladder
from pokerdesk.poker.chances import Chances, Percentile, Showdown, one_in, out_of, percent
from pokerdesk.poker.hand import classify, so_far
from pokerdesk.poker.verdict import compare
from pokerdesk.text import tr


@dataclass(frozen=True, slots=True)
class DeskAnalysis:
    """The exact counts for one desk."""

    desk: Desk
    frequencies: Chances
    """All the hands of the desk's size."""
    chances: Mapping[Place, Chances]
    """For each hand that is incomplete."""
    percentiles: Mapping[Place, Percentile]
    """For each hand that has a name."""
    showdown: Showdown | None
    """For two players, once both have their two cards, until the board is full."""
    outs: frozenset[Card] | None
    """With one card to come, those that improve the hand, or that change who wins a showdown."""

    def summary(self, place: Place, joint: str = " · ") -> str:
        """Return how likely `place` is to win, or else how good it is, `joint` and how rare."""
        if self.showdown and place != BOARD:
            wins, ties, total = self.showdown.wins[place], self.showdown.ties, self.showdown.total
            text = tr("Wins {wins} · ties {ties}")
            return text.format(wins=percent(wins, total), ties=percent(ties, total))
        if percentile := self.percentiles.get(place):
            share = percent(percentile.beaten, percentile.total)
            good = tr("Beats {share} of {size}-card hands").format(
                share=share, size=percentile.size
            )
            rare = tr("Rarity {odds}").format(odds=one_in(percentile.alike, percentile.total))
            return good + joint + rare
        return ""

    def exactly(self, place: Place) -> str:
        """Return the counts behind `summary(place)`."""
        if self.showdown and place != BOARD:
            wins = out_of(self.showdown.wins[place], self.showdown.total)
            text = tr("Wins on {wins} boards and ties on {ties}")
            return text.format(wins=wins, ties=f"{self.showdown.ties:,}")
        if percentile := self.percentiles.get(place):
            text = tr("Beats {beaten} hands; {alike} are in its category")
            beaten = out_of(percentile.beaten, percentile.total)
            return text.format(beaten=beaten, alike=f"{percentile.alike:,}")
        return ""

    def about_outs(self) -> str:
        """Return what the marked cards do, or nothing unless one card is to come."""
        if self.outs is None:
            return ""
        cards = out_of(len(self.outs), len(DECK) - len(self.desk.cards))
        if self.desk.active == BOARD:
            some, none = (
                tr("▲ {cards} cards would change the result"),
                tr("No card changes the result"),
            )
        else:
            some, none = (
                tr("▲ {cards} cards would improve the hand"),
                tr("No card improves the hand"),
            )
        return some.format(cards=cards) if self.outs else none


def analyse(desk: Desk) -> DeskAnalysis:
    """Count everything that there is to count on `desk`. The first call builds the tables."""
    from pokerdesk.poker import odds  # the window imports this module before it can afford NumPy

    description = DeskDescription(desk)
    chances, percentiles = {}, {}
    for place in desk.hands:
        pile, held = description[place], desk.held(place)
        if pile.hand and desk.pile(place):  # the board alone is nobody's hand yet
            percentiles[place] = odds.percentile(pile.hand, ace_low=desk.ace_low)
        if not pile.complete:
            dead = [card for card in desk.cards if card not in held]
            chances[place] = odds.chances(held, desk.size, dead, ace_low=desk.ace_low)
    showdown = None
    if desk.awaiting_board and len(desk.players) == 2:
        showdown = odds.showdown(desk.pile(0), desk.pile(1), desk.board)
    return DeskAnalysis(
        desk=desk,
        frequencies=odds.chances((), desk.size, ace_low=desk.ace_low),
        chances=chances,
        percentiles=percentiles,
        showdown=showdown,
        outs=_outs(desk),
    )


def report(description: DeskDescription, analysis: DeskAnalysis | None) -> str:
    """Return the desk's cards and results as plain text, a line for each place."""
    desk, lines = description.desk, []
    for place in desk.places:
        parts = [show(card for card, _ in description.laid_out(place)) or tr("no cards")]
        if place != BOARD and desk.held(place):
            pile = description[place]
            parts += [str(pile.hand or pile.title), pile.note]
            parts.append(analysis.summary(place) if analysis else "")
        lines.append(f"{desk.name(place)}: {' — '.join(filter(None, parts))}")
    if description.verdict:
        lines.append(description.outcome())
    return "\n".join(lines)


def _outs(desk: Desk) -> frozenset[Card] | None:
    unseen = [card for card in DECK if card not in desk.cards]
    if desk.active == BOARD:
        if sum(map(desk.room, desk.places)) != 1 or len(desk.players) != 2:
            return None
        (first, second), board = desk.players, desk.board
        ahead = compare(first, second, board).winner
        return frozenset(c for c in unseen if compare(first, second, [*board, c]).winner != ahead)
    held = desk.held(desk.active)
    if len(held) != desk.size - 1:
        return None
    now = classify(held).category if len(held) > 4 else so_far(held, desk.size)[0]
    better = ladder(desk.size)[: ladder(desk.size).index(now)]
    return frozenset(
        card for card in unseen if classify([*held, card], ace_low=desk.ace_low).category in better
    )
