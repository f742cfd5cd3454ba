"""Uses the window in each language, at its smallest size."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QScrollArea

from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import preset
from pokerdesk.coach.puzzle_rating import PuzzleTry
from pokerdesk.coach.puzzles import shipped_puzzles
from pokerdesk.coach.rating import Mistake, RatedDeal
from pokerdesk.coach.tour import TABLES
from pokerdesk.models.big2.challenges.challenges import challenge_of, message
from pokerdesk.models.big2.setup.new_matches import first_setup, with_rules
from pokerdesk.models.day_clock import today
from pokerdesk.models.hands.desk import BIG2_PLAYS
from pokerdesk.models.picker import BOARD
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, OMAHA, THREE_CARDS
from pokerdesk.storage.identities import rules_title
from pokerdesk.storage.progress import Achievements, DayResult
from pokerdesk.storage.settings import Settings
from pokerdesk.storage.setups import setup_to_json
from pokerdesk.text import LANGUAGES, tr
from pokerdesk.ui.shell.language import has_font
from pokerdesk.ui.shell.lazy_tab import LazyTab
from pokerdesk.ui.shell.preferences import Preferences
from pokerdesk.ui.shell.window import SMALLEST
from pokerdesk.ui.widgets.rules_box import RulesBox
from pokerdesk.ui.widgets.segmented import Segmented
from tests.helpers import house, played_by_seats, played_out, played_to_end, request_for

HANDS = [
    (THREE_CARDS, "Ah 2c 3d"),
    (FIVE_CARDS, "Ah Ad Kc Ks 3d vs As Ac Kd Kh 2d"),
    (HOLDEM, "Ah Kh vs Qs Qc vs Js Ts"),
    (OMAHA, " vs ".join(f"{rank}c {rank}d {rank}h {rank}s" for rank in "23456789T")),
    (BIG2_PLAYS, "3h 5h 7h 9h Kh vs 4s 6s 8s Ts As"),
]


def dialog_pages(table, name, opener):
    """Open a dialog with `opener`, and yield each of its pages."""
    opener()
    dialog = [each for each in table.window.findChildren(QDialog) if each.isVisible()][-1]
    if dialog.width() >= 0.85 * dialog.screen().size().width():  # the tests' screen is narrow
        dialog.resize(0.88 * SMALLEST.width(), dialog.height())
    above = [each for each in dialog.findChildren(Segmented) if each.parent() is dialog]
    for number, page in enumerate(above[0].findChildren(QAbstractButton) if above else [None]):
        if page:
            page.click()
        yield f"{name} {number + 1}", dialog
    dialog.close()


def progress_sections(table):
    table.tab.open("progress")
    for name in ("overview", "deals", "matches"):
        table.page.sections.button(name).click()
        for _ in range(2):  # the people, and then their deals
            table.tab.services.store.wait()
        yield f"progress: {name}", table.window
    table.tab.back()


def a_month_of_progress():
    puzzles = [*shipped_puzzles()][:20]
    return Achievements(
        mistakes={each.key: Mistake(each, 9.5) for each in puzzles},
        rated=dict.fromkeys(range(100), RatedDeal(1.5, 9)),
        tries={n: PuzzleTry(each.key, True, 1500) for n, each in enumerate(puzzles)},
        stars={table.id: 2 for table in TABLES[:-2]},
    )


def tour_and_challenges(table):
    tab, services = table.tab, table.tab.services
    tab.open("tour")
    for name, button in table.page.map.buttons.items():
        button.click()
        yield f"tour {name}", table.window
    match = played_to_end(TABLES[1].setup(Player(tr("You")), 7, "House"))
    tab.start_match(match.setup, TABLES[1].id)
    services.store.keep_pars((20, 20, 20))
    services.store.open(replace(match, key=table.match.key).assist())
    yield "tour ending", table.window
    yield from dialog_pages(table, "challenge", tab.openers["challenge"])
    challenge = challenge_of(match, 0)
    QApplication.clipboard().setText(message(challenge))
    yield from dialog_pages(table, "paste", tab.openers["paste"])
    tab.start_match(match.setup, rival=challenge.sender._replace(name="W" * 24))
    services.store.open(replace(match, key=table.match.key))
    yield "standings", table.window
    yield from dialog_pages(table, "comparison", tab.openers["comparison"])
    yield from dialog_pages(table, "preferences", table.window.menus.preferences.trigger)


def screens(table):
    """Go through the app, yielding the name and the window of each screen."""
    window, tab, menus = table.window, table.tab, table.window.menus
    new = tab.kept_page("start").new
    yield "start page", window
    new.seats.button(3).click()
    yield "start page for three", window
    new.seats.button(4).click()
    for name, opener in {
        "preferences": menus.preferences.trigger,
        "how to play": menus.how_to_play.trigger,
        "shortcuts": menus.shortcuts.trigger,
        "about": menus.about.trigger,
        "house rules": new.rules._edit,
        "seat": new.cards[1].click,
        "length": new.length.click,
    }.items():
        yield from dialog_pages(table, name, opener)
    for name in ("lessons", "puzzles", "analysis"):
        tab.open(name)
        yield name, window
    yield from progress_sections(table)
    tab.open("lessons")
    table.page.listing.buttons[-1].click()
    yield "advanced lesson", window
    tab.services.progress.add(Achievements(days={today(): DayResult(2, -14, 25)}))
    yield from dialog_pages(table, "today", lambda: tab.open("today"))
    tab.start_match(replace(first_setup(), first_deal=7, deals=1))
    tab.services.store.wait()
    table.settle()
    yield "table", window
    table.page.hand.hint()
    table.wait(lambda: table.page.hand.advice)
    yield "hint", window
    tab.services.store.open(played_by_seats(table.match))
    yield "result", window
    yield from dialog_pages(table, "rules", tab.menu.named["rules"].trigger)
    tab.services.progress.add(a_month_of_progress())
    yield from progress_sections(table)
    tab.open("review", table.match, 0)
    yield "review", window
    yield from tour_and_challenges(table)
    window.show_tab("hands")
    yield "hands", window
    yield from dialog_pages(table, "rankings", menus.rankings.trigger)
    yield from dialog_pages(table, "quiz", menus.quiz.trigger)
    hands = window.hands.tab()
    session = hands.session
    for game, cards in HANDS:
        session.set_game(game)
        session.clear()
        assert session.write(session.desk.hands[0], cards)
        assert not game.shared or session.write(BOARD, "Qh Jh Kd")
        table.wait(lambda: session.analysis or session.desk.game is BIG2_PLAYS)
        yield f"hands {game.name}", window


def clipped(window):
    """The text that has too little room in `window`, and whether a tab has to scroll."""
    for _ in range(3):  # each layout asks its parent's
        QApplication.processEvents()
    for widget in window.findChildren(QLabel) + window.findChildren(QAbstractButton):
        paints_itself = "paintEvent" in vars(type(widget))
        if widget.isVisible() and widget.window() is window and widget.text() and not paints_itself:
            if isinstance(widget, QLabel) and widget.wordWrap():
                fits = widget.heightForWidth(widget.width()) <= widget.height()
            else:
                fits = widget.sizeHint().width() <= widget.width()
            if not fits:
                yield widget.text()
    for box in window.findChildren(RulesBox):
        room = box.width() - box.minimumSizeHint().height() - 10  # less its padding and arrow
        if box.isVisible() and box.fontMetrics().horizontalAdvance(box.currentText()) > room:
            yield box.currentText()
    for area in window.findChildren(QScrollArea):
        down = area.verticalScrollBar().maximum() and isinstance(area, LazyTab)
        if area.isVisible() and (down or area.horizontalScrollBar().maximum()):
            yield "(it scrolls)"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_label_or_button_is_clipped(quick_search, speak, dress, open_table, language):
    if not has_font(language):
        pytest.skip("no Chinese font is installed")
    speak(language)
    dress()
    table = open_table(on_start_page=True, language=language)
    table.window.resize(SMALLEST)
    assert [(name, text) for name, window in screens(table) for text in clipped(window)] == []


def stored(folder):
    """What `folder` holds, less the times and the random keys."""
    texts = [path.read_text("utf-8") for path in sorted(folder.glob("matches/*.big2"))]
    texts.append(json.dumps(Settings(folder).new_match["setup"] | {"first_deal": 0}))
    with closing(sqlite3.connect(folder / "history.sqlite")) as history:
        texts += history.iterdump()
    return re.sub(r"[0-9a-f]{16}|\d{4}-\d\d-\d\dT[^\"]*|\d+\.\d+(e\+\d+)?", "", "\n".join(texts))


def test_a_match_is_stored_alike_in_every_language(speak, open_table, tmp_path, monkeypatch):
    monkeypatch.setattr("pokerdesk.ui.shell.language._installed_fonts", lambda _: ["Any"])
    kept = {}
    for language in LANGUAGES:
        speak(language)
        table = open_table(folder=tmp_path / language, on_start_page=True)
        panel, rules = (
            table.tab.kept_page("start").new,
            house("taiwan", seats=2, hand_size=13, dragon=True),
        )
        panel.show_setup(replace(with_rules(first_setup(), rules_title(rules), rules), deals=1))
        panel._first_deal = 7
        table.click(panel.deal)
        table.tab.services.store.wait()
        table.tab.services.store.open(played_by_seats(table.match))
        table.window.close()
        kept[language] = stored(tmp_path / language)
    assert '"person": "owner"' in kept["en"]
    assert 'INSERT INTO "results"' in kept["en"]
    assert kept == dict.fromkeys(LANGUAGES, kept["en"])


def test_the_title_of_changed_rules_is_not_stored_once_they_are_a_preset_again(speak):
    speak("fil")
    title = rules_title(house(dragon=True))
    assert setup_to_json(with_rules(first_setup(), title, preset()))["rules_name"] is None


@pytest.mark.parametrize("command", [["engine"], ["classify", "--json", "黑桃A紅心A梅花3"]])
def test_programs_get_the_same_answers_in_every_language(home, command):
    def answer(language):
        settings = Settings(home)
        settings.language = language
        settings.flush()
        return subprocess.run(
            [sys.executable, "-m", "pokerdesk", *command],
            input=f"{json.dumps(request_for(played_out(0), 'casual'))}\nnonsense\n".encode(),
            env=os.environ | {"LANGUAGE": language, "LC_ALL": f"{language}.UTF-8"},
            capture_output=True,
        ).stdout

    english = answer("en")
    assert english.startswith((b"{", b"["))
    assert answer("zh_TW") == english


def test_choosing_a_language_offers_a_restart(open_table):
    table = open_table(on_start_page=True)
    table.window.menus.preferences.trigger()
    row = table.window.findChild(Preferences).language
    row.box.setCurrentIndex(row.box.findData("fil"))
    table.click(row.restart)
    assert (table.window.wants_restart, table.window.isVisible()) == (True, False)
