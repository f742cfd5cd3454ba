"""A settlement line by line, so that a player can check it against the cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pokerdesk.big2.settlement import Settlement
from pokerdesk.text import ngettext, tr


class ScoreLine(NamedTuple):
    """One step of a seat's score, and its figure: "8", "×2" or "−16"."""

    text: str
    figure: str


def reckoning(settlement: Settlement, seat: int, names: Sequence[str]) -> list[ScoreLine]:
    """Return the steps that lead to the points of `seat`, with the players called `names`."""
    rules, points, won = settlement.rules, settlement.points[seat], seat == settlement.winner
    if rules.scoring == "places":
        return [ScoreLine(place_name(settlement.places[seat]), signed(points))]
    if rules.scoring == "winner-only":
        return (
            list(_winner_only(settlement))
            if won
            else [ScoreLine(tr("Only the winner scores"), "0")]
        )
    owed = settlement.owed
    lines = [] if won else [*_penalty(settlement, seat), *_forfeit(settlement, seat, names)]
    if rules.scoring == "settle" or (won and rules.scoring == "winner-collects"):
        if len(lines) > 1:
            lines.append(ScoreLine(tr("Penalty"), str(owed[seat])))
        for other in range(rules.seats):
            is_excused = settlement.pays_all is not None and owed[other] == owed[seat]
            if other != seat and not is_excused:
                lines.append(_transfer(names[other], owed[other] - owed[seat]))
    return lines or [ScoreLine(tr("No penalty"), "0")]


def place_name(place: int) -> str:
    """Return `place`, from 1 to 4, in words."""
    return (tr("First place"), tr("Second place"), tr("Third place"), tr("Fourth place"))[place - 1]


def signed(points: int) -> str:
    """Return `points` with their sign.

    >>> signed(3), signed(0), signed(-3)
    ('+3', '0', '−3')
    """
    return f"{points:+}".replace("-", "−") if points else "0"


def _winner_only(settlement: Settlement) -> Iterator[ScoreLine]:
    yield ScoreLine(tr("A dragon") if settlement.finish.is_dragon else tr("Out first"), "1")
    if twos := settlement.finish.twos:
        text = ngettext("{count} two in the last play", "{count} twos in the last play", twos)
        yield ScoreLine(text.format(count=twos), f"×{1 << twos}")


def _penalty(settlement: Settlement, seat: int) -> Iterator[ScoreLine]:
    cards, multiplier, twos, bomb, finish = settlement.penalties[seat]
    text = ngettext("{count} card left", "{count} cards left", cards)
    yield ScoreLine(text.format(count=cards), str(cards))
    if multiplier > 1:
        least = min(at for at, factor in settlement.rules.multipliers if factor == multiplier)
        text = ngettext("{count} card or more", "{count} cards or more", least)
        yield ScoreLine(text.format(count=least), f"×{multiplier}")
    if twos:
        text = ngettext("{count} two left", "{count} twos left", twos)
        yield ScoreLine(text.format(count=twos), f"×{1 << twos}")
    if bomb:
        yield ScoreLine(tr("A bomb left"), "×2")
    if finish:
        yield ScoreLine(tr("The winner's big finish"), "×2")


def _forfeit(settlement: Settlement, seat: int, names: Sequence[str]) -> Iterator[ScoreLine]:
    """Yield how penalties pass to the seat that pays for all, as they touch the loser `seat`."""
    payer, penalties = settlement.pays_all, settlement.penalties
    if payer == seat:
        for other, penalty in enumerate(penalties):
            if other != seat and penalty.points:
                text = tr("Pays for {name}").format(name=names[other])
                yield ScoreLine(text, str(penalty.points))
    elif payer is not None:
        text = tr("Paid by {name}").format(name=names[payer])
        yield ScoreLine(text, str(penalties[seat].points))


def _transfer(name: str, points: int) -> ScoreLine:
    text = tr("From {name}") if points > 0 else tr("To {name}")
    return ScoreLine(
        (text if points else tr("Level with {name}")).format(name=name), signed(points)
    )
