"""The words and example cards of How to Play, for the default rules."""

from typing import NamedTuple

from pokerdesk.text import tr


class Example(NamedTuple):
    """Some cards, in notation, and what they show."""

    cards: str
    caption: str


class Lesson(NamedTuple):
    """One page: a title, then paragraphs and rows of examples in order."""

    title: str
    parts: list[str | list[Example]]


def lessons() -> list[Lesson]:
    """Return the pages of How to Play."""
    return [_aim(), _plays(), _turns(), _winning()]


def _aim() -> Lesson:
    return Lesson(
        tr("The aim"),
        [
            tr(
                "Four players get 13 cards each. Be the first to get rid of yours, by playing "
                "higher cards than the player before you."
            ),
            tr("Threes are the lowest cards and twos are the highest: that is why it is Big 2."),
            [Example("3c 4d 5s 6h 7c 8d 9s Th Jc Qd Ks Ah 2c", tr("Ranks, from low to high"))],
            tr("Between cards of the same rank, the suit decides."),
            [
                Example("9c 9s 9h 9d", tr("Suits, from low to high")),
                Example("3c", tr("Lowest card")),
                Example("2d", tr("Highest card")),
            ],
        ],
    )


def _plays() -> Lesson:
    return Lesson(
        tr("The plays"),
        [
            tr("You can play one card, or two or three of the same rank."),
            [
                Example("Kh", tr("Single")),
                Example("7c 7h", tr("Pair")),
                Example("Js Jh Jd", tr("Triple")),
            ],
            tr(
                "Or play five cards that make a poker hand. Each of these beats the ones before it."
            ),
            [
                Example("5c 6d 7s 8h 9c", tr("1. Straight: five in a row")),
                Example("4h 7h 9h Jh Kh", tr("2. Flush: one suit")),
                Example("8c 8s 8d 4s 4h", tr("3. Full house: three and two")),
            ],
            [
                Example("Qc Qs Qh Qd 5s", tr("4. Four of a kind, plus any card")),
                Example("6s 7s 8s 9s Ts", tr("5. Straight flush: in a row, one suit")),
            ],
        ],
    )


def _turns() -> Lesson:
    return Lesson(
        tr("Taking turns"),
        [
            tr(
                "Whoever holds 3♣ starts, with any play that includes it. Then each player in "
                "turn plays the same number of cards, but higher, or passes. You may pass even "
                "if you could play, and still play when your turn comes round again."
            ),
            [
                Example("3c 3h", tr("You start with a pair")),
                Example("9s 9h", tr("A higher pair beats it")),
                Example("9c 9d", tr("Same rank: the best suit, ♦, wins")),
            ],
            tr(
                "When everyone else has passed, the last to play leads: they clear the table and "
                "make any play they like."
            ),
            tr(
                "Straights are compared by their top card, and run from 3-4-5-6-7 up to "
                "J-Q-K-A-2. Flushes go by suit, then top card; full houses by their three; four "
                "of a kind by the four."
            ),
            [
                Example("6s 7s 8s 9s Tc", tr("A straight, up to 10♣")),
                Example("6h 7d 8c 9h Th", tr("10♥ is a higher top card")),
                Example("3s 4s 5s Js Qs", tr("Any flush beats both")),
            ],
        ],
    )


def _winning() -> Lesson:
    return Lesson(
        tr("Winning"),
        [
            tr(
                "The first player out of cards wins the deal. The others each pay the winner a "
                "point for every card they still hold: double with 10 or more, triple with all 13."
            ),
            [
                Example("4s 8h Jc", tr("3 cards left: pay 3")),
                Example("3d 4h 5s 6c 6d 8s 9h Tc Qs Kd", tr("10 cards left: pay 20")),
            ],
            tr(
                "A good start: shed your low cards when you lead, keep your five-card plays whole, "
                "and save a two or an ace to win the lead back."
            ),
            tr(
                "At the table, click cards to raise them, then press Play. The table says why if "
                "they cannot be played, and Hint suggests a play."
            ),
            tr(
                "These are the Puso-Dos rules. House rules differ from table to table, even in "
                "the order of the suits: choose yours when you start a new match."
            ),
        ],
    )
