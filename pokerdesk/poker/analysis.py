"""What can be said of a desk only by counting, and how it is told."""

from collections.abc import Mapping
from dataclasses import dataclass

from pokerdesk.cards.card import DECK, Card, show
from pokerdesk.poker.category import ladder
from pokerdesk.poker.chances import Chances, Showdown, Standing, one_in, out_of, percent
from pokerdesk.poker.desk import Desk, Place
from pokerdesk.poker.hand import classify, so_far
from pokerdesk.poker.reading import Readings
from pokerdesk.poker.verdict import compare
from pokerdesk.text import tr


@dataclass(frozen=True, slots=True)
class Analysis:
    """The exact counts for one desk."""

    desk: Desk
    frequencies: Chances
    """All the hands of the desk's size."""
    chances: Mapping[Place, Chances]
    """For each hand that is incomplete."""
    standings: Mapping[Place, Standing]
    """For each hand that has a name."""
    showdown: Showdown | None
    """Once both hands have their two cards, until the board is full."""
    outs: frozenset[Card] | None
    """With one card to come, those that improve the hand, or that change who wins a showdown."""

    def summary(self, place: Place, joint: str = " · ") -> str:
        """Return how likely `place` is to win, or else how good it is, `joint` and how rare."""
        if self.showdown and place is not Place.BOARD:
            wins, ties, total = self.showdown.wins[place], self.showdown.ties, self.showdown.total
            text = tr("Wins {wins} · ties {ties}")
            return text.format(wins=percent(wins, total), ties=percent(ties, total))
        if standing := self.standings.get(place):
            share = percent(standing.beaten, standing.total)
            good = tr("Beats {share} of {size}-card hands").format(share=share, size=standing.size)
            rare = tr("Rarity {odds}").format(odds=one_in(standing.alike, standing.total))
            return good + joint + rare
        return ""

    def exactly(self, place: Place) -> str:
        """Return the counts behind `summary(place)`."""
        if self.showdown and place is not Place.BOARD:
            wins = out_of(self.showdown.wins[place], self.showdown.total)
            text = tr("Wins on {wins} boards and ties on {ties}")
            return text.format(wins=wins, ties=f"{self.showdown.ties:,}")
        if standing := self.standings.get(place):
            text = tr("Beats {beaten} hands; {alike} are in its category")
            beaten = out_of(standing.beaten, standing.total)
            return text.format(beaten=beaten, alike=f"{standing.alike:,}")
        return ""

    def about_outs(self) -> str:
        """Return what the marked cards do, or nothing unless one card is to come."""
        if self.outs is None:
            return ""
        cards = out_of(len(self.outs), len(DECK) - len(self.desk.cards))
        if self.desk.active is Place.BOARD:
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


def analyse(desk: Desk) -> Analysis:
    """Count everything that there is to count on `desk`. The first call builds the tables."""
    from pokerdesk.poker import odds  # the window imports this module before it can afford NumPy

    readings = Readings(desk)
    chances, standings = {}, {}
    for place in desk.hands:
        reading, held = readings[place], desk.held(place)
        if reading.hand and desk.piles[place]:  # the board alone is nobody's hand yet
            standings[place] = odds.standing(reading.hand, ace_low=desk.ace_low)
        if not reading.complete:
            dead = [card for card in desk.cards if card not in held]
            chances[place] = odds.chances(held, desk.size, dead, ace_low=desk.ace_low)
    return Analysis(
        desk=desk,
        frequencies=odds.chances((), desk.size, ace_low=desk.ace_low),
        chances=chances,
        standings=standings,
        showdown=odds.showdown(*desk.piles) if desk.racing else None,
        outs=_outs(desk),
    )


def report(readings: Readings, analysis: Analysis | None) -> str:
    """Return the desk's cards and results as plain text, a line for each place."""
    desk, lines = readings.desk, []
    for place in desk.places:
        parts = [show(card for card, _ in readings.laid_out(place)) or tr("no cards")]
        if place is not Place.BOARD and desk.held(place):
            reading = readings[place]
            parts += [str(reading.hand or reading.title), reading.note]
            parts.append(analysis.summary(place) if analysis else "")
        lines.append(f"{desk.name(place)}: {' — '.join(filter(None, parts))}")
    if readings.verdict:
        lines.append(readings.outcome())
    return "\n".join(lines)


def _outs(desk: Desk) -> frozenset[Card] | None:
    unseen = [card for card in DECK if card not in desk.cards]
    if desk.active is Place.BOARD:
        if sum(map(desk.room, desk.places)) != 1:
            return None
        first, second, board = desk.piles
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
