import pytest


@pytest.fixture(autouse=True)
def brief_coach(quick_search):
    """The coach thinks ahead at every table, but what it finds is not tested here."""
