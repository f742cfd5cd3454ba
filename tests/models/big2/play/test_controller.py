from pokerdesk.big2.match import Match
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.storage.settings import Settings
from tests.helpers import played_on, setup_of

BOTS = Match.start("key", setup_of(*["casual"] * 4))


def test_a_bot_waits_until_the_last_move_is_saved(qtbot, home):
    settings = Settings(home)
    settings.speed = "instant"
    settings.flush()
    controller = Controller(BOTS, settings, Worker())
    controller.played_on.connect(lambda: controller.set_saving(True))
    controller.hold(False)
    for turns in (1, 2):
        qtbot.waitUntil(lambda: controller.awaiting_save)
        assert len(controller.match.deal.board.history) == turns
        controller.set_saving(False)
    controller.hold(True)


def test_a_match_that_is_loaded_is_not_sent_back_to_be_saved(qapp, home):
    controller, saved = Controller(BOTS, Settings(home), Worker()), []
    controller.played_on.connect(lambda: saved.append(controller.match))
    controller.load(played_on(BOTS, 3))
    controller.step()
    assert saved == [controller.match]
