"""An evening's standings and payments, in words and as CSV."""

import csv
import io

from pokerdesk.big2.key_types import listed
from pokerdesk.big2.real_deals import questions
from pokerdesk.big2.reckoning import reckoning, signed
from pokerdesk.big2.score_pad import Pad, PadDeal
from pokerdesk.models.big2.daily.todays_deal import day_text
from pokerdesk.models.big2.pad.tables import group_title
from pokerdesk.models.big2.play.endings import Finisher
from pokerdesk.spreadsheet import as_text
from pokerdesk.text import ngettext, tr


def standings(pad: Pad) -> list[Finisher]:
    """Return the people who have played on `pad`, the highest total first."""
    played = {person: tally for person, tally in enumerate(pad.tallies) if tally.deals}
    totals = sorted((tally.points for tally in played.values()), reverse=True)
    finishers = (
        Finisher(p, 1 + totals.index(t.points), t.points, t.wins) for p, t in played.items()
    )
    return sorted(finishers, key=lambda finisher: finisher.place)


def outcome(pad: Pad) -> str:
    """Return who won the evening."""
    leaders = [pad.names[each.seat] for each in standings(pad) if each.place == 1]
    text = tr("The evening goes to {name}") if len(leaders) == 1 else tr("A tie: {name}")
    return text.format(name=listed(leaders))


def description(pad: Pad) -> str:
    """Return the group, the day, the rules and the length of `pad`."""
    deals = ngettext("{count:,} deal", "{count:,} deals", len(pad.deals))
    day = day_text(pad.started.astimezone().date())
    return " · ".join((group_title(pad), day, pad.rules_name, deals.format(count=len(pad.deals))))


def payment_lines(pad: Pad) -> list[str]:
    """Return a line for each payment that settles `pad`, or one that says that none is needed."""
    lines = [
        tr("{payer} pays {payee} {points:,}").format(
            payer=pad.names[payer], payee=pad.names[payee], points=points
        )
        for payer, payee, points in pad.payments()
    ]
    return lines or [tr("Nobody owes anything.")]


def payment_note(pad: Pad) -> str:
    """Return how the payments follow from the points, where that is not plain."""
    note = tr("In each deal, every two players settle the difference between their points.")
    return "" if pad.points_cancel else note


def reckoning_lines(pad: Pad, deal: PadDeal) -> list[tuple[str, str, str]]:
    """Return for each player of `deal` their name, their points, and the steps to those."""
    names = [pad.names[person] for person in deal.seated]
    settlement, lines = deal.ending.settlement(pad.rules), []
    for seat, name in enumerate(names):
        steps = (f"{text}: {figure}" for text, figure in reckoning(settlement, seat, names))
        lines.append((name, signed(deal.points[seat]), " · ".join(steps)))
    return lines


def deal_summary(pad: Pad, count: int) -> str:
    """Return who won deal `count` of `pad`, from 1, and what each player scored in it."""
    deal, names = pad.deals[count - 1], pad.names
    scores = (f"{names[p]} {signed(n)}" for p, n in zip(deal.seated, deal.points, strict=True))
    return tr("Deal {count}, won by {name}: {scores}").format(
        count=count, name=names[deal.winner], scores=listed(scores)
    )


def as_plain_text(pad: Pad) -> str:
    """Return the standings and the payments of `pad`, to paste into a message."""
    places = [
        f"{each.place}. {pad.names[each.seat]} {signed(each.total)}" for each in standings(pad)
    ]
    return "\n".join(
        [description(pad), "", *places, "", *payment_lines(pad), payment_note(pad)]
    ).strip()


def as_csv(pad: Pad) -> str:
    """Return each deal's points and cards left, blank for whoever sat out, and then the totals."""
    output = io.StringIO()
    writer, people = csv.writer(output), range(len(pad.people))
    counted = people if questions(pad.rules).cards else ()
    cards = [tr("{name}: cards left").format(name=pad.names[person]) for person in counted]
    header = [tr("Deal"), *pad.names, tr("Out first"), tr("Pays for all"), *cards]
    writer.writerow(map(as_text, header))
    for number, deal in enumerate(pad.deals, 1):
        seat = deal.ending.pays_all
        named = pad.names[deal.winner], "" if seat is None else pad.names[deal.seated[seat]]
        hands = dict(zip(deal.seated, deal.ending.left, strict=True))
        left = (hands[person].cards if person in hands else None for person in counted)
        writer.writerow([number, *map(deal.points_of, people), *map(as_text, named), *left])
    writer.writerow(
        [tr("Total"), *(tally.points for tally in pad.tallies), *[""] * (2 + len(cards))]
    )
    return "\ufeff" + output.getvalue()  # the mark by which Excel knows UTF-8
