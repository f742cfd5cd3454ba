"""Every duration at the table, for each speed setting."""

from typing import NamedTuple


class Pace(NamedTuple):
    """Durations in milliseconds."""

    nudge: int
    """Raising or sorting cards."""
    flight: int
    """A card crossing the table."""
    dealing: int
    """From the first card dealt to the last."""
    pause: int
    """Before an automatic move, once the cards are at rest."""
    result: int
    """How long a table with nobody at it shows a deal's result."""
    moment: int
    """The shortest flourish, for a trick won; the others last multiples of it."""


PACES = {
    "slow": Pace(140, 420, 1100, 1200, 5000, 900),
    "normal": Pace(110, 280, 700, 600, 3500, 750),
    "fast": Pace(80, 170, 350, 200, 1500, 550),
    "instant": Pace(0, 0, 0, 0, 0, 0),
}
REMARK_MS = 2800
"""How long a character's remark stays, at any speed."""
COACH_WAIT_MS = 100
"""How long the table has waited for a person when the coach begins to think ahead."""
