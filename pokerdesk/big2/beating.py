"""Says which of two plays may be put down on the other, and why, as the game judges them."""

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.refusals import does_not_beat
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.words import play_phrase
from pokerdesk.text import tr


def which_beats(first: Play, second: Play, rules: Rules) -> tuple[int | None, tuple[str, ...]]:
    """Return 0 if `first` beats `second`, 1 for the reverse, or None; then lines that say why.

    >>> from pokerdesk.big2.plays import identify
    >>> from pokerdesk.big2.rules import preset
    >>> from pokerdesk.cards.notation import parse_cards
    >>> plays = (identify(parse_cards(text), preset()) for text in ("Ac As", "2c 2s"))
    >>> which_beats(*plays, preset())
    (1, ('A pair of aces does not beat a pair of twos',))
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
    reason = does_not_beat(loser, winner, rules)
    same_rank = winner.key.rank is loser.key.rank
    by_suit = winner.kind is Kind.FLUSH and rules.flush_order == "suit"
    if winner.kind is loser.kind and (same_rank or by_suit):
        return reason, tr("Suits rise {suits}").format(suits=rules.suit_symbols)
    return (reason,)
