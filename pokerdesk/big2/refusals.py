"""Why a move is not allowed, in a player's words."""

from collections.abc import Sequence

from pokerdesk.big2.plays import Kind, Play, kind_of
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.runs import RUNS, run_name
from pokerdesk.big2.words import answer_needed, kind_name, kind_title, play_phrase, play_title
from pokerdesk.cards import Card
from pokerdesk.text import tr


def does_not_beat(play: Play, to_beat: Play, rules: Rules) -> str:
    """Return why `play` may not be put down on `to_beat`."""
    if play.family != to_beat.family and not play.bomb:
        text = tr("You need {wanted}, not {play}")
    elif play.kind is not to_beat.kind:
        text = tr("Any {other_kind} beats {play}")
    elif play.kind is Kind.PAIR and play.key.rank is to_beat.key.rank:
        text = tr("A pair of {ranks} with {card} does not beat the pair with {other_card}")
    elif play.kind is Kind.FLUSH and rules.flush_order == "suit":
        text = tr("A flush to {card} does not beat {other}: suit first, then top card")
    else:
        text = {
            Kind.PAIR: tr("A pair of {ranks} does not beat {other}"),
            Kind.STRAIGHT: tr("A straight to {card} does not beat {other}"),
            Kind.FLUSH: tr("A flush to {card} does not beat {other}"),
            Kind.FULL_HOUSE: tr("A full house of {ranks} does not beat {other}"),
            Kind.STRAIGHT_FLUSH: tr("A straight flush to {card} does not beat {other}"),
        }.get(play.kind, tr("{title} does not beat {other}"))
    return text.format(
        wanted=answer_needed(to_beat, rules),
        play=play_phrase(play),
        title=play_title(play),
        ranks=play.key.rank.plural,
        card=play.key,
        other=play_phrase(to_beat),
        other_card=to_beat.key,
        other_kind=kind_name(to_beat.kind),
    )


def must_open_with(lowest: Card) -> str:
    """Return the reminder that a deal opens with its `lowest` card."""
    return tr("The first play must include {card}").format(card=lowest)


def must_block(highest: Card) -> str:
    """Return the reminder to stop the next seat's last card with `highest`."""
    return tr("The next player has one card, so your single must be {card}").format(card=highest)


def leaves_banned(last: Card) -> str:
    """Return why a play may not leave its player holding only `last`."""
    return tr("That would leave only {card}, which you cannot go out on").format(card=last)


def not_a_play(cards: Sequence[Card], rules: Rules) -> str:
    """Return why `cards`, which are sorted, make no play under `rules`."""
    if kind := kind_of(cards, rules):
        return tr("{kind} is not a play under these rules").format(kind=kind_title(kind))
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
