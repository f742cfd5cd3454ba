"""What the navigator knows of a page: its entry in the list, and what it may offer."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from pokerdesk.big2.match import Setup
from pokerdesk.models.command import Command
from pokerdesk.models.services import Services


class Group(Enum):
    """A column of tiles on the start page."""

    PLAY = auto()
    LEARN = auto()
    REAL_CARDS = auto()


class Tile(NamedTuple):
    """A page's tile on the start page."""

    group: Group
    title: Callable[[], str]
    art: Callable[[QPainter, bool], None]
    """Paints its picture, in the four-colour deck or not."""
    lines: str
    """The "module:function" that takes the `Services` and gives the two lines under the title."""


class Page(NamedTuple):
    """A place that the Big 2 tab can go to. A menu action of the same `name` opens it."""

    name: str
    opener: str
    """The "module:function" that opens it, which is imported only then.

    It takes the navigator and any arguments of `Navigator.open`. It returns the page's widget, or
    None if it has shown a dialog or gone elsewhere.
    """
    tile: Tile | None = None
    can_open: Callable[[Services, QWidget], object] = lambda services, in_front: True
    """Whether its menu action and buttons are enabled."""
    is_kept: bool = False
    """Whether it is built once, and lies directly on the start page. Others go when left."""


@runtime_checkable
class HasCommands(Protocol):
    """A page that runs the menu's other actions, such as Pass."""

    commands: dict[str, Command]
    refreshed: SignalInstance
    """Any of `commands` may have become possible or impossible."""


@runtime_checkable
class HasSetup(Protocol):
    """A page whose rules and players are the ones in force while it, or one over it, is shown."""

    @property
    def setup(self) -> Setup:
        """The rules and the players."""


@runtime_checkable
class ShowsMessages(Protocol):
    """A page with a line for messages."""

    def say(self, message: str) -> None:
        """Show `message`."""
