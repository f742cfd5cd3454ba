"""The lessons: set hands under the default rules, and what is said and played at each step."""

from typing import NamedTuple

from pokerdesk.text import tr


class Step(NamedTuple):
    """One thing to learn, and the move that shows it. Cards are written as in files."""

    says: str
    move: str
    """The right move; "" is a pass."""
    correction: str
    """What is said after any other legal move."""
    replies: tuple[str, ...] = ()
    """The bots' moves until the next step."""


class Lesson(NamedTuple):
    """A deal that the player, at seat 0, wins in `steps`."""

    key: str
    """What the stored progress calls it."""
    title: str
    hands: tuple[str, str, str, str]
    steps: tuple[Step, ...]
    summary: str
    opening: tuple[str, ...] = ()
    """The moves that were made before the first step, from seat 1 on."""


_ALL_PASS = "", "", ""


def lessons() -> list[Lesson]:
    """Return the lessons, in the order in which they are meant to be taken."""
    return [_singles(), _passing(), _pairs(), _five_cards(), _last_cards(), _planning()]


def _singles() -> Lesson:
    steps = (
        Step(
            tr(
                "The aim is to get rid of your cards first. Whoever holds the lowest card, "
                "the 3♣, begins: click it, then click Play."
            ),
            "3c",
            tr("Begin with the 3♣, at the left of your hand."),
            ("4h", "5s", "7d"),
        ),
        Step(
            tr("Each play must be higher than the one before. Beat the 7♦ with your 8♥."),
            "8h",
            tr("The 8♥ is enough here. Keep your high cards for when you need them."),
            ("9c", "Js", "Kc"),
        ),
        Step(
            tr(
                "Between equal ranks the suit decides: ♣ is lowest, then ♠, ♥ and ♦. "
                "Beat the K♣ with your K♦."
            ),
            "Kd",
            tr("Your K♦ is enough, because diamonds are the highest suit."),
            ("", "", "As"),
        ),
        Step(
            tr("The 2 is the highest rank, above even the ace. Play yours to win."),
            "2s",
            tr("There is no need to pass: in Big 2, a 2 beats an ace."),
        ),
    )
    return Lesson(
        "singles",
        tr("Higher and higher"),
        ("3c 8h Kd 2s", "4h 6d 9c Qh", "5s 6h Ts Js", "5d 7d 9h Kc As"),
        steps,
        tr("Ranks rise from 3 to ace, and then 2. The order is always at the table's top left."),
    )


def _passing() -> Lesson:
    steps = (
        Step(
            tr("You have nothing that beats the 2♣. When you cannot play, click Pass."),
            "",
            tr("Nothing in your hand beats a 2, so pass."),
            ("", "", "Kh"),
        ),
        Step(
            tr(
                "Everyone passed, so Luna won that round, called a trick, and began a new one. "
                "Beat her K♥ with your A♥."
            ),
            "Ah",
            tr("You may always pass, but your A♥ can win this trick."),
            _ALL_PASS,
        ),
        Step(
            tr(
                "You won the trick, so you have the lead and may play anything. "
                "It is your chance to shed a low card: lead the 4♦."
            ),
            "4d",
            tr("The Q♠ can beat something later. The 4♦ hardly can, so lead it now."),
            ("7c", "9h", "Jc"),
        ),
        Step(
            tr("The card that you kept now wins the deal. Play the Q♠."),
            "Qs",
            tr("Your Q♠ beats the J♣, and it is your last card."),
        ),
    )
    return Lesson(
        "passing",
        tr("Passing and leading"),
        ("4d Qs Ah", "3c 5h 7c 8d Ts", "4s 6c 8s 9h Td", "5c 6s Jc Kh 2c"),
        steps,
        tr("High cards win tricks, and the lead lets you shed your low ones."),
        ("3c", "8s", "2c"),
    )


def _pairs() -> Lesson:
    steps = (
        Step(
            tr("Two cards of one rank make a pair. Click both of your 5s, and lead them."),
            "5c 5h",
            tr("Lead your lowest pair, both 5s at once: two cards go in one turn."),
            ("6c 6d", "", "9c 9h"),
        ),
        Step(
            tr(
                "Only a higher pair beats a pair, and at equal ranks the highest suit decides. "
                "Play your 9s, which have the 9♦."
            ),
            "9s 9d",
            tr("Your 9s are enough, thanks to the 9♦. Keep the three jacks together."),
            _ALL_PASS,
        ),
        Step(
            tr("Three of a kind can be played together too. Lead all three jacks to win."),
            "Jc Js Jh",
            tr("Raise all three jacks, and you are out in one play."),
        ),
    )
    return Lesson(
        "pairs",
        tr("Pairs and triples"),
        (
            "5c 5h 9s 9d Jc Js Jh",
            "4s 6c 6d 8h Tc Qd As",
            "3d 4h 7s 8c Ts Kh 2c",
            "3s 7d 9c 9h Qc Kd Ah",
        ),
        steps,
        tr("The leader chooses how many cards, and everyone must follow with as many."),
    )


