"""Gives each moment of a deal its own look."""

from PySide6.QtCore import QObject

from pokerdesk.big2.plays import Kind
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.play.endings import is_our_win
from pokerdesk.models.big2.play.events import (
    Dealt,
    Event,
    LastCard,
    Loaded,
    Passed,
    Played,
    Settled,
    TrickWon,
    Undone,
    WentOut,
)
from pokerdesk.ui.widgets.felt import effects
from pokerdesk.ui.widgets.felt.felt import Felt
from pokerdesk.ui.widgets.felt.seats import ALARM

_FIREWORKS = 9


class Moments(QObject):
    """Plays effects on `felt` for the events of `controller`, unless motion is reduced."""

    def __init__(self, controller: Controller, felt: Felt) -> None:
        super().__init__(felt)
        self._controller, self._felt = controller, felt
        self._events: list[Event] = []
        self.cheers_match = True
        """Whether the winner of a whole match is celebrated."""
        controller.happened.connect(self._note)

    def play(self) -> None:
        """Play what has happened since the last call; the felt must show it by now."""
        events, self._events = self._events, []
        if self._felt.isVisible() and self._felt.pace.moment:
            for event in events:
                self._play(event)

    def celebrate(self, delay: float = 0) -> None:
        """Let off confetti and fireworks, after `delay` milliseconds."""
        felt, beat = self._felt, self._felt.pace.moment
        if felt.isVisible() and beat:
            felt.effects.play(effects.confetti(felt.rect(), 150), delay, 5 * beat)
            for number in range(_FIREWORKS):
                rocket = effects.firework(felt.rect(), number)
                felt.effects.play(rocket, delay + 0.5 * beat * number, 1.6 * beat)

    def _note(self, event: Event) -> None:
        if isinstance(event, Loaded | Dealt | Undone):
            self._events.clear()
            self._felt.effects.stop()
        people = self._controller.match.setup.people
        moved = isinstance(event, Played | Passed) and event.seat in people
        if moved or isinstance(event, Loaded | Dealt | Undone | TrickWon | WentOut):
            for bubble in self._felt.speech:  # play has moved on from what was remarked
                bubble.hush()
        self._events.append(event)

    def _play(self, event: Event) -> None:
        felt, played = self._felt, self._controller.match
        pile, play = felt.areas.pile, felt.effects.play
        landed, beat = 0.7 * felt.pace.flight, felt.pace.moment
        cheering = played.deal.over and is_our_win(played, whole=played.over)
        if isinstance(event, Played) and event.seat in played.setup.people:
            felt.fly_over_panel(event.play.cards)
        match event:
            case TrickWon(seat):
                play(effects.ripples(felt.seat_areas(seat).portrait, effects.GOLD, 1), 0, beat)
            case Played(_, cards) if cards.kind >= Kind.FULL_HOUSE and not cheering:
                play(effects.sunburst(pile), landed, 1.6 * beat)
                play(effects.stars(pile, 1.7 * pile.height(), 8 + 2 * cards.kind), landed, beat)
            case LastCard(seat):
                play(effects.ripples(felt.seat_areas(seat).portrait, ALARM, 3), landed, 2 * beat)
            case WentOut(seat):
                face = felt.seat_areas(seat).portrait
                play(effects.stars(face, 2 * face.height(), 14), landed, 1.3 * beat)
            case Settled() if cheering and played.over and self.cheers_match:
                self.celebrate(landed)
            case Settled() if cheering and not played.over:
                play(effects.confetti(felt.rect(), 110), landed, 4 * beat)
