"""An average with its noise. Needs no NumPy."""

from typing import NamedTuple


class Estimate(NamedTuple):
    """An average over guessed deals."""

    mean: float
    noise: float
    """Twice its standard error."""

    @property
    def is_positive(self) -> bool:
        """Whether it is above zero by more than its noise."""
        return self.mean > self.noise
