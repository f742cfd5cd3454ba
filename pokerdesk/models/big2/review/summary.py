"""What a review says of the whole deal: the turns that decided it, and the gap to par."""

from collections.abc import Collection, Mapping, Sequence

from pokerdesk.big2.reckoning import signed
from pokerdesk.coach.grades import Grade, GradedMove
from pokerdesk.text import tr

KEY_TURNS = 3
_SWING = 0.1
"""A change in the chance of winning, without which a sound move is not a third key turn."""


def key_turns(
    verdicts: Mapping[int, GradedMove], chances: Sequence[float], close: Collection[int] = ()
) -> list[int]:
    """Return the decisions that mattered most, in order: the worst mistakes, and then those after
    which the `chances` of winning moved furthest before the next one. `close` calls come last."""
    turns = sorted(verdicts)
    ends = dict(zip(turns, [*turns[1:], len(chances) - 1], strict=False))

    def weight(turn: int) -> tuple[float, bool, float]:
        verdict = verdicts[turn]
        mistake = (1 + verdict.cost) * (verdict.grade >= Grade.MISTAKE)
        return mistake, turn not in close, abs(chances[ends[turn]] - chances[turn])

    top = sorted(turns, key=weight, reverse=True)[:KEY_TURNS]
    return sorted(top[:2] + [turn for turn in top[2:] if weight(turn) >= (0, True, _SWING)])


def gap_to_par(points: int, par: int, play: float) -> str:
    """Return how `points` compare with `par`, where the seat's choices were worth `play` points
    beside the expert's. The rest of the gap is luck.

    >>> gap_to_par(-3, 5, -4.6)
    'Scored −3. That is par (+5), then −5 for the moves and −3 for luck.'
    """
    text = tr(
        "Scored {points}. That is par ({par}), then {play} for the moves and {luck} for luck."
    )
    luck = points - par - round(play)
    return text.format(
        points=signed(points), par=signed(par), play=signed(round(play)), luck=signed(luck)
    )
