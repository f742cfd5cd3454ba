"""Chooses the sounds of a table from its public events, and times them to the cards."""

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

from pokerdesk.big2.match import Match
from pokerdesk.big2.plays import Kind
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.play.events import (
    Dealt,
    Event,
    Exchanged,
    LastCard,
    Loaded,
    Passed,
    Played,
    Settled,
    TrickWon,
    Undone,
    WentOut,
)
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.models.sound.sounds import Channel, Sound
from pokerdesk.models.sound.speaker import Speaker

GAP_MS = 70
"""The least time between two sounds on a channel."""
_SHORTEST_DEAL_MS = 180


def sounds_of(event: Event, match: Match) -> list[Sound]:
    """Return the sounds of `event`, which `match` includes.

    Wins and losses are those of the people at the table, or of anyone at a table of bots.
    """
    seats, board = match.setup.rules.seats, match.deal.board
    ours = set(match.setup.people or range(seats))
    match event:
        case Dealt():
            return [Sound.DEAL]
        case Loaded() if not board.history and not board.over:
            return [Sound.DEAL]
        case Exchanged():
            return [Sound.PLAY]
        case Played(_, play):
            cards = Sound.PLAY if play.kind is Kind.SINGLE else Sound.PLAY_SEVERAL
            return [cards, Sound.BIG_PLAY] if play.kind >= Kind.FULL_HOUSE else [cards]
        case Passed():
            return [Sound.PASS]
        case Undone():
            return [Sound.LOWER]
        case TrickWon(seat):
            return [Sound.TRICK_WON if seat in match.setup.people else Sound.TRICK_GATHERED]
        case LastCard():
            return [Sound.LAST_CARD]
        case WentOut(seat, place) if place < seats:
            return [Sound.GOING_OUT if seat in ours else Sound.OPPONENT_OUT]
        case Settled() if match.over:
            return [Sound.LOSS if ours.isdisjoint(match.leaders) else Sound.MATCH_WON]
        case Settled() if ours.isdisjoint(board.out[: seats - 1]):
            return [Sound.LOSS]
    return []


class TableSounds(QObject):
    """Gives `speaker` the sounds of what `controller` does, and of the cards raised in `hand`.

    A table that is out of sight is silent.
    """

    def __init__(self, controller: Controller, hand: HandModel, speaker: Speaker) -> None:
        super().__init__(controller)
        self._controller, self._hand, self._speaker = controller, hand, speaker
        self._next = {channel: _NextSound(speaker, self) for channel in Channel}
        self._raised, self._view = hand.raised, hand.view
        self._events: list[Event] = []
        controller.happened.connect(self._note)
        controller.changed.connect(self._follow_table)
        hand.changed.connect(self._follow_hand)

    def skip(self) -> None:
        """Catch up with an animation that was skipped: the cards rest, and its moment is now."""
        self._next[Channel.CARDS].cancel()
        self._speaker.stop(Channel.CARDS)
        self._next[Channel.MOMENTS].hurry()

    def _note(self, event: Event) -> None:
        if isinstance(event, Loaded | Dealt | Undone):
            self._events.clear()
            self._next[Channel.MOMENTS].cancel()
            self._speaker.stop(*Channel)
        self._events.append(event)

    def _follow_table(self) -> None:
        if self._controller.is_out_of_sight:
            for each in self._next.values():
                each.cancel()
        elif events := self._events:
            self._events = []
            self._cue(self._choose(events))

    def _choose(self, events: list[Event]) -> list[Sound]:
        match = self._controller.match
        board, people = match.deal.board, match.setup.people
        sounds = [sound for event in events for sound in sounds_of(event, match)]
        # Whether that person can play is their secret, so it makes no difference here.
        if sounds and board.turn in people and not board.over and Undone() not in events:
            sounds.append(Sound.YOUR_TURN)
        if self._controller.pace.pause or set(people) - set(board.out):
            return sounds
        # Bots with no pauses and nobody to wait for would make one long rattle.
        worth_hearing = Sound.LOSS if people else Sound.MATCH_WON
        return [sound for sound in sounds if sound >= worth_hearing]

    def _cue(self, sounds: list[Sound]) -> None:
        pace = self._controller.pace
        dealing = pace.dealing if Sound.DEAL in sounds else 0
        for sound in sounds:
            if sound is Sound.DEAL:
                delay, length = 0, max(dealing + pace.flight // 3, _SHORTEST_DEAL_MS)
            elif sound in (Sound.PLAY, Sound.PLAY_SEVERAL):
                delay, length = pace.flight // 2, None  # cards slow down as they land
            else:
                delay, length = 0 if sound.channel is Channel.CARDS else dealing + pace.flight, None
            self._next[sound.channel].offer(sound, delay, length)

    def _follow_hand(self) -> None:
        hand, raised, view = self._hand, self._raised, self._view
        self._raised, self._view = hand.raised, hand.view
        if hand.raised != raised and hand.view == view and not self._events:
            self._cue([Sound.RAISE if hand.raised - raised else Sound.LOWER])


class _NextSound(QObject):
    """Holds the one sound that is waiting for a channel, so that none can pile up."""

    def __init__(self, speaker: Speaker, parent: QObject) -> None:
        super().__init__(parent)
        self._speaker = speaker
        self._waiting: tuple[Sound, int | None] | None = None
        self._latest = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.hurry)

    def offer(self, sound: Sound, delay: int, length: int | None) -> None:
        """Play `length` ms of `sound` after `delay` ms, unless a greater one is waiting."""
        if self._waiting is None or sound > self._waiting[0]:
            self._waiting = sound, length
            gap = GAP_MS - self._latest.elapsed() if self._latest.isValid() else 0
            self._timer.start(max(delay, gap))

    def hurry(self) -> None:
        """Play the waiting sound now."""
        if waiting := self._waiting:
            self.cancel()
            self._latest.start()
            self._speaker.play(*waiting)

    def cancel(self) -> None:
        """Forget the waiting sound."""
        self._waiting = None
        self._timer.stop()
