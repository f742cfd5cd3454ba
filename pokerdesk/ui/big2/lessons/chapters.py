"""The words and example cards of How to Play, for any rules."""

from collections.abc import Iterator

from pokerdesk.big2.examples import Captioned
from pokerdesk.big2.explain import Figure, example_plays, explain, house_rules, illustrate
from pokerdesk.big2.key_types import Topic
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.words import kind_title
from pokerdesk.text import tr
from pokerdesk.ui.widgets.guide import Chapter, Part


def chapters(rules: Rules) -> list[Chapter]:
    """Return the pages of How to Play under `rules`."""
    return [
        Chapter(tr("The aim"), [*_aim(rules)]),
        Chapter(tr("The plays"), [*_plays(rules)]),
        Chapter(tr("Taking turns"), [*_turns(rules)]),
        Chapter(tr("Winning"), [*_winning(rules)]),
    ]


def aim(rules: Rules) -> str:
    """Return who gets how many cards under `rules`, and what they try to do."""
    text = {
        2: tr("Two players get {count} cards each. Be the first to get rid of yours."),
        3: tr("Three players get {count} cards each. Be the first to get rid of yours."),
        4: tr("Four players get {count} cards each. Be the first to get rid of yours."),
    }[rules.seats]
    return text.format(count=rules.hand_size)


def play_figures(rules: Rules) -> tuple[list[Figure], list[Figure]]:
    """Return a play of each kind that `rules` allow: the small ones, and those of five cards."""
    figures = [Figure(play.cards, kind_title(play.kind)) for play in example_plays(rules)]
    return [f for f in figures if len(f.cards) < 5], [f for f in figures if len(f.cards) == 5]


def _aim(rules: Rules) -> Iterator[Part]:
    yield aim(rules)
    yield tr("Threes are the lowest cards and twos are the highest: that is why it is Big 2.")
    ranks = Captioned("3c 4d 5s 6h 7c 8d 9s Th Jc Qd Ks Ah 2c", tr("Ranks, from low to high"))
    yield illustrate([ranks], rules)
    yield tr("Between cards of the same rank, the suit decides.")
    yield [
        Figure(rules.deck[24:28], tr("Suits, from low to high")),
        Figure(rules.deck[:1], tr("Lowest card")),
        Figure(rules.deck[-1:], tr("Highest card")),
    ]
    if rules.has_odd_card:
        yield tr("One card is left over. It is shown to all, and goes to whoever leads.")
    elif not _all_dealt(rules):
        yield tr("The rest stay face down, so a card that you cannot see may be in nobody's hand.")
    yield from _house_rules(rules, Topic.TABLE)


def _plays(rules: Rules) -> Iterator[Part]:
    small, large = play_figures(rules)
    yield tr("You can play one card, or cards of the same rank together.")
    yield small
    yield (
        tr("Or play five cards that make a poker hand.")
        if rules.match_type
        else tr("Or play five cards that make a poker hand. Each of these beats those before it.")
    )
    yield large
    if rules.straights:
        yield tr("A straight is five ranks in a row, and a straight flush is one in a single suit.")
        yield explain("straights", rules).text
    if rules.flushes:
        yield tr("A flush is any five cards of one suit.")
        yield explain("flush_order", rules).text
    yield tr("A full house is three of one rank and two of another. The higher three wins.")
    yield from _house_rules(rules, Topic.PLAYS, told=("suits", "straights", "flush_order"))


def _turns(rules: Rules) -> Iterator[Part]:
    threes, nines = rules.deck[:4], rules.deck[24:28]
    if _all_dealt(rules):
        text = tr("Whoever holds {card} starts, with any play that includes it.")
        yield text.format(card=threes[0])
    else:
        yield tr(
            "Whoever was dealt the lowest card starts, with any play that includes their own "
            "lowest card."
        )
    yield tr(
        "Then each player in turn plays the same number of cards, but higher, or passes. You may "
        "pass even if you could play."
    )
    best = tr("Same rank: the best suit, {suit}, wins").format(suit=nines[3].suit.symbol)
    yield [
        Figure(threes[::2], tr("You start with a pair")),
        Figure(nines[1:3], tr("A higher pair beats it")),
        Figure(nines[::3], best),
    ]
    if KEYS["pass_locks"].matters(rules):
        yield explain("pass_locks", rules).text
    yield tr(
        "When everyone else has passed, the last to play leads: they clear the table and make any "
        "play they like."
    )
    if rules.scoring == "places" and rules.seats > 2:
        yield tr(
            "The play that someone goes out on can still be beaten. If nobody beats it, the next "
            "player who has cards leads."
        )
    yield from _house_rules(rules, Topic.TURNS, told=("pass_locks",))


def _winning(rules: Rules) -> Iterator[Part]:
    yield tr("The first player out of cards wins the deal, and the highest total wins the match.")
    if rules.counts_penalties:
        yield explain("multipliers", rules).text
    scoring = explain("scoring", rules)
    yield from (scoring.text, scoring.figures)
    yield from _house_rules(rules, Topic.SCORING, told=("scoring", "multipliers"))
    yield tr(
        "A good start: shed your low cards when you lead, keep your five-card plays whole, and "
        "save a two or an ace to win the lead back."
    )
    yield tr(
        "At the table, click cards to raise them, then press Play. The table says why if they "
        "cannot be played, and Hint suggests a play."
    )
    yield tr(
        "House rules differ from table to table, even in the order of the suits: choose yours "
        "when you start a new match."
    )


def _house_rules(rules: Rules, topic: Topic, told: tuple[str, ...] = ()) -> Iterator[Part]:
    """Yield each unusual rule of `topic`, less those that the chapter has `told` already."""
    for key in house_rules(rules, topic):
        if key not in told:
            rule = explain(key, rules)
            yield from (rule.text, rule.figures) if rule.figures else (rule.text,)


def _all_dealt(rules: Rules) -> bool:
    return rules.seats * rules.hand_size == len(rules.deck)
