"""A challenge as a short code that survives e-mail and chat. docs/formats.md explains it."""

import re
from base64 import b32decode, b32encode
from unicodedata import category, normalize
from zlib import crc32

from msgspec import DecodeError, json

from pokerdesk.big2.challenge import Challenge
from pokerdesk.big2.errors import RuleError, wrong
from pokerdesk.big2.rules import Rules
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.bots.levels import checked_level
from pokerdesk.storage.records import ChallengeRecord, read_record
from pokerdesk.storage.setups import MAX_RULES_NAME, checked_name, entrant_from_record
from pokerdesk.text import tr

VERSION = 1
MAX_TEXT = 50_000
"""In characters: the longest match's code several times over, for the message around it."""

_CODE = re.compile(r"\[BIG2:([0-9]{1,4}):([^\[\]]*)(\]?)")
_WRAPPING = frozenset(">|-=\\")
"""What mail and chat programs add to lines that they wrap or quote, besides spaces."""
_CHECK_BYTES = 4
_PLAYED = "-"


def write_challenge(challenge: Challenge) -> str:
    """Return the code of `challenge`."""
    rules, sender = challenge.rules, challenge.sender
    usual = Rules.from_json({"preset": rules.preset, "seats": rules.seats}).to_json()
    record = ChallengeRecord(
        rules.preset,
        {key: value for key, value in rules.to_json().items() if value != usual[key]},
        challenge.rules_name or "",
        " ".join(bot or _PLAYED for bot in challenge.bots),
        challenge.first_deal,
        sender.name or "",
        sender.portrait or "",
        sender.points,
        int(sender.had_help),
    )
    body = json.encode(record)
    return f"[BIG2:{VERSION}:{b32encode(body + _check(body)).decode().rstrip('=')}]"


def mentions_challenge(text: str) -> bool:
    """Return whether a code begins, whole or not, in as much of `text` as may be read."""
    return bool(_CODE.search(_unwrapped(text[:MAX_TEXT])))


def read_challenge(text: str) -> Challenge:
    """Return the first challenge anywhere in `text`, or raise `RuleError` saying what is wrong."""
    if len(text) > MAX_TEXT:
        message = tr("That text has over {most} characters. Paste only the challenge.")
        raise RuleError(message.format(most=f"{MAX_TEXT:,}"))
    if not (found := _CODE.search(_unwrapped(text))):
        raise RuleError(tr("There is no challenge in that text. One begins with [BIG2:"))
    version, letters, is_closed = found.groups()
    if int(version) > VERSION:
        raise RuleError(tr("That challenge is from a newer version of pokerdesk."))
    if not is_closed:
        raise RuleError(tr("That challenge is cut short. Copy all of it, up to the ]."))
    values = _decoded(letters)
    try:
        return _challenge(read_record(values, ChallengeRecord))
    except ValueError as error:
        raise RuleError(tr("That challenge cannot be played: {why}").format(why=error)) from None


def _unwrapped(text: str) -> str:
    """Return `text` in plain capitals. Only one-letter forms are folded, so it cannot swell."""

    def plain(letter: str) -> str:
        folded = normalize("NFKC", letter).upper()
        is_added = folded in _WRAPPING or category(letter)[0] in "CZ"
        return "" if is_added else folded if len(folded) == 1 else letter

    return text.translate({ord(letter): plain(letter) for letter in set(text)})


def _check(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECK_BYTES, "big")


def _decoded(letters: str) -> object:
    try:
        data = b32decode(letters + "=" * (-len(letters) % 8))
        if _check(body := data[:-_CHECK_BYTES]) == data[-_CHECK_BYTES:]:
            return json.decode(body)
    except (ValueError, DecodeError, RecursionError):
        pass
    raise RuleError(tr("That challenge was changed on its way. Ask for it again."))


def _challenge(record: ChallengeRecord) -> Challenge:
    seats = record.seats.split()
    if seats.count(_PLAYED) != 1:
        raise wrong("seats", tr("bots, and one seat to play"), record.seats)
    bots = tuple(
        None if name == _PLAYED else name if name in CHARACTERS else checked_level(name)
        for name in seats
    )
    rules = Rules.from_json({**record.rules, "preset": record.preset, "seats": len(bots)})
    name = record.rules_name and checked_name(record.rules_name, "rules_name", MAX_RULES_NAME)
    return Challenge(rules, name or None, bots, record.first_deal, entrant_from_record(record))
