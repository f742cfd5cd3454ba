import json
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from pokerdesk.big2.match import Match, Player
from pokerdesk.big2.rules import preset
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.storage.deal_reports import DealReport
from pokerdesk.storage.history import History
from pokerdesk.storage.matches import SavedMatch, save_match
from pokerdesk.storage.rule_sets import RuleSets
from tests.helpers import house, played_on, setup_of


@pytest.fixture
def start(open_table):
    def start(**settings):
        table = open_table(on_start_page=True, **settings)
        table.new, table.kept = table.tab.kept_page("start").new, table.tab.kept_page("start").kept
        return table

    return start


def seat_dialog(table, seat, page):
    table.refocus()
    table.click(table.new.cards[seat])
    dialog = table.dialog()
    table.click(dialog.kind.button(["character", "person"].index(page)))
    return dialog


def seat_bot(table, seat, name):
    dialog = seat_dialog(table, seat, "character")
    table.click(dialog.cards[name])


def keep(home, match):
    (home / "matches").mkdir(parents=True, exist_ok=True)
    save_match(home / f"matches/{match.key}.big2", SavedMatch(match))


def test_a_newcomer_deals_with_one_click(start, home):
    table = start()
    assert not table.kept.isVisible()
    assert not table.tab.menu.named["save"].isEnabled()
    assert not list(home.glob("matches/*"))
    table.click(table.new.deal)
    players = table.match.setup.players
    assert [player.level for player in players] == [None, "beginner", "beginner", "casual"]


def test_choices_make_the_match_and_are_found_again(start):
    table = start()
    new = table.new
    table.click(new.seats.button(3))
    QTest.keyClicks(new.rules.box, "Indo")
    seat_bot(table, 1, "kiko")
    dialog = seat_dialog(table, 2, "person")
    QTest.keyClicks(dialog.person.form.name, "Kiko\r")
    assert dialog.complaint.text() == "Another seat is called Kiko."
    dialog.person.form.name.clear()
    table.click(dialog.person.form.portraits["curls"])
    QTest.keyClicks(dialog.person.form.name, " <b>A&B</b> \r")
    table.click(new.length)
    dialog = table.dialog()
    QTest.keyClicks(dialog.ending, "U")
    assert dialog.ending.currentText() == "Until someone has lost"
    QTest.keyClicks(dialog.number, "42\r")
    table.click(new.deal)
    setup = table.match.setup
    assert (setup.rules, setup.rules_name) == (house("indonesia", seats=3), "Indonesia")
    assert (setup.target, table.match.record.number) == (100, 42)
    kiko = CHARACTERS["kiko"].player
    assert setup.players == (
        Player("Player 1", person="owner"),
        kiko,
        Player("<b>A&B</b>", portrait="curls"),
    )
    marked_up = [label for label in table.tab.findChildren(QLabel) if "<b>" in label.text()]
    assert all(label.textFormat().name == "PlainText" for label in marked_up)
    table.window.close()

    again = start()
    assert again.new.setup == setup
    assert (again.new.rules.box.currentText(), again.new.hand_size.value()) == ("Indonesia", 17)
    assert "42" not in again.new.length.text()
    again.click(again.new.seats.button(4))
    assert not again.new.hand_size.isVisible()
    assert again.new.setup.rules == preset("indonesia")
    assert again.new.setup.names[3] == "Luna"


def test_characters_change_places_and_come_back_with_their_seats(start):
    table = start()
    seat_bot(table, 1, "luna")
    seat_bot(table, 2, "ming")
    assert table.new.setup.names == ("You", "Luna", "Ming", "Pip")
    before = table.new.setup
    for seats in (2, 3, 4):
        table.click(table.new.seats.button(seats))
        assert [card.player for card in table.new.cards if card.isVisible()] == [
            *before.players[:seats]
        ]


def test_a_saved_rule_set_fits_any_table_and_says_what_is_left_out(start, home):
    saved = house(seats=2, hand_size=13, dragon=True)
    RuleSets(home).store("Ours", saved)
    table = start()
    new = table.new
    QTest.keyClicks(new.rules.box, "Ours")
    assert (new.setup.rules, new.seats.value()) == (saved, 2)
    table.click(new.hand_size.button(17))
    assert new.setup.rules == house(seats=2)
    assert new.rules.summary.text().endswith("with 17 cards each: The dragon.")
    table.click(new.seats.button(4))
    assert (new.setup.rules_name, new.setup.rules) == ("Ours", house(dragon=True))
    assert "Left out" not in new.rules.summary.text()


def test_enter_continues_the_kept_match_which_waits_behind_the_start_page(start, home):
    match = played_on(Match.start("kept", setup_of(deals=3)), 5)
    keep(home, match)
    table = start(speed="slow")
    assert "Deal 1 of 3. Ana 0, Bo 0" in table.kept.play.accessibleDescription()
    assert table.new.setup.names == ("Ana", "Kiko", "Luna", "Pip")
    table.press("Return")
    assert table.match == match
    table.press("Ctrl+N")
    assert table.new.deal.hasFocus()
    assert table.tab.kept_page("table").controller.is_out_of_sight
    table.click(table.kept.play)
    assert table.match == match


def test_deleting_the_last_match_leads_to_the_start_page(start):
    table = start()
    table.click(table.new.deal)
    table.press("Ctrl+L")
    table.tab.services.store.wait()
    table.click(table.page.section.list.cards[0].buttons["delete"])
    table.tab.services.store.wait()
    table.click(table.page.back)
    assert table.page is table.tab.kept_page("start")
    assert not table.kept.isVisible()


