"""What a button and a menu action share."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Command:
    """Something to do, and whether it can be done now."""

    run: Callable[[], None]
    possible: Callable[[], object] = lambda: True

    @property
    def enabled(self) -> bool:
        """Whether its button and its menu item can be used."""
        return bool(self.possible())

    def __call__(self) -> None:
        """Do it, if it can be done."""
        if self.enabled:
            self.run()
