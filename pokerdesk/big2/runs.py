"""Big 2's order of ranks, and the runs of five that a rule set may count as straights."""

from pokerdesk.cards import Rank

RANKS = (*list(Rank)[1:], Rank.TWO)
"""Big 2's ranks, low to high."""

_CIRCLE = "".join(rank.letter for rank in RANKS)
RUNS = tuple((_CIRCLE * 2)[start : start + 5] for start in range(len(RANKS)))
"""Every five ranks in a row, those that wrap included."""
PLAIN_RUNS = RUNS[:8]
"""The runs without a 2, from 34567 to TJQKA."""


def run_name(run: str) -> str:
    """Return a run as people read it.

    >>> run_name("6789T")
    '6-7-8-9-10'
    """
    return "-".join(run).replace("T", "10")
