from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.match import DealRecord, Match, Player
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.models.big2.play.events import Dealt, move_events
from pokerdesk.models.big2.play.reactions import Reactions
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.widgets.portraits import MOODS
from tests.helpers import played_out, reshuffled, rules_for, setup_of


class ReplayingController(QObject):
    """Emits the events of positions that it is given, which need not be one consistent deal."""

    happened = Signal(object)


@pytest.fixture
def watch(qapp, home):
    settings = Settings(home)

    def watch(moments, number=1):
        controller, heard, rules = ReplayingController(), [], moments[0].board.rules
        players = (Player("Ana"), *(each.player for each in CHARACTERS.values()))[: rules.seats]
        setup, controller.settings = replace(setup_of(rules=rules), players=players), settings
        Reactions(controller).reacted.connect(lambda *reaction: heard.append((turn, *reaction)))
        for turn, deal in enumerate(moments):
            controller.match = Match(str(number), setup, (DealRecord(number, deal),))
            for event in move_events(deal) if turn else [Dealt()]:
                controller.happened.emit(event)
        return heard

    watch.settings = settings
    yield watch
    settings.flush()


def moments_of(seed):
    return list(played_out(seed, "beginner", rules_for(seed)).moments())


def test_hidden_cards_cannot_change_a_reaction(watch):
    count = 0
    for seed in range(20):
        moments, rng = moments_of(seed), Random(seed)
        others = [reshuffled(deal, rng.randrange(len(deal.start.hands)), rng) for deal in moments]
        assert others != moments
        heard = watch(moments)
        assert watch(others, number=2) == heard
        count += len(heard)
    assert count > 30


def test_reactions_are_short_few_and_apart_and_never_a_persons(watch):
    moods = set()
    for seed in range(20):
        heard = watch(moments := moments_of(seed))
        ending = next(turn for turn, deal in enumerate(moments) if deal.board.out)
        in_play = [turn for turn, *_ in heard if turn != ending]
        assert len(in_play) <= 2
        assert len(heard) <= 3
        assert all(later - earlier >= 10 for earlier, later in pairwise(in_play))
        assert all(seat != 0 and 0 < len(text) <= 25 for _, seat, _, text in heard)
        moods |= {mood for _, _, mood, _ in heard}
    assert moods == set(MOODS) - {"calm"}


def test_reactions_can_be_switched_off(watch):
    assert watch(moments_of(0))
    watch.settings.reactions = False
    assert watch(moments_of(0)) == []