def _five_cards() -> Lesson:
    steps = (
        Step(
            tr("Five ranks in a row make a straight. Lead yours, from the 3 to the 7."),
            "3d 4c 5h 6s 7c",
            tr("Raise the 3, 4, 5, 6 and 7. The Straight button under your hand does it for you."),
            ("", "4d 6d 9d Jd Kd", ""),
        ),
        Step(
            tr(
                "Bao's five cards of one suit are a flush, which beats any straight. "
                "A triple with a pair, a full house, beats any flush: play yours."
            ),
            "Tc Ts Th Qc Qs",
            tr("Your three 10s and two queens make a full house, which beats the flush."),
            _ALL_PASS,
        ),
        Step(
            tr("That was ten cards in two turns. Lead your last one to win."),
            "Ah",
            tr("Lead the A♥."),
        ),
    )
    return Lesson(
        "five-cards",
        tr("Five-card plays"),
        (
            "3d 4c 5h 6s 7c Tc Ts Th Qc Qs Ah",
            "3s 3h 5c 5s 7h 8c 8d Js Qh Ks 2c",
            "4d 4h 6d 6c 8s 9d 9h Jd Kd Ac 2s",
            "4s 5d 6h 7s 7d 9c 9s Jh Qd Kc 2h",
        ),
        steps,
        tr(
            "From low to high: straight, flush, full house, four of a kind with any fifth card, "
            "and straight flush."
        ),
    )


def _last_cards() -> Lesson:
    steps = (
        Step(
            tr(
                "Watch how many cards the others hold. Pip has only one, and one card cannot "
                "beat a pair: lead your 7s."
            ),
            "7s 7h",
            tr("The pair is the one lead that Pip cannot answer, whatever that last card is."),
            _ALL_PASS,
        ),
        Step(
            tr(
                "With only singles left, lead your highest, so that Pip is least likely to beat it."
            ),
            "Ad",
            tr("Almost any card beats the 4♣, and Pip would go out. Lead the A♦ first."),
            _ALL_PASS,
        ),
        Step(
            tr("Your last card cannot lose: you are out as soon as you play it."),
            "4c",
            tr("Lead the 4♣."),
        ),
    )
    return Lesson(
        "last-cards",
        tr("Stopping a last card"),
        ("4c 7s 7h Ad", "9h", "3d 5c 8s Th Qc", "4h 6d 9s Jc Ks"),
        steps,
        tr(
            "The losers pay the winner a point for each card that they still hold, and more "
            "from ten cards up. So shed what you can, even when you cannot win."
        ),
    )


def _planning() -> Lesson:
    steps = (
        Step(
            tr(
                "Before you play, split your hand into as few plays as you can: Arrange shows how. "
                "Then begin with the weakest cards, all five in a straight."
            ),
            "3c 4s 5d 6h 7s",
            tr("Alone, the 3♣ would leave four more low singles. Play 3 to 7 as a straight."),
            _ALL_PASS,
        ),
        Step(
            tr(
                "Lead a kind of play that you can win back. You hold two pairs: lead the jacks, "
                "and keep the aces behind them."
            ),
            "Jc Jd",
            tr("Lead the lower pair, the jacks. If they are beaten, your aces can answer."),
            ("", "Kc Ks", ""),
        ),
        Step(
            tr("Just as planned: take the lead back with your aces."),
            "Ah Ad",
            tr("If you pass, Bao leads. You kept the aces for this moment."),
            _ALL_PASS,
        ),
        Step(
            tr(
                "Nobody can beat the 2♦, so it will buy you one more lead. "
                "Keep it for now, and lead your lowest single."
            ),
            "9c",
            tr("Your 9♣ is the hardest card to get rid of, so use the lead for it."),
            ("Td", "", "Js"),
        ),
        Step(
            tr("Follow cheaply when you can: the Q♠ costs your plan nothing."),
            "Qs",
            tr("The Q♠ sheds a card, and you keep the 2♦ for the finish."),
            ("Kd", "", "As"),
        ),
        Step(
            tr("Now you have a sure card and one other. Find the way to win."),
            "2d",
            tr("Nobody can beat the 2♦. Play it now, and the lead is yours for your last card."),
            _ALL_PASS,
        ),
        Step(tr("Lead the 10♥, and the plan is complete."), "Th", tr("Lead the 10♥.")),
    )
    return Lesson(
        "planning",
        tr("Planning a hand"),
        (
            "3c 4s 5d 6h 7s 9c Th Jc Jd Qs Ah Ad 2d",
            "3s 3h 4c 4h 6c 6s 8c 8s 9s Td Qc Kd 2h",
            "3d 5c 5s 7c 7h 8h 9h Ts Qh Kc Ks Ac 2s",
            "4d 5h 6d 7d 8d 9d Tc Js Jh Qd Kh As 2c",
        ),
        steps,
        tr(
            "Count your plays, lead the weak ones, and spend high cards to get the lead back. "
            "You are ready for a match, where Hint shows such a plan for any hand."
        ),
    )
