import pytest

from pokerdesk.bots.search import search
from pokerdesk.coach import analysis


@pytest.fixture
def fewer_guesses(monkeypatch):
    monkeypatch.setattr(search, "_GUESSES", dict.fromkeys((2, 3, 4), (32, 16)))
    monkeypatch.setattr(search, "_LAPS", dict.fromkeys((2, 3, 4), 3))
    analysis.forget()
    yield
    analysis.forget()
