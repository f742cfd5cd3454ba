import gc
from dataclasses import replace

from pokerdesk.big2.match import Match
from pokerdesk.models.big2.progress import statistics
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.deal_reports import DealReport
from pokerdesk.storage.history import History, Person
from pokerdesk.storage.identities import OWNER
from tests.helpers import played_on


def test_a_reader_that_is_dropped_while_it_reads_still_answers(qtbot, start_services):
    services, answers = start_services(), []
    reader = statistics.StatisticsReader(services.recorder, services.profiles)
    reader.people_read.connect(answers.append)
    reader.read_people()
    del reader
    qtbot.waitUntil(lambda: gc.collect() >= 0 and answers == [[Person(OWNER, None)]])


def test_an_assisted_deal_is_still_won_or_lost_and_an_abandoned_one_is_neither(home):
    begun = [Match.start(f"{n}", replace(first_setup(), first_deal=n)) for n in range(1, 9)]
    helped = [played_on(match).assist() for match in begun[1:]]
    won = [match.deal.board.winner == 0 for match in helped]
    assert {*won} == {True, False}
    (history := History(home)).record(*map(DealReport.of, (*helped, played_on(begun[0], 6))))
    assert [(deal.won, deal.points) for deal in history.finished(OWNER)] == [
        (each, match.totals[0]) for each, match in zip(won, helped, strict=True)
    ]
    results = history.results(OWNER)
    assert statistics.wins(results) == won
    assert [row.cells[2:4] for row in statistics.DealRows(results)][::-1] == [
        ("Pip, Bao, Luna", outcome)
        for outcome in (*(f"{'Won' if each else 'Lost'}, assisted" for each in won), "Abandoned")
    ]
