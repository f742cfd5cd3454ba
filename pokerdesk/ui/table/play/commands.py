"""Everything that a person can do at the table, and when. Buttons and menus both use these."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from pokerdesk.cards import Card
from pokerdesk.models.table.controller import Controller, Phase
from pokerdesk.models.table.hand import Hand


@dataclass(frozen=True)
class Command:
    """Something to do, and whether it can be done now."""

    run: Callable[[], None]
    possible: Callable[[], object]

    def __call__(self) -> None:
        """Do it, if it can be done."""
        if self.possible():
            self.run()


def attempt(controller: Controller, hand: Hand, cards: Collection[Card]) -> None:
    """Play `cards`, none being a pass; or if that is not allowed, have the table say why."""
    if objection := hand.objection(cards):
        hand.select(cards or hand.raised, objection)
    else:
        hand.select(())
        controller.play(cards)


def table_commands(controller: Controller, hand: Hand) -> dict[str, Command]:
    """Return the commands of the table that `controller` runs, by name."""
    settings = controller.settings

    def holding() -> bool:
        return hand.view is not None and controller.phase is not Phase.RESULT

    def may_undo() -> bool:
        """Once the next of several people has looked, the last move is no longer theirs to undo."""
        anothers = hand.on_turn and len(controller.match.setup.people) > 1
        return controller.match.can_undo and not anothers

    def watching() -> bool:
        return controller.spectating and not controller.match.over

    return {
        "play": Command(
            lambda: attempt(controller, hand, hand.raised), lambda: hand.on_turn and hand.raised
        ),
        "pass": Command(lambda: attempt(controller, hand, ()), lambda: hand.on_turn),
        "clear": Command(lambda: hand.select(()), lambda: holding() and hand.raised),
        "sort": Command(lambda: hand.sort(not hand.by_suit if hand.in_order else False), holding),
        "combination": Command(hand.select_next, holding),
        "arrange": Command(hand.arrange, lambda: holding() and settings.coach_arrange),
        "hint": Command(
            hand.hint, lambda: hand.on_turn and not hand.must_pass and settings.coach_hint
        ),
        "undo": Command(controller.undo, may_undo),
        "replay": Command(controller.replay, lambda: controller.match.deal.board.history),
        "next": Command(
            controller.next_deal,
            lambda: controller.phase is Phase.RESULT and not controller.match.over,
        ),
        "pause": Command(lambda: controller.pause(not controller.paused), watching),
        "step": Command(
            controller.step,
            lambda: (watching() and controller.paused) or controller.phase is Phase.STUCK,
        ),
    }
