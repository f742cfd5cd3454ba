from PySide6.QtWidgets import QMessageBox

from pokerdesk.models.looks import offered_looks
from pokerdesk.storage.progress import Achievements
from tests.helpers import played_by_seats


def open_map(open_table, monkeypatch):
    monkeypatch.setattr("pokerdesk.models.big2.tour.attempts.any_deal_number", lambda: 5)
    table = open_table(on_start_page=True)
    table.tab.services.rater.shutdown()
    table.click(table.page.tiles.tiles["tour"])
    table.wait(table.page.play.isEnabled)
    return table


def test_a_table_is_played_left_resumed_and_won(open_table, monkeypatch):
    table = open_map(open_table, monkeypatch)
    table.click(table.page.map.buttons["stall"])
    assert (table.page.play.isEnabled(), table.page.play.text()) == (False, "Not reached yet")
    table.press("Left", "Return")
    table.settle()
    table.take_turn("expert")
    begun = table.match
    table.window.close()
    table = open_map(open_table, monkeypatch)
    assert table.page.play.text() == "Continue"
    table.click(table.page.play)
    assert (table.match.records, table.page.side.goal_title.text()) == (
        begun.records,
        "Pip's kitchen",
    )
    while not (match := played_by_seats(table.match, "expert")).over:
        table.tab.services.store.open(match.next_deal())
    table.tab.services.store.open(match)
    ending = table.page.overlays.panel
    table.wait(lambda: ending.stars.won == 3)
    assert ending.title.text() == "Table cleared: Pip's kitchen"
    table.press("Return")
    assert (table.page.table.id, table.page.shelf.places["kitchen"].is_won) == ("stall", True)
    table.click(table.page.back)
    assert table.page.tiles.tiles["tour"].lines == ("Bao's dumpling stall", "★ 3/36")


def test_help_is_asked_about_and_starting_again_leaves_one_try(open_table, monkeypatch):
    table = open_map(open_table, monkeypatch)
    table.click(table.page.play)
    table.settle()
    table.take_turn()
    for answer, assisted in (("Cancel", False), ("Ok", True)):
        table.tab.menu.named["undo"].trigger()
        box = table.dialog()
        assert "one star" in box.text()
        table.click(box.button(getattr(QMessageBox.StandardButton, answer)))
        assert table.match.had_help == assisted == ("one star" in table.page.side.goal.text())
    table.tab.open("tour")
    table.tab.services.store.wait()
    table.click(table.page.again)
    table.tab.services.store.wait()
    assert not table.match.had_help
    assert len(table.tab.services.matches.files(deleted=True)) == 1


def test_a_look_is_offered_once_it_is_won(open_table, monkeypatch):
    table = open_map(open_table, monkeypatch)
    page, settings = table.page, table.settings
    table.click(page.shelf.places["stall"])
    assert not page.reward.use.isVisible()
    assert [*offered_looks(settings, "card_back")] == ["classic", "waves", "lattice", "sunburst"]
    table.tab.services.progress.add(Achievements(stars={"kitchen": 1, "stall": 1}))
    table.click(page.shelf.places["stall"])
    table.click(page.reward.use)
    assert (settings.card_back, settings.looks_won) == ("bamboo", ["bamboo"])
