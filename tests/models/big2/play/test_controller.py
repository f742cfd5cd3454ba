from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.storage.settings import Settings
from tests.helpers import house, played_on, position, setup_of

BOTS = Match.start("key", setup_of(*["casual"] * 4))


def test_a_bot_waits_until_the_last_move_is_saved(qtbot, home):
    settings = Settings(home)
    settings.speed = "instant"
    settings.flush()
    controller = Controller(BOTS, settings, Worker())
    controller.played_on.connect(lambda: controller.set_saving(True))
    controller.set_out_of_sight(False)
    for turns in (1, 2):
        qtbot.waitUntil(lambda: controller.awaiting_save)
        assert len(controller.match.deal.board.history) == turns
        controller.set_saving(False)
    controller.set_out_of_sight(True)


def test_a_match_that_is_loaded_is_not_sent_back_to_be_saved(qapp, home):
    controller, saved = Controller(BOTS, Settings(home), Worker()), []
    controller.played_on.connect(lambda: saved.append(controller.match))
    controller.load(played_on(BOTS, 3))
    controller.step()
    assert saved == [controller.match]


def test_a_pass_that_the_counts_force_needs_no_hand_over(qtbot, home):
    settings = Settings(home)
    settings.speed, settings.auto_pass = "instant", True
    settings.flush()
    setup = setup_of(None, None, rules=house(seats=2))
    start = Match("key", setup, (DealRecord(1, position("4c 4d 8c 9c", "5c", rules=setup.rules)),))
    controller = Controller(start, settings, Worker())
    controller.set_out_of_sight(False)
    controller.reveal()
    controller.play(parse_cards("4c 4d"))
    assert (controller.phase, controller.view.seat, controller.anchor) == (Phase.BOT, 0, 0)
    qtbot.waitUntil(lambda: controller.phase is Phase.PERSON)
    controller.undo()
    assert controller.match.deal.board == start.deal.board
    controller.reveal()
    controller.play(parse_cards("9c"))  # that 5♣ cannot beat it is a secret
    assert controller.phase is Phase.CURTAIN
    controller.set_out_of_sight(True)
