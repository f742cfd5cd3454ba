"""Makes the first profiles of a data folder that knew people only by name, with one progress."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pokerdesk.big2.dated_deals import date_of_deal
from pokerdesk.big2.match import Player, Setup
from pokerdesk.storage.files import StorageError, files_in
from pokerdesk.storage.history import History
from pokerdesk.storage.identities import OWNER, can_have_profile, player_id
from pokerdesk.storage.matches import SUFFIX, load_summary
from pokerdesk.storage.profiles import Profile, ProfileList, with_merged
from pokerdesk.storage.progress import Achievements, ProgressFile
from pokerdesk.storage.setups import own_name


def first_profiles(folder: Path, seated: Sequence[Player]) -> ProfileList:
    """Return a profile for each name in the history and the matches of `folder`, and `seated`.

    Those `seated` are the start page's people. Whoever last sat alone comes first. All who did so
    shared the progress, so each is given the whole of it. Raises `StorageError`.
    """
    history, players = History(folder), {OWNER: Profile().player}
    setups = _kept_setups(folder)
    for player in (
        *history.latest_players(),
        *(p for each in setups for p in each.players),
        *seated,
    ):
        if can_have_profile(person := player_id(player)):
            players[person] = player
    # A day's deal was always played as the owner, whatever the player was called.
    alone = [deal.player for deal in history.solo_deals() if not date_of_deal(deal.number)]
    alone += (
        player_id(setup.players[setup.people[0]])
        for setup in setups
        if len(setup.people) == 1 and not date_of_deal(setup.first_deal)
    )
    alone += map(player_id, seated if len(seated) == 1 else ())
    alone = [person for person in alone if person in players] or [OWNER]
    profiles = tuple(
        Profile(person, own_name(players[person]), players[person].portrait)
        for person in dict.fromkeys((alone[-1], *players))
    )
    if (shared := ProgressFile(folder, OWNER).load()) != Achievements():
        for person in set(alone) - {OWNER}:
            if (own := ProgressFile(folder, person)).load() == Achievements():
                own.add(shared)
    return profiles if OWNER in alone else with_merged(alone[-1], OWNER, profiles)


def _kept_setups(folder: Path) -> list[Setup]:
    """Return the setups of the matches that people began, the one last played last."""
    summaries = []
    for path in files_in(folder / "matches", f"*{SUFFIX}"):
        with suppress(StorageError):  # the list of matches reports it
            summaries.append(load_summary(path))
    summaries.sort(key=lambda summary: summary.updated)
    return [summary.setup for summary in summaries if not summary.dealt_only]
