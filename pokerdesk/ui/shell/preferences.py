"""The Preferences dialog. Each choice takes effect as it is made, but for the language."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pokerdesk.models.looks import offered_looks
from pokerdesk.models.sound.sounds import Sound
from pokerdesk.models.sound.speaker import Speaker
from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.shell.language_row import LanguageRow
from pokerdesk.ui.shell.swatches import (
    Paint,
    Swatches,
    TablePreview,
    paint_back_swatch,
    paint_felt_swatch,
)
from pokerdesk.ui.widgets import cards
from pokerdesk.ui.widgets.fields import Slider
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import Sheet
from pokerdesk.ui.widgets.theme import em


class Preferences(Sheet):
    """Edits `settings`, and follows changes made to them elsewhere."""

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(tr("Preferences"), 64, parent)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._settings = settings
        self._setters: dict[str, Callable[[Any], None]] = {}
        self.controls: dict[str, QWidget] = {}
        self.preview, self.speaker = TablePreview(settings), Speaker(settings, self)
        self._add_appearance()
        self._add_play()
        self.body.addStretch()
        self.language = LanguageRow(settings)
        self.put_beside_buttons(self.language)
        settings.changed.connect(self._sync)

    def hideEvent(self, event: QHideEvent) -> None:
        """Let go of the audio device."""
        self.speaker.close()
        super().hideEvent(event)

    def _add_appearance(self) -> None:
        schemes = {
            "system": pgettext("colour scheme", "System"),
            "light": pgettext("colour scheme", "Light"),
            "dark": pgettext("colour scheme", "Dark"),
        }
        felts, backs = (offered_looks(self._settings, name) for name in ("felt", "card_back"))
        patch, card = QSize(em(2.7), em(2)), QSize(em(3.6), cards.height(em(3.6)))
        self._section(
            self.body,
            tr("Appearance"),
            self._choice("colour_scheme", tr("Colours"), schemes),
            self._swatches("felt", tr("Felt"), felts, patch, paint_felt_swatch),
            self._swatches("card_back", tr("Card back"), backs, card, paint_back_swatch),
            [self._check_box("four_colour", tr("&Four-colour deck"))],
            beside=self.preview,
        )

    def _add_play(self) -> None:
        speeds = {
            "slow": pgettext("speed", "Slow"),
            "normal": pgettext("speed", "Normal"),
            "fast": pgettext("speed", "Fast"),
            "instant": tr("No animation"),
        }
        directions = {True: tr("Clockwise"), False: tr("Anticlockwise")}
        columns, left, right = QHBoxLayout(), QVBoxLayout(), QVBoxLayout()
        self.body.addLayout(columns)
        columns.addLayout(left, 1)
        columns.addSpacing(em(0.5))
        columns.addLayout(right)
        self._section(
            left,
            tr("Big 2"),
            self._choice("speed", tr("Speed"), speeds),
            self._volume(),
            self._choice("clockwise", pgettext("direction of turns", "Play goes"), directions),
            [self._check_box("dim_unplayable", tr("&Dim the cards that I cannot play"))],
            [self._check_box("auto_pass", tr("&Pass for me when I have no play"))],
            [self._check_box("reactions", tr("Opponents &react to the play"))],
        )
        self._section(
            right,
            tr("Coach"),
            [self._check_box("coach_hint", tr("&Hint: suggest a play and say why"))],
            [self._check_box("coach_arrange", tr("&Arrange: group my hand into a plan"))],
            [self._check_box("coach_tracker", tr("&Tracker: show the cards not yet seen"))],
        )
        self._section(
            right,
            tr("Poker hands"),
            [self._check_box("ace_low", tr("Ace &low: A-2-3 is a three-card straight"))],
        )

    def _section(
        self, place: QVBoxLayout, heading: str, *rows: list[QWidget], beside: QWidget | None = None
    ) -> None:
        panel, column = QHBoxLayout(self.add_panel(heading, place)), QVBoxLayout()
        panel.setContentsMargins(em(0.8), em(0.6), em(0.8), em(0.6))
        panel.setSpacing(em(1.5))
        panel.addLayout(column, 1)
        if beside:
            panel.addWidget(beside, 1)
        column.setSpacing(em(0.35))
        for first, *rest in rows:
            row = QHBoxLayout()
            column.addLayout(row)
            row.addWidget(first)
            row.addStretch()
            for widget in rest:
                row.addWidget(widget)

    def _check_box(self, name: str, label: str) -> QCheckBox:
        box = self.controls[name] = QCheckBox(label)
        box.setChecked(getattr(self._settings, name))
        box.toggled.connect(lambda on: setattr(self._settings, name, on))
        self._setters[name] = box.setChecked
        return box

    def _choice(self, name: str, label: str, choices: dict[Any, str]) -> list[QWidget]:
        buttons = self.controls[name] = Segmented(choices, label)
        buttons.set_value(getattr(self._settings, name))
        buttons.chosen.connect(lambda value: setattr(self._settings, name, value))
        self._setters[name] = buttons.set_value
        return [QLabel(label, indent=4), buttons]

    def _swatches(
        self, name: str, label: str, choices: dict[str, str], size: QSize, paint: Paint
    ) -> list[QWidget]:
        swatches = self.controls[name] = Swatches(choices, label, size, paint)
        swatches.set_value(getattr(self._settings, name))
        swatches.chosen.connect(lambda value: setattr(self._settings, name, value))
        self._setters[name] = swatches.set_value
        return [QLabel(label, indent=4), swatches]

    def _volume(self) -> list[QWidget]:
        slider = Slider(Qt.Orientation.Horizontal)
        slider.setRange(0, 100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.setAccessibleName(tr("Volume"))
        slider.setFixedWidth(em(13))
        slider.setValue(self._settings.volume)
        slider.valueChanged.connect(self._try_volume)
        self.controls["volume"], self._setters["volume"] = slider, slider.setValue
        return [QLabel(tr("Volume"), indent=4), slider, self._check_box("muted", tr("&Mute"))]

    def _try_volume(self, volume: int) -> None:
        """Take up a `volume` that was chosen here, and play a sound to judge it by."""
        if volume != self._settings.volume:
            self._settings.volume, self._settings.muted = volume, False
            self.speaker.play(Sound.TRICK_WON)

    def _sync(self, name: str) -> None:
        if name in self._setters:
            self._setters[name](getattr(self._settings, name))
            self.preview.update()
