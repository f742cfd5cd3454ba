"""What is said of the tour's tables, and of a try at one."""

from pokerdesk.big2.reckoning import signed
from pokerdesk.coach.tour import TourTable
from pokerdesk.models.big2.tour.attempts import Attempt
from pokerdesk.text import ngettext, tr


def what_is_new(table: TourTable) -> str:
    """Return what `table` adds to the rules that the tables before it have taught."""
    return {
        "kitchen": tr("Just you and Pip, with 13 cards each. Diamonds are the highest suit."),
        "stall": tr("Three play, with 17 cards each. The leader gets the last card too."),
        "fiesta": tr("Four play, and all play on for places: 5, 3, 1 and 0 points."),
        "lighthouse": tr("Spades are now the highest suit, and diamonds the lowest."),
        "teahouse": tr("New straights: A-2-3-4-5 is the lowest, and J-Q-K-A-2 is none."),
        "circus": tr("As at the tea house, but whoever wins a deal leads the next."),
        "ferry": tr("Straights with a 2 are the highest, and flushes go by their top card."),
        "observatory": tr("As on the ferry, but a pass is final until the next lead."),
        "terraces": tr("A pass is still final, but only penalties count: a win scores 0."),
        "volcano": tr("Diamonds are high again. New: a bomb beats any other play."),
        "market": tr("Bombs, but no flushes, and like answers like. Spades are high."),
        "veranda": tr("The final: the rules that you began with, 17 cards each, and the master."),
    }[table.id]


def goal_text(goal: int) -> str:
    """Return what it takes to end at least `goal` points above par."""
    if goal > 0:
        return tr("Beat par by {gap}").format(gap=goal)
    return tr("Within {gap} of par").format(gap=-goal) if goal else tr("Match par")


def help_rule(table: TourTable) -> str:
    """Return what help costs at `table`."""
    if table.stars_with_help:
        return tr("A hint, undo or replay limits you to one star.")
    return tr("The final gives no star after a hint, undo or replay.")


def standing(attempt: Attempt) -> str:
    """Return how `attempt` stands while it is played, over the goal of each star."""
    table, lines = attempt.table, []
    if done := len(attempt.pars):
        text = tr("After deal {count}: {gap} against par")
        lines.append(text.format(count=done, gap=signed(attempt.over_par)))
    else:
        lines.append(tr("Your total against par decides:"))
    goals = table.goals[: table.stars_with_help] if attempt.match.had_help else table.goals
    lines.append("   ".join(f"{'★' * n}\u00a0{signed(goal)}" for n, goal in enumerate(goals, 1)))
    if attempt.match.had_help:
        lines.append(help_rule(table))
    return "\n".join(filter(None, lines))


def verdict(attempt: Attempt) -> tuple[str, str]:
    """Return the headline of the finished `attempt`, and a note on its score."""
    if not attempt.is_judged:
        return tr("Working out par…"), ""
    table, short = attempt.table, attempt.table.goals[0] - attempt.over_par
    note = tr("You scored {points}. Par, the expert's score with your cards, is {par}.").format(
        points=signed(sum(attempt.points)), par=signed(sum(attempt.pars))
    )
    if attempt.stars:
        return tr("Table cleared: {table}").format(table=table.title), note
    if short <= 0:
        return tr("Now do it without help"), note
    text = ngettext("{count} point short of a star", "{count} points short of a star", short)
    return text.format(count=short), note
