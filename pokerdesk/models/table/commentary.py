"""The table's running commentary, from public knowledge unless a seat's view is passed in."""

from collections.abc import Sequence

from pokerdesk.big2.board import Board, Turn
from pokerdesk.big2.match import MAX_DEALS, Match
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_phrase, play_title, wanted
from pokerdesk.text import tr


def signed(points: int) -> str:
    """Return `points` with a sign: "+33", "−3", "0"."""
    return f"{points:+}".replace("-", "−") if points else "0"


def action(turn: Turn) -> str:
    """Return what was done in `turn`: "Pair of nines", "Pass"."""
    return play_title(turn.play) if turn.play else tr("Pass")


def spoken(turn: Turn, names: Sequence[str]) -> str:
    """Return `turn` for a screen reader, with every card in words."""
    if turn.play is None:
        return tr("{name} passed").format(name=names[turn.seat])
    cards = ", ".join(card.name for card in turn.play.cards)
    return tr("{name} played {cards}").format(name=names[turn.seat], cards=cards)


def about_to(turn: Turn, names: Sequence[str]) -> str:
    """Return what was done in `turn`, for a review that stands just before it."""
    if turn.play is None:
        return tr("{name} passed here").format(name=names[turn.seat])
    return tr("{name} played {play} here").format(
        name=names[turn.seat], play=play_phrase(turn.play)
    )


def expectation(view: View) -> str:
    """Return what is expected of the seat of `view`, whose turn it is."""
    board = view.board
    if board.must_open_low:
        return tr("Your lead: play anything with {card}").format(card=view.rules.deck[0])
    if board.to_beat is None:
        return tr("Everyone passed: your lead") if board.history else tr("Your lead: play anything")
    if view.legal == (None,):
        return tr("You cannot beat {play}: pass").format(play=play_phrase(board.to_beat))
    text = (
        tr("Your turn: play {wanted}, or pass")
        if None in view.legal
        else tr("Your turn: play {wanted}")
    )
    return text.format(wanted=wanted(board.to_beat, view.rules))


def waiting_for(board: Board, names: Sequence[str]) -> str:
    """Return whose move it is on `board`, or who won."""
    if board.winner is not None:
        text = tr("{name} won the deal")
    elif board.to_beat:
        text = tr("{name} to play")
    else:
        text = tr("Everyone passed: {name} to lead") if board.history else tr("{name} to lead")
    return text.format(name=names[board.turn])


def last_card_warning(board: Board, names: Sequence[str], viewer: int | None) -> str:
    """Return who, other than `viewer`, is down to one card; "" if nobody is."""
    short = [names[seat] for seat, held in enumerate(board.counts) if held == 1 and seat != viewer]
    if not short or board.winner is not None:
        return ""
    return tr("Down to one card: {names}").format(names=", ".join(short))


def progress(match: Match) -> str:
    """Return how far `match` has come: "Deal 2 of 10"."""
    setup = match.setup
    endless = setup.target and setup.deals == MAX_DEALS
    text = tr("Deal {count}, first to {target}") if endless else tr("Deal {count} of {deals}")
    return text.format(count=len(match.records), deals=setup.deals, target=setup.target)


def outcome(match: Match, whole: bool) -> str:
    """Return the headline for the finished deal of `match`, or for the `whole` match."""
    names = match.setup.names
    if not whole:
        return waiting_for(match.deal.board, names)
    text = tr("{names} won the match") if len(match.leaders) == 1 else tr("{names} share the match")
    return text.format(names=tr(" and ").join(names[seat] for seat in match.leaders))
