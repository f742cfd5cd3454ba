"""The pages of play: the table, with a review, puzzles or lessons stacked over it when wanted."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from pokerdesk.big2.match import Match, Setup
from pokerdesk.coach.themes import Theme
from pokerdesk.models.big2.daily.todays_deal import day_of
from pokerdesk.models.big2.play.commands import Command
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.play.events import Dealt, Event, Loaded, Settled
from pokerdesk.models.big2.review.retry import Retry
from pokerdesk.models.big2.review.review import Review
from pokerdesk.models.big2.setup.new_matches import first_setup, new_match, rematch_setup
from pokerdesk.models.services import Services
from pokerdesk.models.sound.speaker import Speaker
from pokerdesk.models.sound.table_sounds import TableSounds
from pokerdesk.models.watched_worker import WatchedWorker
from pokerdesk.storage.identities import is_guest, player_id
from pokerdesk.storage.matches import SavedMatch
from pokerdesk.text import tr
from pokerdesk.tuning import release_freed
from pokerdesk.ui.big2.play.exercise_page import ExercisePage
from pokerdesk.ui.big2.play.play_page import PlayPage
from pokerdesk.ui.big2.play.table_page import TablePage


class MatchPages(QObject):
    """Adds to `stack` a table that plays the match of `services`, with the tab's `commands`."""

    commands_changed = Signal()
    """What `command` gives may have become possible or impossible."""

    def __init__(
        self,
        stack: QStackedWidget,
        services: Services,
        commands: Mapping[str, tuple[Callable[[], None], Callable[[], object]]],
        speaker: Speaker,
    ) -> None:
        super().__init__(stack)
        store, settings = self._store, self._settings = services.store, services.settings
        self._stack, self._services, self._worker = stack, services, WatchedWorker(self)
        self._overlays: list[tuple[QWidget, QWidget]] = []
        """Puzzles, lessons, or a review and its practice table, each with the page it covers."""
        # With no match yet, the table holds one that is never shown or saved.
        saved = store.current or SavedMatch(new_match(first_setup()))
        controller = self.controller = Controller(saved.match, settings, self._worker)
        self.table = PlayPage(controller, {}, {k: Command(*each) for k, each in commands.items()})
        self.speaker = speaker
        self.sounds = TableSounds(controller, self.table.hand, self.speaker)
        store.saving_changed.connect(controller.set_saving)
        store.cards_known.connect(self._count_as_assisted)
        services.clock.day_changed.connect(controller.changed)  # the title may say "Today"
        controller.abandoned.connect(store.recorder.record)
        controller.happened.connect(self._tidy)
        self.load(saved)
        controller.played_on.connect(self._keep)
        controller.changed.connect(self._pause_rater_if_busy)
        self._worker.busy_changed.connect(self._pause_rater_if_busy)
        self.table.felt.effects.playing_changed.connect(self._pause_rater_if_busy)
        self.table.hand.rearranged.connect(self._keep_arrangement)
        self.table.refreshed.connect(self.commands_changed)
        self.table.skipped.connect(self.sounds.skip)
        self.table.rematch_wanted.connect(self._rematch)
        stack.addWidget(self.table)

    @property
    def setup(self) -> Setup:
        """The setup of the table in front, such as a puzzle's, or else of the match."""
        page = self._stack.currentWidget()
        return (page if isinstance(page, TablePage) else self.table).controller.match.setup

    @property
    def exercising(self) -> bool:
        """Whether a puzzle or a lesson is in front."""
        return isinstance(self._stack.currentWidget(), ExercisePage)

    def load(self, saved: SavedMatch) -> None:
        """Put `saved` on the table."""
        self.controller.load(saved.match)
        self.table.hand.restore(saved.orders, saved.groups)
        if any(is_guest(player_id(player)) for player in saved.match.setup.players):
            self.say(tr("This match is from elsewhere, so it counts as a guest's."))

    def say(self, message: str) -> None:
        """Show `message` at the table, until the next deal or the end of today's."""
        self.table.side.say(message)

    def command(self, name: str) -> Command | None:
        """Return the command called `name` of the table in front, if a table is."""
        page = self._stack.currentWidget()
        return page.commands.get(name) if isinstance(page, TablePage) else None

    def review(self, match: Match, seat: int) -> None:
        """Review the latest deal of `match` from `seat`; the player's mistakes become puzzles."""
        from pokerdesk.ui.big2.review.review_page import ReviewPage

        self.close_overlays()
        page = ReviewPage(match, seat, self._settings, self._worker)
        page.reviewed.connect(self._store.recorder.record_review)
        page.mistake_found.connect(self._services.progress.add_mistake)
        page.panel.left.connect(lambda: self.close_overlays())
        page.panel.try_again.connect(lambda: self._practise(page.review))
        self._cover_with(page)
        page.setFocus()

    def show_puzzles(self, theme: Theme | None) -> None:
        """Set the unsolved puzzles, at first only those of any `theme`."""
        from pokerdesk.coach.puzzles import shipped_puzzles
        from pokerdesk.models.big2.puzzles.session import PuzzleSession
        from pokerdesk.ui.big2.puzzles.puzzles_page import PuzzlesPage

        self.close_overlays()
        progress = self._services.progress
        session = PuzzleSession(shipped_puzzles(), theme, progress, self._settings, self._worker)
        page = PuzzlesPage(session)
        page.left.connect(self.close_overlays)
        self._cover_with_table(page)

    def show_lessons(self) -> None:
        """Begin the first unfinished lesson."""
        from pokerdesk.models.big2.lessons.session import LessonSession
        from pokerdesk.ui.big2.lessons.lessons_page import LessonsPage

        self.close_overlays()
        page = LessonsPage(LessonSession(self._services.progress, self._settings, self._worker))
        page.left.connect(self.close_overlays)
        self._cover_with_table(page)

    def close_overlays(self, kept: int = 0) -> None:
        """Close the pages that cover others, but for the first `kept` of them."""
        while len(self._overlays) > kept:
            page, covered = self._overlays.pop()
            if self._stack.currentWidget() is page:
                self._stack.setCurrentWidget(covered)
            self._stack.removeWidget(page)
            page.close()
            page.deleteLater()

    def shutdown(self) -> None:
        """Stop all play, thought and sound."""
        self.close_overlays()
        self.controller.hold(True)
        self._worker.shutdown()

    def _rematch(self) -> None:
        self._store.start(rematch_setup(self.controller.match.setup, self._settings))

    def _pause_rater_if_busy(self) -> None:
        """Keep the rater waiting while a deal is in play or celebrated, or the coach answers."""
        in_play = not (self.controller.held or self.controller.match.deal.over)
        celebrating = bool(self.table.felt.effects.playing)
        self._services.rater.set_paused(in_play or celebrating or self._worker.busy)

    def _count_as_assisted(self) -> None:
        if not self.controller.match.record.assisted:
            self.controller.assist()
            self.say(tr("These cards have been shown here before, so the deal counts as assisted."))

    def _practise(self, review: Review) -> None:
        controller = Controller(review.practice(), self._settings, self._worker)
        page = PlayPage(controller, {}, {"leave": Command(partial(self.close_overlays, 1))})
        retry = Retry(controller, review.match.deal.board.history[review.turn])
        retry.said.connect(page.side.say)
        page.side.say(retry.reminder)
        self._cover_with_table(page)

    def _cover_with_table(self, page: TablePage) -> None:
        page.refreshed.connect(self.commands_changed)
        page.skipped.connect(TableSounds(page.controller, page.hand, self.speaker).skip)
        self._cover_with(page)

    def _cover_with(self, page: QWidget) -> None:
        self._overlays.append((page, self._stack.currentWidget() or self.table))
        self._stack.setCurrentIndex(self._stack.addWidget(page))

    def _tidy(self, event: Event) -> None:
        day_done = isinstance(event, Settled) and day_of(self.controller.match.setup)
        if day_done or isinstance(event, Dealt | Loaded):
            self.say("")
        if isinstance(event, Dealt | Settled):
            release_freed()

    def _keep(self) -> None:
        self._store.keep(self.controller.match, self.table.hand.orders, self.table.hand.groups)

    def _keep_arrangement(self) -> None:
        self._store.keep_arrangement(self.table.hand.orders, self.table.hand.groups)
