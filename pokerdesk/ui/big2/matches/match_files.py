"""Asks which file to save a match in, or to open."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from pokerdesk.storage.matches import SUFFIX
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.widgets.builders import open_dialog


class MatchFiles:
    """File dialogs over `parent`, which start in the folder that was last used."""

    _folder: ClassVar[Path | None] = None

    def __init__(self, parent: QWidget) -> None:
        self._parent = parent

    def ask_to_save(self, then: Callable[[Path], None]) -> None:
        """Call `then` with the file to save in, if one is chosen."""
        dialog = self._dialog(tr("Save Match"), then)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(f"match-{date.today()}{SUFFIX}")
        open_dialog(dialog)

    def ask_to_open(self, then: Callable[[Path], None]) -> None:
        """Call `then` with the file to open, if one is chosen."""
        dialog = self._dialog(tr("Open Match"), then)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        open_dialog(dialog)

    def _dialog(self, title: str, then: Callable[[Path], None]) -> QFileDialog:
        def chosen(name: str) -> None:
            MatchFiles._folder = Path(name).parent
            then(Path(name))

        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        folder = self._folder or Path(documents)
        kinds = tr("Big 2 matches (*{suffix});;All files (*)").format(suffix=SUFFIX)
        dialog = QFileDialog(
            self._parent, title, str(folder if folder.is_dir() else Path.home()), kinds
        )
        dialog.fileSelected.connect(chosen)
        return dialog


def ask_to_open(navigator: Navigator) -> None:
    """Ask for a saved match, and go to the table with it."""
    MatchFiles(navigator).ask_to_open(navigator.open_match)


def ask_to_save(navigator: Navigator) -> None:
    """Ask for a file, and save the match at the table in it."""
    MatchFiles(navigator).ask_to_save(navigator.services.store.save_as)
