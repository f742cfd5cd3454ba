"""How many points usually ride on a deal, so that rule sets can be weighed alike."""

from pokerdesk.big2.rules import Rules

# Of a hundred losers, roughly how many are left with 1, 2, ... 13 cards.
_LOSERS = (14, 15, 14, 12, 10, 9, 8, 6, 5, 3, 2, 1, 1)


def usual_stake(rules: Rules) -> float:
    """Return the typical size of a seat's gain or loss in a deal under `rules`."""
    squares = sum(n * (cards * rules.factor(cards)) ** 2 for cards, n in enumerate(_LOSERS, 1))
    return float(2 * (squares / 100) ** 0.5 * (1.4 if rules.twos_double else 1))
