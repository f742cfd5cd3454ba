"""The table's running commentary, from public knowledge unless a seat's view is passed in."""

from collections.abc import Sequence

from pokerdesk.big2.board import Board, Turn
from pokerdesk.big2.dealing import Exchange
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import MAX_DEALS, Match
from pokerdesk.big2.reckoning import signed
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.big2.words import answer_needed, play_phrase, play_title
from pokerdesk.models.big2.daily import todays_deal as daily
from pokerdesk.models.big2.play.events import (
    Event,
    Exchanged,
    Passed,
    Played,
    TrickWon,
    WentOut,
    last_trick_winner,
)
from pokerdesk.text import ngettext, pgettext, tr


def points(count: int) -> str:
    """Return a score of `count` in words.

    >>> points(-1), points(12)
    ('−1 point', '+12 points')
    """
    return ngettext("{points} point", "{points} points", count).format(points=signed(count))


def ordinal(place: int) -> str:
    """Return `place`, from 1 to 8, as briefly as can be: "1st"."""
    places = (
        pgettext("place", "1st"),
        pgettext("place", "2nd"),
        pgettext("place", "3rd"),
        pgettext("place", "4th"),
    )
    later = pgettext("place, from 5 to 8", "{place}th")
    return places[place - 1] if place <= len(places) else later.format(place=place)


def action(turn: Turn) -> str:
    """Return what was done in `turn`: "Pair of nines", "Pass"."""
    return play_title(turn.play) if turn.play else pgettext("what a player did", "Pass")


def spoken(turn: Turn, names: Sequence[str]) -> str:
    """Return `turn` for a screen reader, with every card in words."""
    if turn.play is None:
        return tr("{name} passed").format(name=names[turn.seat])
    cards = listed(card.name for card in turn.play.cards)
    return tr("{name} played {cards}").format(name=names[turn.seat], cards=cards)


def announcement(event: Event, names: Sequence[str]) -> str:
    """Return `event` for a screen reader; "" where the prompt or the result says it."""
    match event:
        case Played(seat, play):
            return spoken(Turn(seat, play), names)
        case Passed(seat):
            return spoken(Turn(seat, None), names)
        case Exchanged(loser, winner):
            return _exchanged(names[loser], names[winner])
        case TrickWon(seat):
            return tr("{name} won the trick").format(name=names[seat])
        case WentOut(seat, place):
            return went_out(names[seat], place)
    return ""


def went_out(name: str, place: int) -> str:
    """Return that the player `name` went out in `place`, from 1 to 3."""
    texts = tr("{name} went out first"), tr("{name} went out second"), tr("{name} went out third")
    return texts[place - 1].format(name=name)


def undealt_caption(rules: Rules, count: int) -> str:
    """Return the words under `count` cards that are in nobody's hand; none for none."""
    if count and rules.has_odd_card:  # it is given out once the exchange is over
        return tr("The odd card, for whoever leads")
    text = ngettext("{count} card not dealt", "{count} cards not dealt", count)
    return text.format(count=count) if count else ""


def about_to(turn: Turn, names: Sequence[str]) -> str:
    """Return what was done in `turn`, for a review that stands just before it."""
    if turn.play is None:
        return tr("{name} passed here").format(name=names[turn.seat])
    return tr("{name} played {play} here").format(
        name=names[turn.seat], play=play_phrase(turn.play)
    )


def expectation(view: View, names: Sequence[str]) -> str:
    """Return what is expected of the seat of `view`, whose turn it is."""
    board, to_beat = view.board, view.board.to_beat
    if board.exchanging and view.exchange:
        return tr("Choose a card to give back to {name}").format(name=names[view.exchange.loser])
    if board.must_open_low:
        return tr("Your lead: play anything with {card}").format(card=view.hand[0])
    if to_beat is None:
        if board.last_trick and last_trick_winner(board) == view.seat:
            return tr("You won the trick: lead anything")
        return tr("Your lead: play anything")
    if view.legal == (None,):
        if any(play.beats(to_beat) for play in view.plays):
            return tr("You have no legal play: pass")
        return tr("You cannot beat it: pass")
    text = (
        tr("Your turn: play {wanted}, or pass")
        if None in view.legal
        else tr("Your turn: play {wanted}")
    )
    return text.format(wanted=answer_needed(to_beat, view.rules))


