from PySide6.QtTest import QTest

from pokerdesk.storage.identities import player_id
from pokerdesk.ui.big2.setup.person_page import GUEST


def choose(table, words):
    menu = table.page.profile.menu
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == words).trigger()


def test_a_second_person_gets_a_profile_and_the_first_keeps_their_match(open_table):
    table = open_table()
    first = table.match.key
    table.tab.open("start")
    page = table.page
    choose(table, "Name and portrait…")
    QTest.keyClicks(table.dialog().form.name, "Ben\r")
    choose(table, "New profile…")
    dialog = table.dialog()
    QTest.keyClicks(dialog.form.name, "ben\r")
    assert dialog.complaint.text() == "There is already a profile called ben."
    QTest.keyClicks(dialog.form.name, "ita\r")
    table.tab.services.store.wait()
    assert (page.setup.names[0], page.kept.isVisible()) == ("benita", False)
    choose(table, "Switch to Ben")
    assert (page.setup.names[0], player_id(page.setup.players[0])) == ("Ben", "owner")
    table.refocus()
    table.click(page.kept.play)
    assert (table.match.key, table.match.setup.names[0]) == (first, "Ben")


def test_a_shared_screen_seats_profiles_and_guests(open_table):
    table = open_table(on_start_page=True)
    profiles, new = table.tab.services.profiles, table.page.new
    profiles.add("Ana")
    table.click(new.cards[1])
    table.click(table.dialog().kind.button(1))
    table.click(table.dialog().person.others["Ana"])
    table.click(new.cards[2])
    dialog = table.dialog()
    table.click(dialog.kind.button(1))
    table.click(dialog.person.kind.button(GUEST))
    QTest.keyClicks(dialog.person.form.name, "Cy\r")
    assert new.setup.names[:3] == ("Player 1", "Ana", "Cy")
    assert [*map(player_id, new.setup.players[:3])] == ["owner", "name:ana", "visitor:name:cy"]
    assert [profile.title for profile in profiles.all] == ["You", "Ana"]
