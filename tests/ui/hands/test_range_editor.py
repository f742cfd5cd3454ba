import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from pokerdesk.cards.notation import parse_cards
from pokerdesk.poker.range_notation import parse_range
from pokerdesk.poker.ranges import GRID
from pokerdesk.ui.hands.range_editor import RangeEditor
from pokerdesk.ui.widgets.theme import colours

Key, LEFT, SHIFT = Qt.Key, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
PLACES = {hand.name: (r, c) for r, row in enumerate(GRID) for c, hand in enumerate(row)}


@pytest.fixture
def editor(qtbot):
    editor = RangeEditor()
    editor.heard = []
    editor.changed.connect(lambda: editor.heard.append(str(editor.range())))
    qtbot.addWidget(editor)
    editor.resize(360, 400)
    with qtbot.waitActive(editor):
        editor.show()
    return editor


def index(editor, name):
    return editor.grid.model().index(*PLACES[name])


def box(editor, name):
    return editor.grid.visualRect(index(editor, name))


def stroke(editor, *names, button=LEFT):
    view, points = editor.grid.viewport(), [box(editor, name).center() for name in names]
    QTest.mousePress(view, button, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(view, point)
    QTest.mouseRelease(view, button, pos=points[-1])


def ticked(editor):
    states = {name: index(editor, name).data(Qt.ItemDataRole.CheckStateRole) for name in PLACES}
    return {name: state.value for name, state in states.items() if state.value}


def test_it_fits_a_small_panel_with_suited_hands_above_the_pairs(editor):
    assert (editor.width(), editor.height()) == (360, 400)
    assert editor.grid.viewport().rect().contains(box(editor, "22"))
    assert box(editor, "AKs").y() < box(editor, "KK").y() == box(editor, "AKo").y()


def test_typing_ticks_the_grid_and_is_left_as_typed(editor):
    QTest.keyClicks(editor.entry, "kk+, AsKs")
    editor.set_range(editor.range())
    editor.set_known(parse_cards("2c"))
    assert ticked(editor) == {"AA": 2, "KK": 2, "AKs": 1}
    assert editor.entry.text() == "kk+, AsKs"
    assert editor.status.text() == "13 combinations, 1.0% of all hands"
    assert editor.heard[-1] == "KK+,AsKs"


def test_a_quick_stroke_paints_every_cell_on_its_way_and_is_one_change(editor):
    stroke(editor, "AKs", "A2s")
    stroke(editor, "AA", "TT")
    stroke(editor, "A5s", "A2s")
    stroke(editor, "99", "JJ", button=Qt.MouseButton.RightButton)
    assert editor.heard == ["A2s+", "TT+,A2s+", "TT+,A6s+", "QQ+,A6s+"]
    assert editor.entry.text() == "QQ+,A6s+"


def test_a_partly_chosen_cell_is_partly_filled_and_a_click_fills_it(editor):
    editor.set_range(parse_range("AsKs, AhKh"))
    picture, cell = editor.grid.viewport().grab().toImage(), box(editor, "AKs")
    ends = [picture.pixelColor(x, cell.top() + 3) for x in (cell.left() + 4, cell.right() - 5)]
    assert [end == colours().accent for end in ends] == [True, False]
    stroke(editor, "AKs")
    assert editor.heard == ["AKs"]


def test_the_keyboard_paints_and_erases(editor):
    editor.clear.setFocus()
    QTest.keyClick(editor.clear, Key.Key_Tab)
    assert editor.grid.hasFocus()
    for key in (Key.Key_Right, Key.Key_Space):
        QTest.keyClick(editor.grid, key)
    for _ in range(2):
        QTest.keyClick(editor.grid, Key.Key_Right, SHIFT)
    for key in (Key.Key_Left, Key.Key_Delete, Key.Key_Down, Key.Key_Down, Key.Key_Return):
        QTest.keyClick(editor.grid, key)
    assert editor.heard == ["AKs", "AQs+", "AJs+", "AKs,AJs", "QQ,AKs,AJs"]


def test_bad_text_is_named_and_stays_until_it_is_corrected_or_discarded(editor):
    QTest.keyClicks(editor.entry, "QQ+, AZ")
    assert editor.entry.property("role") != "invalid"
    QTest.keyClick(editor.entry, Key.Key_Return)
    editor.set_known(parse_cards("2c"))
    assert (editor.entry.text(), editor.entry.property("role")) == ("QQ+, AZ", "invalid")
    assert "AZ" in editor.status.text()
    assert str(editor.range()) == "QQ+"
    QTest.keyClick(editor.entry, Key.Key_Backspace)
    QTest.keyClicks(editor.entry, "Ks")
    assert (str(editor.range()), editor.entry.property("role")) == ("QQ+,AKs", "")
    QTest.keyClicks(editor.entry, "!")
    QTest.keyClick(editor.entry, Key.Key_Escape)
    assert (editor.entry.text(), editor.status.text()[:2]) == ("QQ+,AKs", "22")


def test_any_and_clear(editor):
    QTest.mouseClick(editor.any, LEFT)
    assert (editor.entry.text(), len(ticked(editor))) == ("any", 169)
    assert editor.status.text() == "1,326 combinations, 100.0% of all hands"
    QTest.mouseClick(editor.clear, LEFT)
    assert (editor.entry.text(), ticked(editor), editor.heard) == ("", {}, ["any", ""])


def test_known_cards_dim_what_they_empty_and_a_screen_reader_is_told(editor):
    editor.set_range(parse_range("KK+, QsJs"))
    editor.set_known(parse_cards("As Ah Ad Qs"))
    assert {n for n in PLACES if editor.grid.model().cell(index(editor, n)).blocked} == {
        "AA",
        "QJs",
    }
    assert editor.status.text() == "13 combinations, 1.0% of all hands; the known cards leave 6"
    table = QAccessible.queryAccessibleInterface(editor.grid)
    said = {table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())}
    assert "Pocket aces: 6 of 6 combinations chosen; ruled out by the known cards" in said
    assert "Offsuit ace-king: 0 of 12 combinations chosen" in said
