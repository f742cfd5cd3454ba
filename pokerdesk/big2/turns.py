"""A deal's turns as one line of text: "3c 3d, pass, 9h 9s".

Where cards are exchanged, the one given back comes first: "give 4c, 3c 3d".
"""

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.reading import read_cards
from pokerdesk.text import tr

_PASS, _GIVE = "pass", "give"


def write_turns(deal: Deal) -> str:
    """Return the turns of `deal` so far."""
    turns = [" ".join(card.code for card in cards_of(play)) for _, play in deal.board.history]
    if (exchange := deal.start.exchange) and exchange.returned:
        turns.insert(0, f"{_GIVE} {exchange.returned.code}")
    return ", ".join(turn or _PASS for turn in turns)


def replay_turns(deal: Deal, text: str) -> Deal:
    """Return `deal` after the turns in `text`, or raise `RuleError` naming the first bad one."""
    for number, turn in enumerate(text.split(",") if text.strip() else (), 1):
        words = turn.split() or [""]
        try:
            if deal.board.exchanging and words.pop(0) != _GIVE:
                raise RuleError(tr("Choose one card to give back"))
            deal = deal.play([] if words == [_PASS] else read_cards(words, "turn"))
        except ValueError as error:
            raise RuleError(tr("turn {number}: {why}").format(number=number, why=error)) from None
    return deal
