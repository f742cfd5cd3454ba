"""What the cards that a seat has not seen could still beat."""

from collections.abc import Iterator
from functools import lru_cache

from pokerdesk.big2.plays import Play, identify
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.runs import RANKS
from pokerdesk.big2.view import View
from pokerdesk.cards import Card, Suit

_identify = lru_cache(maxsize=2048)(identify)  # a pool changes little from turn to turn


class Threats:
    """Says what opponents could beat with the cards of the mask `unseen`, holding up to `most`."""

    def __init__(self, rules: Rules, unseen: int, most: int) -> None:
        self._rules, self._unseen, self._most = rules, unseen, most

    @classmethod
    def of(cls, view: View) -> "Threats":
        """Return the threats to the seat of `view`."""
        return cls(view.rules, view.unseen, max(view.opponent_counts, default=0))

    def can_beat(self, play: Play) -> bool:
        """Return whether some opponent might hold a play that beats `play`."""
        return any(
            len(top.cards) <= self._most and top.beats(play)
            for top in top_plays(self._rules, self._unseen)
        )


def unbeatable(view: View) -> list[Play]:
    """Return the plays in the hand of `view` that no opponent can beat, weakest first."""
    threats = Threats.of(view)
    return [play for play in view.plays if not threats.can_beat(play)]


@lru_cache(maxsize=4096)
def top_plays(rules: Rules, pool: int) -> tuple[Play, ...]:
    """Return the strongest play of each kind that the cards of the mask `pool` hold."""
    found = (
        _identify(tuple(cards), rules)
        for cards in _top_play_candidates(rules, rules.cards(pool)[::-1])
    )
    plays = sorted(filter(None, found), key=lambda play: play.strength)
    return tuple({play.kind: play for play in plays}.values())


def _top_play_candidates(rules: Rules, cards: tuple[Card, ...]) -> Iterator[list[Card]]:
    """Yield a few sets of `cards` (given high to low) that include the best of each kind."""
    by_rank = {rank.letter: [card for card in cards if card.rank is rank] for rank in RANKS[::-1]}
    groups = [group for group in by_rank.values() if group]
    for main, extras in ((1, [0]), (2, [0, 2]), (3, [0, 2]), (4, [0, 1])):
        best = next((group for group in groups if len(group) >= main), None)
        for extra in extras if best else []:
            other = next((g for g in groups if g is not best and len(g) >= extra), [])
            yield (best or [])[:main] + other[:extra]
    for equal in reversed(rules.straights):
        found = (_best_straight([by_rank[letter] for letter in run]) for run in equal)
        if straights := [five for five in found if five]:
            yield from straights
            break
    runs = [run for run in ([by_rank[letter] for letter in run] for run in rules.runs) if all(run)]
    for suit in Suit:
        suited = [card for card in cards if card.suit is suit]
        if len(suited) < 5:
            continue
        for run in runs:
            yield [card for group in run for card in group if card.suit is suit]
        # The best five may be a straight flush, so also try with one card replaced.
        yield from (suited[:left] + suited[left + 1 : 6] for left in range(6))
        yield from ([*suited[:4], card] for card in suited[6:7])


def _best_straight(run: list[list[Card]]) -> list[Card] | None:
    """Return the best plain straight from `run`, five ranks' cards, each from high to low."""
    if not all(run):
        return None
    # The last rank written decides, so vary it, and one other card lest all share a suit.
    mixed = (
        [*(group[-1] if i == other else group[0] for i, group in enumerate(run[:4])), key]
        for key in run[4]
        for other in range(5)
    )
    return next((five for five in mixed if len({card.suit for card in five}) > 1), None)
