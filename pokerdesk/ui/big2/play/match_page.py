"""The table at which the player's kept match is played."""

from PySide6.QtGui import QCloseEvent

from pokerdesk.models.big2.daily.todays_deal import day_of
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.play.events import Dealt, Event, Loaded, Settled
from pokerdesk.models.big2.setup.new_matches import first_setup, new_match, rematch_setup
from pokerdesk.models.command import Command
from pokerdesk.storage.identities import is_guest, player_id
from pokerdesk.storage.matches import SavedMatch
from pokerdesk.text import tr
from pokerdesk.tuning import release_freed
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.play_page import PlayPage


class MatchPage(PlayPage):
    """Shows whatever match the store opens, and has it saved after each move."""

    def __init__(self, navigator: Navigator) -> None:
        services, store = navigator.services, navigator.services.store
        # With no match yet, the table holds one that is never shown or saved.
        saved = store.current or SavedMatch(new_match(first_setup()))
        controller = Controller(saved.match, services.settings, services.worker)
        commands = {"rematch": Command(self._rematch), **navigator.openers}
        super().__init__(controller, services.speaker, commands)
        self._services = services
        store.opened.connect(self._load)
        store.saving_changed.connect(controller.set_saving)
        store.cards_known.connect(self._count_as_assisted)
        services.clock.day_changed.connect(controller.changed)  # the title may say "Today"
        controller.abandoned.connect(store.recorder.record)
        controller.happened.connect(self._clear_up_after)
        self._load(saved)
        controller.played_on.connect(self._keep)
        self.hand.rearranged.connect(self._keep_arrangement)
        effects = self.felt.effects
        for signal in (controller.changed, services.worker.busy_changed, effects.playing_changed):
            signal.connect(self._pause_rater_if_busy)

    def say(self, message: str) -> None:
        """Show `message`, until the next deal or the end of today's."""
        self.side.say(message)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Stop the bots."""
        self.controller.set_out_of_sight(True)

    def _load(self, saved: SavedMatch) -> None:
        self.controller.load(saved.match)
        self.hand.restore(saved.orders, saved.groups)
        if any(is_guest(player_id(player)) for player in saved.match.setup.players):
            self.say(tr("This match is from elsewhere, so it counts as a guest's."))

    def _rematch(self) -> None:
        self._services.store.start(rematch_setup(self.setup, self._services.settings))

    def _pause_rater_if_busy(self) -> None:
        """Keep the rater waiting while a deal is in play or celebrated, or the coach answers."""
        in_play = not (self.controller.is_out_of_sight or self.controller.match.deal.over)
        celebrating = bool(self.felt.effects.playing)
        self._services.rater.set_paused(in_play or celebrating or self._services.worker.busy)

    def _count_as_assisted(self) -> None:
        if not self.controller.match.record.assisted:
            self.controller.assist()
            self.say(tr("These cards have been shown here before, so the deal counts as assisted."))

    def _clear_up_after(self, event: Event) -> None:
        if (isinstance(event, Settled) and day_of(self.setup)) or isinstance(event, Dealt | Loaded):
            self.say("")
        if isinstance(event, Dealt | Settled):
            release_freed()

    def _keep(self) -> None:
        self._services.store.keep(self.controller.match, self.hand.orders, self.hand.groups)

    def _keep_arrangement(self) -> None:
        self._services.store.keep_arrangement(self.hand.orders, self.hand.groups)
