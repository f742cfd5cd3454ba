"""What runs in the worker process. Each job imports what it needs, so the window never does."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from typing import Any

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.bots.coach.grades import Verdict


def prepare() -> None:
    """Set the process up to yield to the window, and to end with it even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def run(job: Callable[..., Any], *args: object) -> Any:  # noqa: ANN401
    """Return `job(*args)`. A refusal comes back as a plain `ValueError`, which imports nothing."""
    try:
        return job(*args)
    except ValueError as error:
        raise ValueError(str(error)) from None


def warm_up() -> None:
    """Load the expert ahead of its first move."""
    from pokerdesk.bots.expert import policy_for

    policy_for("expert")


def hints(view: View) -> list[Move]:
    """Return the legal moves of `view`, best first."""
    from pokerdesk.bots.coach.hints import ranked_moves

    return ranked_moves(view)


def win_chances(views: Sequence[View]) -> list[float]:
    """Return the chance of winning in each of `views`."""
    from pokerdesk.bots.coach.outlook import win_chance

    return [win_chance(view) for view in views]


def verdict(view: View, move: Move) -> Verdict:
    """Return the coach's verdict on `move` in `view`."""
    from pokerdesk.bots.coach.review import judge

    return judge(view, move)
