"""Everything that a person can do at the table, and when. Buttons and menus both use these."""

from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.models.command import Command


def table_commands(controller: Controller, hand: HandModel) -> dict[str, Command]:
    """Return the commands of the table that `controller` runs, with `hand`, by name."""
    settings = controller.settings

    def holding() -> bool:
        return bool(hand.cards) and controller.phase is not Phase.RESULT

    def watching() -> bool:
        return controller.spectating and not controller.match.over

    return {
        "play": Command(
            lambda: hand.play(hand.raised), lambda: hand.raised and hand.may_play(hand.raised)
        ),
        "pass": Command(lambda: hand.play(()), lambda: hand.may_play(())),
        "clear": Command(
            lambda: hand.select(()), lambda: holding() and (hand.raised or hand.shown_hint)
        ),
        "sort": Command(lambda: hand.sort(hand.next_sort_by_suit), holding),
        "combination": Command(
            hand.select_next, lambda: holding() and (hand.combinations or hand.singles)
        ),
        "arrange": Command(hand.arrange, lambda: holding() and settings.coach_arrange),
        "hint": Command(
            hand.hint, lambda: hand.on_turn and not hand.must_pass and settings.coach_hint
        ),
        "undo": Command(controller.undo, lambda: controller.can_undo),
        "replay": Command(controller.replay, lambda: controller.match.record.turns),
        "skip": Command(controller.skip_to_end, lambda: controller.can_skip),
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
