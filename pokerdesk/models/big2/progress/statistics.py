"""One person's results, summed up for the Progress page."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import accumulate
from statistics import fmean
from typing import Any, overload

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.key_types import listed
from pokerdesk.big2.reckoning import place_name, signed
from pokerdesk.bots.levels import LEVELS, level_name
from pokerdesk.models.big2.matches.match_list import when
from pokerdesk.models.big2.matches.recorder import DealRecorder
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.models.big2.start.head_to_head import records_of
from pokerdesk.models.rows_model import Row
from pokerdesk.storage.deal_reports import ABANDONED, ASSISTED, PLAYED
from pokerdesk.storage.history import FinishedDeal, Person, Result
from pokerdesk.storage.identities import OWNER, default_name, is_guest, is_visitor
from pokerdesk.text import pgettext, tr

FORM_WINDOW = 20
_NONE = "–"


class StatisticsReader(QObject):
    """Reads the history of `recorder`, by `profiles`. Give it no parent: it outlives a view."""

    overview_read = Signal(object, object)
    """Carries the current profile's `FinishedDeal` list, and its records by character."""
    people_read = Signal(object)
    """Carries the current profile's `Person`, and then others with results, from files last."""
    results_read = Signal(str, object, object)
    """Carries a person's identity, their results as `grouped` gives them, and each group's row."""
    deal_read = Signal(object, int)
    """Carries a match that holds one stored deal, and a seat."""
    failed = Signal(str)

    def __init__(self, recorder: DealRecorder, profiles: Profiles) -> None:
        super().__init__()
        self._profiles = profiles
        self._recorder, self._history = recorder, recorder.history

    def read_overview(self) -> None:
        """Have `overview_read` sent."""
        history, person = self._history, self._profiles.current.identities
        self._recorder.read(
            lambda: (history.finished(*person), records_of(history, person)),
            lambda found: self.overview_read.emit(*found),
            self.failed.emit,
        )

    def read_people(self) -> None:
        """Have `people_read` sent."""
        self._recorder.read(self._history.people, self._send_people, self.failed.emit)

    def read_results(self, person: str) -> None:
        """Have `results_read` sent for the identity `person`, with any merged into it."""
        profile = self._profiles.find(person)
        identities = profile.identities if profile else (person,)

        def summed_up() -> tuple[list[list[Result]], list[Row]]:
            groups = grouped(self._history.results(*identities))
            return groups, [summary_row(group, group is groups[0]) for group in groups]

        self._recorder.read(
            summed_up, lambda found: self.results_read.emit(person, *found), self.failed.emit
        )

    def read_deal(self, result: Result | FinishedDeal) -> None:
        """Have `deal_read` sent for the deal of `result`."""
        self._recorder.read(
            lambda: self._history.open(result.deal),
            lambda match: self.deal_read.emit(match, result.seat),
            self.failed.emit,
        )

    def _send_people(self, people: list[Person]) -> None:
        current = self._profiles.current
        named = {current.id: Person(current.id, current.name)}
        for person in people:
            profile = self._profiles.find(person.id)
            shown = Person(profile.id, profile.name) if profile else person
            named[shown.id] = shown
        self.people_read.emit(sorted(named.values(), key=lambda each: is_guest(each.id)))


def person_title(person: Person) -> str:
    """Return what to call `person` in a list of people."""
    name = person.name or default_name(person.id) or person.id
    if is_visitor(person.id):
        return tr("{name}, a guest").format(name=name)
    if not is_guest(person.id):
        return name
    if not person.name and name == default_name(OWNER):
        return tr("A guest, from a file")
    return tr("{name}, from a file").format(name=name)


def summary_headers() -> list[str]:
    """Return the names of the columns of `summary_row`."""
    return [
        tr("Rules"),
        pgettext("players and cards each", "Table"),
        tr("Opponents"),
        tr("Deals"),
        tr("Won"),
        pgettext("on average", "Place"),
        tr("Points a deal"),
        tr("Points lost"),
        tr("Assisted"),
        tr("Abandoned"),
    ]


def grouped(results: list[Result]) -> list[list[Result]]:
    """Return all of `results`, then those of each rule set and opponents, most played first."""
    groups: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        groups.setdefault((result.rule_set, result.opponents), []).append(result)
    return [results, *sorted(groups.values(), key=len, reverse=True)]


def summary_row(results: list[Result], overall: bool) -> Row:
    """Return the figures of `results`. Abandoned deals are only counted.

    Places at different tables, and points under different scorings, are not averaged.
    """
    played = [result for result in results if result.place]
    reviewed = [r for r in played if r.status == PLAYED and r.lost is not None]
    points = [result.points for result in played] * _one_scoring(played)
    lost = [result.lost or 0 for result in reviewed] * _one_scoring(reviewed)
    one_table = len({result.setup.rules.seats for result in played}) == 1
    statuses = [result.status for result in results]
    cells = (
        *((tr("All"), "", "") if overall else _circumstances(results[-1])),
        f"{len(played):,}",
        f"{fmean(wins(results)):.0%}" if played else _NONE,
        f"{fmean(result.place or 0 for result in played):.1f}" if one_table else _NONE,
        f"{fmean(points):+.2f}".replace("-", "−") if points else _NONE,
        f"{fmean(lost):.1f}" if lost else _NONE,
        f"{statuses.count(ASSISTED):,}",
        f"{statuses.count(ABANDONED):,}",
    )
    return Row(cells, overall)


def wins(results: list[Result]) -> list[bool]:
    """Return, for each finished deal, whether the player went out first."""
    return [result.place == 1 for result in results if result.place]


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
        cells = (
            when(datetime.fromtimestamp(result.ended, UTC)),
            result.setup.rules_name,
            listed(name for seat, name in enumerate(result.setup.names) if seat != result.seat),
            _outcome(result),
            "" if result.status == ABANDONED else signed(result.points),
            "" if result.lost is None else f"{result.lost:.1f}",
        )
        return Row(cells, result.place == 1)


def _one_scoring(results: list[Result]) -> bool:
    return len({result.setup.rules.scoring for result in results}) == 1


def _circumstances(result: Result) -> tuple[str, str, str]:
    """Return the rules, the table and the opponents of `result`."""
    rules = result.setup.rules
    table = tr("{seats} × {cards}").format(seats=rules.seats, cards=rules.hand_size)
    others = tr("People") if result.opponents == "people" else tr("Mixed")
    level = result.opponents
    return result.setup.rules_name, table, level_name(level) if level in LEVELS else others


def _outcome(result: Result) -> str:
    if not result.place:
        return tr("Abandoned")
    lost = place_name(result.place) if result.setup.rules.scoring == "places" else tr("Lost")
    text = tr("{result}, assisted") if result.status == ASSISTED else "{result}"
    return text.format(result=tr("Won") if result.place == 1 else lost)
