"""A position or a whole deal as a few lines that a person can read, the same in every language.

Rules: classic; pass_locks = true
Seat A: 5c 9d Ad
Seat B (luna): 1 card
Seat C: ?
To beat: 4h by C
Turns: 9d, pass
"""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pokerdesk.big2.dealing import Exchange
from pokerdesk.big2.errors import RuleError, quote
from pokerdesk.big2.position import Cards, Position
from pokerdesk.big2.rules import Rules, preset
from pokerdesk.cards import Card
from pokerdesk.cards.notation import parse_card, parse_cards
from pokerdesk.text import tr

MAX_LENGTH = 4000
PERSON = "person"
"""Who sits in a seat, unless its line says otherwise."""
_LETTERS = "ABCD"
_PASS, _FREE = "pass", "anything"
_SEAT = re.compile(r"seat (\w)(?: ?\((\w+)\))?")
_COUNT = re.compile(r"(\d{1,2})(?: cards?)?", re.IGNORECASE)
_TO_BEAT = re.compile(r"(.+) by (?:seat )?(\w)", re.IGNORECASE)
_EXCHANGE = re.compile(r"(?:seat )?(\w) gave (\S+) to (?:seat )?(\w) and got (\S+)", re.IGNORECASE)


def write_cards(cards: Iterable[Card]) -> str:
    """Return `cards` as they are typed: "5c 10d"."""
    return " ".join(card.code.replace("T", "10") for card in cards)


def write_turn_list(turns: Iterable[Cards]) -> str:
    """Return `turns` as one line: "3c 3d, pass"."""
    return ", ".join(write_cards(cards) or _PASS for cards in turns)


def read_turn_list(text: str) -> tuple[Cards, ...]:
    """Return the turns in `text`, parted by commas, or raise `RuleError` naming a bad one."""
    _expect_short(text)
    turns: list[Cards] = []
    for turn in filter(None, map(str.strip, re.split("[,，、]", text))):
        try:
            turns.append(() if turn.lower() in (_PASS, "p", "-") else tuple(parse_cards(turn)))
        except ValueError as error:
            why = tr("turn {number}: {why}").format(number=len(turns) + 1, why=error)
            raise RuleError(why) from None
    return tuple(turns)


def write_position(position: Position, sitting: Sequence[str]) -> str:
    """Return `position` as text, with who is `sitting` in each seat: a bot's name or `PERSON`."""
    lines = {"Rules": _write_rules(position.rules)}
    for seat, (hand, count) in enumerate(zip(position.hands, position.counts, strict=True)):
        who = "" if sitting[seat] == PERSON else f" ({sitting[seat]})"
        size = "?" if count is None else f"{count} card{'s' * (count != 1)}"
        lines[f"Seat {_LETTERS[seat]}{who}"] = write_cards(hand) or size
    if position.odd_card:
        lines["Odd card"] = write_cards([position.odd_card])
    if swap := position.exchange:
        given, returned = write_cards([swap.given]), write_cards(filter(None, [swap.returned]))
        lines["Exchange"] = (
            f"{_LETTERS[swap.loser]} gave {given} to {_LETTERS[swap.winner]} and got {returned}"
        )
    if position.to_beat:
        lines["To beat"] = f"{write_cards(position.to_beat)} by {_LETTERS[position.holder]}"
    lines |= {
        "Passed": ", ".join(_LETTERS[seat] for seat in sorted(position.passed)),
        "Seen": write_cards(position.seen),
        "To play": _LETTERS[position.turn],
        "First play": _FREE if position.free_lead else "",
        "Turns": write_turn_list(position.turns),
    }
    return "\n".join(f"{key}: {value}" for key, value in lines.items() if value)


def read_position(text: str, rules: Rules) -> tuple[Position, tuple[str, ...]]:
    """Return the position in `text` and who sits in each seat, or raise `RuleError`.

    Any line may be left out, and `rules` stand in for that one. The position may be impossible.
    """
    _expect_short(text)
    position, sitting, keys = Position.empty(rules), {}, set[str]()
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    if not lines:
        raise RuleError(tr("There is no position to read"))
    for line in sorted(lines, key=lambda line: not line.lower().startswith("rules")):
        key, _, value = line.partition(":")
        key = key.strip().lower()
        try:
            if seat := _SEAT.fullmatch(key):
                key = f"seat {seat[1]}"
                sitting[_read_seat(key, position.rules)] = seat[2] or PERSON
            if key in keys:
                raise RuleError(tr("it is given twice"))
            keys.add(key)
            position = _with_line(position, key, value.strip())
        except ValueError as error:
            raise RuleError(f"{quote(line)}: {error}") from None
    return position, tuple(sitting.get(seat, PERSON) for seat in range(position.rules.seats))


def _with_line(position: Position, key: str, value: str) -> Position:
    rules = position.rules
    match key:
        case "rules":
            return Position.empty(_read_rules(value))
        case _ if _SEAT.fullmatch(key):
            seat, hands, counts = _read_seat(key, rules), [*position.hands], [*position.counts]
            if count := _COUNT.fullmatch(value):
                counts[seat] = int(count[1])
            elif value != "?":
                hands[seat] = tuple(parse_cards(value))
            return replace(position, hands=tuple(hands), counts=tuple(counts))
        case "odd card":
            return replace(position, odd_card=parse_card(value))
        case "exchange" if found := _EXCHANGE.fullmatch(value):
            loser, winner = _read_seat(found[1], rules), _read_seat(found[3], rules)
            swap = Exchange(loser, winner, parse_card(found[2]), parse_card(found[4]))
            return replace(position, exchange=swap)
        case "to beat":
            if found := _TO_BEAT.fullmatch(value):
                position, value = replace(position, holder=_read_seat(found[2], rules)), found[1]
            return replace(position, to_beat=tuple(parse_cards(value)))
        case "passed":
            seats = (_read_seat(part, rules) for part in value.split(",") if part)
            return replace(position, passed=frozenset(seats))
        case "seen":
            return replace(position, seen=tuple(parse_cards(value)))
        case "to play":
            return replace(position, turn=_read_seat(value, rules))
        case "first play" if value.lower() == _FREE:
            return replace(position, free_lead=True)
        case "turns":
            return replace(position, turns=read_turn_list(value))
    raise RuleError(tr("it is not a line of a position"))


def _read_seat(text: str, rules: Rules) -> int:
    letter = text.upper().replace("SEAT", "").strip()
    if letter not in [*_LETTERS[: rules.seats]]:
        raise RuleError(tr("There is no seat {seat}").format(seat=quote(letter)))
    return _LETTERS.index(letter)


def _write_rules(rules: Rules) -> str:
    usual = preset(rules.preset).to_json()
    changes = [
        f"{key} = {json.dumps(value)}"
        for key, value in rules.to_json().items()
        if value != usual[key] or (key == "hand_size" and rules.seats != usual["seats"])
    ]
    return "; ".join([rules.preset, *changes])


def _read_rules(text: str) -> Rules:
    name, *changes = text.split(";")
    keys: dict[str, object] = {"preset": name.strip().lower()}
    for key, _, value in (change.partition("=") for change in changes if change.strip()):
        try:
            keys[key.strip()] = json.loads(value)
        except (ValueError, RecursionError):
            keys[key.strip()] = value.strip()
    return Rules.from_json(keys)


def _expect_short(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise RuleError(tr("A position takes at most {limit} characters").format(limit=MAX_LENGTH))
