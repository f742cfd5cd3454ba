"""The Hands tab's current state, with undo and the counting of chances."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pokerdesk.cards import Card, Rank
from pokerdesk.cards.notation import CardError
from pokerdesk.models.hands.analysis import DeskAnalysis
from pokerdesk.models.hands.analyst import Analyst
from pokerdesk.models.hands.dealing import deal, deal_example
from pokerdesk.models.hands.description import DeskDescription
from pokerdesk.models.hands.desk import BIG2_PLAYS, BOARD, DEAD, Desk, Place
from pokerdesk.models.hands.saved_table import save_desk, saved_desk
from pokerdesk.models.hands.showdown import describe_hands
from pokerdesk.models.hands.typed import OtherGameError, write
from pokerdesk.poker.category import Category
from pokerdesk.poker.game import Game
from pokerdesk.poker.ranges import Range
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr

if TYPE_CHECKING:
    from pokerdesk.big2.plays import Kind
    from pokerdesk.big2.rules import Rules

_UNDO_STEPS = 500


class HandsSession(QObject):
    """The desk with its undo history, description and analysis. Its game is kept in `settings`.

    A method that returns a bool says whether its change could be made.
    """

    changed = Signal()
    """`desk` and `description` are new; if the cards are, `analysis` is None until `analysed`."""
    analysed = Signal()
    refused = Signal(str)
    """A change could not be made, and the desk is as it was; carries why."""
    accepted = Signal()
    """A change was valid, or refused text was dropped. Emitted even if the desk is the same."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._random = Random()
        self._past: deque[Desk] = deque(maxlen=_UNDO_STEPS)
        self._future: list[Desk] = []
        self.desk = saved_desk(settings)
        self.offer: Desk | None = None
        """The text that was just refused, laid out for the game that it fits."""
        self.description = self._latest = describe(self.desk)
        self.analyst = Analyst(self.description, self)
        self.analyst.analysed.connect(self.analysed)
        self.analyst.failed.connect(self.refused)
        settings.changed.connect(self._follow_settings)

    @property
    def analysis(self) -> DeskAnalysis | None:
        """The counts for the desk, once they are ready."""
        return self.analyst.analysis

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        """Whether there is a change that was taken back."""
        return bool(self._future)

    def toggle(self, card: Card) -> bool:
        """Pick `card`, or return it."""
        return self._attempt(lambda: self.desk.toggle(card))

    def toggle_dead(self, card: Card) -> bool:
        """Mark `card` dead, or return it if it was."""
        return self._attempt(lambda: self.desk.toggle_dead(card))

    def write(self, place: Place, text: str) -> bool:
        """Put the cards or the range written in `text` in `place`; "A vs B" sets every hand."""
        return self._attempt(lambda: self._written(place, text))

    def accept_offer(self) -> None:
        """Change to the game of `offer`, with the cards that were typed."""
        if offer := self.offer:
            self._attempt(lambda: offer)

    def set_range(self, hand: Place, hands: Range | None) -> bool:
        """Give `hand` the range `hands` or, with None, empty slots for cards again."""
        if hands is None:
            return self._attempt(lambda: self.desk.put(hand, ()))
        return self._attempt(lambda: self.desk.put_range(hand, hands))

    def deal(self) -> None:
        """Fill the empty slots at random, or all of them if none is empty."""
        self._attempt(lambda: deal_at_random(self.desk, None, self._random))

    def deal_example(self, wanted: Category | Kind) -> None:
        """Deal the active hand an example of a category, or of a kind of Big 2 play."""
        self._attempt(lambda: deal_at_random(self.desk, wanted, self._random))

    def swap(self) -> None:
        """Exchange two players' cards."""
        self._record(self.desk.swap())

    def clear(self) -> None:
        """Return every card to the deck."""
        self._record(self.desk.clear())

    def set_game(self, game: Game) -> None:
        """Lay the cards out for `game`."""
        self._record(self.desk.with_game(game))

    def add_player(self) -> bool:
        """Seat one more player."""
        return self._attempt(lambda: self.desk.with_players(len(self.desk.players) + 1))

    def remove_player(self, hand: Place) -> None:
        """Take away the player at `hand`, who must not be the only one."""
        self._record(self.desk.without_player(hand))

    def rename(self, hand: Place, name: str) -> bool:
        """Call the player at `hand` by `name`."""
        return self._attempt(lambda: self.desk.rename(hand, name))

    def set_stake(self, hand: Place, paid: int, folded: bool) -> bool:
        """Have the player at `hand` put in `paid` chips, and be `folded` or not."""
        return self._attempt(lambda: self.desk.with_stake(hand, paid, folded))

    def set_switch(self, name: str, is_on: bool) -> None:
        """Turn the game's switch of that `name` on or off."""
        self._record(self.desk.with_switches(self.desk.switches - {name} | {*[name] * is_on}))

    def set_wild_cards(self, ranks: frozenset[Rank], jokers: int) -> None:
        """Make those `ranks` wild, and put that many `jokers` in the deck."""
        self._record(self.desk.with_wild_cards(ranks, jokers))

    def show_chances(self, wanted: bool) -> None:
        """Count and show the rarities and the bars, or stop."""
        self._show(replace(self.desk, shows_chances=wanted))

    def compare_plays(self, rules: Rules) -> None:
        """Lay out an empty desk for two plays of Big 2, to be judged by `rules`."""
        self._record(replace(self.desk.clear().with_game(BIG2_PLAYS), rules=rules))

    def set_rules(self, rules: Rules) -> None:
        """Judge Big 2 plays by `rules`."""
        self._record(replace(self.desk, rules=rules))

    def activate(self, place: Place) -> None:
        """Make `place` the one that the next card fills, if it can be, and mark it in the deck."""
        desk = self.desk
        if desk.room(place) or desk.full or desk.active == DEAD:
            desk = desk.activate(place)
        self._show(replace(desk, watched=place) if place in desk.hands else desk)

    def activate_next(self) -> None:
        """Move on to the next place that has room."""
        self._show(self.desk.activate_next())

    def toggle_marking_dead(self) -> None:
        """Have the cards that are picked from now on marked dead, or dealt again."""
        self._show(self.desk.activate(0 if self.desk.active == DEAD else DEAD))

    def undo(self) -> None:
        """Take back the last change, if any."""
        if self._past:
            self._future.append(self.desk)
            self._restore(self._past.pop())

    def redo(self) -> None:
        """Redo the last change that was undone, if any."""
        if self._future:
            self._past.append(self.desk)
            self._restore(self._future.pop())

    def preview(self, card: Card) -> str:
        """Return what picking `card` would make, where that settles or names something."""
        desk = self.desk
        if card in desk.owners or desk.active == DEAD:
            return ""
        with suppress(CardError):
            after = self._describe(desk.toggle(card))
            said = (after.headline if desk.game.is_hi_lo else after.outcome) or (
                after.lead if desk.active == BOARD else ""
            )
            alone = not (desk.compare and desk.has_board)
            hand = after[max(desk.active, 0)].hand
            if hand and alone and (desk.active == BOARD or len(hand.cards) == desk.game.size):
                said = said or str(hand)
            return tr("With {card} → {result}").format(card=card, result=said) if said else ""
        return ""

    def _describe(self, desk: Desk) -> DeskDescription:
        """Describe `desk`, unless that was just done: a click mostly follows its own preview."""
        if self._latest.desk != desk:
            self._latest = describe(desk)
        return self._latest

    def _written(self, place: Place, text: str) -> Desk:
        try:
            return write(self.desk, place, text)
        except OtherGameError as error:
            with suppress(CardError):
                self.offer = write(self.desk.with_game(error.game), place, text)
            raise

    def _attempt(self, change: Callable[[], Desk]) -> bool:
        self.offer = None
        try:
            desk = change()
        except CardError as error:
            self.refused.emit(str(error))
            return False
        self._record(desk)
        self.accepted.emit()
        return True

    def _record(self, desk: Desk) -> None:
        if replace(desk, active=self.desk.active, watched=self.desk.watched) != self.desk:
            self._past.append(self.desk)
            self._future.clear()
        self._show(desk)

    def _restore(self, desk: Desk) -> None:
        self._show(replace(desk, shows_chances=self.desk.shows_chances))

    def _show(self, desk: Desk) -> None:
        if desk != self.desk:
            self.desk, self.description = desk, self._describe(desk)
            self.analyst.follow(self.description)
            self.changed.emit()
            save_desk(desk, self._settings)

    def _follow_settings(self, name: str) -> None:
        if name == "ace_low":
            self.set_switch(name, self._settings.ace_low)


def describe(desk: Desk) -> DeskDescription:
    """Return the description of `desk`, in any game."""
    if not desk.is_big2:
        return describe_hands(desk)
    from pokerdesk.models.hands.plays import describe_plays

    return describe_plays(desk)


def deal_at_random(desk: Desk, wanted: Category | Kind | None, random: Random) -> Desk:
    """Return `desk` with an example of what is `wanted`, or with None any cards, in any game."""
    if isinstance(wanted, Category):
        return deal_example(desk, wanted, random)
    if not desk.is_big2:
        return deal(desk, random)
    from pokerdesk.models.hands.plays import deal_example_play, deal_plays

    return deal_example_play(desk, wanted, random) if wanted else deal_plays(desk, random)
