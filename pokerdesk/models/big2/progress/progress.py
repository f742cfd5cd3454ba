"""The progress of whoever is at the screen, as the window sees it."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial, reduce
from operator import or_
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.match import Player, Setup
from pokerdesk.coach.puzzle_rating import PuzzleRecord, PuzzleTry, puzzle_record
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.rating import Mistake, known_rating
from pokerdesk.models.big2.matches.disk_warnings import PROGRESS
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.identities import can_have_profile, player_id
from pokerdesk.storage.progress import Achievements, ProgressFile
from pokerdesk.text import tr

_NOTHING = Achievements()


class Progress(QObject):
    """That of the current one of `profiles`, from memory. It reaches `folder` through `queue`."""

    changed = Signal()
    switched = Signal()
    """It is another person's now, or two people's together, and has to be read again."""
    notice = Signal(str)
    """The file could not be read; carries a message for the player."""

    def __init__(self, folder: Path, profiles: Profiles, queue: DiskQueue) -> None:
        super().__init__(profiles)
        self.profiles, self._queue = profiles, queue
        self._file = cache(partial(ProgressFile, folder))
        self._identities = profiles.current.identities
        self._known: dict[str, Achievements] = {}
        """By identity: what has been read, or achieved here."""
        self._complaint = ""
        profiles.changed.connect(self._follow_profile)

    @property
    def achieved(self) -> Achievements:
        """All that the person has achieved."""
        return self._known.get(self._identities[0], _NOTHING)

    @property
    def rating_text(self) -> str:
        """The rating in words; empty while it is provisional."""
        rating = known_rating([*self.achieved.rated.values()])
        return "" if rating is None else tr("Rating {rating}").format(rating=rating)

    @property
    def solved(self) -> frozenset[str]:
        """The keys of the puzzles that have been solved."""
        return self.achieved.solved

    @property
    def puzzle_record(self) -> PuzzleRecord:
        """The puzzle `rating`, whether it is `provisional`, the `run` and the `best_run`."""
        return puzzle_record(self.achieved.tries.values())

    @property
    def lessons_done(self) -> frozenset[str]:
        """The identities of the lessons that have been finished."""
        return self.achieved.lessons

    def with_ratings(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """Return `players`, each profile among them with its rating if that is known."""

        def rated(player: Player) -> Player:
            profile = self.profiles.find(player_id(player))
            achieved = self._known.get(profile.identities[0], _NOTHING) if profile else _NOTHING
            return replace(player, rating=known_rating([*achieved.rated.values()]))

        return (*map(rated, players),)

    def read_others(self, players: tuple[Player, ...]) -> None:
        """Read the progress of the other profiles among `players`, for `with_ratings`."""
        for profile in map(self.profiles.find, map(player_id, players)):
            if profile and profile != self.profiles.current:
                keep = partial(self._keep_other, profile.identities[0])
                self._queue.call(self._reader(profile.identities), keep, self.notice.emit)

    def own_puzzles(self) -> list[Puzzle]:
        """Return the player's own mistakes that are not solved yet, the latest first."""
        mistakes = reversed(list(self.achieved.mistakes.values()))
        return [each for each, _ in mistakes if each.key not in self.solved]

    def add_mistake(self, mistake: Mistake) -> None:
        """Keep `mistake`, to come back as a puzzle, unless it is another profile's."""
        people = [player_id(player) for player in mistake.puzzle.players if player.is_person]
        if all(map(self.profiles.is_current, people)):
            self.add(Achievements(mistakes={mistake.puzzle.key: mistake}))

    def mark_solved(self, key: str) -> None:
        """Note that the puzzle with this `key` has been solved."""
        self.add(Achievements(solved=frozenset([key])))

    def add_try(self, tried: PuzzleTry) -> None:
        """Note `tried` as the latest try, even if the clock has been put back."""
        ended = max(time.time(), max(self.achieved.tries, default=0) + 0.001)
        solved = frozenset([tried.key] if tried.solved else [])
        self.add(Achievements(solved=solved, tries={ended: tried}))

    def record_stars(self, table: str, stars: int) -> None:
        """Note that 0 to 3 `stars` were won at the tour's `table`. The most ever won stand."""
        self.add(Achievements(stars={table: stars}))

    def mark_lesson_done(self, lesson: str) -> None:
        """Note that the lesson with the identity `lesson` has been finished."""
        self.add(Achievements(lessons=frozenset([lesson])))

    def add(self, achieved: Achievements) -> None:
        """Take in `achieved`, and save whatever is new in it."""
        self._become(self.achieved | achieved, stored=self.achieved)

    def refresh(self, then: Callable[[], object] = lambda: None) -> None:
        """Read the file again, for what other windows have added, and call `then` if that works."""
        identities = self._identities

        def take_in(stored: Achievements) -> None:
            if identities != self._identities:
                return
            self._complaint = ""
            self._become(stored | self.achieved, stored)
            then()

        def complain(message: str) -> None:
            if message != self._complaint:
                self._complaint = message
                self.notice.emit(message)
                self.refresh(then)  # a bad file has been set aside, so this may work

        self._queue.call(self._reader(identities), take_in, complain)

    def _reader(self, identities: Iterable[str]) -> Callable[[], Achievements]:
        files = [*map(self._file, identities)]
        return lambda: reduce(or_, (file.load() for file in files))

    def _keep_other(self, person: str, stored: Achievements) -> None:
        self._known[person] = stored | self._known.get(person, _NOTHING)

    def _become(self, achieved: Achievements, stored: Achievements) -> None:
        person = self._identities[0]
        if achieved != stored:
            self._queue.write(
                (PROGRESS, person), PROGRESS, partial(self._file(person).add, achieved)
            )
        if achieved != self.achieved:
            self._known[person] = achieved
            self.changed.emit()

    def _follow_profile(self) -> None:
        if (identities := self.profiles.current.identities) != self._identities:
            self._identities = identities
            self.changed.emit()
            self.switched.emit()


def is_own_seat(setup: Setup, seat: int) -> bool:
    """Return whether play at `seat` counts towards progress: its person is alone, and no guest."""
    return setup.people == (seat,) and can_have_profile(player_id(setup.players[seat]))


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
