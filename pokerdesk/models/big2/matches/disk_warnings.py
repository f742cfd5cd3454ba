"""Tells the player what is not being saved, for as long as that is so."""

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.text import tr

MATCH, RULE_SETS, PROGRESS, DEALS, HISTORY = "match", "rule sets", "progress", "deals", "history"
"""The subjects of writes. `DEALS` are the files in which deals wait for the `HISTORY`."""
PAD, PROFILES = "pad", "profiles"
SLOW_MS = 5000
_SLOW = "slow"


class DiskWarnings(QObject):
    """Watches the queues of the `files` and of the `database`, with one warning a subject."""

    raised = Signal(str)
    """Carries a message for the player."""
    withdrawn = Signal(str)
    """Carries an earlier message that is no longer true."""

    def __init__(self, files: DiskQueue, database: DiskQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._files = files
        self._shown: dict[str, str] = {}
        self._slow = QTimer(self, singleShot=True, interval=SLOW_MS)
        self._slow.timeout.connect(lambda: self._raise(_SLOW, ""))
        files.progressed.connect(self._time_the_disk)
        for queue in (files, database):
            queue.failed.connect(self._raise)
            queue.recovered.connect(self._withdraw)
            queue.noticed.connect(self.raised)

    @property
    def losses(self) -> list[str]:
        """The warnings about what is only in memory. A deal that awaits the history has a file."""
        return [text for subject, text in self._shown.items() if subject not in (HISTORY, _SLOW)]

    def _time_the_disk(self) -> None:
        if self._files.writing:
            self._slow.start()
        else:
            self._slow.stop()
            self._withdraw(_SLOW)

    def _raise(self, subject: str, cause: str) -> None:
        if subject not in self._shown:
            self._shown[subject] = _warning(subject).format(problem=cause)
            self.raised.emit(self._shown[subject])

    def _withdraw(self, subject: str) -> None:
        if subject in self._shown:
            self.withdrawn.emit(self._shown.pop(subject))


def _warning(subject: str) -> str:
    return {
        MATCH: tr("Your match is not being saved; Save Match As can keep it elsewhere. {problem}"),
        DEALS: tr("Your deals are not being saved to the statistics. {problem}"),
        HISTORY: tr("Your deals are kept, and will be added to the statistics later. {problem}"),
        RULE_SETS: tr("Your rule sets are not being saved. {problem}"),
        PROGRESS: tr("Your progress is not being saved. {problem}"),
        PAD: tr("Your score pad is not being saved; Save as CSV can keep it. {problem}"),
        PROFILES: tr("Your profiles are not being saved. {problem}"),
        _SLOW: tr("The disk is slow, so your latest moves are not saved yet."),
    }[subject]
