"""The lessons for people who already play. The tests prove each verdict from the screen alone."""

from pokerdesk.models.big2.lessons.lesson import ALL_PASS, Example, Lesson, Step
from pokerdesk.text import tr

_KIKO, _BAO, _LUNA = 1, 2, 3


def advanced_lessons() -> list[Lesson]:
    """Return them in order."""
    rows = (
        ("counting", tr("Counting the top cards"), "ming", _beatable_two(), _top_king()),
        ("keeping-lead", tr("Keeping the lead"), "sol", _low_pair_first(), _two_ways_back()),
        ("breaking-fives", tr("When to break a five"), "mago", _kept_straight(), _broken_flush()),
        ("short-hand", tr("Against a short hand"), "tala", _one_card(), _two_cards()),
        ("reading-passes", tr("Reading a pass"), "ming", _low_last_card(), _placed_two()),
        ("cutting-losses", tr("Cutting your losses"), "lola", _under_ten(), _shedding_most()),
    )
    return [
        Lesson(key, title, teacher, tuple(examples), is_advanced=True)
        for key, title, teacher, *examples in rows
    ]


def _take_back(move: str, on: str) -> Step:
    return Step(
        tr("They took the bait. What now?"),
        move,
        ALL_PASS,
        tr("Pass, and you may never lead again. This is what you kept your best for."),
        cards=on,
    )


def _go_out(move: str) -> Step:
    return Step(tr("The lead is yours, with one play left. Go out!"), move)


def _beatable_two() -> Example:
    choose = Step(
        tr(
            "The grid shows every card that the others still hold. One of your two plays cannot "
            "be beaten. Count, and lead it."
        ),
        "9c 9d",
        ALL_PASS,
        tr("The 2♥ is still out, so no single of yours is safe. But the only pair out is 7s."),
        clue="2h 7c 7d",
    )
    return Example(
        ("9c 9d 2s", "7c Th", "7d Js As", "Qc Kd 2h"),
        (choose, _go_out("2s")),
        tr("A play is as high as what is still out. Here two 9s were sure, and a 2 was not."),
    )


def _top_king() -> Example:
    choose = Step(
        tr(
            "Every ace and 2 has gone. Find the highest card still out, and then the answer to "
            "Luna's 9♣ that wins for sure."
        ),
        "Th",
        ("Js", "Qd", "Kc"),
        tr(
            "Your K♥ is the top card, but it buys only one lead. Shed a card now, and keep the "
            "king until just one other is left."
        ),
        cards="9c",
        clue="Kc",
    )
    return Example(
        ("5s Th Kh", "4d 6c Js", "4h 8s Qd", "7h 7d 9c Kc"),
        (choose, _take_back("Kh", on="Kc"), _go_out("5s")),
        tr(
            "Count the 2s, then the aces, then the kings. Once you hold the top card, plan to "
            "play it last but one."
        ),
        ("9c",),
    )


def _low_pair_first() -> Example:
    choose = Step(
        tr(
            "You need not win every trick at once, if you can win it back. Which lead is sure to "
            "come back to you?"
        ),
        "5c 5h",
        ("8s 8d", "", "Tc Th"),
        tr(
            "The 2♥ rules the singles, but no pair beats your jacks. Lead a pair that they can "
            "stand behind."
        ),
        cards="2h 8s 8d Tc Th",
    )
    return Example(
        ("5c 5h Jc Jd 2c", "8s 8d Ks", "4d Qh 2h", "Tc Th As"),
        (choose, _take_back("Jc Jd", on="Tc Th"), _go_out("2c")),
        tr("Lead low in the kind of play where you hold the top, and the lead comes back."),
    )


