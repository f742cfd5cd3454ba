import pytest

from pokerdesk.models.table.match_store import MatchStore
from tests.storage.faults import FaultyDisk


@pytest.fixture
def disk():
    with FaultyDisk() as disk:
        yield disk


class Window:
    """A store that has resumed, with what it has told the player and not taken back."""

    def __init__(self, folder):
        self.store, self.notices = MatchStore(folder), []
        self.store.notice.connect(self.notices.append)
        self.store.warnings.withdrawn.connect(self.notices.remove)
        self.do(self.store.resume)

    match = property(lambda self: self.store.current.match)

    def do(self, act, *args):
        act(*args)
        self.store.wait()

    def keep(self, *matches):
        for match in matches:
            self.do(self.store.keep, match, {}, {})

    def listed(self):
        found = []
        self.do(self.store.list_matches, found.extend)
        return found

    def kept(self):
        return [each.file.read().match for each in self.listed()]


@pytest.fixture
def open_window(qapp, home, disk):
    windows = []

    def open_window(folder=home):
        windows.append(Window(folder))
        return windows[-1]

    yield open_window
    disk.resume()
    for window in windows:
        window.store.close()
