"""What a move is for: the one reason that a hint leads with."""

from collections.abc import Iterator

from pokerdesk.big2.plays import Play
from pokerdesk.big2.view import View
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.forced_wins import ForcedWinReasons
from pokerdesk.coach.reasons.last_cards import LastCardReasons
from pokerdesk.coach.reasons.leading import LeadReasons
from pokerdesk.coach.reasons.losses import LossReasons
from pokerdesk.coach.reasons.measures import SELDOM, is_hopeless
from pokerdesk.coach.reasons.passing import PassReasons
from pokerdesk.coach.reasons.shedding import ShedReasons
from pokerdesk.coach.reasons.waiting import WaitReasons
from pokerdesk.coach.reasons.winning_tricks import TrickReasons
from pokerdesk.text import tr


def purpose(view: View, chosen: Candidate, other: Candidate) -> Fact | None:
    """Return what the move `chosen` is for in `view`, where `other` is the natural alternative.

    None if no rule of thumb accounts for it: a true remark that is not the reason would mislead.
    """
    move = chosen.move
    if move and move.mask == view.mask:
        last = tr("These are your last cards: you go out.")
        return Fact(
            Claim.GOES_OUT,
            last if len(move.cards) > 1 else tr("This is your last card: you go out."),
        )
    if chosen.forced:
        return ForcedWinReasons(view, chosen, other).fact()
    if not (play := move or other.move):
        return None
    facts = _of_a_pass if not move else _of_an_answer if view.board.to_beat else _of_a_lead
    return next(filter(None, facts(view, play, chosen, other)), None)


def _of_a_pass(view: View, rival: Play, *compared: Candidate) -> Iterator[Fact | None]:
    waiting = WaitReasons(view, *compared)
    if is_hopeless(view, compared[0]):
        yield waiting.for_a_smaller_loss(rival)
    yield from (PassReasons(view, *compared).fact(rival), waiting.fact(rival))


def _of_an_answer(view: View, move: Play, *compared: Candidate) -> Iterator[Fact | None]:
    chosen, losses = compared[0], LossReasons(view, *compared)
    trick, shed = TrickReasons(view, *compared), ShedReasons(view, *compared)
    yield from LastCardReasons(view, *compared).facts()
    if is_hopeless(view, chosen):
        yield from (trick.for_a_smaller_loss(), *losses.before_the_end())
        yield from (*losses.by_the_rules(), *losses.by_the_card())
    for_the_lead = trick.for_the_lead(move)
    if chosen.lead >= SELDOM:
        yield for_the_lead
    if shed.passes_over_a_free_answer(move):  # the need to shed would not explain this play
        yield from (for_the_lead, shed.five_not_worth_keeping(move))
    else:
        yield from (*losses.before_the_end(), for_the_lead, shed.fact(move))
        yield from (*losses.by_the_rules(), *losses.by_the_card())


def _of_a_lead(view: View, move: Play, *compared: Candidate) -> Iterator[Fact | None]:
    losses, last_cards = LossReasons(view, *compared), LastCardReasons(view, *compared).facts()
    own = LeadReasons(view, *compared).fact(move)
    if is_hopeless(view, compared[0]):
        yield from (*losses.before_the_end(), *losses.by_the_rules(), *last_cards)
        yield from (*losses.by_the_card(), own)
    else:
        yield from (*last_cards, *losses.before_the_end(), own, *losses.by_the_rules())
