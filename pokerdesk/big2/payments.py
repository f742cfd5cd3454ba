"""The fewest payments that settle what people have won and lost."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Payment(NamedTuple):
    """Points that one person hands to another, each known by their index."""

    payer: int
    payee: int
    points: int


def fewest_payments(balances: Sequence[int]) -> list[Payment]:
    """Return a shortest list of payments that clears `balances`, which add up to zero.

    People whose balances cancel can settle among themselves in one payment fewer than their
    number, so the most such circles give the fewest payments. The work doubles with each person.

    >>> fewest_payments([5, 3, -3, -5])
    [Payment(payer=3, payee=0, points=5), Payment(payer=2, payee=1, points=3)]
    """
    people = [person for person, balance in enumerate(balances) if balance]
    best: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    """For each subset as a mask: its most circles, and an order that has them one after another."""
    for subset in range(1, 1 << len(people)):
        members = [(bit, person) for bit, person in enumerate(people) if subset >> bit & 1]
        (circles, order), last = max((best[subset ^ 1 << bit], person) for bit, person in members)
        cancels = not sum(balances[person] for _, person in members)
        best.append((circles + cancels, (*order, last)))
    payments: list[Payment] = []
    circle: dict[int, int] = {}
    for person in best[-1][1]:
        circle[person] = balances[person]
        if not sum(circle.values()):
            payments += _clear(circle)
            circle = {}
    return sorted(payments, key=lambda payment: (-payment.points, payment))


def _clear(balances: dict[int, int]) -> Iterator[Payment]:
    """Have the largest debtor pay the largest creditor, until `balances` are all zero."""
    while any(balances.values()):
        payer = min(balances, key=balances.__getitem__)
        payee = max(balances, key=balances.__getitem__)
        points = min(-balances[payer], balances[payee])
        balances[payer] += points
        balances[payee] -= points
        yield Payment(payer, payee, points)
