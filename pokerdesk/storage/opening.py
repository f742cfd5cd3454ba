"""Opens a match from a file of the player's choosing, which may be a friend's."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pokerdesk.big2.dated_deals import date_of_deal
from pokerdesk.big2.match import Match, Setup
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.history import History
from pokerdesk.storage.identities import guest_id, player_id
from pokerdesk.storage.match_file import MatchFile
from pokerdesk.storage.match_folder import MatchFolder
from pokerdesk.storage.matches import SavedMatch, load_match


def open_file(path: Path, folder: MatchFolder, history: History) -> tuple[MatchFile, SavedMatch]:
    """Return the match at `path` with a file in `folder` to keep it in, or raise `StorageError`.

    The file is a new one, unless the very same position is kept already, or is in the bin. People
    in a match that neither `folder` nor `history` knows are guests.
    """
    saved = load_match(path)
    relatives = [kept for kept in folder.matches() if kept.summary.key == saved.match.key]
    known = relatives[0].summary.setup if relatives else None
    try:
        known = known or history.setup_of(saved.match.key)
    except StorageError as error:
        folder.problems.append(str(error))
    match = replace(saved.match, setup=_identified(saved.match.setup, known))
    copy = _as_another_attempt(match) if known else match
    for kept in sorted(relatives, key=lambda kept: kept.file.deleted):
        if kept.summary.totals == match.totals and _match_in(kept.file) in (match, copy):
            return kept.file, kept.file.open()
    return folder.new_file(), replace(saved, match=copy)


def _match_in(file: MatchFile) -> Match | None:
    with suppress(StorageError):
        return file.read().match
    return None


def _as_another_attempt(match: Match) -> Match:
    """Return `match` as assisted, if it goes back into a day's deal, like an undo."""
    record = match.record
    if record.deal.over or not date_of_deal(record.number):
        return match
    return match.with_record(replace(record, assisted=True, attempt=record.attempt + 1))


def _identified(setup: Setup, known: Setup | None) -> Setup:
    """Return `setup` with the people whom this folder knows in its seats, or else guests."""
    players = list(setup.players)
    for seat in setup.people:
        if known and known.people == setup.people:
            players[seat] = known.players[seat]
        else:
            players[seat] = replace(players[seat], person=guest_id(player_id(players[seat])))
    return replace(setup, players=tuple(players))
