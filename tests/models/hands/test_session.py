import threading

import pytest
from PySide6.QtCore import Qt

from pokerdesk.cards.notation import parse_card
from pokerdesk.models.hands.analysis import analyse
from pokerdesk.models.hands.deck import DeckModel
from pokerdesk.models.hands.desk import BOARD, Desk
from pokerdesk.models.hands.pile import PileModel
from pokerdesk.models.hands.ranking import RankingModel
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.storage.settings import Settings


@pytest.fixture
def settings(qapp, home):
    return Settings(home)


@pytest.fixture
def session(settings):
    session = HandsSession(settings)
    session.start_analysis()
    yield session
    session.shutdown()


def test_every_model_is_sound_in_every_mode(qtbot, qtmodeltester, session):
    models = [
        DeckModel(session),
        RankingModel(session),
        *(PileModel(session, p) for p in (0, 1, BOARD)),
    ]
    for size, compare in [(3, False), (5, True), (7, True)]:
        session.set_size(size)
        session.set_compare(compare)
        session.write(0, "Ah Kh")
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
    assert (session.desk.cards, changed) == ((parse_card("Qh"),), [(index, index)])


def test_undo_brings_back_the_cards_that_a_change_of_mode_dropped(session, settings):
    session.deal()
    dealt = session.desk
    session.set_size(3)
    assert (len(session.desk.cards), settings.hand_size) == (3, 3)
    session.undo()
    assert (session.desk, settings.hand_size) == (dealt, 5)
    session.redo()
    assert (len(session.desk.cards), session.can_redo) == (3, False)


def test_the_mode_follows_the_settings_and_outlives_the_session(session, settings, home):
    session.write(0, "Ah 2d 3c")
    settings.ace_low = True
    assert session.description[0].title == "Straight"
    session.set_compare(True)
    settings.flush()
    assert HandsSession(Settings(home)).desk == Desk(5, players=((), ()), ace_low=True)


def test_counting_is_off_the_thread_and_stale_counts_are_dropped(qtbot, session, monkeypatch):
    entered, release, threads, shown = threading.Event(), threading.Event(), set(), []

    def slow_analyse(desk):
        threads.add(threading.current_thread())
        entered.set()
        release.wait(10)
        return analyse(desk)

    monkeypatch.setattr("pokerdesk.models.hands.session.analyse", slow_analyse)
    session.analysed.connect(lambda: shown.append(session.analysis.desk))
    session.write(0, "2c")
    qtbot.waitUntil(entered.is_set)
    session.write(0, "2c 3c")
    with qtbot.waitSignal(session.analysed, timeout=20_000):
        release.set()
    assert shown == [session.desk]
    assert threading.main_thread() not in threads
