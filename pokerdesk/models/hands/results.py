"""All that is said of a desk's hands, for the panels, the clipboard and screen readers alike."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, NamedTuple

from pokerdesk.cards.card import show
from pokerdesk.models.hands.analysis import DeskAnalysis, has_odds
from pokerdesk.models.hands.description import DeskDescription
from pokerdesk.models.hands.desk import Desk, Pile
from pokerdesk.models.picker import BOARD, DEAD, Place
from pokerdesk.poker.chances import one_in, percent
from pokerdesk.text import as_sentences, ngettext, pgettext, tr

if TYPE_CHECKING:
    from pokerdesk.poker.category import Category
    from pokerdesk.poker.outs import Draw
    from pokerdesk.poker.range_makeup import RangeMakeup

_COMMONEST_RARITY = 0.6
"""Nearly every razz hand is a low, so its category's rarity would say nothing of the hand."""


class Equity(NamedTuple):
    """A player's chances in a showdown. The texts are empty while they are being counted."""

    share: float = 0
    text: str = ""
    wins: str = ""


class HandResult(NamedTuple):
    """What is shown for one player. Whatever does not apply is empty."""

    title: str
    detail: str = ""
    note: str = ""
    named: bool = False
    """Whether `title` is the name of a hand or a play."""
    place: str = ""
    reason: str = ""
    best: Pile = ()
    """With a board, the best five."""
    own: Pile = ()
    """The player's own cards."""
    percentile: str = ""
    equity: Equity | None = None
    draws: str = ""
    outs_label: str = ""
    outs: Pile = ()
    low: str = ""
    payout: str = ""
    counts: str = ""
    """The exact numbers behind `equity` or `percentile`."""

    @property
    def heading(self) -> str:
        """The title, with the ranks of a named hand: "Two Pair: kings and nines"."""
        text = pgettext("poker hand", "{category}: {ranks}")
        whole = text.format(category=self.title, ranks=self.detail)
        return whole if self.named and self.detail else self.title

    def lines(self, aloud: bool = False) -> list[str]:
        """Return the result as lines of text; to be read `aloud`, its cards are in words."""

        def listed(label: str, cards: Pile) -> str:
            names = ", ".join(card.name for card in cards) if aloud else show(cards)
            text = pgettext("a list of cards", "{label}: {cards}")
            return text.format(label=label, cards=names) if cards else label

        equity = self.equity or Equity()
        lines = [self.place, self.heading, "" if self.named else self.detail, self.note]
        lines += [self.low, self.payout]
        lines += [listed(tr("Best five"), self.best) if self.best else "", self.percentile]
        lines += [equity.text, equity.wins, self.draws, listed(self.outs_label, self.outs)]
        return [line for line in (*lines, self.reason) if line]


def result(description: DeskDescription, analysis: DeskAnalysis | None, hand: Place) -> HandResult:
    """Return what is known of `hand`; until there is an `analysis`, that is without any counts."""
    desk, pile = description.desk, description[hand]
    verdict_says_why = len(desk.hands) == 2 and description.outcome
    found = HandResult(
        pile.title,
        pile.detail,
        pile.note,
        named=bool(pile.hand or pile.category),
        place=pile.place,
        reason="" if verdict_says_why else pile.reason,
        best=pile.hand.best if pile.hand and desk.has_board else (),
        own=desk.pile(hand),
        equity=Equity() if has_odds(desk) and hand in desk.live else None,
        low=pile.low,
        payout=pile.payout,
    )
    if analysis is None:
        return found
    found = found._replace(draws=" · ".join(draw.label for draw in analysis.draws.get(hand, ())))
    if makeup := analysis.makeups.get(hand):
        found = found._replace(draws=" ".join(makeup_lines(makeup, most=3)))
    if analysis.leaders and (outs := analysis.outs.get(hand)):
        label = ngettext("{count} out", "{count} outs", len(outs)).format(count=len(outs))
        found = found._replace(outs_label=label, outs=outs)
    if found.equity is not None:
        return _with_equity(found, analysis, hand)
    return _with_percentile(found, analysis, hand)


def makeup_lines(makeup: RangeMakeup, most: int | None = None) -> list[str]:
    """Return a sentence on what a range has made, and one on any draws; the `most` commonest."""

    def shares(parts: Mapping[Category, float] | Mapping[Draw, float]) -> str:
        commonest = sorted(parts.values(), reverse=True)[:most]
        text, comma = tr("{kind} {share}"), pgettext("between the names of a list", ", ")
        kept = ((kind, share) for kind, share in parts.items() if share in commonest)
        return comma.join(text.format(kind=k.label, share=_rounded(share)) for k, share in kept)

    lines = [tr("Has: {shares}.").format(shares=shares(makeup.made))]
    return lines + [tr("Draws: {shares}.").format(shares=shares(makeup.draws))] * bool(makeup.draws)


