"""Remakes the pictures in docs/images from the real window. It needs no display."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import Match, Player, Setup
from pokerdesk.big2.rules import preset
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.bots.levels import choose
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.table.review.page import ReviewPage
from pokerdesk.ui.theme import Theme
from pokerdesk.ui.window import MainWindow

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PLAYERS = (Player("You"), *(CHARACTERS[key].player for key in ("luna", "mago", "sol")))


def _played(number: int, stop: Callable[[Match], object]) -> Match:
    match = Match.start("pictured", Setup(preset(), "Puso-Dos", PLAYERS, first_deal=number))
    return _played_on(match, stop)


def _played_on(match: Match, stop: Callable[[Match], object]) -> Match:
    while not (match.deal.over or stop(match)):
        match = match.play(cards_of(choose("casual", match.deal.view())))
    return match


def _answers_a_pair(match: Match) -> bool:
    view = match.deal.view()
    to_beat = view.board.to_beat
    later = len(view.board.leads) > 1 and to_beat and len(to_beat.cards) == 2
    return bool(view.seat == 0 and later and len(view.hand) > 10 and choose("expert", view))


def _wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _save(window: MainWindow, name: str, ready: Callable[[], object]) -> None:
    while not ready():
        _wait(20)
    _wait(300)
    window.grab().save(str(IMAGES / f"{name}.png"))


def main(home: Path) -> None:
    """Picture both tabs and a review, keeping the app's data in `home`."""
    settings = Settings(home)
    settings.speed, settings.hand_size, settings.compare = "instant", 7, True
    Theme(settings)
    window = MainWindow(settings, home)
    window.resize(1120, 740)
    window.show()
    hands, tab = window.hands.tab(), window.table.tab()
    assert hands and tab
    tab.store.wait()
    session = hands.session
    session.write(session.desk.active, "Ah Kh vs Qs Qc")
    session.write(session.desk.active, "Qh 10h 4c")
    _save(window, "hands", lambda: session.analysis)

    matches = (_played(number, _answers_a_pair) for number in range(1, 999))
    tab.controller.load(next(match for match in matches if not match.deal.over))
    window.show_tab("table")
    tab.show_table()
    tab.table.hand.hint()
    _save(window, "table", lambda: tab.table.hand.advice)

    settings.colour_scheme = "dark"
    lead = _played(32, lambda match: len(match.deal.board.history) == 28)
    tab.review(_played_on(lead.play(lead.deal.view().hand[:1]), lambda match: False), 0)
    page = tab.currentWidget()
    assert isinstance(page, ReviewPage)
    review = page.review
    while not review.complete:
        _wait(20)
    review.go_to(max(review.verdicts, key=lambda turn: review.verdicts[turn].cost))
    review.show_answer()
    _save(window, "review", lambda: True)
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        main(Path(folder))
