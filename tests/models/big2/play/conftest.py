import pytest

from pokerdesk.models.background import Worker
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.storage.settings import Settings


@pytest.fixture
def run_table(qapp, home):
    """Start a controller on a match, with its timer running and no pauses."""
    settings, worker, running = Settings(home), Worker(), []
    settings.speed = "instant"
    settings.flush()

    def run_table(match):
        running.append(controller := Controller(match, settings, worker))
        controller.set_out_of_sight(False)
        return controller

    yield run_table
    for controller in running:
        controller.set_out_of_sight(True)
    worker.shutdown()
