import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QMessageBox, QSlider, QSpinBox

from pokerdesk.big2.key_types import Topic
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.rules import preset, preset_names
from pokerdesk.models.big2.setup.new_matches import remember_setup
from pokerdesk.storage.rule_sets import RuleSets
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.big2.setup.editors import SwitchEditor
from pokerdesk.ui.big2.setup.house_rules import HouseRules
from pokerdesk.ui.big2.setup.length_dialog import LengthDialog
from pokerdesk.ui.shell.preferences import Preferences
from tests.helpers import house, rules_for, setup_of


def click(widget):
    QApplication.processEvents()  # so that a page just shown is laid out
    assert widget.isVisible()
    assert widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def tick(box):
    assert box.isEnabled()
    QTest.keyClick(box, " ")


@pytest.fixture
def shown(qtbot):
    def shown(dialog):
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return shown


def test_house_rules_are_edited_saved_and_explained(open_table):
    table = open_table()
    table.press("Ctrl+N")
    click(table.page.new.rules.edit)
    editor = table.dialog()
    switches = {key: box for key, box in editor.editors.items() if isinstance(box, SwitchEditor)}
    for box in switches.values():
        tick(box)
    for key, keys in (("seats", "Th"), ("scoring", "Ev"), ("last_single", "N")):
        QTest.keyClicks(editor.editors[key], keys)
    editor.editors["suits"].setCurrentIndex(0)
    click(editor.topics.button(Topic.SCORING))
    click(editor.editors["multipliers"].add)
    QTest.keyClicks(editor.name_box, "classic\r")
    assert editor.complaint.text() == "A preset has that name."
    QTest.keyClicks(editor.name_box, " at home\r")
    click(table.page.new.deal)
    expected = house(
        seats=3,
        hand_size=13,
        scoring="settle",
        last_single="not-top",
        suits="cdhs",
        multipliers=[[10, 2], [13, 3], [13, 4]],
        **{key: not getattr(preset(), key) for key in switches},
    )
    assert (table.match.setup.rules_name, table.match.setup.rules) == ("classic at home", expected)
    table.refocus()
    table.press("F2")
    page = table.accessible_text(table.dialog())
    assert "Three players get 13 cards each." in page
    assert "Whoever passes sits out until the next lead." in page
    assert "Flush against flush" not in page


def test_presets_are_told_apart_and_a_remembered_plain_bot_keeps_its_seat(open_table, home):
    remember_setup(settings := Settings(home), setup_of(None, "random", "expert", "casual"))
    table = open_table(on_start_page=True, new_match=settings.new_match)
    new, role = table.page.new, Qt.ItemDataRole.AccessibleDescriptionRole
    notes = {new.rules.box.itemData(row, role) for row in range(new.rules.box.count())}
    assert len(notes - {None}) == len(preset_names())
    click(new.cards[3])
    dialog = table.dialog()
    assert dialog.cards["pip"].hasFocus()
    click(dialog.cards["lola"])
    assert [player.level for player in new.setup.players] == [None, "random", "expert", "master"]


@pytest.mark.parametrize("seed", [5, 11, 12])
def test_every_key_is_shown_under_its_topic_with_an_example_and_kept(shown, seed):
    rules = rules_for(seed)
    editor = shown(HouseRules(rules, "", False, None))
    assert editor.rules == rules
    for topic in Topic:
        click(editor.topics.button(topic))
        visible = [key for key, card in editor.cards.items() if card.example.isVisible()]
        assert visible == [name for name, key in KEYS.items() if key.topic is topic]


def test_rules_that_make_no_difference_are_dimmed(shown):
    editor = shown(HouseRules(preset(), "", False, None))

    def dimmed():
        return [key for key, box in editor.editors.items() if not box.isEnabled()]

    assert dimmed() == ["hand_size"]
    QTest.keyClicks(editor.editors["seats"], "Tw")
    assert (editor.rules, dimmed()) == (house(seats=2), ["dragon", "pass_locks"])
    QTest.keyClicks(editor.editors["scoring"], "Pl")
    assert dimmed()[2:] == ["multipliers", "twos_double", "bombs_double", "finish_doubles"]


def test_rules_that_conflict_are_named_and_cannot_be_used_until_mended(shown):
    rules = house(seats=3, hand_size=13, dragon=True, scoring="places")
    editor = shown(HouseRules(rules, "", False, None))
    QTest.keyClicks(editor.editors["hand_size"], "17")
    assert editor.complaint.text().startswith("“The dragon” and “Cards each” conflict")
    QTest.keyClick(editor.name_box, Qt.Key.Key_Return)
    assert editor.isVisible()
    tick(editor.editors["dragon"])
    assert not editor.complaint.isVisible()
    click(editor.use)
    assert editor.rules == house(seats=3, scoring="places")


def test_a_name_in_use_is_replaced_only_after_asking(open_table, home):
    RuleSets(home).store("<b>Ours", saved := house("classic"))
    table = open_table(on_start_page=True)
    click(table.page.new.rules.edit)
    editor = table.dialog()
    QTest.keyClicks(editor.name_box, "<b>Ours")
    buttons = QMessageBox.StandardButton
    for answer, rules in ((buttons.Cancel, saved), (buttons.Ok, preset())):
        click(editor.use)
        assert table.dialog().textFormat() == Qt.TextFormat.PlainText
        click(table.dialog().button(answer))
        table.tab.services.store.wait()
        assert RuleSets(home).load() == {"<b>Ours": rules}


def test_the_wheel_over_any_field_scrolls_the_page_and_changes_nothing(shown, home):
    editor = shown(HouseRules(house(seats=3), "", False, None))
    click(editor.topics.button(Topic.SCORING))
    settings = Settings(home)
    others = shown(LengthDialog(setup_of(), None, None)), shown(Preferences(settings, None))
    for dialog in (editor, *others):
        fields = dialog.findChildren(QComboBox) + dialog.findChildren(QSpinBox)
        for field in fields + dialog.findChildren(QSlider):
            for step in (-120, 120):
                here, none = QPointF(5, 5), Qt.KeyboardModifier.NoModifier
                state = Qt.MouseButton.NoButton, none, Qt.ScrollPhase.NoScrollPhase, False
                event = QWheelEvent(here, here, QPoint(), QPoint(0, step), *state)
                QApplication.sendEvent(field, event)
                assert not event.isAccepted(), field.accessibleName()
    assert (editor.rules, settings.volume) == (house(seats=3), Settings(home).volume)


def test_every_run_is_in_sight_without_scrolling_its_list(shown):
    editor = shown(HouseRules(preset(), "", False, None))
    click(editor.topics.button(Topic.PLAYS))
    QApplication.processEvents()
    runs = editor.editors["straights"].runs
    assert runs.viewport().rect().contains(runs.visualItemRect(runs.item(runs.count() - 1)))


def test_runs_are_ticked_moved_turned_and_made_equal(shown):
    editor = shown(HouseRules(house(straights=["34567", "45678", "56789"]), "", False, None))
    click(editor.topics.button(Topic.PLAYS))
    straights = editor.editors["straights"]

    def runs():
        return editor.rules.to_json()["straights"]

    click(straights.promote)
    click(straights.turn)
    tick(straights.equal)
    assert runs() == [["45678", "45673"], "56789"]
    straights.runs.setCurrentRow(0)
    tick(straights.runs)
    assert runs() == ["45673", "56789"]
    tick(straights.runs)
    straights.runs.setCurrentRow(2)
    click(straights.demote)
    assert runs() == ["45678", "56789", "45673"]
