"""Turns what is entered about each person into a deal of the pad, and back."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.real_deals import RealDeal, check_hand, questions
from pokerdesk.big2.score_pad import Pad, PadDeal
from pokerdesk.big2.settlement import Finish, Left
from pokerdesk.text import tr


class Answer(NamedTuple):
    """What has been entered about one person who played."""

    number: int | None = None
    """The cards left, with 0 for going out; under `places`, the place."""
    twos: int = 0
    """Among those cards or, for the winner, in the last play."""
    is_big: bool = False
    """Whether the cards hold a bomb or, for the winner, the finish was big."""
    pays_all: bool = False


Entry = Mapping[int, Answer]
"""By person, in the pad's order. Whoever is not in it sat out."""


class IncompleteError(RuleError):
    """An entry still lacks something; the message asks for it."""


def blank_entry(pad: Pad) -> Entry:
    """Return the entry for the next deal of `pad`, without those whose turn it is to sit out."""
    resting = pad.next_sitting_out()
    return {person: Answer() for person in range(len(pad.people)) if person not in resting}


def is_begun(entry: Entry) -> bool:
    """Return whether `entry` has anyone's number."""
    return any(answer.number is not None for answer in entry.values())


def entry_of(deal: PadDeal, pad: Pad) -> Entry:
    """Return the entry that gives `deal` of `pad`."""
    (out, left, finish, pays_all), asks = deal.ending, questions(pad.rules)
    answers = [
        Answer(hand.cards or None, hand.twos, hand.bomb, seat == pays_all)
        for seat, hand in enumerate(left)
    ]
    answers[out[0]] = Answer(0, finish.twos, finish.is_big)
    if asks.places:
        answers = [*map(Answer, deal.ending.settlement(pad.rules).places)]
    return dict(zip(deal.seated, answers, strict=True))


def deal_of(entry: Entry, pad: Pad) -> PadDeal:
    """Return the deal that `entry` describes, or raise `RuleError` naming what is wrong."""
    answers, names = list(entry.values()), [pad.names[person] for person in entry]
    ending = _by_places if questions(pad.rules).places else _by_cards
    return pad.scored(list(entry), ending(answers, names, pad))


def with_sitting_out(resting: Sequence[int], person: int, count: int) -> list[int]:
    """Return who of `count` people sit out once `person` has changed between playing and not.

    Their number stays: the first of `resting` comes in, or the next player after `person` goes.
    """
    if person not in resting:
        return [*resting[1:], person]
    after = ((person + step) % count for step in range(1, count))
    return [*(p for p in resting if p != person), next(p for p in after if p not in resting)]


def _by_cards(answers: list[Answer], names: list[str], pad: Pad) -> RealDeal:
    out = tuple(seat for seat, answer in enumerate(answers) if answer.number == 0)
    blank = [name for name, answer in zip(names, answers, strict=True) if answer.number is None]
    for name, answer in zip(names, answers, strict=True):
        check_hand(pad.rules, Left(answer.number or 0), name)
    if blank and not out:
        raise IncompleteError(tr("Who went out?"))
    if blank and len(out) == 1 and questions(pad.rules).cards:
        raise IncompleteError(tr("How many cards has {name} left?").format(name=blank[0]))
    left = tuple(Left(a.number, a.twos, a.is_big) if a.number else Left() for a in answers)
    winner = answers[out[0]] if out else Answer()
    payer = next((seat for seat, answer in enumerate(answers) if answer.pays_all), None)
    return RealDeal(out, left, Finish(winner.twos, winner.is_big), payer)


def _by_places(answers: list[Answer], names: list[str], pad: Pad) -> RealDeal:
    seat_in: dict[int, int] = {}
    for seat, (place, *_) in enumerate(answers):
        if place is None:
            raise IncompleteError(tr("In which place did {name} finish?").format(name=names[seat]))
        if not 1 <= place <= len(answers):
            text = tr("{name} must have a place from 1 to {most}.")
            raise RuleError(text.format(name=names[seat], most=len(answers)))
        if place in seat_in:
            text = tr("{first} and {second} cannot have the same place.")
            raise RuleError(text.format(first=names[seat_in[place]], second=names[seat]))
        seat_in[place] = seat
    return RealDeal(tuple(seat_in[n] for n in range(1, len(answers))), (Left(),) * len(answers))
