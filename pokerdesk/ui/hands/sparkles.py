"""The moment of a rare hand: gold stars that rise over its cards and fade."""

from math import pi, sin
from random import Random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pokerdesk.ui.widgets.cards import draw_star
from pokerdesk.ui.widgets.theme import colours, em

_MS = 1400
_STARS = 26
_LIFE = 0.55
"""How much of the whole moment each star lasts."""


class Sparkles(QWidget):
    """Covers its parent while it plays, and lets every click through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._time = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MS)
        self._time.valueChanged.connect(self._advance)
        self._time.finished.connect(self.hide)
        self.hide()

    def play(self) -> None:
        """Begin the moment."""
        self._time.stop()
        self._time.start()
        self.show()
        self.raise_()

    def stop(self) -> None:
        """End the moment at once."""
        self._time.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint each star at its age."""
        rng, now = Random(0), float(self._time.currentValue())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(_STARS):
                x, y = (number + rng.random()) / _STARS, 0.25 + 0.75 * rng.random()
                age = (now - rng.random() * (1 - _LIFE)) / _LIFE
                size = em(0.9 + 1.4 * rng.random()) * sin(pi * age)
                if 0 < age < 1:
                    box = QRectF(x * self.width(), (y - 0.3 * age) * self.height(), size, size)
                    draw_star(painter, box.translated(-size / 2, -size / 2), colours().gold)

    def _advance(self) -> None:
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
        self.update()
