"""Every rule key, with its one descriptor: type, default, words, example and random value.

To add a rule, describe it here and enforce it in the game and in the batched simulator. Reading,
saving, House Rules, How to Play and the random rule sets all follow from the descriptor.
"""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from pokerdesk.big2.key_types import (
    Choice,
    Key,
    Multipliers,
    Option,
    Straights,
    SuitOrder,
    Switch,
    Topic,
    suited,
)
from pokerdesk.big2.runs import PLAIN_RUNS
from pokerdesk.text import tr

Scoring = Literal["winner-collects", "settle", "penalties", "winner-only", "places"]


def _key(descriptor: Key) -> Any:  # noqa: ANN401
    return field(metadata={"key": descriptor})


def _flushes(winner: str, loser: str, low_suit_wins: bool) -> Any:  # noqa: ANN401
    """Return the examples of a flush order: two flushes, in the lowest and the highest suit."""
    first, second = (0, -1) if low_suit_wins else (-1, 0)
    return lambda rules: (
        suited(winner, rules.suits[first] * 5),
        suited(loser, rules.suits[second] * 5),
    )


@dataclass(frozen=True)
class RuleKeys:
    """The value of each key."""

    seats: int = _key(
        Choice(
            topic=Topic.TABLE,
            title=lambda: tr("Players"),
            default=4,
            options={
                2: Option(lambda: tr("Two"), lambda: tr("Two play, head to head.")),
                3: Option(lambda: tr("Three"), lambda: tr("Three play, each for themselves.")),
                4: Option(lambda: tr("Four"), lambda: tr("Four play, each for themselves.")),
            },
        )
    )
    hand_size: int = _key(
        Choice(
            topic=Topic.TABLE,
            title=lambda: tr("Cards each"),
            default=17,  # except with four seats, which take only 13
            options={
                13: Option(
                    lambda: tr("13 cards"),
                    lambda: tr("Each gets 13 cards. Any that are left over stay face down."),
                ),
                17: Option(
                    lambda: tr("17 cards"),
                    lambda: tr(
                        "Each gets 17 cards. With three players the one left over is shown, and "
                        "goes to whoever leads; with two, the rest stay face down."
                    ),
                ),
            },
            matters=lambda rules: rules.seats < 4,
        )
    )
    dragon: bool = _key(
        Switch(
            topic=Topic.TABLE,
            title=lambda: tr("The dragon"),
            on=lambda: tr(
                "A hand dealt with one card of each rank wins at once. It needs 13-card hands, "
                "and does not count when you play for places."
            ),
            off=lambda: tr("A hand with one card of each rank is played like any other."),
            examples=("3c 4h 5s 6d 7c 8h 9s Td Jc Qh Ks Ad 2c",),
            chance=0.15,
            matters=lambda rules: rules.hand_size == 13 and rules.scoring != "places",
        )
    )
    exchange: bool = _key(
        Switch(
            topic=Topic.TABLE,
            title=lambda: tr("Exchange"),
            on=lambda: tr(
                "From the second deal, the last loser gives the last winner their highest card, "
                "and gets any card back."
            ),
            off=lambda: tr("Everyone keeps the cards that they are dealt."),
            examples=("2h 4c",),
            chance=0.15,
        )
    )
    suits: str = _key(SuitOrder(topic=Topic.PLAYS, title=lambda: tr("Suit order"), default="cshd"))
    straights: tuple[tuple[str, ...], ...] = _key(
        Straights(topic=Topic.PLAYS, title=lambda: tr("Straights"), default=[*PLAIN_RUNS, "JQKA2"])
    )
    flushes: bool = _key(
        Switch(
            topic=Topic.PLAYS,
            title=lambda: tr("Flushes"),
            default=True,
            on=lambda: tr("Five cards of one suit are a play, above a straight."),
            off=lambda: tr("Five cards of one suit are no play, unless they are a straight flush."),
            examples=("4h 6h 9h Jh Kh",),
            chance=0.88,
        )
    )
    flush_order: str = _key(
        Choice(
            topic=Topic.PLAYS,
            title=lambda: tr("Flush against flush"),
            default="suit",
            options={
                "suit": Option(
                    lambda: tr("By suit"),
                    lambda: tr("The higher suit wins; in one suit, the higher top card."),
                    _flushes("34579", "468JA", low_suit_wins=False),
                ),
                "high-card": Option(
                    lambda: tr("By top card"),
                    lambda: tr("The higher top card wins, by rank and then by suit."),
                    _flushes("468JA", "34579", low_suit_wins=True),
                ),
                "ranks": Option(
                    lambda: tr("By all five ranks"),
                    lambda: tr(
                        "The ranks are compared from the top down; if all five are equal, the suit."
                    ),
                    _flushes("468QA", "468JA", low_suit_wins=True),
                ),
            },
            matters=lambda rules: rules.flushes,
        )
    )
    triples: bool = _key(
        Switch(
            topic=Topic.PLAYS,
            title=lambda: tr("Triples"),
            default=True,
            on=lambda: tr("Three of a kind is a play."),
            off=lambda: tr("Three of a kind can be played only in a full house."),
            examples=("9c 9s 9h",),
            chance=0.72,
        )
    )
    quads_with_kicker: bool = _key(
        Switch(
            topic=Topic.PLAYS,
            title=lambda: tr("Four of a kind plus one"),
            default=True,
            on=lambda: tr("Four of a kind with any fifth card is a play, above a full house."),
            off=lambda: tr("Four of a kind with a fifth card is no play."),
            examples=("9c 9s 9h 9d 5d",),
            chance=0.68,
        )
    )
    four_card_plays: bool = _key(
        Switch(
            topic=Topic.PLAYS,
            title=lambda: tr("Four-card plays"),
            on=lambda: tr(
                "Two pair is a play, ranked by the higher pair; bare four of a kind beats it."
            ),
            off=lambda: tr("No play has four cards."),
            examples=("5s 5d 9c 9h",),
            chance=0.35,
        )
    )
    match_type: bool = _key(
        Switch(
            topic=Topic.PLAYS,
            title=lambda: tr("Like answers like"),
            on=lambda: tr("A five-card play is answered only by its own kind, or by a bomb."),
            off=lambda: tr("Any higher kind of five-card play answers a lower one."),
            examples=("9c 9d 9h Jc Jd", "4c 5d 6h 7s 8c"),
            chance=0.12,
        )
    )
    bombs: bool = _key(
        Switch(
            topic=Topic.PLAYS,
            title=lambda: tr("Bombs"),
            on=lambda: tr(
                "Four of a kind plus one, or a straight flush, beats any play but a higher bomb."
            ),
            off=lambda: tr("Every play is answered with the same number of cards."),
            examples=("7c 7d 7h 7s 4c", "2d"),
            chance=0.18,
        )
    )
    pass_locks: bool = _key(
        Switch(
            topic=Topic.TURNS,
            title=lambda: tr("A pass is final"),
            on=lambda: tr("Whoever passes sits out until the next lead."),
            off=lambda: tr("Whoever passes may still play when the turn comes round again."),
            chance=0.2,
            matters=lambda rules: rules.seats > 2,
        )
    )
    must_block: bool = _key(
        Switch(
            topic=Topic.TURNS,
            title=lambda: tr("Block the last card"),
            on=lambda: tr(
                "While the next player has one card, a single must be your highest card, "
                "and you may not pass a single that it beats."
            ),
            off=lambda: tr(
                "You may play any single, or pass, even if the next player has one card."
            ),
            chance=0.2,
        )
    )
    winner_leads: bool = _key(
        Switch(
            topic=Topic.TURNS,
            title=lambda: tr("The winner leads"),
            on=lambda: tr("After the first deal, the last winner leads anything."),
            off=lambda: tr(
                "Every deal is led by the holder of the lowest card, with a play that holds it."
            ),
            chance=0.25,
        )
    )
    last_single: Literal["any", "not-top", "not-two"] = _key(
        Choice(
            topic=Topic.TURNS,
            title=lambda: tr("Going out on a single"),
            default="any",
            options={
                "any": Option(
                    lambda: tr("Any card"), lambda: tr("You may go out on any card."), weight=8
                ),
                "not-top": Option(
                    lambda: tr("Not the highest card"),
                    lambda: tr(
                        "You cannot go out on the deck's highest card alone, so no play may "
                        "leave you holding only that."
                    ),
                    lambda rules: (rules.deck[-1].code,),
                ),
                "not-two": Option(
                    lambda: tr("Not a 2"),
                    lambda: tr(
                        "You cannot go out on a single 2, so no play may leave you holding only "
                        "that."
                    ),
                    lambda rules: (" ".join(card.code for card in rules.deck[-4:]),),
                ),
            },
        )
    )
    scoring: Scoring = _key(
        Choice(
            topic=Topic.SCORING,
            title=lambda: tr("How points are won"),
            default="winner-collects",
            options={
                "winner-collects": Option(
                    lambda: tr("The winner collects"),
                    lambda: tr("Each loser pays their penalty to the winner."),
                    weight=3,
                ),
                "settle": Option(
                    lambda: tr("Everyone settles"),
                    lambda: tr("Every two players settle the difference between their penalties."),
                    weight=1.5,
                ),
                "penalties": Option(
                    lambda: tr("Penalties only"),
                    lambda: tr(
                        "Each loser loses their own penalty, and nobody gains. A match to a "
                        "target ends when someone has lost that much."
                    ),
                ),
                "winner-only": Option(
                    lambda: tr("Only the winner scores"),
                    lambda: tr("The winner gets one point, doubled for each 2 in the last play."),
                ),
                "places": Option(
                    lambda: tr("Play on for places"),
                    lambda: tr(
                        "Play goes on until one player is left. Places score 5, 3, 1 and 0 with "
                        "four players; 3, 1 and 0 with three; 1 and 0 with two."
                    ),
                    weight=2,
                ),
            },
        )
    )
    multipliers: tuple[tuple[int, int], ...] = _key(
        Multipliers(
            topic=Topic.SCORING,
            title=lambda: tr("Penalties"),
            default=[[10, 2], [13, 3]],
            matters=lambda rules: rules.counts_penalties,
        )
    )
    twos_double: bool = _key(
        Switch(
            topic=Topic.SCORING,
            title=lambda: tr("Twos double"),
            on=lambda: tr("Each 2 left in a loser's hand doubles that penalty."),
            off=lambda: tr("A 2 left in the hand costs the same as any other card."),
            examples=("2c 2h",),
            chance=0.15,
            matters=lambda rules: rules.counts_penalties,
        )
    )
    bombs_double: bool = _key(
        Switch(
            topic=Topic.SCORING,
            title=lambda: tr("Bombs left double"),
            on=lambda: tr(
                "A four of a kind or straight flush left in a hand doubles that penalty, once."
            ),
            off=lambda: tr("A four of a kind or straight flush left in a hand costs no extra."),
            examples=("5s 6s 7s 8s 9s",),
            chance=0.15,
            matters=lambda rules: rules.counts_penalties,
        )
    )
    finish_doubles: bool = _key(
        Switch(
            topic=Topic.SCORING,
            title=lambda: tr("A big finish doubles"),
            on=lambda: tr(
                "Going out on nothing but 2s, on four of a kind or on a straight flush doubles "
                "every penalty."
            ),
            off=lambda: tr("The winner's last play makes no difference to the penalties."),
            examples=("2s 2d",),
            chance=0.15,
            matters=lambda rules: rules.counts_penalties,
        )
    )


KEYS: dict[str, Key] = {each.name: each.metadata["key"] for each in fields(RuleKeys)}
"""Each key's descriptor, by name, in the order that people read them."""