def test_a_bad_file_or_bad_choices_leave_a_usable_start_page(start, tmp_path):
    table = start(new_match={"version": 2, "setup": {"players": 7}})
    (tmp_path / "bad.big2").write_text("{")
    table.window.open_match(tmp_path / "bad.big2")
    table.wait(lambda: table.notices and not table.tab.services.store.loading)
    assert table.page is table.tab.kept_page("start")
    assert table.new.setup.names == ("You", "Pip", "Bao", "Luna")


def test_each_card_gives_the_record_against_its_character(start, home):
    players = (Player("You"), *(CHARACTERS[key].player for key in ("pip", "kiko", "ming")))
    matches = [
        played_on(Match.start(f"k{n}", replace(setup_of(first_deal=n), players=players)))
        for n in range(1, 8)
    ]
    History(home).record(*map(DealReport.of, matches))
    places = [match.record.settlement.places for match in matches]
    ahead, behind = sum(p[0] < p[1] for p in places), sum(p[0] > p[1] for p in places)
    table = start()
    pip, bao = table.new.cards[1:3]
    table.wait(lambda: pip.accessibleDescription().endswith(f" {ahead}–{behind}"))
    assert ("You lead" in pip.accessibleDescription()) == (ahead > behind)
    assert bao.accessibleDescription().endswith("No record yet")


def test_a_character_met_only_in_a_tie_has_a_level_record(start, home):
    players = (Player("You"), *(CHARACTERS[key].player for key in ("pip", "kiko", "ming")))
    setups = (replace(setup_of(first_deal=n), players=players) for n in range(1, 50))
    matches = (played_on(Match.start("tied", setup)) for setup in setups)
    tied = next(match for match in matches if len({*match.record.settlement.places[:2]}) == 1)
    History(home).record(DealReport.of(tied))
    table = start()
    table.wait(lambda: table.new.cards[1].accessibleDescription().endswith("Level at 0–0"))


def test_a_name_can_be_typed_as_soon_as_person_is_clicked(start):
    table = start()
    seat_dialog(table, 1, "person")
    QTest.keyClicks(QApplication.focusWidget(), "Maria\r")
    assert table.new.setup.names[1] == "Maria"


def test_a_scoring_other_than_the_usual_is_spelled_out(start):
    rules = start().new.rules
    assert "Each loser" not in rules.summary.text()
    QTest.keyClicks(rules.box, "Fil")
    assert "Play goes on until one player is left." in rules.summary.text()


def test_the_keyboard_reaches_everything_in_order_and_all_of_it_has_a_name(start, home):
    keep(home, Match.start("kept", setup_of(rules=house(seats=3))))
    table, names = start(), []
    for _ in range(10):
        focused = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
        names.append(focused.object().accessibleName() or focused.text(QAccessible.Text.Name))
        table.press("Tab")
    assert names == [
        *("Continue", "Rules", "House rules…", "Three", "Seat 1: Ana, Person"),
        *("Seat 2: Kiko, Casual", "Seat 3: Luna, Casual", "Deal", "10 deals…", "17 cards"),
    ]
    table.new.cards[1].setFocus()
    table.press("Return")
    table.dialog()
    table.press("Shift+Tab", "Return")
    assert table.new.setup.names[1] == "Bao"


def test_the_smallest_window_holds_the_page_with_room_for_another_row(start, home):
    keep(home, Match.start("kept", setup_of()))
    table = start()
    table.window.resize(1024, 700)
    QApplication.processEvents()
    page, room = table.tab.kept_page("start"), table.window.big2.viewport().size()
    assert page.minimumSizeHint().width() <= room.width()
    assert page.layout().minimumHeightForWidth(room.width()) + 100 <= room.height()
    assert page.rect().contains(table.new.geometry(), proper=True)


@pytest.mark.parametrize("points", [9, 12, 15])
@pytest.mark.parametrize("seats", [3, 4])
def test_the_smallest_window_holds_the_page_even_with_a_large_font(
    start, home, qapp, points, seats
):
    keep(home, Match.start("kept", setup_of(rules=house(seats=seats))))
    usual = qapp.font()
    qapp.setFont(QFont(usual.family(), points))
    try:
        table = start()
        table.window.resize(1024, 700)
        page = table.window.big2
        table.qtbot.waitUntil(
            lambda: page.widget().size() == page.viewport().size() == page.contentsRect().size()
        )
        assert table.kept.isVisible()
    finally:
        qapp.setFont(usual)


def test_the_start_page_loads_neither_numpy_nor_the_table(home):
    keep(home, Match.start("kept", setup_of(None, *["expert"] * 3)))
    program = """
import json, sys
from PySide6.QtWidgets import QApplication
from pokerdesk.models.services import Services
from pokerdesk.storage.folders import data_folder
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.big2.tab import Big2Tab
app = QApplication([])
tab = Big2Tab(services := Services(Settings(data_folder()), data_folder()))
tab.services.store.wait()
tab.grab()
tab.shutdown()
print(json.dumps([*sys.modules]))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    ours = ("ui.big2.play", "models.big2.play.controller")
    heavy = ("numpy", *(f"pokerdesk.{name}" for name in ours))
    assert [name for name in json.loads(done.stdout) if name.startswith(heavy)] == []
