from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.score_pad import Pad
from pokerdesk.storage.identities import visitor
from pokerdesk.storage.matches import now
from tests.helpers import house


def type_in(keys):
    for key in keys:
        QTest.keyClicks(QApplication.focusWidget(), key)


def totals(table):
    return [column.card.total for column in table.page.form.columns]


def click_row(table, row):
    view = table.page.deals
    middle = view.visualRect(view.model().index(row, 1)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def scoring(open_table, names, **keys):
    table = open_table(on_start_page=True)
    table.tab.services.pads.start(Pad("", house(**keys), "Ours", tuple(map(visitor, names)), now()))
    table.tab.open("scoring")
    return table


def test_an_evening_of_five_is_scored_corrected_restarted_and_settled(open_table):
    table = open_table(on_start_page=True)
    table.click(table.page.tiles.tiles["pad"])
    type_in("Ana, <b>Ben, Cy\r")
    assert table.page.new.seats.value() == 3
    type_in("Di,Eli")
    table.click(table.page.new.start)
    type_in("0\r3\r11\r8\r")
    assert totals(table) == [33, -3, -22, -8, 0]
    form = table.page.form  # Ana now sits out
    for clicked in (form.columns[2].out, *map(form.numbers.get, (4, 1, 2)), form.columns[3].pays):
        table.click(clicked)
    assert "<b>Ben" in table.page.reckoning.toPlainText()
    table.click(table.page.add)
    assert totals(table) == [33, -3, -15, -15, 0]
    type_in("14 0 1 1\r")
    assert table.page.message.text() == "Ana cannot have 14 cards left: a hand has 13 at most."
    click_row(table, 1)
    type_in(" 5\r11\r")
    assert table.page.correcting == 0
    type_in("\r")
    assert (totals(table), form.columns[0].field.text()) == ([35, -5, -15, -15, 0], "14")
    click_row(table, 0)
    table.click(table.page.remove)
    assert totals(table) == [35, -5, -22, -8, 0]
    table.press("Ctrl+Z")
    table.window.close()

    table = open_table(on_start_page=True)
    table.click(table.page.tiles.tiles["pad"])
    table.wait(table.page.open.isVisible)
    table.click(table.page.open)
    table.wait(lambda: table.tab.in_front == "scoring")
    assert totals(table) == [35, -5, -15, -15, 0]
    table.click(table.page.end)
    table.click(table.page.copy_text)
    assert QGuiApplication.clipboard().text().splitlines()[2:] == [
        "1. Ana +35", "2. Eli 0", "3. <b>Ben −5", "4. Cy −15", "4. Di −15", "",
        "Cy pays Ana 15", "Di pays Ana 15", "<b>Ben pays Ana 5",
    ]  # fmt: skip
    table.click(table.page.copy_picture)
    assert QGuiApplication.clipboard().image().width() > table.page.chart.width()
    QGuiApplication.clipboard().clear()


def test_the_pad_asks_only_what_the_rules_count(open_table):
    table = scoring(open_table, "AB", seats=2)
    for keys, typed, asked, expected in (
        ({}, "0tb 5tb\r", "field out pays", [5, -5]),
        (
            {"twos_double": True, "bombs_double": True},
            "0tb 6ttb\r",
            "field out twos big pays",
            [48, -48],
        ),
        ({"finish_doubles": True}, "5b 0b\r", "field out big pays", [-10, 10]),
        ({"scoring": "winner-only"}, "0tt\r", "out twos", [4, 0]),
        ({"scoring": "places"}, "2 1\r", "field", [0, 1]),
    ):
        pads = table.tab.services.pads
        pads.start(Pad("", house(seats=2, **keys), "Ours", pads.pad.people, now()))
        table.tab.open("scoring")
        column, parts = (
            table.page.form.columns[0],
            ("field", "out", "twos", "big", "pays", "sits_out"),
        )
        assert [part for part in parts if getattr(column, part).isVisible()] == asked.split()
        type_in(typed)
        assert totals(table) == expected


def test_people_change_places_and_join_late_and_plays_are_compared(open_table):
    table = scoring(open_table, "ABC", seats=2, bombs=True)
    table.click(table.page.form.columns[0].sits_out)
    type_in("0")
    table.click(table.page.add_person)
    table.dialog()
    type_in("D\r")
    table.refocus()
    type_in(" 4\r")
    assert totals(table) == [0, 4, -4, 0]
    type_in("7")
    table.click(table.page.end)
    table.dialog().reject()
    assert (table.tab.in_front, table.tab.services.pads.pad.ended) == ("scoring", False)
    table.click(table.page.compare)
    desk = table.window.hands.built.session.desk
    assert (table.settings.tab, desk.is_big2, desk.rules.bombs) == ("hands", True, True)


def test_too_many_cards_are_refused_at_once(open_table):
    table = scoring(open_table, "ABCD")
    type_in("14\r")
    assert table.page.message.text() == "A cannot have 14 cards left: a hand has 13 at most."
    type_in("4\r0\r1\r1\r")
    assert totals(table) == [-4, 6, -1, -1]


def test_a_guest_is_renamed_by_a_click_and_keeps_the_total(open_table):
    table = scoring(open_table, "AB", seats=2)
    type_in("0\r4\r")
    table.click(table.page.form.columns[0].card)
    dialog = table.dialog()
    dialog.form.name.selectAll()
    type_in("b\r")
    assert dialog.complaint.text() == "b is on the pad already."
    type_in("o\r")
    assert (table.tab.services.pads.pad.names, totals(table)) == (("bo", "B"), [4, -4])
