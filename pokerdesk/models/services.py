"""What a window's pages share: the settings, the disk's threads and everything that is stored."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pokerdesk.models.big2.matches.disk_warnings import DiskWarnings
from pokerdesk.models.big2.matches.match_list import MatchList
from pokerdesk.models.big2.matches.match_store import MatchStore
from pokerdesk.models.big2.matches.recorder import DealRecorder
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.models.big2.setup.saved_rules import SavedRules
from pokerdesk.models.day_clock import DayClock
from pokerdesk.models.sound.speaker import Speaker
from pokerdesk.models.watched_worker import WatchedWorker
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.settings import Settings
from pokerdesk.tuning import release_freed

if TYPE_CHECKING:
    from pokerdesk.models.big2.pad.pad_store import PadStore
    from pokerdesk.models.big2.progress.progress import Progress
    from pokerdesk.models.big2.progress.rater import Rater
    from pokerdesk.models.big2.tour.judge import TourJudge


class Services(QObject):
    """One window's access to the data `folder`. Making it reads nothing: see `start`, `close`."""

    notice = Signal(str)
    """Carries a message for the player, from any of the services."""
    notice_withdrawn = Signal(str)
    """Carries an earlier message that is no longer true."""
    started = Signal()
    """`start` has been called for the first time."""

    def __init__(self, settings: Settings, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings, self.folder = settings, folder
        self.files = DiskQueue(self)
        """Reads and writes matches, rule sets, profiles and score pads."""
        self.database = DiskQueue(self)
        """Uses the history and the progress, which may be locked or large, and so delay no move."""
        self.clock = DayClock(self)
        self.rule_sets = SavedRules(folder, self.files, self)
        self.profiles = Profiles(folder, settings, self.files, self)
        self.recorder = DealRecorder(folder, self.files, self.database, self)
        self.store = MatchStore(folder, self.files, self.recorder, self)
        self.matches = MatchList(self.store, self.profiles, self)
        self.worker = WatchedWorker(self)
        """Thinks for the bots and the coach."""
        self.speaker = Speaker(settings, self)
        self.is_started = False
        self._warnings = DiskWarnings(self.files, self.database, self)
        for source in (self._warnings.raised, self.rule_sets.notice, self.store.notice):
            source.connect(self.notice)
        self.profiles.notice.connect(self.notice)
        self.profiles.changed.connect(lambda: self.store.name_players(self.profiles.renamed_setup))
        self._warnings.withdrawn.connect(self.notice_withdrawn)
        self.clock.day_changed.connect(self.matches.changed)  # its rows say "Today"

    @cached_property
    def progress(self) -> Progress:
        """What the current profile has achieved. It loads after the start page."""
        from pokerdesk.models.big2.progress.progress import Progress

        progress = Progress(self.folder, self.profiles, self.database)
        progress.notice.connect(self.notice)
        return progress

    @cached_property
    def rater(self) -> Rater:
        """What adds finished deals to `progress`. Its `catch_up` also reads that."""
        from pokerdesk.models.big2.progress.rater import Rater

        return Rater(self.progress, self.recorder)

    @cached_property
    def tour(self) -> TourJudge:
        """What judges the match at the table, if that is one of the tour."""
        from pokerdesk.models.big2.tour.judge import TourJudge

        judge = TourJudge(self.store, self.progress, self.settings, self.worker)
        judge.notice.connect(self.notice)
        return judge

    @cached_property
    def pads(self) -> PadStore:
        """The score pads, which load with their page."""
        from pokerdesk.models.big2.pad.pad_store import PadStore

        pads = PadStore(self.folder, self.profiles, self.files)
        pads.notice.connect(self.notice)
        return pads

    @property
    def unsaved(self) -> list[str]:
        """A message for each thing that the disk is refusing, and that closing would lose."""
        return self._warnings.losses

    def start(self) -> None:
        """Take up the last match, read the progress and prepare the sounds, unless that is done."""
        if not self.is_started:
            self.is_started = True
            self.profiles.migrate(self.database)
            self.store.resume()
            _ = self.tour  # it gives the stars of a match that a kill left unjudged
            self.rater.changed.connect(release_freed)
            self.rater.catch_up()
            self.speaker.prepare()
            self.started.emit()

    def flush(self) -> None:
        """Block until every change has been saved, or has failed once more."""
        self.store.save_arrangement()
        self.files.flush()
        self.database.flush()

    def close(self) -> None:
        """Stop all work, try every write a last time, and let other windows have the matches."""
        self.clock.timer.stop()
        if "rater" in vars(self):
            self.rater.shutdown()
        self.worker.shutdown()
        self.is_started = True  # so that a page which is shown late starts nothing
        self.speaker.close()
        self.store.close()
        if "pads" in vars(self):
            self.pads.unlock()
