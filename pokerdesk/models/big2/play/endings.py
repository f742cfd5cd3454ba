"""What is said when a deal or a match ends, and whether it calls for a celebration."""

from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import Match
from pokerdesk.big2.reckoning import signed
from pokerdesk.models.big2.play.commentary import points, went_out
from pokerdesk.text import ngettext, tr


class Finisher(NamedTuple):
    """One seat in the standings. Equal totals share a place."""

    seat: int
    place: int
    total: int
    deals_won: int


def is_our_win(match: Match, whole: bool) -> bool:
    """Return whether a person won the finished deal of `match`, or the `whole` match.

    At a table of bots, whoever wins the match is cheered.
    """
    people, winners = match.setup.people, match.leaders if whole else match.deal.board.out[:1]
    return any(seat in people for seat in winners) if people else whole


def remark(match: Match) -> str:
    """Return a kind word on the finished deal of `match`, where one person played it."""
    if len(match.setup.people) != 1:
        return ""
    (seat,), board = match.setup.people, match.deal.board
    left, dealt = board.counts[seat], len(match.deal.start.hands[seat])
    if seat == board.winner:
        return tr("Well played: {points}.").format(points=points(match.record.scores[seat]))
    if seat in board.out:
        return went_out(match.setup.names[seat], board.out.index(seat) + 1)
    if left == dealt:
        return tr("You got rid of no cards this time.")
    if left <= 3:
        text = ngettext(
            "So close: only {count} card left.", "So close: only {count} cards left.", left
        )
        return text.format(count=left)
    text = ngettext(
        "You got rid of {count} of your {dealt} cards.",
        "You got rid of {count} of your {dealt} cards.",
        dealt - left,
    )
    return text.format(count=dealt - left, dealt=dealt)


def standings(match: Match) -> list[Finisher]:
    """Return the seats of `match`, the highest total first."""
    totals, wins = match.totals, Counter(record.deal.board.winner for record in match.records)
    return [
        Finisher(seat, 1 + sum(other > totals[seat] for other in totals), totals[seat], wins[seat])
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat])
    ]


def running_totals(match: Match) -> list[list[int]]:
    """Return each seat's total before the first deal of `match`, and after every deal."""
    return [
        list(accumulate((record.scores[seat] for record in match.records), initial=0))
        for seat in range(match.setup.rules.seats)
    ]


def story(match: Match) -> str:
    """Return in a sentence how the finished `match` of several deals was won."""
    totals, deals = running_totals(match), len(match.records)
    if len(match.leaders) > 1:
        return tr("They finished level on {points}.").format(points=points(max(match.totals)))
    own = totals.pop(match.leaders[0])
    margins = [own[deal] - max(other[deal] for other in totals) for deal in range(deals + 1)]
    since, margin = 1 + max(deal for deal, lead in enumerate(margins) if lead <= 0), margins[-1]
    if since == 1:
        text = ngettext(
            "Ahead from start to finish, and won by {count} point.",
            "Ahead from start to finish, and won by {count} points.",
            margin,
        )
    elif since == deals:
        text = ngettext(
            "Took the lead on the very last deal, and won by {count} point.",
            "Took the lead on the very last deal, and won by {count} points.",
            margin,
        )
    else:
        text = ngettext(
            "Took the lead for good in deal {deal}, and won by {count} point.",
            "Took the lead for good in deal {deal}, and won by {count} points.",
            margin,
        )
    return text.format(count=margin, deal=since)


def deal_summary(match: Match, count: int) -> str:
    """Return who won deal `count` of `match`, from 1, and what each seat scored in it."""
    record, names = match.records[count - 1], match.setup.names
    scores = listed(f"{name} {signed(n)}" for name, n in zip(names, record.scores, strict=True))
    return tr("Deal {count}, won by {name}: {scores}").format(
        count=count, name=names[record.deal.board.out[0]], scores=scores
    )
