from dataclasses import replace

import pytest

from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.models.sound.sounds import Channel, Sound
from pokerdesk.models.sound.table_sounds import TableSounds
from pokerdesk.storage.settings import Settings
from tests.helpers import house, position, setup_of

BOT = "casual"


class Listener:
    """Sits at a table in place of its speaker."""

    def __init__(self, qtbot, home, *hands, levels=None, speed="instant", rules=None, deals=2):
        deal = position(*hands, rules=rules)
        levels = levels or (None, *[BOT] * (len(hands) - 1))
        setup = setup_of(*levels, rules=deal.board.rules, deals=deals)
        self.qtbot, self.heard, settings = qtbot, [], Settings(home)
        settings.speed = speed
        self.table = Controller(Match("key", setup, (DealRecord(1, deal),)), settings, Worker())
        self.hand = HandModel(self.table, {})
        self.sounds = TableSounds(self.table, self.hand, self)
        self.table.set_out_of_sight(False)

    def play(self, sound, milliseconds):
        self.heard.append(sound)

    def stop(self, *channels):
        pass

    def hear(self):
        """What has sounded by the time that the table waits for someone, cards first."""
        waiting = self.sounds._next.values()
        self.qtbot.waitUntil(
            lambda: self.table.phase is not Phase.BOT and not any(w._waiting for w in waiting)
        )
        heard, self.heard = self.heard, []
        return sorted(heard)

    def move(self, cards):
        self.table.reveal()
        self.hand.play(parse_cards(cards) if cards else ())
        return self.hear()


@pytest.fixture
def sit(qtbot, home):
    listeners = []

    def sit(*hands, **more):
        listeners.append(Listener(qtbot, home, *hands, **more))
        return listeners[-1]

    yield sit
    for listener in listeners:
        listener.table.deleteLater()


def test_each_step_of_a_deal_between_people(sit):
    table = sit("3c 4c 5d 5h 9s 9h 9d Ks Kh", "6c 6d 7c Jd", levels=(None, None))
    assert table.move("3c") == [Sound.PLAY, Sound.YOUR_TURN]
    assert table.move("") == [Sound.PASS, Sound.TRICK_WON]
    assert table.move("9s 9h 9d Ks Kh") == [Sound.PLAY_SEVERAL, Sound.BIG_PLAY]
    table.move("")
    assert table.move("5d 5h") == [Sound.PLAY_SEVERAL, Sound.LAST_CARD]
    table.move("")
    assert table.move("4c") == [Sound.PLAY, Sound.GOING_OUT]
    table.table.next_deal()
    assert table.hear() == [Sound.DEAL, Sound.YOUR_TURN]


@pytest.mark.parametrize(
    ("hands", "deals", "ending"),
    [
        (("3c", "4c 5c"), 2, Sound.GOING_OUT),
        (("3c", "4c 5c"), 1, Sound.MATCH_WON),
        (("3c 5d 6d", "4c"), 2, Sound.LOSS),
        (("3c 5d 6d", "4c"), 1, Sound.LOSS),
    ],
)
def test_a_win_and_a_loss_end_differently(sit, hands, deals, ending):
    assert sit(*hands, deals=deals).move("3c")[-1] is ending


def test_an_opponent_going_out_is_no_loss_while_play_goes_on(sit):
    table = sit("3c 5d 6d", "4c", "3d 3h", rules=house(scoring="places"))
    assert table.move("3c")[-1] is Sound.OPPONENT_OUT


def test_a_forced_pass_sounds_like_any_other_turn(sit):
    people = (None, None)
    stuck, free = (sit("Ks 3c 4c", hand, levels=people) for hand in ("5d 6d", "5d 2d"))
    assert stuck.move("Ks") == free.move("Ks")
    assert stuck.move("") == free.move("")


def test_raising_and_lowering_but_not_the_lowering_that_a_play_brings(sit):
    table = sit("3c 3d 5h 6h", "4c 7d", levels=(None, None))
    table.table.reveal()
    for cards, sound in (("3c 3d", Sound.RAISE), ("3c", Sound.LOWER)):
        table.hand.select(parse_cards(cards))
        assert table.hear() == [sound]
    assert table.move("3c") == [Sound.PLAY, Sound.YOUR_TURN]


def test_moves_at_one_instant_make_one_sound_a_channel(sit):
    table = sit("3c 4c 5c", "6c 7d", "8c 9d Td", "Jc Qd Kd", levels=(None,) * 4)
    for card in ("3c", "6c", "8c", "Jc"):
        table.table.reveal()
        table.table.play(parse_cards(card))
    assert table.hear() == [Sound.PLAY, Sound.LAST_CARD]


def test_bots_at_full_speed_are_silent_until_the_match_ends(qtbot, sit):
    table = sit("3c 4c", "5c 6d", levels=(BOT, BOT))
    qtbot.waitUntil(lambda: table.table.match.over, timeout=30_000)
    assert table.hear() == [Sound.MATCH_WON]


def test_skipping_brings_the_moment_forward_and_drops_the_cards(sit):
    table = sit("3c", "4c 5c", speed="slow")
    table.hand.play(parse_cards("3c"))
    table.sounds.skip()
    assert table.heard == [Sound.GOING_OUT]
    assert table.hear() == [Sound.GOING_OUT]


def test_a_table_out_of_sight_is_silent_and_deals_once_seen(sit):
    table = sit("3c", "4c 5c", levels=(None, None))
    table.table.reveal()
    table.hand.play(parse_cards("3c"))
    table.table.set_out_of_sight(True)
    table.table.load(Match.start("new", replace(table.table.match.setup, first_deal=5)))
    assert table.hear() == []
    table.table.set_out_of_sight(False)
    assert [sound for sound in table.hear() if sound.channel is Channel.CARDS] == [Sound.DEAL]
