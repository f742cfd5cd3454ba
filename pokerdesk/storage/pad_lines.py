"""A pad's deal as one line of its file, with a word for each person: "#1 3 11t2b - 8p"."""

import re
from functools import lru_cache
from typing import NamedTuple

from pokerdesk.big2.errors import RuleError, quote
from pokerdesk.big2.real_deals import RealDeal
from pokerdesk.big2.score_pad import Pad, PadDeal
from pokerdesk.big2.settlement import Finish, Left
from pokerdesk.text import tr

_SITS_OUT = "-"
_WORD = re.compile(r"(?:#([1-3])|([0-9]{1,2}))(?:t([1-4]))?(b)?(p)?")


class _Word(NamedTuple):
    place: int
    """In the order of going out, from 1; 0 for someone who did not."""
    left: Left
    finish: Finish
    pays_all: bool


def write_line(deal: PadDeal) -> str:
    """Return `deal` in writing. People after the last who played get no word."""
    words = [_SITS_OUT] * (deal.seated[-1] + 1)
    out, left, finish, pays_all = deal.ending
    for seat, person in enumerate(deal.seated):
        cards, twos, is_big = left[seat]
        if seat == out[0]:
            twos, is_big = finish.twos, finish.is_big
        word = f"#{out.index(seat) + 1}" if seat in out else str(cards)
        words[person] = (
            word + (f"t{twos}" if twos else "") + "b" * is_big + "p" * (seat == pays_all)
        )
    return " ".join(words)


def read_line(line: str, pad: Pad) -> PadDeal:
    """Return the deal of `pad` that `line` describes, or raise `RuleError`."""
    texts, rules = line.split(), pad.rules
    seated = [person for person, text in enumerate(texts) if text != _SITS_OUT]
    words = [_word(texts[person]) for person in seated]
    if len(texts) > len(pad.people) or not words:
        raise _unreadable(line)
    places, left, finishes, paying = zip(*words, strict=True)
    count = rules.seats - 1 if rules.scoring == "places" else 1
    empty = left.count(Left()) if rules.counts_penalties else count
    if places.count(0) != len(places) - count or empty != count or sum(paying) > 1:
        raise _unreadable(line)
    try:
        out = tuple(map(places.index, range(1, count + 1)))
    except ValueError:
        raise _unreadable(line) from None
    pays_all = paying.index(True) if True in paying else None
    return pad.scored(seated, RealDeal(out, left, finishes[out[0]], pays_all))


@lru_cache(1024)
def _word(text: str) -> _Word:
    if not (found := _WORD.fullmatch(text)):
        raise _unreadable(text)
    place, cards, twos = (int(digits or 0) for digits in found.groups()[:3])
    is_big, pays_all = bool(found[4]), bool(found[5])
    if place:
        return _Word(place, Left(), Finish(twos, is_big), pays_all)
    return _Word(0, Left(cards, twos, is_big), Finish(), pays_all)


def _unreadable(text: str) -> RuleError:
    return RuleError(tr("{text} cannot be read").format(text=quote(text)))
