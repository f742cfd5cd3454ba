"""Says which of two plays may be put down on the other, and why, as the game judges them."""

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.refusals import does_not_beat
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.runs import run_name
from pokerdesk.big2.words import play_phrase
from pokerdesk.text import tr


def which_beats(first: Play, second: Play, rules: Rules) -> tuple[int | None, tuple[str, ...]]:
    """Return 0 if `first` beats `second`, 1 for the reverse, or None; then lines that say why.

    >>> from pokerdesk.big2.plays import identify
    >>> from pokerdesk.big2.rules import preset
    >>> from pokerdesk.cards.notation import parse_cards
    >>> plays = (identify(parse_cards(text), preset()) for text in ("Ac As", "2c 2s"))
    >>> which_beats(*plays, preset())
    (1, ('Rank comes before suit, and twos rank above aces',))
    """
    if first.beats(second):
        return 0, _why(first, second, rules)
    if second.beats(first):
        return 1, _why(second, first, rules)
    if len(first.cards) != len(second.cards):
        return None, (tr("A play is answered with the same number of cards"),)
    if first.family != second.family:
        return None, (tr("Under these rules, five cards are answered only by their own kind"),)
    return None, (tr("They are level, and an answer must be higher"),)


def _why(winner: Play, loser: Play, rules: Rules) -> tuple[str, ...]:
    if winner.family != loser.family:
        return (tr("A bomb may be put down on {play}").format(play=play_phrase(loser)),)
    if winner.kind is not loser.kind:
        return (does_not_beat(loser, winner, rules),)
    if reason := _deciding_order(winner, loser, rules):
        return (reason,)
    suits = tr("Suits rise {suits}").format(suits=rules.suit_symbols)
    return does_not_beat(loser, winner, rules), suits


def _deciding_order(winner: Play, loser: Play, rules: Rules) -> str:
    """Say which ranks put `winner` above `loser`, a play of its kind; "" if a suit does."""
    high, low, kind = winner.key.rank, loser.key.rank, winner.kind
    if kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        higher, lower = _run_of(winner, rules), _run_of(loser, rules)
        if any(higher in level and lower in level for level in rules.straights):
            return ""
        text = tr("In these rules' order of straights, {high} ranks above {low}")
        return text.format(high=run_name(higher), low=run_name(lower))
    if kind is Kind.FLUSH and rules.flush_order == "suit" and winner.key.suit is not loser.key.suit:
        return ""
    if kind is Kind.FLUSH and rules.flush_order == "ranks" and high is low:
        downward = zip(reversed(winner.cards), reversed(loser.cards), strict=True)
        high, low = next(((a.rank, b.rank) for a, b in downward if a.rank != b.rank), (high, low))
        text = tr("The highest cards that differ decide, and {high} rank above {low}")
    elif kind is Kind.FULL_HOUSE:
        text = tr("Only the triple counts, and {high} rank above {low}")
    elif kind is Kind.FOUR_PLUS_ONE:
        text = tr("The fifth card does not count, and {high} rank above {low}")
    elif kind is Kind.TWO_PAIR:
        text = tr("The higher pair decides, and {high} rank above {low}")
    elif kind is Kind.FLUSH:
        text = tr("The top card decides, and {high} rank above {low}")
    else:
        text = tr("Rank comes before suit, and {high} rank above {low}")
    return "" if high is low else text.format(high=high.plural, low=low.plural)


def _run_of(straight: Play, rules: Rules) -> str:
    letters = {card.rank.letter for card in straight.cards}
    return next(run for run in rules.runs if set(run) == letters)
