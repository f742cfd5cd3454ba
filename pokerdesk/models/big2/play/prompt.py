"""The two lines above the hand: what is expected, and what is most worth knowing."""

from pokerdesk.models.big2.play import commentary
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.text import tr


def prompt(controller: Controller, hand: HandModel) -> tuple[str, str]:
    """Return the line and the note for the table that `controller` runs; the note may be ""."""
    board, names, view = controller.match.deal.board, controller.match.setup.names, hand.view
    if controller.phase is Phase.STUCK:
        return tr("{name} cannot move").format(name=names[board.turn]), controller.trouble
    news = _news(controller, view.seat if view else None)
    if view and hand.on_turn:
        thinking = tr("The coach is thinking…") if hand.awaiting_hint else ""
        note = thinking or hand.advice or _objection(hand) or news
        return commentary.expectation(view, names), note
    line = commentary.waiting_for(board, names)
    locked = view and board.rules.pass_locks and view.seat in board.passed
    note = hand.advice or news or (tr("You passed, so you sit out this trick") if locked else "")
    return tr("Paused. {line}").format(line=line) if controller.paused else line, note


def _news(controller: Controller, viewer: int | None) -> str:
    """Who is about to go out; or the exchange, until `viewer` has had a turn."""
    deal, names = controller.match.deal, controller.match.setup.names
    exchange, history = deal.start.exchange, deal.board.history
    if exchange and not any(viewer in (turn.seat, None) for turn in history):
        return commentary.exchange_note(exchange, names, viewer)
    return commentary.last_card_warning(deal.board, names, viewer)


def _objection(hand: HandModel) -> str:
    """Why the raised cards cannot be played; with none, why a rule forces or forbids a pass."""
    assert hand.view
    to_beat = hand.view.board.to_beat
    if hand.raised:
        return hand.objection(hand.raised)
    if to_beat is None:
        return ""
    higher = [play for play in hand.view.plays if play.beats(to_beat)]
    return hand.objection(higher[-1].cards if higher and hand.must_pass else ())
