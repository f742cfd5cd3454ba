"""Keeps the Hands tab's mode, players and rules in the settings. The cards are not kept."""

from contextlib import suppress
from dataclasses import replace

from pokerdesk.models.hands.desk import Desk, Holding, tidy
from pokerdesk.models.hands.mode import Mode
from pokerdesk.poker.game import MAX_PLAYERS
from pokerdesk.storage.settings import Settings

_FIRST_RELEASE_MODES = {3: Mode.THREE, 5: Mode.FIVE, 7: Mode.HOLDEM}


def saved_desk(settings: Settings) -> Desk:
    """Return an empty desk as `settings` keep it, or as the first release did."""
    names = settings.hands_players[:MAX_PLAYERS] or [""] * (1 + settings.compare)
    players = tuple(Holding(tidy(name) if isinstance(name, str) else "") for name in names)
    desk = Desk(players=players, ace_low=settings.ace_low)
    if settings.hands_rules:
        from pokerdesk.big2.rules import Rules

        with suppress(ValueError):  # rules that cannot be read give way to the default
            desk = replace(desk, rules=Rules.from_json(settings.hands_rules))
    return desk.with_mode(Mode(settings.hands_mode or _FIRST_RELEASE_MODES[settings.hand_size]))


def save_desk(desk: Desk, settings: Settings) -> None:
    """Keep all of `desk` but its cards in `settings`."""
    settings.hands_mode = desk.mode.value
    settings.hands_players = [player.name for player in desk.players]
    settings.hands_rules = desk.rules.to_json() if desk.rules else {}
    settings.ace_low = desk.ace_low
