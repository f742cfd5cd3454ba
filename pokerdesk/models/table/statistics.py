"""One person's results, summed up for the statistics page."""

from collections.abc import Sequence
from itertools import accumulate
from statistics import fmean
from time import localtime, strftime
from typing import Any, overload

from pokerdesk.big2.reckoning import signed
from pokerdesk.bots.levels import LEVELS, level_name
from pokerdesk.models.table.rows import Row
from pokerdesk.storage.history import ABANDONED, ASSISTED, PLAYED, Result
from pokerdesk.text import tr

FORM_WINDOW = 20


def summary_headers() -> list[str]:
    """Return the names of the columns of `summary_row`."""
    return [
        tr("Rules"),
        tr("Opponents"),
        tr("Deals"),
        tr("Won"),
        tr("Points a deal"),
        tr("Points lost"),
        tr("Assisted"),
        tr("Abandoned"),
    ]


def grouped(results: list[Result]) -> list[list[Result]]:
    """Return all of `results`, then those of each rule set and opponents, most played first."""
    groups: dict[tuple[int, str], list[Result]] = {}
    for result in results:
        groups.setdefault((result.rule_set, result.opponents), []).append(result)
    return [results, *sorted(groups.values(), key=len, reverse=True)]


def summary_row(results: list[Result], overall: bool) -> Row:
    """Return the figures of `results`. Assisted and abandoned deals are only counted."""
    points, lost = counted_points(results), points_lost(results)
    statuses = [result.status for result in results]
    cells = (
        tr("All") if overall else results[0].rules_name,
        "" if overall else _opponents(results[0]),
        f"{len(points):,}",
        f"{sum(p > 0 for p in points) / len(points):.0%}" if points else "–",
        f"{fmean(points):+.2f}".replace("-", "−") if points else "–",
        f"{fmean(lost):.1f}" if lost else "–",
        f"{statuses.count(ASSISTED):,}",
        f"{statuses.count(ABANDONED):,}",
    )
    return Row(cells, overall)


def counted_points(results: list[Result]) -> list[int]:
    """Return the points of the deals finished without help."""
    return [result.points for result in results if result.status == PLAYED]


def points_lost(results: list[Result]) -> list[float]:
    """Return the points given away in the reviewed deals finished without help."""
    return [r.lost for r in results if r.status == PLAYED and r.lost is not None]


def form(values: Sequence[float]) -> list[float]:
    """Return, after each of `values`, the mean of the last `window(len(values))` of them."""
    sums, span = [0.0, *accumulate(values)], window(len(values))
    opening = [total / count for count, total in enumerate(sums[1:span], 1)]
    return opening + [(new - old) / span for old, new in zip(sums, sums[span:], strict=False)]


def window(count: int) -> int:
    """Return how many deals to average over in a chart of `count`, to keep it readable."""
    return max(FORM_WINDOW, count // 200 * 10)


class DealRows(Sequence[Row]):
    """A row for each of `results`, newest first, worded only when it is shown."""

    def __init__(self, results: list[Result]) -> None:
        self.results = results[::-1]

    @staticmethod
    def headers() -> list[str]:
        """Return the names of the columns."""
        return [
            tr("When"),
            tr("Rules"),
            tr("Opponents"),
            tr("Result"),
            tr("Points"),
            tr("Points lost"),
        ]

    def __len__(self) -> int:
        return len(self.results)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return DealRows(self.results[index][::-1])
        result = self.results[index]
        status = {ASSISTED: tr("Assisted"), ABANDONED: tr("Abandoned")}
        cells = (
            strftime("%Y-%m-%d %H:%M", localtime(result.ended)),
            result.rules_name,
            _opponents(result),
            status.get(result.status, tr("Won") if result.points > 0 else tr("Lost")),
            "" if result.status == ABANDONED else signed(result.points),
            "" if result.lost is None else f"{result.lost:.1f}",
        )
        return Row(cells)


def _opponents(result: Result) -> str:
    if result.opponents in LEVELS:
        return level_name(result.opponents)
    return tr("People") if result.opponents == "people" else tr("Mixed")
