"""Lays a hand out as few, easily played plays."""

from pokerdesk.big2.plays import Play
from pokerdesk.big2.view import View


def group_burden(size: int, height: int) -> float:
    """Return how hard it is to get rid of `size` cards of the rank at `height`, from 0 to 12."""
    return (1.3 - 0.1 * size) * (1 - (height / 12) ** 3) + 0.02 * (size == 1)


def long_play_burden(kind: int, height: int) -> float:
    """Return the same for four or five cards of a `Kind`, which the rank at `height` decides."""
    return 0.9 - 0.03 * kind - 0.002 * height


class Planner:
    """Plans for the hand of `view`, and for any part of it."""

    def __init__(self, view: View) -> None:
        self._place = view.rules.place
        self._by_lowest: dict[int, list[Play]] = {}
        for play in view.plays:
            self._by_lowest.setdefault(play.mask & -play.mask, []).append(play)
        self._best: dict[int, tuple[float, tuple[Play, ...]]] = {0: (0.0, ())}

    def burden(self, play: Play) -> float:
        """Return how hard `play` is to get rid of: about 1 if low, and less if high."""
        size, height = len(play.cards), self._place[play.key] // 4
        return long_play_burden(play.kind, height) if size >= 4 else group_burden(size, height)

    def plan(self, mask: int) -> tuple[Play, ...]:
        """Return the plays, using each card of `mask` once, whose total burden is least."""
        return self._solve(mask)[1]

    def cost(self, mask: int) -> float:
        """Return the total burden of the plan for `mask`."""
        return self._solve(mask)[0]

    def _solve(self, mask: int) -> tuple[float, tuple[Play, ...]]:
        if mask not in self._best:
            fitting = (play for play in self._by_lowest[mask & -mask] if not play.mask & ~mask)
            first = min(fitting, key=lambda play: self.burden(play) + self.cost(mask ^ play.mask))
            cost, rest = self._solve(mask ^ first.mask)
            self._best[mask] = cost + self.burden(first), (first, *rest)
        return self._best[mask]
