"""What covers the foot of the felt: a hint, the curtain, a result or the standings.

Each is imported and built when it is first needed, which keeps the start quick.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRect, Signal

from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.models.command import Command
from pokerdesk.ui.big2.play.panels import Curtain, MessagePanel, OutPanel
from pokerdesk.ui.widgets.felt.felt import Felt

if TYPE_CHECKING:
    from pokerdesk.big2.challenge import Entrant
    from pokerdesk.models.big2.tour.attempts import Attempt
    from pokerdesk.ui.big2.play.hint_panel import HintPanel
    from pokerdesk.ui.big2.play.result import ResultPanel
    from pokerdesk.ui.big2.play.standings import StandingsPanel
    from pokerdesk.ui.big2.tour.ending import TourEnding

    _Panel = ResultPanel | StandingsPanel | TourEnding | MessagePanel


class Overlays(QObject):
    """Shows on `felt` the one that `controller` or `hand` calls for; buttons run `commands`."""

    turned = Signal()
    """The player asked for the last deal instead of the standings, or the reverse."""

    def __init__(
        self, controller: Controller, hand: HandModel, commands: Mapping[str, Command], felt: Felt
    ) -> None:
        super().__init__(felt)
        self._controller, self._hand, self._felt = controller, hand, felt
        self._commands = {
            **commands,
            "last_deal": Command(partial(self._turn, True)),
            "standings": Command(partial(self._turn, False)),
        }
        self._last_deal_wanted = self._hinting = False
        self.panel: _Panel | None = None
        """The panel that stands in for the hand, if any does."""
        self.attempt: Attempt | None = None
        """The try at the tour that the match is, if it is one."""
        self.rival: Entrant | None = None
        """Whoever sent the match as a challenge."""
        felt.posed.connect(self.place)

    @cached_property
    def hint(self) -> HintPanel:
        """The hint, which leaves the hand in sight."""
        from pokerdesk.ui.big2.play.hint_panel import HintPanel

        return HintPanel(self._hand.choose_hint, self._felt)

    @cached_property
    def result(self) -> ResultPanel:
        """A finished deal."""
        from pokerdesk.ui.big2.play.result import ResultPanel

        panel = ResultPanel(self._commands, self._controller.worker, self._felt)
        panel.needs_fitting.connect(self.place)
        return panel

    @cached_property
    def standings(self) -> StandingsPanel:
        """A finished match of several deals."""
        from pokerdesk.ui.big2.play.standings import StandingsPanel

        return StandingsPanel(self._commands, self._felt)

    @cached_property
    def tour_ending(self) -> TourEnding:
        """A finished table of the tour."""
        from pokerdesk.ui.big2.tour.ending import TourEnding

        return TourEnding(self._commands, self._controller.settings, self._felt)

    @cached_property
    def curtain(self) -> Curtain:
        """Between two people's turns."""
        return Curtain(self._controller.reveal, self._felt)

    @cached_property
    def out_panel(self) -> OutPanel:
        """For a person who is out."""
        return OutPanel(self._commands["skip"], self._felt)

    def refresh(self) -> None:
        """Show the ones that are needed now, up to date, and hide the others."""
        before, self.panel = self.panel, self._refresh_panel()
        if before and before is not self.panel:
            before.hide()
        if self.panel:
            self.panel.show()
        if hint := self._hand.shown_hint:
            self.hint.refresh(hint, self._controller.settings.four_colour)
            self.hint.show()
        elif self._hinting:
            self.hint.forget()
        self._hinting = hint is not None

    def place(self) -> None:
        """Fit what is shown to the felt."""
        areas, panel, scale = self._felt.areas, self.panel, self._felt.scale
        if isinstance(panel, OutPanel):
            panel.setGeometry(areas.panel.adjusted(0, areas.hint.height() + 1, 0, 0))
        elif isinstance(panel, MessagePanel):
            panel.setGeometry(areas.panel)
        elif panel:
            panel.fit(areas.panel, scale)
        if self._hinting:
            self.hint.scale = scale
            self.hint.setGeometry(areas.hint)
        self._felt.hide_labels_under(
            panel.geometry() if panel else areas.hint if self._hinting else QRect()
        )

    def _refresh_panel(self) -> _Panel | None:
        controller, match = self._controller, self._controller.match
        self._last_deal_wanted &= match.over
        if match.over and len(match.records) > 1 and not self._last_deal_wanted:
            if self.attempt and self.attempt.match.key == match.key:
                self.tour_ending.refresh(self.attempt._replace(match=match))
                return self.tour_ending
            self.standings.refresh(match, self.rival)
            return self.standings
        if controller.phase is Phase.RESULT:
            self.result.refresh(match, controller.paused, controller.settings.four_colour)
            return self.result
        if controller.phase is Phase.CURTAIN:
            self.curtain.refresh(match)
            return self.curtain
        if controller.can_skip:
            self.out_panel.refresh(match)
            return self.out_panel
        return None

    def _turn(self, to_last_deal: bool) -> None:
        self._last_deal_wanted = to_last_deal
        self.turned.emit()
