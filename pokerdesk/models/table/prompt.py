"""The two lines above the hand: what is expected, and what is most worth knowing."""

from pokerdesk.models.table import commentary
from pokerdesk.models.table.controller import Controller, Phase
from pokerdesk.models.table.hand import Hand
from pokerdesk.text import tr


def prompt(controller: Controller, hand: Hand) -> tuple[str, str]:
    """Return the line and the note for the table that `controller` runs; the note may be ""."""
    board, names, view = controller.match.deal.board, controller.match.setup.names, hand.view
    if controller.phase is Phase.STUCK:
        return tr("{name} cannot move").format(name=names[board.turn]), controller.trouble
    warning = commentary.last_card_warning(board, names, view.seat if view else None)
    if view and hand.on_turn:
        objection = hand.objection(hand.raised) if hand.raised else ""
        return commentary.expectation(view), hand.advice or objection or warning
    line = commentary.waiting_for(board, names)
    locked = view and board.rules.pass_locks and view.seat in board.passed
    note = hand.advice or warning or (tr("You passed, so you sit out this trick") if locked else "")
    return tr("Paused. {line}").format(line=line) if controller.paused else line, note
