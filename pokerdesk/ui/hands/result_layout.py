"""Sets a player's result in the room that there is: under the cards, or along a row."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from PySide6.QtCore import QSizeF

from pokerdesk.models.hands.desk import Place
from pokerdesk.models.hands.results import HandResult
from pokerdesk.ui.hands.blocks import (
    BestFive,
    Block,
    Meter,
    Outs,
    Paragraph,
    SideBySide,
    Span,
    Stack,
)
from pokerdesk.ui.hands.painting import Align, place_colour
from pokerdesk.ui.widgets.theme import colours, em

_SMALLER = (1, 0.92, 0.84)
_LEAST_FOR_WORDS = 16
"""In ems. A row that has less leaves out its best five."""


@dataclass(frozen=True)
class ResultLayout:
    """Lays out the `result` of `hand` in `room`, at `zoom` or as little below it as will fit."""

    result: HandResult
    hand: Place
    room: QSizeF
    zoom: float
    four_colour: bool

    def centred(self, is_alone: bool) -> Block:
        """Return the result as centred lines. Unless it `is_alone`, a verdict will be larger."""
        scales = (self.zoom * step for step in (*_SMALLER, 0.76))
        return self._first_to_fit(self._centred(scale, is_alone) for scale in scales)

    def in_panel(self) -> Block:
        """Return the hand beside its equity, over its draws and outs."""
        return self._first_to_fit(self._in_panel(self.zoom * step) for step in (*_SMALLER, 0.76))

    def in_row(self) -> Block:
        """Return the best five, the words and the equity, side by side."""
        found, zoom, width = self.result, self.zoom, self.room.width()
        best = self._best(min(self.room.height() - 2, em(3.6 * zoom)))
        right = width - em(14.5 * zoom) if found.equity else width
        best = best if best and right - best.width > em(_LEAST_FOR_WORDS * zoom) else None
        left = best.width + em(0.6) if best else 0
        small = self.room.height() < em(3.2 * zoom)
        equity = self._equity(zoom * (0.88 if small else 0.95), width - right)
        words = self._first_to_fit(self._words(right - left - em(0.7)))
        return SideBySide((0, best), (left, words), (right, equity))

    def _first_to_fit(self, choices: Iterator[Block]) -> Block:
        for block in choices:
            if block.height <= self.room.height():
                break
        return block

    def _centred(self, zoom: float, is_alone: bool) -> Block:
        found, muted = self.result, colours().muted
        lines = [
            (Span(found.title, bold=True), 1.9 if found.named and is_alone else 1.3),
            (Span(found.detail), 1.1),
            (self._low_and_payout(), 1.1),
            (Span(found.note, ink=muted), 1),
            (self._percentile(), 1),
            (self._draws(), 1),
        ]
        width, align = self.room.width(), Align.AlignHCenter
        words = Stack([Paragraph([s], size * zoom, width, align) for s, size in lines if s.text])
        best = self._best(em(2.6 * zoom))
        return Stack([best and SideBySide(((width - best.width) // 2, best)), words])

    def _in_panel(self, zoom: float) -> Block:
        found, width = self.result, self.room.width()
        title, detail = Span(found.title, True), Span(found.detail)
        note = Span(found.note, ink=colours().muted)
        if found.equity:
            right = width - min(width * 0.5, em(22 * zoom))
            across = right - em(0.5)
            if found.best:
                name = self._text(zoom, across, title, detail)
                left = Stack([name, self._best(em(2.7 * zoom))], gap=2)
            else:
                left = Stack([self._text(zoom, across, span) for span in (title, detail)], gap=2)
            top = SideBySide((0, left), (right, self._equity(zoom, width - right)))
        else:
            best = self._best(em(3.8 * zoom))
            left_of = best.width + em(0.8) if best else 0
            across = width - left_of
            lines = [self._text(zoom * 1.25, across, title), self._text(zoom, across, detail, note)]
            top = SideBySide((0, best), (left_of, Stack(lines)))
        spans = [
            self._low_and_payout(),
            self._percentile(),
            Span(found.reason, ink=colours().muted),
            self._draws(),
        ]
        below = [*(self._text(zoom, width, span) for span in spans), self._outs(zoom, width)]
        return Stack([top, *below], gap=em(0.2 * zoom))

    def _words(self, width: float) -> Iterator[Block]:
        """Yield the middle of a row in ever less room. The last ones leave some to the tooltip."""
        found, zoom, muted = self.result, self.zoom, colours().muted
        heading, draws, low = Span(found.heading, True), self._draws(), self._low_and_payout()
        aside = Span(found.note if found.named else found.detail, ink=muted)
        reason = Span(found.reason if found.named else found.note, ink=muted)
        for scale in (zoom * 1.1, zoom) if self.room.height() > em(3.2 * zoom) else (zoom,):
            lines = [self._text(scale, width, heading, aside), self._text(zoom, width, low, reason)]
            yield Stack([*lines, self._text(zoom, width, draws), self._outs(zoom, width)])
        if not found.equity:
            for step in _SMALLER[1:]:
                lines = [self._text(zoom, width, heading, aside)]
                yield Stack([*lines, self._text(zoom * step, width, low, reason)])
            for step in _SMALLER:
                yield Stack([self._text(zoom * step, width, heading, aside, low, reason)])
            yield Stack([self._text(zoom * step, width, heading, low)])
            return
        title, count = Span(found.title, True), Span(found.outs_label, True)
        for name in (heading, title):  # outs are never made smaller; the deck can show them too
            yield Stack([self._text(zoom, width, name, draws), self._outs(zoom, width)])
        for name, step in product((heading, title), _SMALLER):
            yield Stack([self._text(zoom * step, width, name, count, draws)])

    def _text(self, scale: float, width: float, *spans: Span) -> Block | None:
        shown = [span for span in spans if span.text]
        return Paragraph(shown, scale, width) if shown else None

    def _low_and_payout(self) -> Span:
        low = self.result.low.replace("-", "-\N{WORD JOINER}")  # its ranks stay on one line
        return Span(" · ".join(filter(None, [low, self.result.payout])), True, colours().accent)

    def _percentile(self) -> Span:
        beats, dot, rarity = self.result.percentile.partition(" · ")
        return Span(beats + dot + rarity.replace(" ", "\N{NO-BREAK SPACE}"))

    def _draws(self) -> Span:
        return Span(self.result.draws, ink=colours().accent)

    def _best(self, height: float) -> BestFive | None:
        found, ink = self.result, place_colour(self.hand)
        return (
            BestFive(found.best, found.own, ink, height, self.four_colour) if found.best else None
        )

    def _outs(self, scale: float, width: float) -> Block | None:
        label, outs = self.result.outs_label, self.result.outs
        return Outs(label, outs, scale, width, self.four_colour) if outs else None

    def _equity(self, scale: float, width: float) -> Block | None:
        if (equity := self.result.equity) is None:
            return None
        thickness = em(0.35 * scale if self.room.height() > em(2.8) else 0.2)
        return Stack(
            [
                Paragraph([Span(equity.text, True)], scale * 1.1, width),
                Meter(equity.share, place_colour(self.hand), thickness, width),
                _on_one_line(Span(equity.wins, ink=colours().muted), scale * 0.92, width),
            ]
        )


def _on_one_line(span: Span, scale: float, width: float) -> Paragraph:
    """Return `span` at `scale`, or a little smaller if that keeps it on one line of `width`."""
    for step in (*_SMALLER, 0.76):
        line = Paragraph([span], scale * step, width)
        if line.height <= Paragraph([span], scale * step, 2 * width).height:
            return line
    return Paragraph([span], scale, width)
