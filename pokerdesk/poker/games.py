"""The poker games. One that is added to `GAMES` is in the commands, Python and the window."""

from pokerdesk.poker import rankings
from pokerdesk.poker.game import BOARD_SIZE, Game, RankingSwitch
from pokerdesk.text import pgettext, tr

THREE_CARDS = Game(
    "three",
    lambda: tr("3 cards"),
    lambda: tr("Three cards each. Three of a kind beats a straight, and a straight a flush."),
    held=3,
    usual_ranking=rankings.THREE_CARD,
    switch=RankingSwitch(
        "ace_low",
        lambda: tr("Ace low"),
        lambda: tr("Count A-2-3 as the lowest three-card straight"),
        rankings.THREE_CARD_ACE_LOW,
    ),
)
FIVE_CARDS = Game("five", lambda: tr("5 cards"), lambda: tr("Five cards each."), held=5)
HOLDEM = Game(
    "holdem",
    lambda: pgettext("poker game", "Hold'em"),
    lambda: tr("Two cards each and five shared. The best five count."),
    held=2,
    shared=BOARD_SIZE,
)
SHORT_DECK = Game(
    "short-deck",
    lambda: pgettext("poker game", "Short deck"),
    lambda: tr(
        "Hold'em with the 36 cards from six to ace. A flush beats a full house, "
        "and A-6-7-8-9 is the lowest straight."
    ),
    held=2,
    shared=BOARD_SIZE,
    usual_ranking=rankings.SHORT_DECK,
)
OMAHA = Game(
    "omaha",
    lambda: pgettext("poker game", "Omaha"),
    lambda: tr("Four, five or six cards each. A hand is exactly two of them and three shared."),
    held=4,
    shared=BOARD_SIZE,
    must_use=2,
    may_hold=(4, 5, 6),
)
OMAHA_HI_LO = Game(
    "omaha-hi-lo",
    lambda: pgettext("poker game", "Omaha hi-lo"),
    lambda: tr(
        "Omaha in which half of the pot goes to the best low: five different ranks, none above "
        "the eight. Each half uses two held cards and three shared."
    ),
    held=4,
    shared=BOARD_SIZE,
    must_use=2,
    is_hi_lo=True,
    may_hold=(4, 5, 6),
)
STUD = Game(
    "stud",
    lambda: pgettext("poker game", "Seven-card stud"),
    lambda: tr("Seven cards each, and none shared. The best five count."),
    held=7,
)
STUD_HI_LO = Game(
    "stud-hi-lo",
    lambda: pgettext("poker game", "Stud hi-lo"),
    lambda: tr(
        "Stud in which half of the pot goes to the best low: five different ranks, none above "
        "the eight. Each half may use any five cards."
    ),
    held=7,
    is_hi_lo=True,
)
RAZZ = Game(
    "razz",
    lambda: pgettext("poker game", "Razz"),
    lambda: tr(
        "Seven cards each, and the lowest five win. The ace is low, and straights and flushes "
        "do not count, so 5-4-3-2-A is best."
    ),
    held=7,
    usual_ranking=rankings.ACE_TO_FIVE,
)
DEUCE_TO_SEVEN = Game(
    "deuce-to-seven",
    lambda: pgettext("poker game", "Deuce to seven"),
    lambda: tr(
        "Five cards each, and the worst hand wins. The ace is high, and straights and flushes "
        "count against you, so 7-5-4-3-2 in mixed suits is best."
    ),
    held=5,
    usual_ranking=rankings.DEUCE_TO_SEVEN,
)
TEEN_PATTI = Game(
    "teen-patti",
    lambda: pgettext("poker game", "Teen Patti"),
    lambda: tr(
        "Three cards each. A trail beats a pure sequence. A-K-Q is the top run, and A-2-3 the next."
    ),
    held=3,
    usual_ranking=rankings.TEEN_PATTI,
    switch=RankingSwitch(
        "a23_first",
        lambda: tr("A-2-3 first"),
        lambda: tr("Count A-2-3 as the top run, above A-K-Q"),
        rankings.TEEN_PATTI_A23_FIRST,
    ),
)

GAMES = {
    game.name: game
    for game in (
        THREE_CARDS,
        FIVE_CARDS,
        HOLDEM,
        SHORT_DECK,
        OMAHA,
        OMAHA_HI_LO,
        STUD,
        STUD_HI_LO,
        RAZZ,
        DEUCE_TO_SEVEN,
        TEEN_PATTI,
    )
}
"""Every game by its name, in the order that the window offers them."""
