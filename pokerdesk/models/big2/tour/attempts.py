"""A try at a table of the tour: its match, and how it stands against par."""

from collections.abc import Mapping
from typing import NamedTuple

from pokerdesk.big2.match import Match, Player, Setup
from pokerdesk.coach.tour import TourTable, table_called
from pokerdesk.models.big2.setup.new_matches import any_deal_number
from pokerdesk.storage.identities import rules_title
from pokerdesk.storage.matches import SavedMatch


class Attempt(NamedTuple):
    """The `match` at `table`, with the `pars` of its first deals, as far as they are known."""

    table: TourTable
    match: Match
    pars: tuple[int, ...]
    was_won: bool = False
    """Whether the player has a star there, from this try or another."""

    @property
    def points(self) -> list[int]:
        """The player's, in each deal that has its par."""
        return [record.scores[0] for record in self.match.records[: len(self.pars)]]

    @property
    def over_par(self) -> int:
        """How far those deals' total is above par."""
        return sum(self.points) - sum(self.pars)

    @property
    def is_judged(self) -> bool:
        """Whether the match is over, and every par is known."""
        return len(self.pars) == self.table.deals

    @property
    def stars(self) -> int:
        """The stars that it has won, or would win if it ended here."""
        return self.table.stars(self.over_par, self.match.had_help)


def new_setup(table: TourTable, player: Player) -> Setup:
    """Return a match for `player` at `table`, with new cards."""
    return table.setup(player, any_deal_number(), rules_title(table.rules))


def attempt_in(saved: SavedMatch | None, stars: Mapping[str, int]) -> Attempt | None:
    """Return the try that `saved` is, for someone with those `stars` by a table's identity.

    It is None for any other match, or if the table is no longer as the match has it.
    """
    if not saved or not (table := table_called(saved.tour_table)):
        return None
    match, setup = saved.match, saved.match.setup
    if setup != table.setup(setup.players[0], setup.first_deal, setup.rules_name):
        return None
    return Attempt(table, match, saved.pars[: len(match.finished)], bool(stars.get(table.id)))
