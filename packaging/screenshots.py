"""Remakes the pictures in docs/images from the real window. It needs Pillow, and no display."""

import os
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.explain import preset_title
from pokerdesk.big2.match import Match, Player, Setup
from pokerdesk.big2.rules import preset
from pokerdesk.big2.score_pad import Pad
from pokerdesk.bots.characters import CHARACTERS, choose_for
from pokerdesk.bots.levels import choose
from pokerdesk.coach.rating import RatedDeal
from pokerdesk.coach.tour import TABLES
from pokerdesk.models.big2.pad.entry import Answer, blank_entry, deal_of
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.deal_reports import DealReport
from pokerdesk.storage.history import History
from pokerdesk.storage.identities import visitor
from pokerdesk.storage.matches import now
from pokerdesk.storage.progress import Achievements
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.big2.play.play_page import PlayPage
from pokerdesk.ui.big2.review.review_page import ReviewPage
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import AppStyle

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PLAYERS = (Player("You"), *(CHARACTERS[key].player for key in ("luna", "mago", "sol")))
_FILM_WIDTH, _FRAME_MS, _MOST_BYTES = 840, 60, 2_000_000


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


def _is_quick_win(number: int) -> bool:
    """Whether the person wins deal `number` in a few turns, when they play as a casual bot."""
    match = _played(number, lambda match: True)
    while not match.deal.over and len(match.deal.board.history) < 30:
        view = match.deal.view()
        move = choose_for(PLAYERS[view.seat], view, number) if view.seat else choose("casual", view)
        match = match.play(cards_of(move))
    return match.deal.board.winner == 0


def _film_deal(page: PlayPage, path: Path) -> None:
    """Play a deal on `page` as it is filmed, and save the animation at `path`."""
    frames: list[Image.Image] = []
    times: list[float] = []

    def film(milliseconds: int) -> None:
        end = monotonic() + milliseconds / 1000
        while (now := monotonic()) < end:
            shot = page.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
            size, pixels = (shot.width(), shot.height()), bytes(shot.constBits())
            frame = Image.frombytes("RGB", size, pixels, "raw", "RGBX")
            if not frames or frame != frames[-1]:
                frames.append(frame)
                times.append(now)
            _wait(max(_FRAME_MS - round(1000 * (monotonic() - now)), 1))

    controller = page.controller
    controller.load(_played(next(filter(_is_quick_win, range(1, 9999))), lambda match: True))
    film(1200)
    while controller.phase is not Phase.RESULT:
        film(_FRAME_MS)
        if page.hand.view and page.hand.on_turn:
            film(350)
            page.hand.select(cards_of(choose("casual", page.hand.view)))
            film(550)
            page.hand.play(page.hand.raised)
    film(3400)
    size = _FILM_WIDTH, _FILM_WIDTH * page.height() // page.width()
    frames = [frame.resize(size, Image.Resampling.LANCZOS) for frame in frames]
    lasts = [round(1000 * (b - a)) for a, b in pairwise([*times, times[-1] + 2.5])]
    frames[0].save(
        path, save_all=True, append_images=frames[1:], duration=lasts, quality=42, kmax=0
    )
    if path.stat().st_size > _MOST_BYTES:
        raise SystemExit(f"{path} is over {_MOST_BYTES:,} bytes")


def _picture_pad(window: MainWindow) -> None:
    """Picture an evening of five, with its seventh deal entered."""
    tab = window.big2.tab()
    assert tab
    names, faces = ("Ana", "Ben", "Cy", "Dina", "Eli"), ("bob", "curls", "glasses", "flower", "hat")
    people = tuple(map(visitor, names, faces))
    pad = Pad("Family", preset(), preset_title("puso-dos"), people, now())
    left = (0, 3, 11, 8), (4, 0, 6, 2), (4, 0, 5, 2), (3, 1, 0, 7), (7, 7, 2, 0), (5, 0, 2, 9)
    for number, counts in enumerate(left):
        entry = dict(zip(blank_entry(pad), map(Answer, counts), strict=True))
        pad = pad.with_deal(number, deal_of(entry, pad))
    tab.services.pads.start(pad)
    tab.open("scoring", dict(zip(blank_entry(pad), map(Answer, (10, 2, 0, 4)), strict=True)))
    _save(window, "score-pad", lambda: True)


def _picture_progress(window: MainWindow, home: Path) -> None:
    """Picture a made-up month, and its tour. The slow coach rates only the last deals."""
    tab = window.big2.tab()
    assert tab
    services, company = tab.services, [each.player for each in CHARACTERS.values()][:-1]
    rng, reports = Random(1), []
    for number in range(1, 121):
        players = first_setup().players[0], *rng.sample(company, 3)
        match = Match.start(f"{number}", Setup(preset(), "Puso-Dos", players, first_deal=number))
        while not match.deal.over:
            view = match.deal.view()
            bot = players[view.seat] if view.seat else CHARACTERS["tala"].player
            match = match.play(cards_of(choose_for(bot, view, number)))
        reports.append(DealReport.of(match))
    rated = {each.ended: RatedDeal(rng.uniform(0, 5 - n / 40), 9) for n, each in enumerate(reports)}
    stars = {table.id: won for table, won in zip(TABLES, (3, 3, 2, 3, 1), strict=False)}
    services.progress.add(Achievements(rated=dict([*rated.items()][:-2]), stars=stars))
    History(home).record(*reports)
    tab.open("progress")
    services.rater.catch_up()
    services.store.wait()
    _save(window, "progress", lambda: not services.rater.working)
    tab.open("tour")
    _save(window, "tour", lambda: True)


def main(home: Path) -> None:
    """Picture both tabs and four pages, and film a deal, with the data in `home`."""
    settings = Settings(home)
    settings.speed, settings.hands_mode = "instant", "holdem"
    settings.muted = True
    AppStyle(settings)
    window = MainWindow(settings, home)
    window.resize(1120, 740)
    window.show()
    hands, tab = window.hands.tab(), window.big2.tab()
    assert hands and tab
    tab.services.store.wait()
    session = hands.session
    session.write(session.desk.active, "Ah Kh vs Qs Qc")
    session.write(session.desk.active, "Qh 10h 4c")
    _save(window, "hands", lambda: session.analysis)

    table = tab.kept_page("table")
    assert isinstance(table, PlayPage)
    matches = (_played(number, _answers_a_pair) for number in range(1, 999))
    table.controller.load(next(match for match in matches if not match.deal.over))
    window.show_tab("table")
    tab.open("table")
    table.hand.hint()
    _save(window, "table", lambda: table.hand.advice)

    _picture_pad(window)
    tab.open("table")

    settings.speed, settings.side_panel = "normal", False
    window.resize(1024, 700)
    _wait(300)
    _film_deal(table, IMAGES / "deal.webp")

    window.resize(1120, 740)
    settings.speed, settings.colour_scheme = "instant", "dark"
    lead = _played(32, lambda match: len(match.deal.board.history) == 28)
    tab.open("review", _played_on(lead.play(lead.deal.view().hand[:1]), lambda match: False), 0)
    page = tab.currentWidget()
    assert isinstance(page, ReviewPage)
    review = page.review
    while not review.complete:
        _wait(20)
    review.go_to(max(review.verdicts, key=lambda turn: review.verdicts[turn].cost))
    review.show_answer()
    _save(window, "review", lambda: True)

    settings.colour_scheme = "light"
    tab.open("start")
    _picture_progress(window, home)
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        main(Path(folder))
