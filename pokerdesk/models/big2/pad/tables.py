"""The rows of the score pad's tables: its deals, the evenings, and a group's standings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, overload

from pokerdesk.big2.key_types import listed
from pokerdesk.big2.reckoning import signed
from pokerdesk.big2.score_pad import Pad
from pokerdesk.models.big2.matches.match_list import when
from pokerdesk.models.big2.pad.people import profile_of
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.models.rows_model import Row
from pokerdesk.storage.identities import player_id
from pokerdesk.storage.pads import Evening
from pokerdesk.text import pgettext, tr


class DealRows(Sequence[Row]):
    """A row for each deal of `pad`, the latest first, worded only when it is shown."""

    def __init__(self, pad: Pad) -> None:
        self._pad = pad

    def __len__(self) -> int:
        return len(self._pad.deals)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: Any) -> Any:
        number = range(len(self), 0, -1)[index]
        if isinstance(number, range):
            return [self[len(self) - each] for each in number]
        deal, cells = self._pad.deals[number - 1], [f"{number:,}"]
        payer = None if (seat := deal.ending.pays_all) is None else deal.seated[seat]
        for person in range(len(self._pad.people)):
            points = deal.points_of(person)
            mark = "★ " if person == deal.winner else "⚑ " if person == payer else ""
            cells.append("·" if points is None else mark + signed(points))
        return Row(tuple(cells))


def short_names(pad: Pad) -> list[str]:
    """Return the first word of each name on `pad`, or all of a name that shares it."""
    firsts = [name.partition(" ")[0] for name in pad.names]
    pairs = zip(firsts, pad.names, strict=True)
    return [first if firsts.count(first) == 1 else name for first, name in pairs]


def evening_headers() -> list[str]:
    """Return the names of the columns of `evening_row`."""
    return [tr("When"), tr("Group"), tr("Ahead"), tr("Deals")]


def evening_row(evening: Evening) -> Row:
    """Return the row of `evening`, in bold until it has ended."""
    pad = evening.pad
    leaders = listed(pad.names[person] for person in _leaders(evening))
    return Row(
        (f"{when(pad.started)}  ", group_title(pad), leaders, f"{evening.deals:,}"), not pad.ended
    )


def group_title(pad: Pad) -> str:
    """Return what the group of `pad` is called."""
    return pad.group or tr("Our table")


def group_headers() -> list[str]:
    """Return the names of the columns of `group_rows`."""
    won = pgettext("evenings", "Won")
    return [
        tr("Name"),
        tr("Evenings"),
        won,
        tr("Deals"),
        pgettext("in a narrow column", "Out first"),
        tr("Points"),
    ]


def group_rows(pad: Pad, evenings: Sequence[Evening], profiles: Profiles) -> list[Row]:
    """Return everyone's sums over those `evenings` that have the group and the scoring of `pad`."""
    sums: dict[str, Counter[str]] = defaultdict(Counter)
    names: dict[str, str] = {}
    for evening in evenings:
        if _table_of(evening.pad) != _table_of(pad):
            continue
        for index, person in enumerate(evening.pad.people):
            if (tally := evening.tallies[index]).deals:
                profile = profile_of(person, profiles)
                key = profile.id if profile else player_id(person)
                names.setdefault(key, profile.title if profile else person.name)
                has_won = evening.pad.ended and index in _leaders(evening)
                sums[key].update(tally._asdict(), evenings=1, won=int(has_won))
    counts = "evenings", "won", "deals", "wins"
    return [
        Row((names[key], *(f"{own[count]:,}" for count in counts), signed(own["points"])))
        for key, own in sorted(sums.items(), key=lambda item: -item[1]["points"])
    ]


def _table_of(pad: Pad) -> tuple[str, str]:
    """Points under different scorings are never added together."""
    return pad.group.casefold(), pad.rules.scoring


def _leaders(evening: Evening) -> list[int]:
    played = {index: tally.points for index, tally in enumerate(evening.tallies) if tally.deals}
    return [index for index, points in played.items() if points == max(played.values())]
