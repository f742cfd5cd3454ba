"""Plays, and the reasons to refuse them, in a player's words."""

from collections.abc import Sequence

from pokerdesk.big2.plays import Kind, Play, kind_of
from pokerdesk.big2.rules import RUNS, Rules
from pokerdesk.cards import Card
from pokerdesk.text import tr


def sentence(text: str) -> str:
    """Return `text` with its first letter in upper case."""
    return text[:1].upper() + text[1:]


def kind_name(kind: Kind) -> str:
    """Return what one play of `kind` is called: "full house"."""
    return {
        Kind.SINGLE: tr("single"),
        Kind.PAIR: tr("pair"),
        Kind.TRIPLE: tr("triple"),
        Kind.TWO_PAIR: tr("two pair"),
        Kind.FOUR: tr("four of a kind"),
        Kind.STRAIGHT: tr("straight"),
        Kind.FLUSH: tr("flush"),
        Kind.FULL_HOUSE: tr("full house"),
        Kind.FOUR_PLUS_ONE: tr("four of a kind plus one"),
        Kind.STRAIGHT_FLUSH: tr("straight flush"),
    }[kind]


def play_name(play: Play) -> str:
    """Return a short name for `play`, fit for a button: "pair of nines"."""
    others = [card for card in play.cards if card.rank is not play.key.rank]
    pattern = {
        Kind.SINGLE: "{card}",
        Kind.PAIR: tr("pair of {ranks}"),
        Kind.TRIPLE: tr("three {ranks}"),
        Kind.TWO_PAIR: tr("{ranks} and {others}"),
        Kind.FOUR: tr("four {ranks}"),
        Kind.STRAIGHT: tr("straight to {card}"),
        Kind.FLUSH: tr("flush to {card}"),
        Kind.FULL_HOUSE: tr("full house of {ranks}"),
        Kind.FOUR_PLUS_ONE: tr("four {ranks} and {kicker}"),
        Kind.STRAIGHT_FLUSH: tr("straight flush to {card}"),
    }[play.kind]
    other = others[0] if others else play.key
    return pattern.format(
        card=play.key, ranks=play.key.rank.plural, others=other.rank.plural, kicker=other
    )


def play_phrase(play: Play) -> str:
    """Return `play` as it is named inside a sentence: "a pair of nines"."""
    if play.kind in (Kind.PAIR, Kind.STRAIGHT, Kind.FLUSH, Kind.FULL_HOUSE, Kind.STRAIGHT_FLUSH):
        return tr("a {play}").format(play=play_name(play))
    return play_name(play)


def wanted(to_beat: Play, rules: Rules) -> str:
    """Return what an answer to `to_beat` must be: "a higher pair"."""
    if to_beat.bomb:
        return tr("a higher bomb")
    if len(to_beat.cards) == 4:
        return tr("a higher four-card play")
    if len(to_beat.cards) == 5 and not rules.match_type:
        return tr("a higher five-card play")
    return tr("a higher {kind}").format(kind=kind_name(to_beat.kind))


def does_not_beat(play: Play, to_beat: Play, rules: Rules) -> str:
    """Return why `play` may not be put down on `to_beat`."""
    if play.family != to_beat.family and not play.bomb:
        text = tr("You need {wanted}, not {play}")
    elif play.kind is not to_beat.kind:
        text = tr("Any {other_kind} beats {play}")
    elif play.kind is Kind.PAIR and play.key.rank is to_beat.key.rank:
        text = tr("{play} with {card} does not beat the pair with {other_card}")
    elif play.kind is Kind.FLUSH and rules.flush_order == "suit":
        text = tr("{play} does not beat {other}: suit first, then top card")
    else:
        text = tr("{play} does not beat {other}")
    return sentence(
        text.format(
            wanted=wanted(to_beat, rules),
            play=play_phrase(play),
            card=play.key,
            other=play_phrase(to_beat),
            other_card=to_beat.key,
            other_kind=kind_name(to_beat.kind),
        )
    )


def must_block(highest: Card) -> str:
    """Return the reminder to stop the next seat's last card with `highest`."""
    return tr("The next player has one card, so your single must be {card}").format(card=highest)


def not_a_play(cards: Sequence[Card], rules: Rules) -> str:
    """Return why `cards`, which are sorted, make no play under `rules`."""
    if kind := kind_of(cards, rules):
        return sentence(tr("{kind} is not a play under these rules").format(kind=kind_name(kind)))
    letters = sorted(card.rank.letter for card in cards)
    if run := next((run for run in RUNS if sorted(run) == letters), None):
        return tr("{run} is not a straight under these rules").format(run=run_name(run))
    return {
        2: tr("Two cards must be a pair"),
        3: tr("Three cards must be of one rank")
        if rules.triples
        else tr("No play has three cards"),
        4: tr("Four cards must be two pair or four of a kind")
        if rules.four_card_plays
        else tr("No play has four cards"),
        5: tr("These five cards make no combination"),
    }.get(len(cards), tr("No play has more than five cards"))


def run_name(run: str) -> str:
    """Return a run such as "6789T" as people read it: "6-7-8-9-10"."""
    return "-".join(run).replace("T", "10")
