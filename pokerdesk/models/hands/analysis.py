"""A desk's chances, percentiles and outs, which are counted on a worker, and their wording."""

from collections.abc import Mapping
from dataclasses import dataclass

from pokerdesk.cards.card import DECK, Card, show
from pokerdesk.models.hands.description import DeskDescription
from pokerdesk.models.hands.desk import BOARD, Desk, Place
from pokerdesk.poker.category import ranking
from pokerdesk.poker.chances import Chances, Percentile, Showdown, one_in, percent
from pokerdesk.poker.hand import classify, classify_partial
from pokerdesk.poker.verdict import compare
from pokerdesk.text import ngettext, pgettext, tr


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

    def summary(self, place: Place, separator: str = " · ") -> str:
        """Return the chance that `place` wins, or else its percentile, `separator` and rarity."""
        if self.showdown and place != BOARD:
            wins, ties, total = self.showdown.wins[place], self.showdown.ties, self.showdown.total
            text = tr("Wins {wins} · ties {ties}")
            return text.format(wins=percent(wins, total), ties=percent(ties, total))
        if counts := self.percentiles.get(place):
            beats = tr("Beats {share} of {size}-card hands").format(
                share=percent(counts.beaten, counts.total), size=counts.size
            )
            rarity = tr("Rarity 1 in {number}").format(number=one_in(counts.alike, counts.total))
            return separator.join([beats, rarity])
        return ""

    def exact_counts(self, place: Place) -> str:
        """Return a sentence with the counts behind `summary(place)`."""
        if self.showdown and place != BOARD:
            wins, ties, total = self.showdown.wins[place], self.showdown.ties, self.showdown.total
            text = ngettext(
                "Wins on {wins} of {total} board and ties on {ties}",
                "Wins on {wins} of {total} boards and ties on {ties}",
                total,
            )
            return text.format(wins=f"{wins:,}", total=f"{total:,}", ties=f"{ties:,}")
        if counts := self.percentiles.get(place):
            beaten, alike, total = counts.beaten, counts.alike, counts.total
            text = ngettext(
                "Beats {beaten} of {total} hands; {alike} is in its category",
                "Beats {beaten} of {total} hands; {alike} are in its category",
                alike,
            )
            return text.format(beaten=f"{beaten:,}", total=f"{total:,}", alike=f"{alike:,}")
        return ""

    def outs_summary(self) -> str:
        """Return a sentence that counts the outs, or "" unless one card is to come."""
        if self.outs is None:
            return ""
        unseen = len(DECK) - len(self.desk.cards)
        if self.desk.active == BOARD:
            none = tr("No card changes the result")
            some = ngettext(
                "▲ {outs} of {unseen} card would change the result",
                "▲ {outs} of {unseen} cards would change the result",
                unseen,
            )
        else:
            none = tr("No card improves the hand")
            some = ngettext(
                "▲ {outs} of {unseen} card would improve the hand",
                "▲ {outs} of {unseen} cards would improve the hand",
                unseen,
            )
        return some.format(outs=len(self.outs), unseen=unseen) if self.outs else none


def analyse(desk: Desk) -> DeskAnalysis:
    """Return the chances, percentiles and outs of `desk`. The first call builds the lookups."""
    from pokerdesk.poker import odds  # the window imports this module before NumPy should load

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
        line = pgettext("copied poker hand", "{place}: {details}")
        lines.append(line.format(place=desk.name(place), details=" — ".join(filter(None, parts))))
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
    now = classify(held).category if len(held) > 4 else classify_partial(held, desk.size)[0]
    better = ranking(desk.size)[: ranking(desk.size).index(now)]
    return frozenset(
        card for card in unseen if classify([*held, card], ace_low=desk.ace_low).category in better
    )
