"""The rows of the log and of the score sheet."""

from pokerdesk.big2.match import Match
from pokerdesk.big2.reckoning import place_name, signed
from pokerdesk.big2.view import View
from pokerdesk.cards import show
from pokerdesk.models.big2.play.commentary import spoken
from pokerdesk.models.rows_model import Row
from pokerdesk.text import pgettext, tr


def log_rows(match: Match, view: View | None) -> list[Row]:
    """Return the log of the latest deal of `match` as `view`, if any, knows it; leads are bold.

    The passes that end a trick are left out, since the next lead says as much.
    """
    board, names, rows = match.deal.board, match.setup.names, _before_play(match, view)
    last_turns = {turn.seat: number for number, turn in enumerate(board.history)}
    plays = [number for number, turn in enumerate(board.history) if turn.play]
    leads_and_plays = sorted({*board.leads, *plays})
    for number, turn in enumerate(board.history):
        following = next((later for later in leads_and_plays if later > number), None)
        if not turn.play and following in board.leads:
            continue
        name = names[turn.seat]
        cards = show(turn.play.cards) if turn.play else pgettext("in the log", "pass")
        rows.append(Row((name, cards), number in board.leads, spoken(turn, names)))
        out = turn.seat in board.out and number == last_turns[turn.seat]
        if out and board.rules.scoring == "places":
            rows.append(Row((name, place_name(board.out.index(turn.seat) + 1))))
    return rows


def score_rows(match: Match) -> list[Row]:
    """Return a row for each finished deal of `match`, a star marking the assisted, then totals."""
    rows = [
        Row((f"{count}{'*' * record.assisted}", *map(signed, record.scores)))
        for count, record in enumerate(match.records, 1)
        if record.deal.over
    ]
    return [*rows, Row(("Σ", *map(signed, match.totals)), bold=True)]


def _before_play(match: Match, view: View | None) -> list[Row]:
    """The exchange, with its cards only for the two who saw them, and the odd card."""
    board, names, rows = match.deal.board, match.setup.names, []
    if exchange := match.deal.start.exchange:
        text = tr("gave {card}") if view and view.exchange else tr("gave a card")
        gifts = (exchange.loser, exchange.given), (exchange.winner, exchange.returned)
        rows += [Row((names[seat], text.format(card=card))) for seat, card in gifts if card]
    if board.odd_card:
        rows.append(Row((names[board.opener], tr("took {card}").format(card=board.odd_card))))
    return rows
