"""The user's named rule sets, as the window sees them."""

from collections import deque
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.rules import Rules
from pokerdesk.models.big2.matches.disk_warnings import RULE_SETS
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.rule_sets import RuleSets
from pokerdesk.text import tr


class _Edit(NamedTuple):
    name: str
    rules: Rules | None
    replacing: Rules | None


class SavedRules(QObject):
    """Answers from memory, and reaches the file in `folder` through `queue`."""

    changed = Signal()
    """`named` has changed through reading the file."""
    notice = Signal(str)
    """Carries a message for the player."""

    def __init__(self, folder: Path, queue: DiskQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._file, self._queue = RuleSets(folder), queue
        self.named: dict[str, Rules] = {}
        """The rule sets by name, with the edits that are not written yet."""
        self._unwritten: deque[_Edit] = deque()
        self._conflicts: deque[tuple[str, str | None]] = deque()
        self._edit_count = 0
        queue.recovered.connect(self.refresh)

    def refresh(self) -> None:
        """Read the file again, for what other windows have done."""
        edit_count = self._edit_count

        def take(stored: dict[str, Rules]) -> None:
            if edit_count == self._edit_count and (named := self._edited(stored)) != self.named:
                self.named = named
                self.changed.emit()
            while self._conflicts:
                self.notice.emit(_conflict_text(*self._conflicts.popleft()))

        self._queue.call(self._file.load, take, self.notice.emit)

    def store(self, name: str, rules: Rules | None, replacing: Rules | None = None) -> None:
        """Save `rules` as `name`, or with None delete that name.

        `replacing` is what the player knows the name to mean. A set that another window has put
        there instead is kept, with a notice.
        """
        self._unwritten.append(_Edit(name, rules, replacing))
        self._edit_count += 1
        self.named = self._edited(self.named)
        self._queue.write(RULE_SETS, RULE_SETS, self._write_edits)
        self.refresh()

    def _edited(self, stored: dict[str, Rules]) -> dict[str, Rules]:
        named = stored | {name: rules for name, rules, _ in self._unwritten.copy()}
        return {name: rules for name, rules in named.items() if rules}

    def _write_edits(self) -> None:
        """Runs on the queue's thread."""
        while self._unwritten:
            edit = self._unwritten[0]
            if (used := self._file.store(*edit)) != edit.name:
                self._conflicts.append((edit.name, used))
            self._unwritten.popleft()


def _conflict_text(name: str, used: str | None) -> str:
    if used is None:
        return tr("Another window has changed “{name}”, so it was not deleted.").format(name=name)
    text = tr("Another window has saved other rules as “{name}”, so yours are called “{used}”.")
    return text.format(name=name, used=used)
