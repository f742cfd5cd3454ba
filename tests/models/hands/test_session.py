import json
import threading

import pytest
from PySide6.QtCore import Qt

from pokerdesk.big2.rules import preset
from pokerdesk.cards.notation import parse_card
from pokerdesk.models.hands.counting import analyse
from pokerdesk.models.hands.deck import DeckModel
from pokerdesk.models.hands.desk import BIG2_PLAYS, Desk, Holding
from pokerdesk.models.hands.pile import PileModel
from pokerdesk.models.hands.ranking import RankingModel
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import BOARD
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, OMAHA, THREE_CARDS
from pokerdesk.storage.settings import Settings

ACE_LOW = frozenset(["ace_low"])


@pytest.fixture
def settings(qapp, home):
    return Settings(home)


@pytest.fixture
def session(settings):
    session = HandsSession(settings)
    session.analyst.start()
    yield session
    session.analyst.shutdown()


def test_every_model_is_sound_in_every_mode(qtbot, qtmodeltester, session):
    models = [
        DeckModel(session),
        RankingModel(session),
        *(PileModel(session, p) for p in (0, 1, BOARD)),
    ]
    for game in (THREE_CARDS, BIG2_PLAYS, OMAHA, HOLDEM):
        session.set_game(game)
        session.write(0, "Ah Kh vs 2c 2d")
        qtbot.waitUntil(lambda: session.analysis is not None)
        for model in models:
            qtmodeltester.check(model)
    assert [model.columnCount() for model in models] == [13, 1, 2, 2, 5]


def test_checking_a_cell_picks_its_card_and_changes_only_that_cell(session):
    deck, changed = DeckModel(session), []
    deck.dataChanged.connect(lambda first, last: changed.append((first, last)))
    index = deck.find(parse_card("Qh"))
    for _ in range(2):
        assert deck.setData(index, Qt.CheckState.Checked, Qt.ItemDataRole.CheckStateRole)
    assert (session.desk.pile(0), changed) == ((parse_card("Qh"),), [(index, index)])


def test_undo_brings_back_the_cards_that_a_change_of_mode_dropped(session, settings):
    session.deal()
    dealt = session.desk
    session.set_game(THREE_CARDS)
    assert (len(session.desk.owners), settings.hands_mode) == (3, "three")
    session.undo()
    assert (session.desk, settings.hands_mode) == (dealt, "five")
    session.redo()
    assert (len(session.desk.owners), session.can_redo) == (3, False)


def test_the_game_follows_the_settings_and_outlives_the_session(session, settings, home):
    session.write(0, "Ah 2d 3c")
    settings.ace_low = True
    assert session.description[0].note == "As three cards: Straight"
    session.set_game(BIG2_PLAYS)
    session.rename(1, " Mary  Ann ")
    session.set_rules(preset("taiwan"))
    settings.flush()
    players = (Holding(), Holding("Mary Ann"))
    again = HandsSession(Settings(home)).desk
    assert again == Desk(BIG2_PLAYS, players, switches=ACE_LOW, rules=preset("taiwan"))


@pytest.mark.parametrize(
    ("stored", "game", "players"),
    [
        ({"hand_size": 3}, THREE_CARDS, 1),
        ({"compare": True}, FIVE_CARDS, 2),
        ({"hand_size": 7}, HOLDEM, 1),
        ({"hand_size": 7, "compare": True}, HOLDEM, 2),
        ({"hands_mode": "snap", "hands_players": [7] * 12, "hands_rules": {"x": 1}}, FIVE_CARDS, 9),
    ],
)
def test_the_first_releases_settings_open_and_bad_ones_give_way(qapp, home, stored, game, players):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"version": 1, "ace_low": True, **stored}))
    assert HandsSession(Settings(home)).desk == Desk(game, (Holding(),) * players).with_switches(
        ACE_LOW
    )


def test_counting_is_off_the_thread_and_stale_counts_are_dropped(qtbot, session, monkeypatch):
    entered, release, threads, shown = threading.Event(), threading.Event(), set(), []

    def slow_analyse(description):
        threads.add(threading.current_thread())
        entered.set()
        release.wait(10)
        return analyse(description)

    monkeypatch.setattr("pokerdesk.models.hands.counting.analyse", slow_analyse)
    session.analysed.connect(lambda: shown.append(session.analysis.desk))
    session.write(0, "2c")
    qtbot.waitUntil(entered.is_set)
    session.write(0, "2c 3c")
    with qtbot.waitSignal(session.analysed, timeout=20_000):
        release.set()
    assert shown == [session.desk]
    assert threading.main_thread() not in threads
