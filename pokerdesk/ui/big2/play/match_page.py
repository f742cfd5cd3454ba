"""The table at which the player's kept match is played."""

from functools import partial

from PySide6.QtGui import QCloseEvent

from pokerdesk.models.big2.challenges.challenges import race_text
from pokerdesk.models.big2.daily.todays_deal import day_of
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.events import Dealt, Event, Loaded, Settled
from pokerdesk.models.big2.setup.new_matches import first_setup, new_match, rematch_setup
from pokerdesk.models.big2.tour import words
from pokerdesk.models.big2.tour.attempts import new_setup
from pokerdesk.models.command import Command
from pokerdesk.models.sound.sounds import Sound
from pokerdesk.storage.identities import is_guest, player_id
from pokerdesk.storage.matches import SavedMatch
from pokerdesk.text import tr
from pokerdesk.tuning import release_freed
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.play_page import PlayPage
from pokerdesk.ui.widgets.builders import confirm


class MatchPage(PlayPage):
    """Shows whatever match the store opens, and has it saved after each move."""

    def __init__(self, navigator: Navigator) -> None:
        services, store = navigator.services, navigator.services.store
        # With no match yet, the table holds one that is never shown or saved.
        saved = store.current or SavedMatch(new_match(first_setup()))
        controller = Controller(saved.match, services.settings, services.worker)
        controller.with_ratings = services.progress.with_ratings
        replay = Command(lambda: self.commands["replay"](), lambda: controller.match.record.turns)
        commands = {"rematch": Command(self._rematch), "replay": replay, **navigator.openers}
        super().__init__(controller, services.speaker, commands)
        self._services = services
        for name in ("hint", "undo", "replay"):
            plain = self.commands[name]
            self.commands[name] = Command(partial(self._ask_before_help, plain), plain.possible)
        services.tour.changed.connect(self._show_goal)
        services.tour.won.connect(self._celebrate)
        store.kept.connect(self._show_goal)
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
        self._services.progress.read_others(saved.match.setup.players)
        self.overlays.rival = saved.rival
        self.controller.load(saved.match)
        self._show_goal()
        self.hand.restore(saved.orders, saved.groups)
        if any(is_guest(player_id(player)) for player in saved.match.setup.players):
            self.say(tr("This match is from elsewhere, so it counts as a guest's."))

    def _rematch(self) -> None:
        store = self._services.store
        if attempt := self._services.tour.attempt:
            store.start(new_setup(attempt.table, self.setup.players[0]), attempt.table.id)
        else:
            store.start(rematch_setup(self.setup, self._services.settings))

    def _show_goal(self) -> None:
        """Show what the match is played for, if it is a table of the tour or a challenge."""
        attempt, saved = self._services.tour.attempt, self._services.store.current
        if attempt:
            self.side.show_goal(attempt.table.title, words.standing(attempt))
        elif saved and saved.rival:
            self.side.show_goal(tr("A challenge"), race_text(saved.rival, saved.match))
        else:
            self.side.show_goal("", "")
        if attempt is not self.overlays.attempt:
            self.overlays.attempt, self._moments.cheers_match = attempt, not attempt
            if self.controller.match.over and self.controller.phase is Phase.RESULT:
                self._refresh()

    def _celebrate(self) -> None:
        if self.isVisible():
            self._moments.celebrate()
            self._services.speaker.play(Sound.MATCH_WON)

    def _ask_before_help(self, command: Command) -> None:
        """Run `command`, but ask first if that would cost stars."""
        attempt = self._services.tour.attempt
        if attempt and not attempt.match.had_help:
            confirm(self, words.help_rule(attempt.table), tr("Go on"), command)
        else:
            command()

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
