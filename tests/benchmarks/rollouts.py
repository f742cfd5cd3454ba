"""Checks rollouts over guessed hands against the real hands, and what looking ahead would gain.

python -m tests.benchmarks.rollouts [THOUSANDS OF DEALS]

Wherever the expert's network nearly prefers its second choice, late in a deal, both choices are
played out with the real hands and with twelve guesses. With perfect guesses, the real difference
would follow the guessed one in full.
"""

import sys

import numpy as np

from pokerdesk.bots.batch.bits import best_of_each, count
from pokerdesk.bots.batch.features import Reader
from pokerdesk.bots.expert import policy_for
from pokerdesk.coach.guesses import guess_deals
from pokerdesk.training.tables import deal_batch
from tests.helpers import rules_for

WORLDS, CLOSE, LATE = 12, 2.5, 32


def differences(batch, deals, hands, first, second):
    """What the `second` moves gain on the `first`, in each of the `hands` of each of `deals`."""
    each, points = hands.shape[1] // len(deals), []
    for moves in (first, second):
        copies = batch.redealt(np.repeat(deals, each), hands)
        copies.advance(np.arange(copies.size), np.repeat(moves, each))
        points.append(copies.play_out(policy_for("expert").chooser(Reader(copies)))[batch.turn])
    return (points[1] - points[0]).reshape(len(deals), each)


def close_calls(number):
    """For a thousand deals: the real difference, then those without and with the sieve."""
    rng, policy, found = np.random.default_rng([number, 7]), policy_for("expert"), []
    batch = deal_batch([rules_for(number % 4)], 1000, rng)
    reader = Reader(batch)

    def choose(batch, choices):
        deals, lengths, moves = choices
        scores = policy.scores(reader.position(batch.turn, deals), reader.moves(choices), lengths)
        first = best_of_each(scores, lengths)
        second = best_of_each(np.where(np.isin(range(len(scores)), first), -1e9, scores), lengths)
        late = count(batch.hands[:, deals]).sum(axis=0) < LATE
        if (close := late & (scores[first] - scores[second] < CLOSE)).sum() > 20:
            deals, pair = deals[close], (moves[first[close]], moves[second[close]])
            guesses = [guess_deals(batch, deals, WORLDS, rng, tries) for tries in (1, 12)]
            worlds = [batch.hands[:, deals], *guesses]
            found.append(np.hstack([differences(batch, deals, hands, *pair) for hands in worlds]))
        return first

    batch.play_out(choose)
    return np.vstack(found)


def main(thousands=4):
    rows = np.vstack([close_calls(number) for number in range(thousands)])
    real, games = rows[:, 0], 4000 * thousands
    for name, guessed in zip(("leanings", "sieve"), np.hsplit(rows[:, 1:], 2), strict=True):
        means, errors = guessed.mean(axis=1), guessed.var(axis=1, ddof=1) / WORLDS
        held = (real - real.mean()) * (means - means.mean()) / (means.var() - errors.mean())
        gains = real * (means > errors**0.5)
        print(
            f"{name:8} {held.mean():.0%} ± {1.96 * held.std() / len(held) ** 0.5:.0%} of a guessed "
            f"difference is real; switching on it gains {gains.sum() / games:+.2f} "
            f"± {1.96 * gains.std() * len(gains) ** 0.5 / games:.2f} a game ({len(rows):,} choices)"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
