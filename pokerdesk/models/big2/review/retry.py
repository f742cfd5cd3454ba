"""The coach's word on the move that a person tries again at a practice table."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import Turn
from pokerdesk.coach.grades import Grade, GradedMove
from pokerdesk.models.background import LatestJob
from pokerdesk.models.big2.play import jobs
from pokerdesk.models.big2.play.commentary import action
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.play.events import Event, Passed, Played
from pokerdesk.models.big2.review.review import graded
from pokerdesk.text import tr


class Retry(QObject):
    """Grades each try at the turn where `controller` stands, at which `earlier` was played."""

    said = Signal(str)

    def __init__(self, controller: Controller, earlier: Turn) -> None:
        super().__init__(controller)
        self._controller, self._moment = controller, controller.match.deal
        self.reminder = tr("Last time: {move}.").format(move=action(earlier))
        self._job = LatestJob(controller.worker, self)
        self._job.failed.connect(self.said)
        controller.happened.connect(self._follow)

    def _follow(self, event: Event) -> None:
        deal = self._controller.match.deal
        history = deal.board.history
        if deal == self._moment:
            self._job.cancel()
            self.said.emit(self.reminder)
        elif isinstance(event, Played | Passed) and history[:-1] == self._moment.board.history:
            self.said.emit(tr("The coach is looking at your move…"))
            tell = partial(self._tell, history[-1])
            self._job.start_cancellable(
                tell,
                jobs.verdict,
                self._moment.view(),
                history[-1].play,
                self._controller.match.setup.players,
            )

    def _tell(self, turn: Turn, verdict: GradedMove) -> None:
        text = "{move}" if verdict.grade is Grade.BEST else tr("{move}. {price}")
        self.said.emit(text.format(move=graded(turn, verdict), price=verdict.cost_sentence))
