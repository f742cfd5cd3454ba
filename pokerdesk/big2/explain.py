"""A rule set in a player's words, with example cards, generated from the rules themselves."""

from collections.abc import Callable
from typing import NamedTuple

from pokerdesk.big2.plays import Kind, Play, allows, identify
from pokerdesk.big2.rules import KEYS, Rules, preset
from pokerdesk.big2.words import run_name
from pokerdesk.cards import Card
from pokerdesk.cards.notation import parse_cards
from pokerdesk.text import tr


class Rule(NamedTuple):
    """One key of a rule set, as it is set."""

    title: str
    text: str
    examples: tuple[tuple[Card, ...], ...]
    """None, one set of cards, or two: then the first beats the second if `beats`."""
    beats: bool = True
    allowed: bool = True
    """False where the example shows what is switched off."""


def preset_title(name: str) -> str:
    """Return what people call the preset `name`."""
    titles = {
        "puso-dos": tr("Puso-Dos"),
        "classic": tr("Classic"),
        "hong-kong": tr("Hong Kong"),
        "taiwan": tr("Taiwan"),
    }
    return titles[name]


def suit_order(rules: Rules) -> str:
    """Return the suits of `rules` from low to high: "♣ ♠ ♥ ♦"."""
    return " ".join(card.suit.symbol for card in rules.deck[:4])


def summary(rules: Rules) -> str:
    """Return a line on `rules`: the suit order, and where else they leave the default."""
    text = tr("Suits rise {suits}.").format(suits=suit_order(rules))
    odd = [key for key in KEYS[1:] if getattr(rules, key) != getattr(preset(), key)]
    titles = ", ".join(explain(key, rules).title.lower() for key in odd)
    return (
        tr("{suits} Differs from Puso-Dos in: {rules}.").format(suits=text, rules=titles)
        if odd
        else text
    )


