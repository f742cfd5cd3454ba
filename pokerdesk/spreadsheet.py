"""Keeps typed text as text in the CSV that is written for spreadsheets."""

import re

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"\s*[+-]?[0-9]*[.,]?[0-9]*%?\s*")


def as_text(cell: str) -> str:
    """Return `cell` so that a spreadsheet shows it, and does not run it as a formula.

    >>> as_text("=1+1"), as_text("-3")
    ("'=1+1", '-3')
    """
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
