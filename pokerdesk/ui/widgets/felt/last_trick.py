"""The trick before the one on the table."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from pokerdesk.big2.board import Board
from pokerdesk.models.big2.play.commentary import action
from pokerdesk.models.big2.play.events import last_trick_winner
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.cards import CardStrip
from pokerdesk.ui.widgets.sheet import Sheet
from pokerdesk.ui.widgets.theme import em


class LastTrick(Sheet):
    """Shows the last finished trick of `board`, among players called `names`."""

    def __init__(
        self, board: Board, names: Sequence[str], four_colour: bool, parent: QWidget
    ) -> None:
        super().__init__(tr("Last Trick"), 30, parent)
        winner = last_trick_winner(board)
        grid = QGridLayout(
            self.add_panel(tr("{name} took the last trick").format(name=names[winner]))
        )
        grid.setHorizontalSpacing(em(1.2))
        grid.setColumnStretch(2, 1)
        for row, turn in enumerate(board.last_trick):
            grid.addWidget(label(names[turn.seat]), row, 0)
            grid.addWidget(label(action(turn), "" if turn.play else "muted"), row, 1)
            if turn.play:
                grid.addWidget(CardStrip(turn.play.cards, four_colour, size=3.2), row, 2)
        self.body.addStretch()
