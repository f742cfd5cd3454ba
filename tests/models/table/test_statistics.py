import gc

from pokerdesk.models.table.match_store import MatchStore
from pokerdesk.models.table.statistics import StatisticsReader


def test_a_reader_that_is_dropped_while_it_reads_still_answers(qtbot, tmp_path):
    store, answers = MatchStore(tmp_path, None), []
    reader = StatisticsReader(store.recorder)
    reader.people_read.connect(answers.append)
    reader.read_people()
    del reader
    qtbot.waitUntil(lambda: gc.collect() >= 0 and answers == [[]])
    store.close()
