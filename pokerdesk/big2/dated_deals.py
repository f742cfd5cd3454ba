"""A day has ten deals, whose numbers end in its date: 20270131, 120270131 and so on."""

from datetime import date

from pokerdesk.big2.match import MAX_DEAL_NUMBER

_DATE_SPAN = 100_000_000


def deal_numbers_of(day: date) -> range:
    """Return the numbers of the deals of `day`."""
    return range(10_000 * day.year + 100 * day.month + day.day, MAX_DEAL_NUMBER + 1, _DATE_SPAN)


def date_of_deal(number: int) -> date | None:
    """Return the day that has a deal of that `number`; None for any other deal.

    >>> [date_of_deal(number) for number in (20270131, 420270131, 20270132, 10101)]
    [datetime.date(2027, 1, 31), datetime.date(2027, 1, 31), None, None]
    """
    try:
        day = date(number % _DATE_SPAN // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None
    return day if day.year >= 1970 else None
