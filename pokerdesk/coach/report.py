"""What one finished deal says about a player: their mistakes, their rating, and par."""

from collections.abc import Callable, Iterator, Sequence

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.match import Player
from pokerdesk.big2.view import View
from pokerdesk.bots.levels import choose
from pokerdesk.coach.analysis import analyse
from pokerdesk.coach.grades import decisions
from pokerdesk.coach.puzzle_making import mistake_to_practise
from pokerdesk.coach.rating import Mistake, RatedDeal, charge_for


def mistakes(deal: Deal, seat: int, players: Sequence[Player] = ()) -> list[Mistake]:
    """Return the mistakes to practise that `seat` made in the finished `deal`."""
    unlike = _moves_unlike_expert(deal, seat)
    found = (mistake_to_practise(deal.rewound(turn), move, players) for turn, _, move, _ in unlike)
    return [mistake for mistake in found if mistake]


def rated_deal(deal: Deal, seat: int, players: Sequence[Player] = ()) -> RatedDeal:
    """Return what the play of `seat` in the finished `deal` adds to its rating."""
    charge = 0.0
    for _, view, move, experts in _moves_unlike_expert(deal, seat):
        analysis = analyse(view, players)
        cost = analysis.candidate(move).cost.mean - analysis.candidate(experts).cost.mean
        charge += charge_for(cost / analysis.stake_scale)
    return RatedDeal(charge, len(decisions(deal, seat)))


def par(deal: Deal, seat: int, opponent: Callable[[View], Move]) -> int:
    """Return what the expert scores with the cards that `seat` had in `deal`.

    `opponent` gives the move of whichever other seat is to play.
    """
    deal = Deal.at(deal.start)
    while (settlement := deal.settlement()) is None:
        view = deal.view()
        deal = deal.play(cards_of(choose("expert", view) if view.seat == seat else opponent(view)))
    return settlement.points[seat]


def _moves_unlike_expert(deal: Deal, seat: int) -> Iterator[tuple[int, View, Move, Move]]:
    """Yield each turn where `seat` did not play as the expert would: the view and both moves."""
    for turn, (view, move) in decisions(deal, seat).items():
        if move != (experts := choose("expert", view)):
            yield turn, view, move, experts
