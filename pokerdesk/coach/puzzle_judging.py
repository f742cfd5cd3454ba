"""Judges a move in a puzzle, and finds what follows it. NumPy loads only once it must."""

from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.deal import Deal
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.defence import (
    best_defence,
    played_to_the_end,
    refutation,
    winning_line,
    winning_moves,
)
from pokerdesk.coach.grades import Grade, move_name
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.text import tr


class Right(NamedTuple):
    """The move solves the puzzle, for the reason `why`."""

    why: str


class Wrong(NamedTuple):
    """The move fails. Each of the `lines` is a deal before a move and after every turn."""

    price: str
    lines: tuple[list[Deal], list[Deal]]
    """How the answer goes, and how the move does."""
    rather: str = ""
    """What speaks for the answer against this move."""


class Defended(NamedTuple):
    """A forced win goes on by `line`, at whose end `answer` is proved to win."""

    line: list[Deal]
    answer: Move


@cancellable
def judge_move(puzzle: Puzzle, move: Move) -> Right | Wrong:
    """Judge a `move` that is none of the answers of `puzzle`.

    It is wrong only if the coach calls it a mistake, and the cards on the screen show it to be one.
    """
    from pokerdesk.coach.analysis import analyse
    from pokerdesk.coach.cards_shown import cost_on_cards_shown
    from pokerdesk.coach.grading import grade_move
    from pokerdesk.coach.lines import compare_lines
    from pokerdesk.coach.reasons.prices import price

    view, best = puzzle.deal.view(), puzzle.best
    verdict = grade_move(view, move, puzzle.players)
    if verdict.grade is Grade.BEST:
        return Right(verdict.why)
    if verdict.grade is Grade.FINE:
        return Right(
            tr("That is good enough. The coach's choice: {move}.").format(move=move_name(best))
        )
    # The shipped puzzles were checked for this as they were mined.
    if puzzle.rating is None and not cost_on_cards_shown(view, [best, move]).is_positive:
        text = tr(
            "On the cards shown, that is as good. The coach's choice rests on how the others "
            "play: {move}."
        )
        return Right(text.format(move=move_name(best)))
    lines = compare_lines(view, best, move, puzzle.players)
    analysis = analyse(view, puzzle.players)
    gives_up = price(view, analysis.candidate(move), analysis.candidates)
    cost = " ".join([verdict.cost_sentence, *gives_up]).strip()
    return Wrong(cost, lines, verdict.why if verdict.better == best else "")


@cancellable
def defend(deal: Deal, move: Move, answer: Move) -> Right | Wrong | Defended:
    """Reply to `move` in `deal`, where `answer` forces a win."""
    proved = move in winning_moves(deal.view())
    line = (None if proved else refutation(deal, move)) or best_defence(deal, move)
    price = tr("If the cards lie like this, someone else goes out first.")
    if line[-1].board.out == deal.board.out:
        if winning := winning_moves(line[-1].view()):
            return Defended(line, winning[0])
        # The solver has run out of effort, which it never does in a shipped puzzle.
        if proved:
            return Right("")
        line, price = played_to_the_end(line, deal.board.turn), tr("It risked a deal that was won.")
    return Wrong(price, (winning_line(deal, answer), line))
