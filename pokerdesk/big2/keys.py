"""Every rule key, with its one descriptor: type, default, words, example and random value.

To add a rule, give it a field in `RuleValues`, describe it here, and enforce it in the game and in
the batched simulator. Reading, saving, House Rules, How to Play and the random rule sets all follow
from the descriptor.
"""

from collections.abc import Callable

from pokerdesk.big2.examples import (
    Captioned,
    Ending,
    Example,
    LosingHand,
    TriedPlay,
    in_notation,
    with_suits,
)
from pokerdesk.big2.key_types import (
    Choice,
    Key,
    Multipliers,
    Option,
    Straights,
    SuitOrder,
    Switch,
    Topic,
)
from pokerdesk.big2.rule_values import RuleValues
from pokerdesk.big2.runs import PLAIN_RUNS
from pokerdesk.cards import Card
from pokerdesk.text import ngettext, tr

_LOSING_HANDS = "4s 8h Jc", "3d 4h 5s 6c 6d 8s 9h Tc Qs Kd Ac", "3s 5c 7h 7d 9c Td Jh Qd"


def _a_card_for_each_seat(rules: RuleValues) -> Example:
    singles = enumerate(("5c", "9h", "Kd", "2s")[: rules.seats], 1)
    return [Captioned(card, tr("Player {seat}").format(seat=seat)) for seat, card in singles]


def _hand_dealt(rules: RuleValues) -> Example:
    example = [Captioned(in_notation(rules.deck[::3][: rules.hand_size]), tr("One player's hand"))]
    spare = len(rules.deck) - rules.seats * rules.hand_size
    if rules.has_odd_card:
        example.append(Captioned(in_notation(rules.deck[17:18]), tr("The leader also gets this")))
    elif spare:
        text = ngettext("{count} card stays face down", "{count} cards stay face down", spare)
        example.append(Captioned("", text.format(count=spare)))
    return example


def _flushes(winner: str, loser: str, low_suit_wins: bool) -> Callable[[RuleValues], Example]:
    """Return the example of a flush order: two flushes, in the lowest and the highest suit."""
    first, second = (0, -1) if low_suit_wins else (-1, 0)
    return lambda rules: TriedPlay(
        with_suits(winner, rules.suits[first] * 5), with_suits(loser, rules.suits[second] * 5)
    )


def _banned_last_card(card: Card) -> Example:
    return [
        Captioned(f"5c 5d {card.code}", tr("Your hand")),
        Captioned("5c 5d", tr("It would leave only {card}").format(card=card), allowed=False),
    ]


def _ending(rules: RuleValues) -> Example:
    return Ending("Kh", _LOSING_HANDS)


def _has_penalties(rules: RuleValues) -> bool:
    """Whether penalties decide the points, or at least who gives a card in the exchange."""
    return rules.counts_penalties or (rules.exchange and rules.scoring != "places")


