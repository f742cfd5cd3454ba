"""The rows of the log and of the score sheet."""

from pokerdesk.big2.match import Match
from pokerdesk.cards import show
from pokerdesk.models.table.commentary import signed, spoken
from pokerdesk.models.table.rows import Row
from pokerdesk.text import tr


def log_rows(match: Match) -> list[Row]:
    """Return a row for each turn of the latest deal of `match`; leads are bold."""
    board, names = match.deal.board, match.setup.names
    return [
        Row(
            (names[turn.seat], show(turn.play.cards) if turn.play else tr("pass")),
            number in board.leads,
            spoken(turn, names),
        )
        for number, turn in enumerate(board.history)
    ]


def score_rows(match: Match) -> list[Row]:
    """Return a row for each finished deal of `match`, a star marking the assisted, then totals."""
    rows = [
        Row((f"{count}{'*' * record.assisted}", *map(signed, record.scores)))
        for count, record in enumerate(match.records, 1)
        if record.deal.over
    ]
    return [*rows, Row(("Σ", *map(signed, match.totals)), bold=True)]
