"""A day's deal is the one whose number spells the date, such as 20270131."""

from datetime import date


def deal_number_of(day: date) -> int:
    """Return the number of the deal of `day`."""
    return 10_000 * day.year + 100 * day.month + day.day


def date_of_deal(number: int) -> date | None:
    """Return the day whose deal has that `number`; None for any other deal.

    >>> [date_of_deal(number) for number in (20270131, 20270132, 10101)]
    [datetime.date(2027, 1, 31), None, None]
    """
    try:
        day = date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None
    return day if day.year >= 1970 else None
