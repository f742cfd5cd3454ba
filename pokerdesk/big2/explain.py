"""A rule set in a player's words, with example cards, generated from the rules themselves."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from pokerdesk.big2.board import Board, Turn
from pokerdesk.big2.errors import ConflictError
from pokerdesk.big2.examples import Ending, Example, LosingHand, TriedPlay, with_suits
from pokerdesk.big2.key_types import Switch, Topic, listed
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.plays import Kind, Play, allows, identify
from pokerdesk.big2.reckoning import ScoreLine, reckoning, signed
from pokerdesk.big2.rules import Rules, preset
from pokerdesk.big2.settlement import Settlement, settle
from pokerdesk.cards import Card
from pokerdesk.cards.notation import parse_cards
from pokerdesk.text import tr


class Figure(NamedTuple):
    """One part of an illustration: cards over a caption, or a caption alone."""

    cards: tuple[Card, ...]
    caption: str = ""
    allowed: bool = True
    """False for cards that may not be played."""
    lines: tuple[ScoreLine, ...] = ()
    """The reckoning of the cards' points; the last line is the result."""
    note: str = ""
    """Smaller words under the caption."""
    dimmed: tuple[Card, ...] = ()
    """Those of the cards that do not count."""


class Explanation(NamedTuple):
    """One key of a rule set, as it is set."""

    title: str
    text: str
    figures: list[Figure]
    """Empty for a switch that is off."""


def explain(key: str, rules: Rules) -> Explanation:
    """Return how `rules` set the rule `key`."""
    text, example = KEYS[key].meaning(key, rules)
    return Explanation(KEYS[key].title(), text, illustrate(example, rules))


def preview(key: str, rules: Rules) -> Explanation:
    """Explain `key` as if switched on; under the default rules if it has no effect in `rules`."""
    change: dict[str, Any] = {key: isinstance(KEYS[key], Switch) or getattr(rules, key)}
    with suppress(ConflictError):
        rules = replace(rules if KEYS[key].matters(rules) else preset(), **change)
    return explain(key, rules)


def illustrate(example: Example, rules: Rules) -> list[Figure]:
    """Return the figures of `example`, judged and scored under `rules`."""
    match example:
        case TriedPlay(play, on):
            first, second = (identify(_cards(cards), rules) for cards in (play, on))
            verb = tr("beats") if first and second and first.beats(second) else tr("cannot answer")
            return [Figure(_cards(play)), Figure((), verb), Figure(_cards(on))]
        case Ending(last_play, hands):
            return _score_figures(last_play, hands[: rules.seats - 1], rules)
        case LosingHand(cards, last_play):
            hands = (cards, *[""] * (rules.seats - 2))
            winner, loser, *_ = _score_figures(
                last_play, hands, replace(rules, scoring="penalties")
            )
            loser = loser._replace(caption=tr("A loser's hand"))
            finish = Figure(winner.cards, tr("The winner's last play"))
            return [finish, loser] if last_play else [loser]
    return [Figure(_cards(cards), caption, allowed) for cards, caption, allowed in example]


def house_rules(rules: Rules, topic: Topic | None = None) -> list[str]:
    """Return the keys, of `topic` or of any, in which `rules` play otherwise than the default."""
    usual = preset().with_seats(rules.seats, rules.hand_size)
    return [
        name
        for name, key in KEYS.items()
        if topic in (None, key.topic)
        and key.matters(rules)
        and getattr(rules, name) != getattr(usual, name)
    ]


def preset_title(name: str) -> str:
    """Return what people call the preset `name`."""
    titles = {
        "puso-dos": tr("Puso-Dos (Pusoy Dos)"),
        "classic": tr("Classic"),
        "hong-kong": tr("Hong Kong"),
        "taiwan": tr("Taiwan"),
        "filipino": tr("Filipino"),
        "indonesia": tr("Indonesia"),
    }
    return titles[name]


def preset_difference(name: str) -> str:
    """Return, in a few words, what sets the preset `name` apart from the others."""
    differences = {
        "puso-dos": tr("Diamonds high; the first out wins the deal"),
        "classic": tr("Spades high; A-2-3-4-5 is the lowest straight"),
        "hong-kong": tr("Spades high; the last winner leads"),
        "taiwan": tr("Bombs, and no flushes"),
        "filipino": tr("As Puso-Dos, but all play on for places"),
        "indonesia": tr("A pass sits out the trick; only penalties count"),
    }
    return differences[name]


def summary(rules: Rules) -> str:
    """Return a line on `rules`: the suit order, and where else they leave the default."""
    changed = [KEYS[key].title() for key in house_rules(rules) if key != "suits"]
    text = tr("Suits rise {suits}. Differs from Puso-Dos in: {rules}.")
    text = text if changed else tr("Suits rise {suits}.")
    return text.format(suits=rules.suit_symbols, rules=listed(changed))


def example_plays(rules: Rules) -> list[Play]:
    """Return one play of each kind that `rules` allow, from low to high."""
    run = rules.runs[len(rules.runs) // 2] if rules.runs else "34567"
    texts = {
        Kind.SINGLE: "9h",
        Kind.PAIR: "9c 9h",
        Kind.TRIPLE: "9c 9s 9h",
        Kind.TWO_PAIR: "5s 5d 9c 9h",
        Kind.FOUR: "9c 9s 9h 9d",
        Kind.STRAIGHT: with_suits(run, "cdshc"),
        Kind.FLUSH: "4h 6h 9h Jh Kh",
        Kind.FULL_HOUSE: "5s 5d 9c 9s 9h",
        Kind.FOUR_PLUS_ONE: "5d 9c 9s 9h 9d",
        Kind.STRAIGHT_FLUSH: with_suits(run, "sssss"),
    }
    plays = (identify(_cards(text), rules) for kind, text in texts.items() if allows(rules, kind))
    return [play for play in plays if play]


def _cards(written: str) -> tuple[Card, ...]:
    return tuple(parse_cards(written))


def _score_figures(last_play: str, hands: tuple[str, ...], rules: Rules) -> list[Figure]:
    """Return a figure for each seat, the first having gone out on `last_play` against `hands`."""
    shown = [rules.sort(_cards(cards)) for cards in (last_play, *hands)]
    end = _example_settlement(shown, rules)
    names = [tr("Player {seat}").format(seat=seat + 1) for seat in range(rules.seats)]
    figures = []
    for seat, cards in enumerate(shown):
        lines = (*reckoning(end, seat, names), ScoreLine(tr("Points"), signed(end.points[seat])))
        left = end.penalties[seat].cards
        caption = tr("{name} is left with these") if left else tr("{name} goes out")
        cards = cards if left or seat == end.winner else cards[-1:]
        figures.append(Figure(cards, caption.format(name=names[seat]), lines=lines))
    return figures


def _example_settlement(shown: list[tuple[Card, ...]], rules: Rules) -> Settlement:
    """Score a deal won with the first cards `shown`; for places, smaller hands go out first."""
    hands = [(), *shown[1:]]
    order = sorted(range(rules.seats), key=lambda seat: len(hands[seat]))
    out = tuple(order[:-1] if rules.scoring == "places" else order[:1])
    history = (Turn(0, identify(shown[0], rules)),) if shown[0] else ()
    return settle(Board(rules, 0, tuple(map(len, hands)), history=history, out=out), hands)
