"""Makes new matches."""

from secrets import randbelow, token_hex

from pokerdesk.big2.explain import preset_title
from pokerdesk.big2.match import Match, Player, Setup
from pokerdesk.big2.rules import preset
from pokerdesk.text import tr

BOT_NAMES = ("Sol", "Luna", "Mago", "Tala")


def any_deal_number() -> int:
    """Return a deal number at random, short enough to tell a friend."""
    return 1 + randbelow(999_999)


def new_match(setup: Setup) -> Match:
    """Return a fresh match of `setup`, with a key of its own."""
    return Match.start(token_hex(8), setup)


def first_setup() -> Setup:
    """Return the match that a newcomer is dealt: one person and three casual bots."""
    players = (Player(tr("You")), *(Player(name, "casual") for name in BOT_NAMES[1:]))
    return Setup(preset(), preset_title(preset().preset), players, first_deal=any_deal_number())
