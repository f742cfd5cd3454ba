"""The lessons for someone who has never played."""

from pokerdesk.models.big2.lessons.lesson import ALL_PASS, Example, Lesson, Step
from pokerdesk.text import tr


def beginner_lessons() -> list[Lesson]:
    """Return them in order."""
    return [
        Lesson("singles", tr("Higher and higher"), "lola", (_singles(),)),
        Lesson("passing", tr("Passing and leading"), "lola", (_passing(),)),
        Lesson("pairs", tr("Pairs and triples"), "lola", (_pairs(),)),
        Lesson("five-cards", tr("Five-card plays"), "lola", (_five_cards(),)),
        Lesson("last-cards", tr("Stopping a last card"), "lola", (_last_cards(),)),
        Lesson("planning", tr("Planning a hand"), "lola", (_planning(),)),
    ]


def _singles() -> Example:
    steps = (
        Step(
            tr(
                "The aim is to get rid of your cards first. Whoever holds the lowest card, "
                "the 3♣, begins: click it, then click Play."
            ),
            "3c",
            ("4h", "5s", "7d"),
        ),
        Step(
            tr("Each play must be higher than the one before. Beat the 7♦ with your 8♥."),
            "8h",
            ("9c", "Js", "Kc"),
            cards="7d",
        ),
        Step(
            tr(
                "Between equal ranks the suit decides: ♣ is lowest, then ♠, ♥ and ♦. "
                "Beat the K♣ with your K♦."
            ),
            "Kd",
            ("", "", "As"),
            cards="Kc",
        ),
        Step(
            tr("The 2 is the highest rank, above even the ace. Play yours to win."),
            "2s",
            cards="As",
        ),
    )
    return Example(
        ("3c 8h Kd 2s", "4h 6d 9c Qh", "5s 6h Ts Js", "5d 7d 9h Kc As"),
        steps,
        tr("Ranks rise from 3 to ace, and then 2. The order is always at the table's top left."),
    )


def _passing() -> Example:
    steps = (
        Step(
            tr("You have nothing that beats the 2♣. When you cannot play, click Pass."),
            "",
            ("", "", "Kh"),
            cards="2c",
        ),
        Step(
            tr(
                "Everyone passed, so Luna won that round, called a trick, and began a new one. "
                "Beat her K♥ with your A♥."
            ),
            "Ah",
            ALL_PASS,
            cards="Kh",
        ),
        Step(
            tr(
                "You won the trick, so you have the lead and may play anything. "
                "It is your chance to shed a low card: lead the 4♦."
            ),
            "4d",
            ("7c", "9h", "Jc"),
        ),
        Step(tr("The card that you kept now wins the deal. Play the Q♠."), "Qs"),
    )
    return Example(
        ("4d Qs Ah", "3c 5h 7c 8d Ts", "4s 6c 8s 9h Td", "5c 6s Jc Kh 2c"),
        steps,
        tr("High cards win tricks, and the lead lets you shed your low ones."),
        ("3c", "8s", "2c"),
    )


def _pairs() -> Example:
    steps = (
        Step(
            tr("Two cards of one rank make a pair. Click both of your 5s, and lead them."),
            "5c 5h",
            ("6c 6d", "", "9c 9h"),
        ),
        Step(
            tr(
                "Only a higher pair beats a pair, and at equal ranks the highest suit decides. "
                "Play your 9s, which have the 9♦."
            ),
            "9s 9d",
            ALL_PASS,
            cards="9c 9h",
        ),
        Step(
            tr("Three of a kind can be played together too. Lead all three jacks to win."),
            "Jc Js Jh",
        ),
    )
    return Example(
        (
            "5c 5h 9s 9d Jc Js Jh",
            "4s 6c 6d 8h Tc Qd As",
            "3d 4h 7s 8c Ts Kh 2c",
            "3s 7d 9c 9h Qc Kd Ah",
        ),
        steps,
        tr("The leader chooses how many cards, and everyone must follow with as many."),
    )


def _five_cards() -> Example:
    steps = (
        Step(
            tr(
                "Five ranks in a row make a straight. Lead yours, from the 3 to the 7. "
                "The Straight button under your hand raises it for you."
            ),
            "3d 4c 5h 6s 7c",
            ("", "4d 6d 9d Jd Kd", ""),
        ),
        Step(
            tr(
                "Bao's five cards of one suit are a flush, which beats any straight. "
                "A triple with a pair, a full house, beats any flush: play yours."
            ),
            "Tc Ts Th Qc Qs",
            ALL_PASS,
            cards="4d 6d 9d Jd Kd",
        ),
        Step(tr("That was ten cards in two turns. Lead your last one to win."), "Ah"),
    )
    return Example(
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


def _last_cards() -> Example:
    steps = (
        Step(
            tr(
                "Watch how many cards the others hold. Pip has only one, and one card cannot "
                "beat a pair: lead your 7s."
            ),
            "7s 7h",
            ALL_PASS,
            seats=(1,),
        ),
        Step(
            tr(
                "With only singles left, lead your highest, so that Pip is least likely to beat it."
            ),
            "Ad",
            ALL_PASS,
            seats=(1,),
        ),
        Step(tr("Your last card cannot lose: you are out as soon as you play it."), "4c"),
    )
    return Example(
        ("4c 7s 7h Ad", "9h", "3d 5c 8s Th Qc", "4h 6d 9s Jc Ks"),
        steps,
        tr(
            "The losers pay the winner a point for each card that they still hold, and more "
            "from ten cards up. So shed what you can, even when you cannot win."
        ),
    )


def _planning() -> Example:
    steps = (
        Step(
            tr(
                "Before you play, split your hand into as few plays as you can: Arrange shows how. "
                "Then begin with the weakest cards, all five in a straight."
            ),
            "3c 4s 5d 6h 7s",
            ALL_PASS,
        ),
        Step(
            tr(
                "Lead a kind of play that you can win back. You hold two pairs: lead the jacks, "
                "and keep the aces behind them."
            ),
            "Jc Jd",
            ("", "Kc Ks", ""),
        ),
        Step(
            tr("Just as planned: take the lead back with your aces."),
            "Ah Ad",
            ALL_PASS,
            cards="Kc Ks",
        ),
        Step(
            tr(
                "Nobody can beat the 2♦, so it will buy you one more lead. "
                "Keep it for now, and lead your lowest single."
            ),
            "9c",
            ("Td", "", "Js"),
        ),
        Step(
            tr("Follow cheaply when you can: the Q♠ costs your plan nothing."),
            "Qs",
            ("Kd", "", "As"),
        ),
        Step(
            tr("Now you have a sure card and one other. Find the way to win."),
            "2d",
            ALL_PASS,
            tr("Nobody can beat the 2♦. Play it now, and the lead is yours for your last card."),
            cards="As",
        ),
        Step(tr("Lead the 10♥, and the plan is complete."), "Th"),
    )
    return Example(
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
