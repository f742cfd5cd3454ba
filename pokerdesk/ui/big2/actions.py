"""The Big 2 tab's menu actions and keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from pokerdesk.text import tr

_Key = QKeySequence.StandardKey
_MenuItem = tuple[str, str, str | QKeySequence.StandardKey] | None


class Actions:
    """Actions, owned by `parent`, that each call `run` with a command's name."""

    def __init__(self, run: Callable[[str], None], parent: QWidget) -> None:
        self.named: dict[str, QAction] = {}
        self.menus: dict[str, list[QAction]] = {}
        for menu, entries in _entries().items():
            for entry in entries:
                action = QAction(parent)
                action.setSeparator(entry is None)
                self.menus.setdefault(menu, []).append(action)
                if entry:
                    name, text, keys = entry
                    action.setText(text)
                    action.setShortcut(QKeySequence(keys))
                    action.setAutoRepeat(name == "step")
                    action.setMenuRole(QAction.MenuRole.NoRole)
                    action.triggered.connect(partial(_call, run, name))
                    self.named[name] = action


def other_keys() -> list[tuple[str, str]]:
    """Return the keys that are in no menu, each with what it does."""
    rows = [
        ("Left, Right", tr("Move along your hand, or through a review")),
        ("Space", tr("Raise or lower the card")),
        ("Up, Down", tr("Raise the card; lower it")),
        ("Shift+Left, Shift+Right", tr("Shift the card along your hand")),
        ("Return", tr("Play the raised cards, or pass when Pass is lit")),
        ("PgUp, PgDown", tr("Previous and next decision in a review")),
    ]
    native = QKeySequence.SequenceFormat.NativeText
    return [(QKeySequence(keys).toString(native), effect) for keys, effect in rows]


def _call(run: Callable[[str], None], name: str, checked: bool = False) -> None:
    run(name)


def _entries() -> dict[str, list[_MenuItem]]:
    return {
        "game": [
            ("new", tr("&New Match"), _Key.New),
            ("progress", tr("Your Pro&gress"), "Ctrl+T"),
            ("matches", tr("Your &Matches"), "Ctrl+L"),
            ("open", tr("&Open Match…"), _Key.Open),
            ("save", tr("&Save Match As…"), _Key.Save),
            ("challenge", tr("&Challenge a Friend…"), ""),
            ("paste", tr("Pas&te a Challenge…"), _Key.Paste),
            None,
            ("pass", tr("P&ass"), "P"),
            ("hint", tr("&Hint"), "H"),
            ("next", tr("Next &Deal"), "N"),
            ("skip", tr("Sk&ip to the End of the Deal"), "E"),
            ("replay", tr("Re&play This Deal"), "Ctrl+R"),
            ("review", tr("&Review This Deal"), "R"),
            ("trick", tr("&Last Trick"), "L"),
            ("side", tr("&Fold or Unfold the Side Panel"), "F9"),
            None,
            ("pause", tr("Pa&use or Resume the Bots"), "K"),
            ("step", tr("St&ep"), "."),
        ],
        "edit": [
            ("undo", tr("&Undo to Your Last Decision"), _Key.Undo),
            None,
            ("clear", tr("&Lower All Cards"), "Esc"),
            ("combination", tr("Raise Next &Combination"), "C"),
            ("sort", tr("S&ort by Rank or Suit"), "S"),
            ("arrange", tr("&Arrange"), "A"),
        ],
        "help": [("rules", tr("&Rules of This Match"), "F2")],
    }
