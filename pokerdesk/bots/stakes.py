"""How many points usually ride on a deal, so that rule sets can be weighed alike."""

from statistics import pstdev

from pokerdesk.big2.rules import Rules
from pokerdesk.big2.settlement import PLACE_POINTS

# Of a hundred losers, roughly how many are left with 1, 2, ... 13 cards.
_LOSERS = (14, 15, 14, 12, 10, 9, 8, 6, 5, 3, 2, 1, 1)


def usual_stake(rules: Rules) -> float:
    """Return the typical spread of a seat's points for a deal under `rules`.

    It ignores the size of the hands. Those of 17 spread half as wide again, but the coach's limits
    scale with this figure, and wider ones would hide how often the expert errs there.
    """
    if rules.scoring == "places":
        return pstdev(PLACE_POINTS[rules.seats])
    if rules.scoring == "winner-only":
        return 0.65
    squares = sum(
        n * (cards * rules.multiplier_for(cards)) ** 2 for cards, n in enumerate(_LOSERS, 1)
    )
    doublings = 1.4**rules.twos_double * 1.3**rules.finish_doubles * 1.05**rules.bombs_double
    times = {"winner-collects": rules.seats / 2, "settle": 0.7 * rules.seats, "penalties": 0.7}
    return float((squares / 100) ** 0.5 * doublings * times[rules.scoring])
