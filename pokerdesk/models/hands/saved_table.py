"""Keeps the Hands tab's game, players and rules in the settings. The cards are not kept."""

from contextlib import suppress
from dataclasses import replace

from pokerdesk.models.hands.desk import DESK_GAMES, Desk, Holding, tidy
from pokerdesk.poker.game import MAX_PLAYERS
from pokerdesk.storage.settings import Settings


def saved_desk(settings: Settings) -> Desk:
    """Return an empty desk as `settings` keep it."""
    names = settings.hands_players[:MAX_PLAYERS] or [""]
    players = tuple(Holding(tidy(name) if isinstance(name, str) else "") for name in names)
    desk = Desk(players=players, switches=frozenset(["ace_low"] * settings.ace_low))
    if settings.hands_rules:
        from pokerdesk.big2.rules import Rules  # as `plays` is, only for those who use it

        with suppress(ValueError):  # rules that cannot be read give way to the default
            desk = replace(desk, rules=Rules.from_json(settings.hands_rules))
    return desk.with_game(DESK_GAMES.get(settings.hands_mode, desk.game))


def save_desk(desk: Desk, settings: Settings) -> None:
    """Keep all of `desk` but its cards in `settings`."""
    settings.hands_mode = desk.game.name
    settings.hands_players = [player.name for player in desk.players]
    settings.hands_rules = desk.rules.to_json() if desk.rules else {}
    settings.ace_low = "ace_low" in desk.switches