def waiting_for(board: Board, names: Sequence[str]) -> str:
    """Return whose move it is on `board`, or who won."""
    if board.over:
        text = tr("{name} won the deal") if board.history else tr("{name} won with a dragon")
        return text.format(name=names[board.out[0]])
    if board.exchanging:
        text = tr("{name} to give a card back")
    else:
        text = tr("{name} to play") if board.to_beat else tr("{name} to lead")
    if not board.to_beat and board.last_trick and last_trick_winner(board) == board.turn:
        text = tr("{name} won the trick")
    return text.format(name=names[board.turn])


def exchange_note(exchange: Exchange, names: Sequence[str], viewer: int | None) -> str:
    """Return what the seat `viewer` may know of `exchange`."""
    loser, winner, given, returned = exchange
    if viewer == loser:
        text = (
            tr("You gave {given} to {winner}, and got {returned} back")
            if returned
            else tr("You gave {given}, your highest card, to {winner}")
        )
    elif viewer == winner:
        text = (
            tr("You got {given} from {loser}, and gave {returned} back")
            if returned
            else tr("You won the last deal, so {loser} gave you {given}")
        )
    elif returned:
        return _exchanged(names[loser], names[winner])
    else:
        text = tr("{loser} lost the last deal, and gave {winner} a card")
    return text.format(loser=names[loser], winner=names[winner], given=given, returned=returned)


def pile_caption(board: Board, names: Sequence[str]) -> str:
    """Return the line under the pile: the play to beat, or at first the odd card."""
    if top := next((turn for turn in reversed(board.trick) if turn.play), None):
        return f"{action(top)} · {names[top.seat]}"
    if board.odd_card and not board.history:
        text = tr("{name} took the odd card, {card}")
        return text.format(name=names[board.opener], card=board.odd_card)
    return ""


def seat_state(board: Board, seat: int) -> str:
    """Return a word on `seat`: that it has passed in this trick, or is down to one card."""
    if board.over or seat in board.out:
        return ""
    if seat in board.passed:
        return pgettext("what a player did", "Pass")
    return tr("Last card!") if board.counts[seat] == 1 else ""


def last_card_warning(board: Board, names: Sequence[str], viewer: int | None) -> str:
    """Return who, other than `viewer`, is down to one card; "" if nobody is."""
    short = [names[seat] for seat, held in enumerate(board.counts) if held == 1 and seat != viewer]
    if not short or board.over:
        return ""
    return tr("Down to one card: {names}").format(names=listed(short))


def progress(match: Match) -> str:
    """Return how far `match` has come: "Deal 2 of 10", or "Today's deal"."""
    setup = match.setup
    if day := daily.day_of(setup):
        return daily.day_title(day)
    if not setup.target or setup.deals < MAX_DEALS:
        text = tr("Deal {count} of {deals}")
    elif setup.rules.scoring == "penalties":
        text = tr("Deal {count}, ends at −{target}")
    else:
        text = tr("Deal {count}, first to {target}")
    return text.format(count=len(match.records), deals=setup.deals, target=setup.target)


def outcome(match: Match, whole: bool) -> str:
    """Return the headline for the finished deal of `match`, or for the `whole` match."""
    names = match.setup.names
    if not whole:
        return waiting_for(match.deal.board, names)
    *others, last = (names[seat] for seat in match.leaders)
    text = tr("{others} and {name} share the match") if others else tr("{name} won the match")
    return text.format(others=listed(others), name=last)


def _exchanged(loser: str, winner: str) -> str:
    return tr("{loser} and {winner} exchanged a card").format(loser=loser, winner=winner)
