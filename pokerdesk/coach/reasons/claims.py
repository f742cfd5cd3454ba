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
    OTHER_LETS_OUT = auto()
    BLOCKS = auto()
    RISKS_LAST_CARD = auto()
    LAST_CARD_IS_LOW = auto()
    LOWERS_PENALTY = auto()
    LOWERS_MULTIPLIER = auto()
    STILL_MULTIPLIED = auto()
    SHEDS_TWO = auto()
    LEADS_TO_SHED = auto()
    LEADS_LOW_TO_SHED = auto()
    WAITS_TO_SHED = auto()
    NOT_WORTH_SAVING = auto()
    OTHER_BREAKS = auto()
    OTHER_BREAKS_FOUR = auto()
    LOWEST_BREAKS = auto()
    FEWER_PLAYS = auto()
    BETTER_SPARES = auto()
    UNBEATABLE = auto()
    LIKELY_LEADS = auto()
    FEW_BEAT = auto()
    GOES_OUT_IF_IT_HOLDS = auto()
    DRAWS_OUT = auto()
    KEEPS_HIGHER = auto()
    HARDER_TO_BEAT = auto()
    SHUTS_OUT = auto()
    SAVES = auto()
    WAITS_FOR_HIGHER = auto()
    CAN_WAIT = auto()
    KEEPS_HIGH_SINGLES = auto()
    OTHER_LIKELY_BEATEN = auto()
    OPENS = auto()
    LEAD_COMES_BACK = auto()
    LOWEST_GOES_LAST = auto()
    SHEDS_LOW = auto()
    SHEDS_MORE = auto()
    SHEDS_LOOSE = auto()
    SHEDS_SPARE = auto()
    FIVE_NOT_WORTH_KEEPING = auto()
    CHEAPER = auto()
    CHEAPEST = auto()
    ONLY_MOVE = auto()
    SCORES_MORE = auto()


_THEMES = {
    Theme.FORCED_WIN: (Claim.GOES_OUT, Claim.FORCES_WIN),
    Theme.LAST_CARDS: (
        Claim.OTHER_FEEDS,
        Claim.OTHER_FEEDS_LOWER,
        Claim.OTHER_LETS_OUT,
        Claim.BLOCKS,
        Claim.RISKS_LAST_CARD,
        Claim.LAST_CARD_IS_LOW,
    ),
    Theme.CUT_LOSSES: (
        Claim.LOWERS_PENALTY,
        Claim.LOWERS_MULTIPLIER,
        Claim.STILL_MULTIPLIED,
        Claim.SHEDS_TWO,
        Claim.LEADS_TO_SHED,
        Claim.LEADS_LOW_TO_SHED,
        Claim.WAITS_TO_SHED,
        Claim.NOT_WORTH_SAVING,
    ),
    Theme.KEEP_TOGETHER: (
        Claim.OTHER_BREAKS,
        Claim.OTHER_BREAKS_FOUR,
        Claim.LOWEST_BREAKS,
        Claim.FEWER_PLAYS,
        Claim.BETTER_SPARES,
    ),
    Theme.TAKE_LEAD: (
        Claim.UNBEATABLE,
        Claim.LIKELY_LEADS,
        Claim.FEW_BEAT,
        Claim.GOES_OUT_IF_IT_HOLDS,
        Claim.DRAWS_OUT,
        Claim.KEEPS_HIGHER,
        Claim.HARDER_TO_BEAT,
        Claim.SHUTS_OUT,
    ),
    Theme.SAVE_HIGH: (
        Claim.SAVES,
        Claim.WAITS_FOR_HIGHER,
        Claim.CAN_WAIT,
        Claim.KEEPS_HIGH_SINGLES,
        Claim.OTHER_LIKELY_BEATEN,
    ),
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
