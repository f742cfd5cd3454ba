"""The Preferences dialog. Each choice takes effect as it is made."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pokerdesk.cards import Card, Rank, Suit
from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.cards import CardStrip
from pokerdesk.ui.dialogs.sheet import Sheet
from pokerdesk.ui.segmented import Segmented
from pokerdesk.ui.theme import em


class Preferences(Sheet):
    """Edits `settings`, and follows changes made to them elsewhere."""

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(tr("Preferences"), 42, parent)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._settings = settings
        self._setters: dict[str, Callable[[Any], None]] = {}
        self.controls: dict[str, QWidget] = {}
        aces = [Card(Rank.ACE, suit) for suit in Suit]
        self._sample = CardStrip(aces, settings.four_colour, size=2.8, step=0.75)

        schemes = {
            "system": pgettext("colour scheme", "System"),
            "light": pgettext("colour scheme", "Light"),
            "dark": pgettext("colour scheme", "Dark"),
        }
        self._section(
            tr("Appearance"),
            self._choice("colour_scheme", tr("Colours"), schemes),
            [self._check_box("four_colour", tr("&Four-colour deck")), self._sample],
        )
        speeds = {
            "slow": pgettext("speed", "Slow"),
            "normal": pgettext("speed", "Normal"),
            "fast": pgettext("speed", "Fast"),
            "instant": tr("No animation"),
        }
        directions = {True: tr("Clockwise"), False: tr("Anticlockwise")}
        self._section(
            tr("Big 2"),
            self._choice("speed", tr("Speed"), speeds),
            self._choice("clockwise", pgettext("direction of turns", "Play goes"), directions),
            [self._check_box("dim_unplayable", tr("&Dim the cards that I cannot play"))],
            [self._check_box("auto_pass", tr("&Pass for me when I have no play"))],
            [self._check_box("reactions", tr("Opponents &react to the play"))],
        )
        self._section(
            tr("Coach"),
            [self._check_box("coach_hint", tr("&Hint: suggest a play and say why"))],
            [self._check_box("coach_arrange", tr("&Arrange: group my hand into a plan"))],
            [self._check_box("coach_tracker", tr("&Tracker: show the cards not yet seen"))],
        )
        self._section(
            tr("Poker hands"),
            [self._check_box("ace_low", tr("Ace &low: A-2-3 is a three-card straight"))],
        )
        self.body.addStretch()
        settings.changed.connect(self._sync)

    def _section(self, heading: str, *rows: list[QWidget]) -> None:
        column = QVBoxLayout(self.add_panel(heading))
        column.setContentsMargins(em(0.8), em(0.6), em(0.8), em(0.6))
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

    def _sync(self, name: str) -> None:
        if name in self._setters:
            self._setters[name](getattr(self._settings, name))
            self._sample.set_four_colour(self._settings.four_colour)
