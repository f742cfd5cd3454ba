"""Has the coach analyse while the person thinks, so that hints and the review need no wait."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from pokerdesk.big2.board import Board
from pokerdesk.models.background import LatestJob
from pokerdesk.models.big2.play import aids, jobs
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.models.big2.play.pace import COACH_WAIT_MS


class ThinkingAhead(QObject):
    """Prepares the hint for `hand`, and then reviews the turns so far, whose analyses are kept.

    It works only while `controller` waits for a person or shows a result, so it delays no bot.
    """

    def __init__(self, controller: Controller, hand: HandModel) -> None:
        super().__init__(controller)
        self._controller, self._hand = controller, hand
        self._waiting_at: Board | None = None
        self._reviewed: set[tuple[int, Board]] = set()
        self._job = LatestJob(controller.worker, self)
        self._timer = QTimer(self, singleShot=True, interval=COACH_WAIT_MS)
        self._timer.timeout.connect(self._work)
        controller.changed.connect(self._follow)

    @property
    def working(self) -> bool:
        """Whether it has anything left to do now."""
        return self._job.pending or self._timer.isActive()

    def _follow(self) -> None:
        controller = self._controller
        waiting = (
            controller.phase in (Phase.PERSON, Phase.RESULT) and not controller.is_out_of_sight
        )
        board = controller.match.deal.board if waiting and not controller.spectating else None
        if board is not self._waiting_at:
            self._waiting_at = board
            self._job.cancel()
            self._timer.stop()
            if board:
                self._timer.start()

    def _work(self) -> None:
        match, seat, view = self._controller.match, self._controller.anchor, self._hand.view
        players = self._controller.known_players
        if match.deal.board.exchanging:
            return
        if view and any(view.legal) and not self._hand.ready_hint:
            self._job.start_cancellable(self._take_hint, aids.next_hint, view, None, players)
            return
        moments = list(match.deal.moments_with_turns())
        self._reviewed &= {(who, at.board) for at, _ in moments for who in match.setup.people}
        for at, turn in moments:
            if (seat, at.board) not in self._reviewed:
                done, own = partial(self._note, seat, at.board), len(match.setup.people) == 1
                self._job.start_cancellable(done, jobs.finding, at, seat, turn.play, own, players)
                return

    def _take_hint(self, hint: aids.Hint) -> None:
        self._hand.ready_hint = hint
        self._work()

    def _note(self, seat: int, board: Board, finding: jobs.Finding) -> None:
        self._reviewed.add((seat, board))
        self._work()
