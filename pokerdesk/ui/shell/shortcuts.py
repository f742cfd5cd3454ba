"""The Keyboard Shortcuts page, made from the actions themselves so that it cannot go stale."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout, QLabel, QMenu, QWidget

from pokerdesk.text import tr
from pokerdesk.ui.big2.actions import Actions, other_keys
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em, set_role

_MNEMONIC = re.compile(r"\(&.\)|&(.)")  # Chinese adds the letter in brackets


def keys_of(*groups: Iterable[QAction]) -> list[tuple[str, str]]:
    """Return (keys, what they do) for each action in `groups`, or their menus, with a shortcut."""
    nested = (
        menu.actions() if isinstance(menu := a.menu(), QMenu) else [a] for a in chain(*groups)
    )
    return [
        (
            action.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
            _MNEMONIC.sub(r"\1", action.text()).rstrip("…"),
        )
        for action in chain(*nested)
        if not action.shortcut().isEmpty()
    ]


def _only_listed(name: str) -> None:
    """The actions that are made to be listed are in no menu, and never run."""


def big2_keys() -> list[tuple[str, str]]:
    """Return the Big 2 tab's keys, without building that tab, which would take up a match."""
    owner = QWidget()
    return other_keys() + keys_of(*Actions(_only_listed, owner).menus.values())


class Shortcuts(Sheet):
    """Lists, under each heading of `sections`, its pairs of keys and what they do."""

    def __init__(
        self, sections: Mapping[str, list[tuple[str, str]]], parent: QWidget | None = None
    ) -> None:
        super().__init__(tr("Keyboard Shortcuts"), 44, parent)
        self.body.addWidget(
            text(
                tr(
                    "Tab and Shift+Tab move between controls, the arrow keys move within one, "
                    "and Space presses it."
                ),
                "muted",
            )
        )
        for heading, rows in sections.items():
            grid = QGridLayout(self.add_panel(heading))
            grid.setContentsMargins(em(1), em(0.7), em(1), em(0.7))
            grid.setVerticalSpacing(em(0.35))
            grid.setColumnStretch(0, 1)
            for number, (keys, effect) in enumerate(rows):
                cap = set_role(QLabel(keys, textFormat=Qt.TextFormat.PlainText), "key")
                grid.addWidget(text(effect), number, 0)
                grid.addWidget(cap, number, 1, Qt.AlignmentFlag.AlignRight)
        self.body.addStretch()
        self.scroller.setFocus()
