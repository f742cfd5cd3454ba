import gc

from pokerdesk.models.big2.progress.statistics import StatisticsReader
from pokerdesk.models.services import Services
from pokerdesk.storage.settings import Settings


def test_a_reader_that_is_dropped_while_it_reads_still_answers(qtbot, tmp_path):
    services, answers = Services(Settings(tmp_path), tmp_path), []
    reader = StatisticsReader(services.recorder, services.profiles)
    reader.people_read.connect(answers.append)
    reader.read_people()
    del reader
    qtbot.waitUntil(lambda: gc.collect() >= 0 and answers == [[]])
    services.close()
