"""A felt that plays out how a move tends to go, for a review or a puzzle."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QSlider, QVBoxLayout, QWidget

from pokerdesk.models.big2.review.move_lines import Line
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import button
from pokerdesk.ui.widgets.felt.felt import Felt
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em


class LineView(Felt):
    """Compares a better move with the one played. It steps on by itself until it is touched."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.lines: tuple[Line, Line] | None = None
        footer = QWidget(self)
        choices = {False: tr("Move played"), True: tr("Better move")}
        self.better = Segmented(choices, tr("Which line"))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Turn"))
        actions = QSlider.SliderAction
        self.back = button("‹", lambda: self.slider.triggerAction(actions.SliderSingleStepSub))
        self.forward = button("›", lambda: self.slider.triggerAction(actions.SliderSingleStepAdd))
        self.back.setAccessibleName(tr("Previous turn"))
        self.forward.setAccessibleName(tr("Next turn"))
        self.caveat = text(
            tr("The coach guessed these hands, and played them out to show the difference."),
            "muted",
        )
        self.caveat.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._timer = QTimer(self)
        self._timer.timeout.connect(lambda: self.slider.setValue(self.slider.value() + 1))
        self.slider.actionTriggered.connect(self._timer.stop)
        self.slider.valueChanged.connect(self._refresh)
        self.better.chosen.connect(self._begin)
        self.setFocusProxy(self.slider)
        controls, column = QHBoxLayout(), QVBoxLayout(footer)
        for widget in (self.better, self.back, self.forward, self.slider):
            controls.addWidget(widget, widget is self.slider)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.4))
        column.addLayout(controls)
        column.addWidget(self.caveat)
        self.set_footer(footer)

    @property
    def line(self) -> Line:
        """The line that is shown."""
        assert self.lines
        return self.lines[0 if self.better.value() else 1]

    def show_lines(self, lines: tuple[Line, Line], better: bool) -> None:
        """Begin on the first of `lines` if the `better` one may be seen, or else on the second."""
        if lines is not self.lines or better == self.better.isHidden():
            self.lines = lines
            self.better.setVisible(better)
            self.better.set_value(better)
            self._begin()

    def hideEvent(self, event: QHideEvent) -> None:
        """Stop stepping."""
        self._timer.stop()

    def _begin(self) -> None:
        self.slider.setValue(1)
        self.slider.setMaximum(len(self.line.deals) - 1)
        if self.pace.pause:
            self._timer.start(self.pace.flight + self.pace.pause)
        self._refresh()

    def _refresh(self) -> None:
        line, step = self.line, self.slider.value()
        if step == self.slider.maximum():
            self._timer.stop()
        self.present(line.scene(step))
        if line.caption(step) != self.prompt.line:
            announce(self, line.caption(step))
        self.prompt.say(line.caption(step), line.ending)
