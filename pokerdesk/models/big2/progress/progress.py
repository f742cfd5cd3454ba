"""The progress of the data folder's owner, as the window sees it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.match import Setup
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.rating import Mistake
from pokerdesk.models.big2.matches.disk_warnings import PROGRESS
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.identities import is_guest, player_id
from pokerdesk.storage.progress import Achievements, ProgressFile


class Progress(QObject):
    """Answers from memory, and reaches the file in `folder` through `queue`."""

    changed = Signal()
    notice = Signal(str)
    """The file could not be read; carries a message for the player."""

    def __init__(self, folder: Path, queue: DiskQueue, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file, self._queue = ProgressFile(folder), queue
        self.achieved = Achievements()
        self._complaint = ""

    @property
    def solved(self) -> frozenset[str]:
        """The keys of the puzzles that have been solved."""
        return self.achieved.solved

    @property
    def lessons_done(self) -> frozenset[str]:
        """The identities of the lessons that have been finished."""
        return self.achieved.lessons

    def own_puzzles(self) -> list[Puzzle]:
        """Return the player's own mistakes that are not solved yet, the latest first."""
        mistakes = reversed(list(self.achieved.mistakes.values()))
        return [each for each, _ in mistakes if each.key not in self.solved]

    def add_mistake(self, mistake: Mistake) -> None:
        """Keep `mistake`, to come back as a puzzle."""
        self.add(Achievements(mistakes={mistake.puzzle.key: mistake}))

    def mark_solved(self, key: str) -> None:
        """Note that the puzzle with this `key` has been solved."""
        self.add(Achievements(solved=frozenset([key])))

    def mark_lesson_done(self, lesson: str) -> None:
        """Note that the lesson with the identity `lesson` has been finished."""
        self.add(Achievements(lessons=frozenset([lesson])))

    def add(self, achieved: Achievements) -> None:
        """Take in `achieved`, and save whatever is new in it."""
        self._become(self.achieved | achieved, stored=self.achieved)

    def refresh(self, then: Callable[[], object] = lambda: None) -> None:
        """Read the file again, for what other windows have added, and call `then` if that works."""

        def take_in(stored: Achievements) -> None:
            self._complaint = ""
            self._become(stored | self.achieved, stored)
            then()

        def complain(message: str) -> None:
            if message != self._complaint:
                self._complaint = message
                self.notice.emit(message)
                self.refresh(then)  # a bad file has been set aside, so this may work

        self._queue.call(self._file.load, take_in, complain)

    def _become(self, achieved: Achievements, stored: Achievements) -> None:
        if achieved != stored:
            self._queue.write(PROGRESS, PROGRESS, partial(self._file.add, achieved))
        if achieved != self.achieved:
            self.achieved = achieved
            self.changed.emit()


def is_own_seat(setup: Setup, seat: int) -> bool:
    """Return whether play at `seat` counts towards progress: its person, under any name, is the
    only one in `setup`, and is not a guest from another data folder."""
    return setup.people == (seat,) and not is_guest(player_id(setup.players[seat]))


def among_players(mistake: Mistake, setup: Setup) -> Mistake:
    """Return `mistake`, to be set again at the table of `setup`, where it was made."""
    return mistake._replace(puzzle=replace(mistake.puzzle, players=setup.players))


def is_playable(puzzle: Puzzle) -> bool:
    """Return whether the stored `puzzle` can be set. This replays it, so ask only of a few."""
    with suppress(ValueError):
        people = [seat for seat, player in enumerate(puzzle.players) if player.is_person]
        seated = not puzzle.players or people == [puzzle.deal.board.turn]
        return seated and not puzzle.deal.over and puzzle.accepts(puzzle.best)
    return False