KEYS: dict[str, Key] = {
    "seats": Choice(
        topic=Topic.TABLE,
        title=lambda: tr("Players"),
        default=4,
        options={
            2: Option(
                lambda: tr("Two"), lambda: tr("Two play, head to head."), _a_card_for_each_seat
            ),
            3: Option(
                lambda: tr("Three"),
                lambda: tr("Three play, each for themselves."),
                _a_card_for_each_seat,
            ),
            4: Option(
                lambda: tr("Four"),
                lambda: tr("Four play, each for themselves."),
                _a_card_for_each_seat,
            ),
        },
    ),
    "hand_size": Choice(
        topic=Topic.TABLE,
        title=lambda: tr("Cards each"),
        default=17,  # except with four seats, which take only 13
        options={
            13: Option(
                lambda: tr("13 cards"),
                lambda: tr("Each gets 13 cards. Any that are left over stay face down."),
                _hand_dealt,
            ),
            17: Option(
                lambda: tr("17 cards"),
                lambda: tr(
                    "Each gets 17 cards. With three players the one left over is shown, and "
                    "goes to whoever leads; with two, the rest stay face down."
                ),
                _hand_dealt,
            ),
        },
        matters=lambda rules: rules.seats < 4,
    ),
    "dragon": Switch(
        topic=Topic.TABLE,
        title=lambda: tr("The dragon"),
        on=lambda: tr(
            "A hand dealt with one card of each rank wins at once. It needs 13-card hands, "
            "and does not count when you play for places."
        ),
        off=lambda: tr("A hand with one card of each rank is played like any other."),
        example=lambda rules: [
            Captioned(
                "3c 4h 5s 6d 7c 8h 9s Td Jc Qh Ks Ad 2c",
                tr("A dragon: the others pay for their whole hands"),
            )
        ],
        chance=0.15,
        matters=lambda rules: rules.hand_size == 13 and rules.scoring != "places",
    ),
    "exchange": Switch(
        topic=Topic.TABLE,
        title=lambda: tr("Exchange"),
        on=lambda: tr(
            "From the second deal, the last loser gives the last winner their highest card, "
            "and gets any card back."
        ),
        off=lambda: tr("Everyone keeps the cards that they are dealt."),
        example=lambda rules: [
            Captioned("5s 9c Qd 2h", tr("The loser holds these")),
            Captioned("2h", tr("The loser gives the highest")),
            Captioned("4c", tr("The winner gives any card back")),
            Captioned("4c 5s 9c Qd", tr("The loser now holds these")),
        ],
        chance=0.15,
    ),
    "suits": SuitOrder(topic=Topic.PLAYS, title=lambda: tr("Suit order"), default="cshd"),
    "straights": Straights(
        topic=Topic.PLAYS, title=lambda: tr("Straights"), default=[*PLAIN_RUNS, "JQKA2"]
    ),
    "flushes": Switch(
        topic=Topic.PLAYS,
        title=lambda: tr("Flushes"),
        default=True,
        on=lambda: tr("Five cards of one suit are a play, above a straight."),
        off=lambda: tr("Five cards of one suit are no play, unless they are a straight flush."),
        example=lambda rules: [Captioned("4h 6h 9h Jh Kh", tr("A flush"))],
        chance=0.88,
    ),
    "flush_order": Choice(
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
    ),
    "triples": Switch(
        topic=Topic.PLAYS,
        title=lambda: tr("Triples"),
        default=True,
        on=lambda: tr("Three of a kind is a play."),
        off=lambda: tr("Three of a kind can be played only in a full house."),
        example=lambda rules: [Captioned("9c 9s 9h", tr("A triple"))],
        chance=0.72,
    ),
    "quads_with_kicker": Switch(
        topic=Topic.PLAYS,
        title=lambda: tr("Four of a kind plus one"),
        default=True,
        on=lambda: tr("Four of a kind with any fifth card is a play, above a full house."),
        off=lambda: tr("Four of a kind with a fifth card is no play."),
        example=lambda rules: [Captioned("9c 9s 9h 9d 5d", tr("Four nines and any card"))],
        chance=0.68,
    ),
    "four_card_plays": Switch(
        topic=Topic.PLAYS,
        title=lambda: tr("Four-card plays"),
        on=lambda: tr(
            "Two pair is a play, ranked by the higher pair; bare four of a kind beats it."
        ),
        off=lambda: tr("No play has four cards."),
        example=lambda rules: TriedPlay("4c 4s 4h 4d", "5s 5d 9c 9h"),
        chance=0.35,
    ),
    "match_type": Switch(
        topic=Topic.PLAYS,
        title=lambda: tr("Like answers like"),
        on=lambda: tr("A five-card play is answered only by its own kind, or by a bomb."),
        off=lambda: tr("Any higher kind of five-card play answers a lower one."),
        example=lambda rules: TriedPlay("9c 9d 9h Jc Jd", "4c 5d 6h 7s 8c"),
        chance=0.12,
    ),
    "bombs": Switch(
        topic=Topic.PLAYS,
        title=lambda: tr("Bombs"),
        on=lambda: tr(
            "Four of a kind plus one, or a straight flush, beats any play but a higher bomb."
        ),
        off=lambda: tr("Every play is answered with the same number of cards."),
        example=lambda rules: TriedPlay(
            "7c 7d 7h 7s 4c" if rules.quads_with_kicker else "4s 5s 6s 7s 8s", "2d"
        ),
        chance=0.18,
    ),
    "pass_locks": Switch(
        topic=Topic.TURNS,
        title=lambda: tr("A pass is final"),
        on=lambda: tr("Whoever passes sits out until the next lead."),
        off=lambda: tr("Whoever passes may still play when the turn comes round again."),
        example=lambda rules: [
            Captioned("5c", tr("You pass on this")),
            Captioned("9h", tr("Another player beats it")),
            Captioned("Kd", tr("You may not come back in"), allowed=False),
        ],
        chance=0.2,
        matters=lambda rules: rules.seats > 2,
    ),
    "must_block": Switch(
        topic=Topic.TURNS,
        title=lambda: tr("Block the last card"),
        on=lambda: tr(
            "While the next player has one card, a single must be your highest card, "
            "and you may not pass a single that it beats."
        ),
        off=lambda: tr("You may play any single, or pass, even if the next player has one card."),
        example=lambda rules: [
            Captioned("5c 9h Kd", tr("Your hand")),
            Captioned("5c", tr("Not your highest"), allowed=False),
            Captioned("Kd", tr("Your single must be this")),
        ],
        chance=0.2,
    ),
    "winner_leads": Switch(
        topic=Topic.TURNS,
        title=lambda: tr("The winner leads"),
        on=lambda: tr("After the first deal, the last winner leads anything."),
        off=lambda: tr(
            "Every deal is led by the holder of the lowest card, with a play that holds it."
        ),
        example=lambda rules: [Captioned("9s 9h", tr("The winner may open with any play"))],
        chance=0.25,
    ),
    "last_single": Choice(
        topic=Topic.TURNS,
        title=lambda: tr("Going out on a single"),
        default="any",
        options={
            "any": Option(
                lambda: tr("Any card"),
                lambda: tr("You may go out on any card."),
                lambda rules: [Captioned(rules.deck[-1].code, tr("Even this may be your last"))],
                weight=8,
            ),
            "not-top": Option(
                lambda: tr("Not the highest card"),
                lambda: tr(
                    "You cannot go out on the deck's highest card alone, so no play may "
                    "leave you holding only that."
                ),
                lambda rules: _banned_last_card(rules.deck[-1]),
            ),
            "not-two": Option(
                lambda: tr("Not a 2"),
                lambda: tr(
                    "You cannot go out on a single 2, so no play may leave you holding only that."
                ),
                lambda rules: _banned_last_card(rules.deck[-4]),
            ),
        },
    ),
    "scoring": Choice(
        topic=Topic.SCORING,
        title=lambda: tr("How points are won"),
        default="winner-collects",
        options={
            "winner-collects": Option(
                lambda: tr("The winner collects"),
                lambda: tr("Each loser pays their penalty to the winner."),
                _ending,
                weight=3,
            ),
            "settle": Option(
                lambda: tr("Everyone settles"),
                lambda: tr("Every two players settle the difference between their penalties."),
                _ending,
                weight=1.5,
            ),
            "penalties": Option(
                lambda: tr("Penalties only"),
                lambda: tr(
                    "Each loser loses their own penalty, and nobody gains. A match to a "
                    "target ends when someone has lost that much."
                ),
                _ending,
            ),
            "winner-only": Option(
                lambda: tr("Only the winner scores"),
                lambda: tr("The winner gets one point, doubled for each 2 in the last play."),
                lambda rules: Ending("2s 2d", _LOSING_HANDS),
            ),
            "places": Option(
                lambda: tr("Play on for places"),
                lambda: tr(
                    "Play goes on until one player is left. Places score 5, 3, 1 and 0 with "
                    "four players; 3, 1 and 0 with three; 1 and 0 with two."
                ),
                _ending,
                weight=2,
            ),
        },
    ),
    "multipliers": Multipliers(
        topic=Topic.SCORING,
        title=lambda: tr("Penalties"),
        default=[[10, 2], [13, 3]],
        matters=_has_penalties,
    ),
    "twos_double": Switch(
        topic=Topic.SCORING,
        title=lambda: tr("Twos double"),
        on=lambda: tr("Each 2 left in a loser's hand doubles that penalty."),
        off=lambda: tr("A 2 left in the hand costs the same as any other card."),
        example=lambda rules: LosingHand("6d 2c 2h"),
        chance=0.15,
        matters=_has_penalties,
    ),
    "bombs_double": Switch(
        topic=Topic.SCORING,
        title=lambda: tr("Bombs left double"),
        on=lambda: tr(
            "A four of a kind or straight flush left in a hand doubles that penalty, once."
        ),
        off=lambda: tr("A four of a kind or straight flush left in a hand costs no extra."),
        example=lambda rules: LosingHand("5c 5s 5h 5d 9s"),
        chance=0.15,
        matters=_has_penalties,
    ),
    "finish_doubles": Switch(
        topic=Topic.SCORING,
        title=lambda: tr("A big finish doubles"),
        on=lambda: tr(
            "Going out on nothing but 2s, on four of a kind or on a straight flush doubles "
            "every penalty."
        ),
        off=lambda: tr("The winner's last play makes no difference to the penalties."),
        example=lambda rules: LosingHand("4s 8h Jc", last_play="2s 2d"),
        chance=0.15,
        matters=_has_penalties,
    ),
}
"""Each key's descriptor, by name, in the order that people read them."""
