"""Keeps the match and the statistics on disk as play goes on."""

from collections.abc import Callable
from pathlib import Path
from secrets import randbelow, token_hex

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.big2.explain import preset_title
from pokerdesk.big2.match import Match, Player, Setup
from pokerdesk.big2.rules import preset
from pokerdesk.storage.autosave import Autosave
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.history import History
from pokerdesk.storage.matches import Orders, Saved
from pokerdesk.text import tr

BOT_NAMES = ("Sol", "Luna", "Mago", "Tala")


def any_deal_number() -> int:
    """Return a deal number at random, short enough to tell a friend."""
    return 1 + randbelow(999_999)


def new_match(setup: Setup) -> Match:
    """Return a fresh match of `setup`, with a key of its own."""
    return Match.start(token_hex(8), setup)


def first_setup() -> Setup:
    """Return the match that a newcomer is dealt: one person and three casual bots."""
    players = (Player(tr("You")), *(Player(name, "casual") for name in BOT_NAMES[1:]))
    return Setup(preset(), preset_title(preset().preset), players, first_deal=any_deal_number())


class Keeper(QObject):
    """One window's storage in `folder`. A failing disk is reported once, and never stops play."""

    problem = Signal(str)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = History(folder)
        self._autosave = Autosave(folder)
        self.newcomer = False
        """Whether `resume` found no match."""
        self._failing: set[str] = set()

    def resume(self) -> Saved:
        """Return the match that was kept, or else a first one."""
        try:
            saved = self._autosave.load()
        except StorageError as error:
            self._report(str(error))
            saved = None
        if saved and saved.match.deal.over:  # in case the last run died before recording it
            self.record(saved.match)
        self.newcomer = saved is None
        return saved or Saved(new_match(first_setup()), {})

    def advance(self, match: Match, orders: Orders) -> None:
        """Keep `match` and its players' `orders`, and record its deal if that has ended."""
        self.save(match, orders)
        if match.deal.over:
            self.record(match)

    def keep_previous(self, match: Match) -> bool:
        """Keep a copy of `match`, about to be replaced, if it holds any play; return whether."""
        if played := match.begun or len(match.records) > 1 or match.deal.over:
            self._try("match", lambda: self._autosave.keep_previous(match))
        return played and "match" not in self._failing

    def save(self, match: Match, orders: Orders) -> None:
        """Keep `match` and its players' `orders`."""
        self._try("match", lambda: self._autosave.save(match, orders))

    def record_review(self, match: Match, seat: int, lost: float) -> None:
        """Add to the statistics that `seat` `lost` points in the latest deal of `match`."""
        self._try("history", lambda: self.history.record_review(match, seat, lost))

    def release(self) -> None:
        """Let another window take the match up."""
        self._autosave.release()

    def record(self, match: Match) -> None:
        """Add the latest deal of `match`, finished or abandoned, to the statistics."""
        self._try("history", lambda: self.history.record(match))

    def _try(self, what: str, write: Callable[[], None]) -> None:
        try:
            write()
        except StorageError as error:
            if not self._failing:
                self._report(tr("{problem} Play goes on.").format(problem=error))
            self._failing.add(what)
        else:
            self._failing.discard(what)

    def _report(self, message: str) -> None:
        # From the event loop, so that a problem found at the start finds its listeners connected.
        QTimer.singleShot(0, self, lambda: self.problem.emit(message))