def _two_ways_back() -> Example:
    follow = Step(
        tr(
            "You have five plays, and only two are sure: the kings and the 2♦. Plan all five, "
            "then answer Luna's 8s."
        ),
        "9s 9h",
        ("", "Jc Jh", ""),
        tr("Each sure play can escort one weak play. Let the kings escort a pair right now."),
        cards="Ks Kd 2d",
    )
    lead = Step(
        tr("One sure play is left, and two weak ones. Which goes first?"),
        "7h",
        ("Tc", "Qs", "As"),
        tr("The 2♦ can win back only a single. Your pair needs no help if it goes last."),
        cards="2d",
    )
    return Example(
        ("5c 5d 7h 9s 9h Ks Kd 2d", "4s 6h Tc 2c", "6d Jc Jh Qs", "4h 8c 8d Qc Qh As"),
        (
            follow,
            _take_back("Ks Kd", on="Jc Jh"),
            lead,
            _take_back("2d", on="As"),
            _go_out("5c 5d"),
        ),
        tr("Match each weak play with a sure one of its kind. The odd one out goes last."),
        ("8c 8d",),
    )


def _lead_five(move: str) -> Step:
    return Step(
        tr("Now look at how many cards they hold. What can nobody answer?"),
        move,
        ALL_PASS,
        tr("Luna could go out on a single. Nobody has five cards, so any five is a sure play."),
        seats=(_KIKO, _BAO, _LUNA),
    )


def _kept_straight() -> Example:
    choose = Step(
        tr(
            "Luna is down to one card, so you need this trick. You must break your straight or "
            "your aces. Which, and with what card?"
        ),
        "Ad",
        ALL_PASS,
        tr(
            "A broken straight is four loose cards; a broken pair is one. And with the A♠ still "
            "out, only one of your aces is sure."
        ),
        cards="7s",
        seats=(_LUNA,),
    )
    return Example(
        ("8c 9d Ts Jh Qc Ac Ad", "4d 6s Kh", "5c 5h As", "7s Kc"),
        (choose, _lead_five("8c 9d Ts Jh Qc"), _go_out("Ac")),
        tr("Keep a five whole when its pieces would be loose cards. Break something smaller."),
        ("7s",),
    )


def _broken_flush() -> Example:
    choose = Step(
        tr(
            "This time you hold a flush in hearts, with two cards to spare. Luna has one card "
            "again. Find the sure win."
        ),
        "2h",
        ALL_PASS,
        tr(
            "Luna may go out over anything but your top card. See what the rest would make "
            "without it."
        ),
        cards="4h 7h 9h Jh 2h",
        seats=(_LUNA,),
    )
    return Example(
        ("4h 7h 8c 9h Ts Jh 2h", "5s Qc Ad", "5c 5d 2s", "6h Qd"),
        (choose, _lead_five("7h 8c 9h Ts Jh"), _go_out("4h")),
        tr(
            "Break a five when a piece of it wins the lead and the rest still fits together. "
            "Your flush hid a straight."
        ),
        ("6h",),
    )


def _one_card() -> Example:
    block = Step(
        tr("Kiko plays after you, and has one card. Answer Luna's 9♠."),
        "Ad",
        ALL_PASS,
        tr("Kiko's card could be the A♣. Only one card of yours shuts him out for sure."),
        cards="9s",
        seats=(_KIKO,),
    )
    pairs, no_singles = (
        "7s 7h / Tc Th",
        tr("Any single may let Kiko out. One card cannot answer two, and only 6s can pair up."),
    )
    return Example(
        ("4d 7s 7h Tc Th Ad", "Jc", "6c 6h Ks", "5h 9s Qd Ac"),
        (
            block,
            Step(
                tr("Now keep him from ever playing."), pairs, ALL_PASS, no_singles, seats=(_KIKO,)
            ),
            Step(tr("Good. And again."), pairs, ALL_PASS, no_singles, seats=(_KIKO,)),
            _go_out("4d"),
        ),
        tr("Against one card, follow with your highest, lead pairs, and play a low single last."),
        ("9s",),
    )


