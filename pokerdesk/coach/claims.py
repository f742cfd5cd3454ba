"""The kinds of reason that the coach gives, and the theme that each belongs to."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pokerdesk.big2.plays import Play
from pokerdesk.coach.themes import Theme


class Claim(Enum):
    """What a fact says of the better move, or of the other."""

    GOES_OUT = auto()
    FORCES_WIN = auto()
    OTHER_FEEDS = auto()
    OTHER_FEEDS_LOWER = auto()
    PUTS_RISK_OFF = auto()
    OTHER_LETS_OUT = auto()
    BLOCKS = auto()
    LOWERS_PENALTY = auto()
    OTHER_BREAKS = auto()
    FEWER_PLAYS = auto()
    BETTER_SPARES = auto()
    UNBEATABLE = auto()
    LIKELY_LEADS = auto()
    WAITED = auto()
    DRAWS_OUT = auto()
    LEAD_COMES_BACK = auto()
    SAVES = auto()
    SPLITS_HIGH_PAIR = auto()
    KEEPS_HIGH_SINGLES = auto()
    SHEDS_LOOSE = auto()
    SHEDS_SPARE = auto()
    SHEDS_LOW = auto()
    LOWEST_GOES_LAST = auto()
    SHEDS_MORE = auto()
    HARDER_TO_BEAT = auto()
    KEEPS_FOR_LATER = auto()
    LOWERS_MULTIPLIER = auto()
    STILL_MULTIPLIED = auto()
    SHEDS_TWO = auto()
    NOT_WORTH_SAVING = auto()
    FEW_BEAT = auto()
    OTHER_LIKELY_BEATEN = auto()
    CHEAPER = auto()
    MAY_LEAD = auto()
    OTHER_STRANDS = auto()
    FOLLOWS = auto()
    SHEDS_SEVERAL = auto()
    USES_LEAD = auto()
    ONLY_MOVE = auto()
    SCORES_MORE = auto()


MINOR_CLAIMS = {
    Claim.LOWERS_MULTIPLIER,
    Claim.STILL_MULTIPLIED,
    Claim.SHEDS_TWO,
    Claim.NOT_WORTH_SAVING,
    Claim.FEW_BEAT,
    Claim.OTHER_LIKELY_BEATEN,
    Claim.CHEAPER,
    Claim.MAY_LEAD,
    Claim.OTHER_STRANDS,
    Claim.FOLLOWS,
    Claim.SHEDS_SEVERAL,
    Claim.USES_LEAD,
}
"""These hold for many moves alike, so they lead a reason only if nothing else can."""

_THEMES = {
    Theme.FORCED_WIN: (Claim.GOES_OUT, Claim.FORCES_WIN),
    Theme.LAST_CARDS: (
        Claim.OTHER_FEEDS,
        Claim.OTHER_FEEDS_LOWER,
        Claim.OTHER_LETS_OUT,
        Claim.BLOCKS,
    ),
    Theme.CUT_LOSSES: (
        Claim.LOWERS_PENALTY,
        Claim.LOWERS_MULTIPLIER,
        Claim.STILL_MULTIPLIED,
        Claim.SHEDS_TWO,
        Claim.NOT_WORTH_SAVING,
    ),
    Theme.KEEP_TOGETHER: (Claim.OTHER_BREAKS, Claim.FEWER_PLAYS, Claim.BETTER_SPARES),
    Theme.TAKE_LEAD: (
        Claim.UNBEATABLE,
        Claim.LIKELY_LEADS,
        Claim.WAITED,
        Claim.DRAWS_OUT,
        Claim.SPLITS_HIGH_PAIR,
        Claim.HARDER_TO_BEAT,
        Claim.FEW_BEAT,
    ),
    Theme.SAVE_HIGH: (Claim.SAVES, Claim.KEEPS_HIGH_SINGLES, Claim.OTHER_LIKELY_BEATEN),
}


class Fact(NamedTuple):
    """A claim as a sentence, with the play and the numbers that it speaks of."""

    claim: Claim
    text: str
    play: Play | None = None
    numbers: tuple[int, ...] = ()


def theme_of(facts: Sequence[Fact]) -> Theme:
    """Return the theme of the first of `facts`, which is the most important."""
    first = facts[0].claim if facts else None
    return next((theme for theme, claims in _THEMES.items() if first in claims), Theme.ORDER)
