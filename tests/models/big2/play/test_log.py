from pokerdesk.big2.match import Match
from pokerdesk.models.big2.play.log_and_scores import log_rows
from tests.helpers import setup_of


def test_passes_are_logged_until_they_end_the_trick():
    match = Match.start("one", setup_of())
    match = match.play(match.deal.view(match.deal.board.turn).legal[0].cards)
    for _ in range(2):
        match = match.play(())
    assert [row.cells[1] for row in log_rows(match, None)][1:] == ["pass", "pass"]
    assert len(log_rows(match.play(()), None)) == 1
