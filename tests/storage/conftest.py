import pytest

from pokerdesk.models.services import Services
from pokerdesk.storage.settings import Settings
from tests.storage.faults import FaultyDisk


@pytest.fixture
def disk():
    with FaultyDisk() as disk:
        yield disk


class Window:
    """A store that has resumed, with what it has told the player and not taken back."""

    def __init__(self, folder):
        self.services = Services(Settings(folder / "no settings"), folder)
        self.store, self.rule_sets, self.notices = self.services.store, self.services.rule_sets, []
        self.services.notice.connect(self.notices.append)
        self.services.notice_withdrawn.connect(self.notices.remove)
        self.rule_sets.refresh()
        self.do(self.store.resume)

    match = property(lambda self: self.store.current.match)

    def do(self, act, *args):
        act(*args)
        self.store.wait()

    def keep(self, *matches):
        for match in matches:
            self.do(self.store.keep, match, {}, {})

    def listed(self, deleted=False):
        found = []
        self.do(self.store.list_matches, found.extend)
        return [each for each in found if each.file.deleted == deleted]

    def kept(self, deleted=False):
        return [each.file.read().match for each in self.listed(deleted)]


@pytest.fixture
def open_window(qapp, home, disk):
    windows = []

    def open_window(folder=home):
        windows.append(Window(folder))
        return windows[-1]

    yield open_window
    disk.resume()
    for window in windows:
        window.services.close()
