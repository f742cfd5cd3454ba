"""Asks which file to save a match or a score pad in, or which match to open."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from pokerdesk.storage.matches import SUFFIX
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.widgets.builders import open_dialog

_last_folder: list[Path] = []
"""Where a file was last chosen, if one was. The dialogs start there."""


def ask_where_to_save(
    parent: QWidget, title: str, name: str, kinds: str, then: Callable[[Path], None]
) -> None:
    """Offer the file `name` over `parent`, listing `kinds`, and call `then` with any chosen."""
    dialog = _dialog(parent, title, kinds, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    open_dialog(dialog)


def ask_to_save_match(parent: QWidget, then: Callable[[Path], None]) -> None:
    """Call `then` with the file to save a match in, if one is chosen over `parent`."""
    ask_where_to_save(parent, tr("Save Match"), f"match-{date.today()}{SUFFIX}", _kinds(), then)


def ask_to_open(navigator: Navigator) -> None:
    """Ask for a saved match, and go to the table with it."""
    dialog = _dialog(navigator, tr("Open Match"), _kinds(), navigator.open_match)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    open_dialog(dialog)


def ask_to_save(navigator: Navigator) -> None:
    """Ask for a file, and save the match at the table in it."""
    ask_to_save_match(navigator, navigator.services.store.save_as)


def _kinds() -> str:
    return tr("Big 2 matches (*{suffix});;All files (*)").format(suffix=SUFFIX)


def _dialog(parent: QWidget, title: str, kinds: str, then: Callable[[Path], None]) -> QFileDialog:
    def chosen(name: str) -> None:
        _last_folder[:] = [Path(name).parent]
        then(Path(name))

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = _last_folder[0] if _last_folder else Path(documents)
    start = str(folder if folder.is_dir() else Path.home())
    dialog = QFileDialog(parent.window(), title, start, kinds)  # a page's colours would spoil it
    dialog.fileSelected.connect(chosen)
    return dialog
