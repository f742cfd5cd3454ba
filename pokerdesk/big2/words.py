"""The names of plays. Each form is translated whole, since languages differ in how they vary."""

from collections.abc import Callable

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.rules import Rules
from pokerdesk.text import pgettext, tr

_KINDS: dict[Kind, Callable[[], tuple[str, str]]] = {
    Kind.SINGLE: lambda: (pgettext("play", "Single"), pgettext("play", "single")),
    Kind.PAIR: lambda: (pgettext("play", "Pair"), pgettext("play", "pair")),
    Kind.TRIPLE: lambda: (tr("Triple"), tr("triple")),
    Kind.TWO_PAIR: lambda: (tr("Two pair"), tr("two pair")),
    Kind.FOUR: lambda: (tr("Four of a kind"), tr("four of a kind")),
    Kind.STRAIGHT: lambda: (pgettext("play", "Straight"), pgettext("play", "straight")),
    Kind.FLUSH: lambda: (pgettext("play", "Flush"), pgettext("play", "flush")),
    Kind.FULL_HOUSE: lambda: (tr("Full house"), tr("full house")),
    Kind.FOUR_PLUS_ONE: lambda: (tr("Four of a kind plus one"), tr("four of a kind plus one")),
    Kind.STRAIGHT_FLUSH: lambda: (tr("Straight flush"), tr("straight flush")),
}
_PLAYS: dict[Kind, Callable[[], tuple[str, str, str]]] = {
    Kind.SINGLE: lambda: ("{card}", "{card}", "{card}"),
    Kind.PAIR: lambda: (tr("Pair of {ranks}"), tr("pair of {ranks}"), tr("a pair of {ranks}")),
    Kind.TRIPLE: lambda: (tr("Three {ranks}"), tr("three {ranks}"), tr("three {ranks}")),
    Kind.TWO_PAIR: lambda: (
        tr("Two pair, {ranks} and {others}"),
        tr("{ranks} and {others}"),
        tr("{ranks} and {others}"),
    ),
    Kind.FOUR: lambda: (tr("Four {ranks}"), tr("four {ranks}"), tr("four {ranks}")),
    Kind.STRAIGHT: lambda: (
        tr("Straight to {card}"),
        tr("straight to {card}"),
        tr("a straight to {card}"),
    ),
    Kind.FLUSH: lambda: (tr("Flush to {card}"), tr("flush to {card}"), tr("a flush to {card}")),
    Kind.FULL_HOUSE: lambda: (
        tr("Full house of {ranks}"),
        tr("full house of {ranks}"),
        tr("a full house of {ranks}"),
    ),
    Kind.FOUR_PLUS_ONE: lambda: (
        tr("Four {ranks} and {kicker}"),
        tr("four {ranks} and {kicker}"),
        tr("four {ranks} and {kicker}"),
    ),
    Kind.STRAIGHT_FLUSH: lambda: (
        tr("Straight flush to {card}"),
        tr("straight flush to {card}"),
        tr("a straight flush to {card}"),
    ),
}


def kind_title(kind: Kind) -> str:
    """Return `kind` as a label of its own: "Full house"."""
    return _KINDS[kind]()[0]


def kind_name(kind: Kind) -> str:
    """Return `kind` as it stands inside a sentence: "full house"."""
    return _KINDS[kind]()[1]


def play_title(play: Play) -> str:
    """Return `play` as a label of its own: "Pair of nines"."""
    return _fill_in_play(_PLAYS[play.kind]()[0], play)


def play_name(play: Play) -> str:
    """Return `play` as it stands after a word such as "your": "pair of nines"."""
    return _fill_in_play(_PLAYS[play.kind]()[1], play)


def play_phrase(play: Play) -> str:
    """Return `play` as the object of a verb: "a pair of nines"."""
    return _fill_in_play(_PLAYS[play.kind]()[2], play)


def answer_needed(to_beat: Play, rules: Rules) -> str:
    """Return what an answer to `to_beat` must be, as the object of a verb: "a higher pair"."""
    if to_beat.bomb:
        return tr("a higher bomb")
    if len(to_beat.cards) == 5 and not rules.match_type:
        return tr("a higher five-card play")
    return {
        Kind.SINGLE: tr("a higher single"),
        Kind.PAIR: tr("a higher pair"),
        Kind.TRIPLE: tr("a higher triple"),
        Kind.TWO_PAIR: tr("a higher four-card play"),
        Kind.FOUR: tr("a higher four-card play"),
        Kind.STRAIGHT: tr("a higher straight"),
        Kind.FLUSH: tr("a higher flush"),
        Kind.FULL_HOUSE: tr("a higher full house"),
        Kind.FOUR_PLUS_ONE: tr("a higher four of a kind plus one"),
        Kind.STRAIGHT_FLUSH: tr("a higher straight flush"),
    }[to_beat.kind]


def _fill_in_play(pattern: str, play: Play) -> str:
    other = next((card for card in play.cards if card.rank is not play.key.rank), play.key)
    return pattern.format(
        card=play.key, ranks=play.key.rank.plural, others=other.rank.plural, kicker=other
    )
