"""Finds par for each deal at a table of the tour, and gives the stars and the rewards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.big2.matches.match_store import MatchStore
from pokerdesk.models.big2.play.par import pars
from pokerdesk.models.big2.progress.progress import Progress
from pokerdesk.models.big2.tour.attempts import Attempt, attempt_in
from pokerdesk.models.big2.tour.rewards import REWARDS
from pokerdesk.storage.identities import player_id
from pokerdesk.storage.settings import Settings


class TourJudge(QObject):
    """Follows the match in `store`. Stars go to `progress`, and looks that are won to `settings`.

    Whatever a match lacks is made up whenever it is opened, so a kill loses no star.
    """

    changed = Signal()
    """`attempt` is another value."""
    won = Signal()
    """The match at the table has just been judged, and has a star."""
    notice = Signal(str)
    """Par could not be found; carries the reason."""

    def __init__(
        self, store: MatchStore, progress: Progress, settings: Settings, worker: Worker
    ) -> None:
        super().__init__(progress)
        self._store, self._progress, self._settings = store, progress, settings
        self.attempt: Attempt | None = None
        """The match at the table, if it is the current profile's try at the tour."""
        self._asked: object = None
        self._job = LatestJob(worker, self)
        self._job.failed.connect(self.notice)
        for signal in (store.opened, store.kept, store.emptied, progress.switched):
            signal.connect(self._follow)
        progress.changed.connect(self._offer_looks)
        self._follow()

    def _follow(self) -> None:
        attempt = attempt_in(self._store.current, self._progress.achieved.stars)
        attempt = attempt if attempt and self._is_own(attempt) else None
        if attempt and len(attempt.pars) < len(attempt.match.finished):
            if (asked := (attempt.match.key, attempt.match.finished)) != self._asked:
                self._asked = asked
                self._job.start_cancellable(partial(self._take, attempt), _all_pars, attempt)
        elif attempt:
            self._award(attempt)
        if attempt != self.attempt:
            self.attempt = attempt
            self.changed.emit()

    def _take(self, attempt: Attempt, found: tuple[int, ...]) -> None:
        """Use the pars that were `found`, even if the player has left the table meanwhile."""
        self._asked = None
        self._award(attempt._replace(pars=found))
        if self.attempt and self.attempt.match.key == attempt.match.key:
            self._store.keep_pars(found)
            if self.attempt.is_judged and self.attempt.stars:
                self.won.emit()

    def _award(self, attempt: Attempt) -> None:
        if attempt.is_judged and attempt.stars and self._is_own(attempt):
            self._progress.record_stars(attempt.table.id, attempt.stars)

    def _is_own(self, attempt: Attempt) -> bool:
        return self._progress.profiles.is_current(player_id(attempt.match.setup.players[0]))

    def _offer_looks(self) -> None:
        stars = self._progress.achieved.stars
        won = (each for table, each in REWARDS.items() if stars.get(table) and each.is_usable)
        if new := [each.name for each in won if each.name not in self._settings.looks_won]:
            self._settings.update("looks_won", lambda old: old + [n for n in new if n not in old])


def _all_pars(attempt: Attempt, cancelled: Callable[[], bool]) -> tuple[int, ...]:
    match = attempt.match
    lacking = match.finished[len(attempt.pars) :]
    found = (pars(replace(match, records=(record,)), cancelled)[0] for record in lacking)
    return *attempt.pars, *found
