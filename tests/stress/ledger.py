"""What the player has played, noted at the table and compared with what the data folder holds."""

import sqlite3
from contextlib import ExitStack, closing
from unittest.mock import patch

from pokerdesk.models.big2.matches.match_store import MatchStore
from pokerdesk.models.big2.play.events import Loaded
from pokerdesk.storage.deal_reports import load_report
from pokerdesk.storage.matches import load_match


def position_of(match):
    return match.key, tuple((each.turns, each.attempt, each.assisted) for each in match.records)


def deal_of(key, record):
    return key, record.number, record.turns


def positions_in(home):
    return {position_of(load_match(path).match) for path in home.glob("matches/*.big2")}


def deals_in(home):
    """The finished deals that are in the history, or wait to go into it."""
    waiting = [load_report(path).match for path in home.glob("unrecorded/*.json")]
    deals = {deal_of(match.key, match.record) for match in waiting}
    if (path := home / "history.sqlite").exists():
        with closing(sqlite3.connect(path)) as db:
            if db.execute("PRAGMA user_version").fetchone()[0]:
                query = (
                    "SELECT key, number, turns FROM deals JOIN matches ON match = matches.id"
                    " WHERE status IN ('played', 'assisted')"
                )
                deals |= set(db.execute(query))
    return deals


class Ledger(ExitStack):
    """While entered, notes each match where it was left, and each finished deal.

    It listens to the controllers. From storage it learns only what the player deleted.
    """

    def __init__(self):
        super().__init__()
        self.matches, self.deals = set(), set()
        """The positions in which matches were left, and the deals that people finished."""
        self.deleted = 0
        self._in_play = {}
        """For each controller whose match is worth keeping, that match."""

    def __enter__(self):
        def delete(store, file, then, real=MatchStore.delete):
            real(store, file, lambda saved: (self._forget(saved), then(saved)))

        def restore(store, file, then, real=MatchStore.restore):
            real(store, file, lambda saved: (saved and self._note(saved.match), then(saved)))

        self.enter_context(patch.multiple(MatchStore, delete=delete, restore=restore))
        return self

    def watch(self, controller):
        loaded = True

        def happened(event):
            nonlocal loaded
            loaded |= isinstance(event, Loaded)

        def changed():
            nonlocal loaded
            match = controller.match
            if loaded:
                self.leave(controller)
                if position_of(match) in self.matches:
                    self.matches.remove(position_of(match))
                    self._in_play[controller] = match
            elif controller in self._in_play or match.begun or match.deal.over:
                self._in_play[controller] = match
                if match.deal.over and match.setup.people:
                    self.deals.add(deal_of(match.key, match.record))
            loaded = False

        controller.happened.connect(happened)
        controller.match_changed.connect(changed)
        changed()

    def leave(self, controller):
        if match := self._in_play.pop(controller, None):
            self._note(match)

    def check(self, home):
        """Call it with every window closed."""
        assert not (lost := self.matches - positions_in(home)), f"lost a match: {lost}"
        assert not (lost := self.deals - deals_in(home)), f"lost a deal: {lost}"
        assert not (bad := list(home.rglob("*.kept-*"))), f"damaged a file: {bad}"

    def _note(self, match):
        self.matches.add(position_of(match))

    def _forget(self, saved):
        if saved:
            self.deleted += 1
            gone = position_of(saved.match)
            self.matches.discard(gone)
            self._in_play = {c: m for c, m in self._in_play.items() if position_of(m) != gone}
