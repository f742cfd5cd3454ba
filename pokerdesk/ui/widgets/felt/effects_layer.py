"""Plays effects on the felt."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from pokerdesk.ui.widgets.felt.effects import Effect
from pokerdesk.ui.widgets.felt.frames import FrameTimer
from pokerdesk.ui.widgets.felt.sprites import Sprites

_BACKDROP_MS = 300


class _Playing(NamedTuple):
    effect: Effect
    begins: float
    lasts: float


class EffectsLayer(QWidget):
    """A clear sheet over `felt`, which takes no clicks and is hidden while nothing plays.

    Repainting every widget under confetti would take most of a frame. So while an effect covers
    the whole felt and its `sprites` rest, the sheet shows a picture of the felt, renewed at times.
    """

    playing_changed = Signal()
    """An effect has begun, or the last has ended."""

    def __init__(self, felt: QWidget, frames: FrameTimer, sprites: Sprites) -> None:
        super().__init__(felt)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._felt, self._frames, self._now = felt, frames, 0
        self._sprites, self._backdrop, self._backdrop_due = sprites, QPixmap(), 0
        self.playing: list[_Playing] = []

    def play(self, effect: Effect, delay: float, lasts: float) -> None:
        """Show `effect` for `lasts` milliseconds, after `delay`."""
        self.playing.append(_Playing(effect, self._frames.now + delay, lasts))
        self.playing_changed.emit()
        self.raise_()
        self.show()
        self._frames.run(self._advance)

    def stop(self) -> None:
        """End every effect now."""
        self.playing = []
        self._frames.run(self._advance)

    def paint(self, painter: QPainter, under_cards: bool) -> None:
        """Paint the effects that go `under_cards`, or else the others."""
        for effect, begins, lasts in self.playing:
            if effect.under_cards == under_cards and begins <= self._now:
                painter.save()
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                effect.paint(painter, (self._now - begins) / lasts)
                painter.restore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the effects that go over everything."""
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            self.paint(painter, under_cards=False)

    def _advance(self) -> bool:
        now = self._now = self._frames.now
        for each in self.playing:
            if each.begins <= now:
                self.update(each.effect.area)
        self.playing = [each for each in self.playing if now < each.begins + each.lasts]
        self._renew_backdrop()
        self.setVisible(bool(self.playing))
        if not self.playing:
            self.playing_changed.emit()
        return bool(self.playing)

    def _renew_backdrop(self) -> None:
        effects = [each.effect for each in self.playing]
        whole = any(effect.area == self.rect() for effect in effects)
        if not whole or self._sprites.moving or any(effect.under_cards for effect in effects):
            self._backdrop = QPixmap()
        elif self._backdrop.isNull() or self._now >= self._backdrop_due:
            self.hide()
            ratio = self.devicePixelRatioF()
            if self._backdrop.size() != self.size() * ratio:  # a new one each time would pile up
                self._backdrop = QPixmap(self.size() * ratio)
                self._backdrop.setDevicePixelRatio(ratio)
            self._felt.render(self._backdrop)
            self._backdrop_due = self._now + _BACKDROP_MS
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, not self._backdrop.isNull())
