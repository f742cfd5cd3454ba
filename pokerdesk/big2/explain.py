"""A rule set in a player's words, with example cards, generated from the rules themselves."""

from typing import NamedTuple

from pokerdesk.big2.key_types import listed, suited
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.plays import Kind, Play, allows, identify
from pokerdesk.big2.rules import Rules, preset
from pokerdesk.cards import Card
from pokerdesk.cards.notation import parse_cards
from pokerdesk.text import tr


class Explanation(NamedTuple):
    """One key of a rule set, as it is set."""

    title: str
    text: str
    examples: tuple[tuple[Card, ...], ...]
    """None, one set of cards, or two: then the first beats the second if `beats`."""
    beats: bool = True
    allowed: bool = True
    """False where the example shows what is switched off."""


def explain(key: str, rules: Rules) -> Explanation:
    """Return how `rules` set the rule `key`."""
    text, written = KEYS[key].meaning(key, rules)
    examples = tuple(tuple(parse_cards(cards)) for cards in written)
    plays = [play for cards in examples if (play := identify(cards, rules))]
    beats = len(plays) == 2 and plays[0].beats(plays[1])
    allowed = getattr(rules, key) is not False or len(examples) == 2
    return Explanation(KEYS[key].title(), text, examples, beats, allowed)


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


def summary(rules: Rules) -> str:
    """Return a line on `rules`: the suit order, and where else they leave the default."""
    usual = preset().with_seats(rules.seats, rules.hand_size)
    changed = [
        key.title()
        for name, key in KEYS.items()
        if name != "suits" and key.matters(rules) and getattr(rules, name) != getattr(usual, name)
    ]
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
        Kind.STRAIGHT: suited(run, "cdshc"),
        Kind.FLUSH: "4h 6h 9h Jh Kh",
        Kind.FULL_HOUSE: "5s 5d 9c 9s 9h",
        Kind.FOUR_PLUS_ONE: "5d 9c 9s 9h 9d",
        Kind.STRAIGHT_FLUSH: suited(run, "sssss"),
    }
    plays = (
        identify(parse_cards(text), rules) for kind, text in texts.items() if allows(rules, kind)
    )
    return [play for play in plays if play]
