from dataclasses import replace

from PySide6.QtWidgets import QApplication

from pokerdesk.big2.reckoning import signed
from pokerdesk.models.big2.setup.new_matches import first_setup
from tests.helpers import played_to_end


def press(table, button):
    table.click(button)
    table.tab.services.store.wait()
    return button


def paste(table):
    table.refocus()
    table.press("Ctrl+V")
    table.tab.services.store.wait()
    return table.dialog()


def totals(dialog):
    return dialog.mine.points.text(), dialog.theirs.points.text()


def test_a_challenge_goes_to_a_friend_and_its_reply_comes_back(open_table, tmp_path):
    setup = replace(first_setup(), deals=2, first_deal=3)
    sent, answer = (played_to_end(setup, level) for level in ("casual", "beginner"))
    first, second = signed(sent.totals[0]), signed(answer.totals[0])
    assert first != second
    ana = open_table(sent)
    ana.tab.services.rater.shutdown()
    ana.click(ana.page.overlays.standings.buttons["challenge"])
    press(ana, ana.dialog().copy).window().close()

    ben = open_table(folder=tmp_path / "ben", on_start_page=True)
    press(ben, paste(ben).go)
    assert ben.match.setup == setup
    ben.window.close()
    ben = open_table(folder=tmp_path / "ben")
    ben.tab.services.rater.shutdown()
    assert first in ben.page.side.goal.text()
    assert press(ben, paste(ben).go).text() == "Continue"
    ben.tab.services.store.open(replace(answer, key=ben.match.key))
    assert ben.page.overlays.standings.title.note == f"Your friend scored {first} with these cards."
    ben.click(ben.page.overlays.standings.buttons["comparison"])
    assert totals(ben.dialog()) == (second, first)
    press(ben, ben.dialog().copy).window().close()

    assert press(ana, paste(ana).go).text() == "Compare"
    assert totals(ana.dialog()) == (first, second)


def test_other_text_is_not_shown_unasked_and_a_bad_paste_says_why(open_table):
    table = open_table(on_start_page=True)
    QApplication.clipboard().setText("something private")
    dialog = paste(table)
    assert (dialog.box.toPlainText(), dialog.go.isEnabled()) == ("", False)
    for text, cause in (("[BIG2:1:ABC", "cut short"), ("x" * 1_000_000, "50,000 characters")):
        QApplication.clipboard().setText(text)
        table.press("Ctrl+V", "Return")
        assert cause in dialog.note.text()
        assert dialog.isVisible()
