"""Counts of outcomes, and their formatting. The counting, which needs NumPy, is in `odds`."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt

from pokerdesk.poker.category import Category
from pokerdesk.text import tr


@dataclass(frozen=True, slots=True)
class Chances:
    """The number of ways for one hand to end in each category, best first."""

    counts: Mapping[Category, int]
    exact: bool = True
    """Whether every way was counted, rather than a sample of them."""

    @property
    def total(self) -> int:
        """The number of ways to fill the hand."""
        return sum(self.counts.values())

    @property
    def margin(self) -> float:
        """For a sample, the largest half-width of a category's 95% interval; else 0."""
        shares = [count / self.total for count in self.counts.values()]
        return 0 if self.exact else margin_of(max(p * (1 - p) for p in shares), self.total)


@dataclass(frozen=True, slots=True)
class Percentile:
    """Where a hand of `size` cards stands among others."""

    size: int
    beaten: int
    rivals: int
    """How many hands it was set against, of which it has `beaten` some."""
    alike: int
    total: int
    """How many hands of its size there are, of which those `alike` are in its category."""


def margin_of(variance: float, sampled: float) -> float:
    """Return the half-width of the 95% interval of the mean of `sampled` values of `variance`."""
    return 1.96 * sqrt(variance / sampled)


def percent(count: float, total: float) -> str:
    """Return `count` of `total` as a percentage, with more digits rather than a false 0% or 100%.

    >>> percent(1, 3), percent(4, 2_598_960)
    ('33.33%', '0.00015%')
    """
    if count in (0, total):
        return tr("{number}%").format(number=int(100 * count // total))
    share = 100 * count / total
    digits = 2
    while min(share, 100 - share) < 10 ** (1 - digits):
        digits += 1
    return tr("{number}%").format(number=f"{share:.{digits}f}")


def one_in(count: int, total: int) -> str:
    """Return the N of "1 in N" for `count` of `total`, where `count` is above zero.

    >>> one_in(3_744, 2_598_960)
    '694'
    """
    times = total / count
    return f"{times:,.0f}" if times >= 10 else f"{times:.1f}".removesuffix(".0")
