"""Lists the data folder's matches, and those in its bin."""

import os
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from pokerdesk.storage.files import (
    SPARE_SUFFIX,
    StorageError,
    file_stamp,
    remove_old_drafts,
    setting_aside_if_bad,
)
from pokerdesk.storage.match_file import BIN, MatchFile
from pokerdesk.storage.matches import SUFFIX, MatchSummary, SavedMatch, load_summary, now

_CLOCK_DRIFT = timedelta(minutes=5)


class KeptMatch(NamedTuple):
    """One match of the list."""

    file: MatchFile
    summary: MatchSummary
    open_elsewhere: bool


class MatchFolder:
    """One window's view of the matches in the data `folder`. Use it on one thread only."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "matches"
        self._files: list[MatchFile] = []
        self._summaries: dict[MatchFile, tuple[object, MatchSummary]] = {}
        """Each with the stamp that its file had, so that only changed files are read again."""
        self.problems: list[str] = []
        """Messages about the files that could not be read; the caller empties it."""

    def new_file(self) -> MatchFile:
        """Return a file for a new match, listed even while it cannot be saved. Any thread may."""
        self._files.append(file := MatchFile(self.path))
        return file

    def lock_only(self, in_play: MatchFile | None) -> None:
        """Keep other windows from the match `in_play`, and from no other."""
        for file in self._files:
            file.set_in_play(file is in_play)

    def unlock(self) -> None:
        """Give up every lock."""
        for file in self._files:
            file.unlock()

    def matches(self) -> list[KeptMatch]:
        """Return the matches, deleted ones too, the last played first. Bad files are set aside.

        One that a wrong clock has dated in the future comes last, or it would stay first for years.
        """
        found, present = [*self._list(self.path), *self._list(self.path / BIN)], now()
        found.sort(key=lambda kept: kept.summary.updated, reverse=True)
        found.sort(key=lambda kept: kept.summary.updated - present > _CLOCK_DRIFT)
        return found

    def open_latest(self) -> tuple[MatchFile, SavedMatch] | None:
        """Open the match that was last played or, if that is taken, the latest unfinished one."""
        matches = [kept for kept in self.matches() if not kept.file.deleted]
        matches.sort(key=lambda kept: kept.summary.dealt_only)
        for kept in matches:
            if not kept.open_elsewhere and (kept is matches[0] or not kept.summary.over):
                try:
                    return kept.file, kept.file.open()
                except StorageError as error:
                    self._note(error)
        return None

    def remove_drafts(self) -> None:
        """Delete the half-written files that crashes have left in the data folder."""
        remove_old_drafts(self.path)
        remove_old_drafts(self.path.parent)

    def _list(self, folder: Path) -> list[KeptMatch]:
        """Return the matches in `folder`. There may be thousands, so its paths are plain text."""
        try:
            paths = {entry.name: entry.path for entry in os.scandir(folder)}
        except OSError:
            paths = {}
        deleted, found = folder.name == BIN, []
        files = {file.name: file for file in self._files.copy() if file.deleted == deleted}
        for name in sorted(paths.keys() - files.keys()):
            if name.endswith(SUFFIX):
                files[name] = MatchFile(folder, name)
                self._files.append(files[name])
        for name, file in files.items():
            if file.unsaved:
                found.append(KeptMatch(file, file.unsaved.summary, False))
            elif name in paths:
                try:
                    summary = self._summary(file, paths.get(name + SPARE_SUFFIX, paths[name]))
                except StorageError as error:
                    self._note(error)
                else:
                    elsewhere = f"{name}.lock" in paths and file.open_elsewhere()
                    found.append(KeptMatch(file, summary, elsewhere))
        return found

    def _summary(self, file: MatchFile, where: str) -> MatchSummary:
        stamp, cached = file_stamp(where), self._summaries.get(file)
        if not cached or cached[0] != stamp:
            with setting_aside_if_bad(path := Path(where)):
                cached = self._summaries[file] = stamp, load_summary(path)
        return cached[1]

    def _note(self, error: StorageError) -> None:
        if not error.missing:
            self.problems.append(str(error))