def _rounded(share: float) -> str:
    is_plain = 0.01 <= share <= 0.99
    return tr("{number}%").format(number=round(100 * share)) if is_plain else percent(share, 1)


def spoken(description: DeskDescription, analysis: DeskAnalysis | None, hand: Place) -> str:
    """Return the name and the result of `hand` as sentences, for a screen reader."""
    lines = result(description, analysis, hand).lines(aloud=True)
    return as_sentences(description.desk.name(hand), *lines)


def report(description: DeskDescription, analysis: DeskAnalysis | None) -> str:
    """Return the desk's cards and results as plain text, a line for each place."""
    desk, lines = description.desk, []
    for place in (*desk.places, DEAD):
        held = str(desk.range(place) or "") or show(desk.pile(place))
        parts = [held or tr("no cards")]
        if held and place in desk.hands:
            parts += result(description, analysis, place).lines()
        if held or place not in (BOARD, DEAD):
            line = pgettext("copied poker hand", "{place}: {details}")
            lines.append(line.format(place=desk.name(place), details=" — ".join(parts)))
    pots = (as_sentences(*pot) for pot in description.pots)
    return "\n".join(filter(None, [*lines, description.outcome or description.lead, *pots]))


def outs_summary(analysis: DeskAnalysis, desk: Desk) -> str:
    """Return a sentence on what the deck's marks mean, if it has any."""
    hand = max(desk.active, 0)
    if analysis.leaders and len(desk.hands) > 2:
        text = tr("The deck marks the outs of {hand}; click another player for theirs")
        return text.format(hand=desk.name(desk.watched))
    if analysis.leaders:
        return tr("Each card below shows who would lead after it")
    if (outs := analysis.outs.get(hand)) is None:
        return ""
    unseen = len(analysis.desk.game.deck) - len(analysis.desk.owners)
    text = ngettext(
        "▲ {outs} of {unseen} card would improve the hand",
        "▲ {outs} of {unseen} cards would improve the hand",
        unseen,
    )
    return text.format(outs=len(outs), unseen=unseen) if outs else tr("No card improves the hand")


def _with_equity(found: HandResult, analysis: DeskAnalysis, hand: Place) -> HandResult:
    if (odds := analysis.odds) is None:
        return found
    seat, total = analysis.desk.live.index(hand), odds.total
    wins, ties, share = odds.wins[seat], odds.splits[seat], odds.equity[seat]
    text = tr("Equity {share}") if odds.exact else tr("Equity {share} ± {margin}")
    is_hi_lo = analysis.desk.game.is_hi_lo
    parts = tr("Scoops {wins} · splits {ties}") if is_hi_lo else tr("Wins {wins} · ties {ties}")
    equity = Equity(
        share,
        text.format(share=percent(share, 1), margin=f"{100 * odds.margin:.2f}"),
        parts.format(wins=percent(wins, total), ties=percent(ties, total)),
    )
    text = ngettext(
        "Wins {wins} of {total} deal and ties {ties}",
        "Wins {wins} of {total} deals and ties {ties}",
        round(total),
    )
    counts = text.format(wins=f"{wins:,.0f}", total=f"{total:,.0f}", ties=f"{ties:,.0f}")
    if not odds.exact:
        counts = as_sentences(counts, tr("They are a sample, and ± is its margin at 95%"))
    return found._replace(equity=equity, counts=counts)


def _with_percentile(found: HandResult, analysis: DeskAnalysis, hand: Place) -> HandResult:
    counts = analysis.percentiles.get(hand)
    if counts is None or not counts.rivals:
        return found
    if analysis.desk.has_board:
        beats = tr("Beats {share} of an opponent's possible hands")
    else:
        beats = tr("Beats {share} of {size}-card hands")
    beats = beats.format(share=percent(counts.beaten, counts.rivals), size=counts.size)
    if counts.alike < _COMMONEST_RARITY * counts.total:
        rarity = tr("Rarity 1 in {number}").format(number=one_in(counts.alike, counts.total))
        beats = f"{beats} · {rarity}"
    text = tr("Beats {beaten} of {rivals} hands. Its category has {alike} of all {total}.")
    exact = text.format_map({name: f"{count:,}" for name, count in asdict(counts).items()})
    return found._replace(percentile=beats, counts=exact)