def example_plays(rules: Rules) -> list[Play]:
    """Return one play of each kind that `rules` allow, from low to high."""
    run = rules.straights[len(rules.straights) // 2] if rules.straights else "34567"
    texts = {
        Kind.SINGLE: "9h",
        Kind.PAIR: "9c 9h",
        Kind.TRIPLE: "9c 9s 9h",
        Kind.TWO_PAIR: "5s 5d 9c 9h",
        Kind.FOUR: "9c 9s 9h 9d",
        Kind.STRAIGHT: _run(run, "cdshc"),
        Kind.FLUSH: "4h 6h 9h Jh Kh",
        Kind.FULL_HOUSE: "5s 5d 9c 9s 9h",
        Kind.FOUR_PLUS_ONE: "5d 9c 9s 9h 9d",
        Kind.STRAIGHT_FLUSH: _run(run, "sssss"),
    }
    plays = (
        identify(parse_cards(text), rules) for kind, text in texts.items() if allows(rules, kind)
    )
    return [play for play in plays if play]


def explain(key: str, rules: Rules) -> Rule:
    """Return how `rules` set the rule `key`."""
    if key in _WORDED:
        return _WORDED[key](rules)
    title, when_on, when_off, *texts = _switches()[key]
    examples = tuple(tuple(parse_cards(text)) for text in texts)
    on = getattr(rules, key)
    return Rule(
        title,
        when_on if on else tr("Off. {meaning}").format(meaning=when_off),
        examples,
        _beats(examples, rules),
        on or len(examples) == 2,
    )


def _beats(examples: tuple[tuple[Card, ...], ...], rules: Rules) -> bool:
    plays = [play for cards in examples if (play := identify(cards, rules))]
    return len(plays) == 2 and plays[0].beats(plays[1])


def _run(run: str, suits: str) -> str:
    return " ".join(rank + suit for rank, suit in zip(run, suits, strict=True))


def _suits(rules: Rules) -> Rule:
    text = tr("Equal ranks go by suit, rising {suits}. Whoever holds {card} leads first.")
    text = text.format(suits=suit_order(rules), card=rules.deck[0])
    return Rule(tr("Suit order"), text, (rules.deck[:4],))


def _straights(rules: Rules) -> Rule:
    if not rules.straights:
        return Rule(tr("Straights"), tr("No run of five is a straight."), ())
    text = tr(
        "From low to high: {runs}. Between equal runs, the suit of the rank written last decides."
    )
    ends = [_run(rules.straights[-1], "cdshc"), _run(rules.straights[0], "dshcd")]
    examples = tuple(tuple(parse_cards(cards)) for cards in ends[: len(rules.straights)])
    return Rule(
        tr("Straights"), text.format(runs=", ".join(map(run_name, rules.straights))), examples
    )


def _flush_order(rules: Rules) -> Rule:
    low, high = rules.suits[0] * 5, rules.suits[-1] * 5
    text, winner, loser = {
        "suit": (
            tr("The higher suit wins; in one suit, the higher top card."),
            _run("34579", high),
            _run("468JA", low),
        ),
        "high-card": (
            tr("The higher top card wins, by rank and then by suit."),
            _run("468JA", low),
            _run("34579", high),
        ),
        "ranks": (
            tr("The ranks are compared from the top down; if all five are equal, the suit."),
            _run("468QA", low),
            _run("468JA", high),
        ),
    }[rules.flush_order]
    examples = tuple(parse_cards(winner)), tuple(parse_cards(loser))
    return Rule(tr("Flush against flush"), text, examples)


def _multipliers(rules: Rules) -> Rule:
    step = tr("×{factor} with {cards} or more left")
    steps = [step.format(factor=factor, cards=least) for least, factor in rules.multipliers]
    text = tr("Each loser pays the winner a point a card: {steps}.").format(steps=", ".join(steps))
    plain = tr("Each loser pays the winner a point a card, however many are left.")
    return Rule(tr("Penalties"), text if steps else plain, ())


_WORDED: dict[str, Callable[[Rules], Rule]] = {
    "suits": _suits,
    "straights": _straights,
    "flush_order": _flush_order,
    "multipliers": _multipliers,
}


def _switches() -> dict[str, tuple[str, ...]]:
    """Return for each yes-or-no key its title, its meaning on and off, and example cards."""
    return {
        "flushes": (
            tr("Flushes"),
            tr("Five cards of one suit are a play, above a straight."),
            tr("Five cards of one suit are no play, unless they are a straight flush."),
            "4h 6h 9h Jh Kh",
        ),
        "triples": (
            tr("Triples"),
            tr("Three of a kind is a play."),
            tr("Three of a kind can be played only in a full house."),
            "9c 9s 9h",
        ),
        "quads_with_kicker": (
            tr("Four of a kind plus one"),
            tr("Four of a kind with any fifth card is a play, above a full house."),
            tr("Four of a kind with a fifth card is no play."),
            "9c 9s 9h 9d 5d",
        ),
        "four_card_plays": (
            tr("Four-card plays"),
            tr("Two pair is a play, ranked by the higher pair; bare four of a kind beats it."),
            tr("No play has four cards."),
            "5s 5d 9c 9h",
        ),
        "match_type": (
            tr("Like answers like"),
            tr("A five-card play is answered only by its own kind, or by a bomb."),
            tr("Any higher kind of five-card play answers a lower one."),
            "9c 9d 9h Jc Jd",
            "4c 5d 6h 7s 8c",
        ),
        "bombs": (
            tr("Bombs"),
            tr("Four of a kind plus one, or a straight flush, beats any play but a higher bomb."),
            tr("Every play is answered with the same number of cards."),
            "7c 7d 7h 7s 4c",
            "2d",
        ),
        "pass_locks": (
            tr("A pass is final"),
            tr("Whoever passes sits out until the next lead."),
            tr("Whoever passes may still play when the turn comes round again."),
        ),
        "must_block": (
            tr("Block the last card"),
            tr(
                "While the next player has one card, a single must be your highest card, "
                "and you may not pass a single that it beats."
            ),
            tr("You may play any single, or pass, even if the next player has one card."),
        ),
        "winner_leads": (
            tr("The winner leads"),
            tr("After the first deal, the last winner leads anything."),
            tr("Every deal is led by the holder of the lowest card, with a play that holds it."),
        ),
        "twos_double": (
            tr("Twos double"),
            tr("Each 2 left in a loser's hand doubles the payment."),
            tr("A 2 left in the hand costs the same as any other card."),
            "2c 2h",
        ),
    }