def _two_cards() -> Example:
    aces = "Ah / Ad"
    split = Step(
        tr("Bao has two cards, and they could be the two 10s. Luna has led the K♣. Your move."),
        aces,
        ALL_PASS,
        tr("Pass, and Luna may run away with it. With the 2s gone, each ace wins a trick alone."),
        cards="Tc Td",
        seats=(_BAO,),
    )
    lead = Step(
        tr("Now lead something that Bao cannot go out on, and that you can win back."),
        "9s",
        ("", "Tc", "Js"),
        tr("Your 6s are safe only as your last play. Lead the card that leaves them and the ace."),
        seats=(_BAO,),
    )
    return Example(
        ("6c 6d 9s Ah Ad", "4s 7d 8h", "Tc Td", "5h Js Jh Kc"),
        (split, lead, _take_back(aces, on="Js"), _go_out("6c 6d")),
        tr("Unless it cannot be beaten, do not lead as many cards as an opponent has left."),
        ("Kc",),
    )


def _low_last_card() -> Example:
    choose = Step(
        tr(
            "Bao has one card, yet he passed on the 7♦. Nobody passes up a win. What does that "
            "let you play?"
        ),
        "9h",
        ("Jh", "", "Qc"),
        tr("Bao's card is below the 7♦, so there is no need to block him. Your 2♠ can wait."),
        cards="7d",
        seats=(_BAO,),
    )
    return Example(
        ("4s 4d 9h 2s", "6c 7d Jh Ad", "5h", "6s Qc Qd"),
        (choose, _take_back("2s", on="Qc"), _go_out("4s 4d")),
        tr("When a last card passes, remember on what. Anything higher is safe from it."),
        ("7d", "", ""),
    )


def _placed_two() -> Example:
    watch = Step(
        tr("The 2♦ is still out. Play your A♠, and watch who lets it go."),
        "As",
        ALL_PASS,
        cards="2d",
    )
    choose = Step(
        tr(
            "Kiko never passes when he can play, and Bao would have gone out. So who has the 2♦? "
            "And could Luna hold the three 9s?"
        ),
        "4c 4s 4h",
        ("9c 9s 9d", "", ""),
        tr(
            "Luna has the 2♦, so her three cards are no triple. A low triple cannot let her out, "
            "and your queens win it back."
        ),
        cards="2d 9c 9s 9d",
        seats=(_LUNA,),
    )
    return Example(
        ("4c 4s 4h 6d Qc Qs Qh As", "5d 9c 9s 9d", "7h", "8s Jd Kc 2d"),
        (watch, choose, _take_back("Qc Qs Qh", on="9c 9s 9d"), _go_out("6d")),
        tr(
            "Trust a pass only from someone with no reason to hold back. Luna saves her 2s, so "
            "hers told you nothing."
        ),
        ("Kc",),
    )


def _under_ten() -> Example:
    shed = Step(
        tr(
            "Every card still out beats all of yours, so Kiko is about to win. You hold ten "
            "cards, and from ten up each costs double."
        ),
        "Td",
        ("Qs",),
        tr("Pass, and you pay 20. You will never get to lead a straight, so do not save it."),
        seats=(_KIKO,),
    )
    return Example(
        ("3d 4c 4h 5s 6h 6d 7c 8s 9h Td", "Qs", "Jc Kh", "9d Qh As 2c"),
        (shed,),
        tr("You pay 9 instead of 20. When a deal is lost, break anything to get under ten cards."),
        ("9d",),
    )


def _shedding_most() -> Example:
    five = Step(
        tr(
            "You have the lead, but too many loose cards to win. Find the order that is sure to "
            "shed the most before someone goes out."
        ),
        "5d 6s 7h 8c 9d",
        ALL_PASS,
        tr(
            "Only a five is sure to keep the lead. Choose the straight that leaves you the "
            "largest play to follow it."
        ),
        seats=(_KIKO, _BAO, _LUNA),
    )
    triple = Step(
        tr("Whatever you lead now may be your last play. Make it count."),
        "4c 4s 4h",
        ("", "", "Tc Ts Th"),
        tr("A single, a pair or a triple could each let someone out. So shed the most."),
        seats=(_KIKO, _BAO, _LUNA),
    )
    return Example(
        ("3d 4c 4s 4h 5d 6s 7h 8c 9d Jh Qs Kc", "As", "2c 2h", "Tc Ts Th"),
        (five, triple),
        tr("You pay 4, where a single could have cost 22. Sure plays first, then the largest."),
    )
