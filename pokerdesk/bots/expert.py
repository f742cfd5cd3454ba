"""The network bots, `strong` and `expert`: a trained policy that never lets a forced win slip."""

from functools import cache

import numpy as np

from pokerdesk.assets import resource
from pokerdesk.big2.board import Move
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.from_view import single_deal_batch
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.network import Policy
from pokerdesk.bots.styles import Style


@cache
def load_policy(name: str) -> Policy:
    """Return the shipped policy `name`, or raise `WeightsError`."""
    return Policy.load(resource(f"weights/{name}.npz"))


def policy_for(level: str, rules: Rules) -> Policy:
    """Return the trained policy of `level` under `rules`, or raise `WeightsError`.

    The expert has a second one, trained only for the usual table and a little stronger there.
    """
    usual = (rules.seats, rules.scoring, rules.last_single) == (4, "winner-collects", "any")
    if level == "expert" and usual and not (rules.finish_doubles or rules.bombs_double):
        return load_policy("expert-four-seats")
    return load_policy(level)


def moves_by_preference(view: View, policy: Policy, style: Style | None = None) -> list[Move]:
    """Return the legal moves of `view`, the one that `policy` likes most, in `style`, first."""
    if len(view.legal) == 1:
        return list(view.legal)
    batch = single_deal_batch(view)
    encoder, choices = FeatureEncoder(batch), batch.choices()
    scores = policy.scores(
        encoder.position(0, choices.deals), encoder.moves(choices), choices.lengths
    )
    if style:
        scores = scores + np.ptp(scores) * np.array(style.biases(view), np.float32)
    return [view.legal[index] for index in np.argsort(-scores, kind="stable")]


def choose_by_policy(view: View, policy: Policy, style: Style | None = None) -> Move:
    """Return the move that `policy` likes most in `style`, among any that force a win."""
    if view.going_out:  # with a sure win either way, a network might go out card by card
        return view.going_out
    moves = moves_by_preference(view, policy, style)
    return next(Endgame(view).winning_moves(moves), moves[0]) if len(moves) > 1 else moves[0]
