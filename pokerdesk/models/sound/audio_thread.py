"""The thread that talks to the audio device, whose calls can block for ever."""

from __future__ import annotations

import atexit
from collections.abc import Callable
from contextlib import closing
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pokerdesk.models.sound.output import Output

EXIT_WAIT_SECONDS = 1.0


class AudioThread(Thread):
    """Loads the audio library, and then carries out orders on an `Output` of its own.

    A sound server that hangs takes this thread with it. So nothing waits for it but the program's
    exit, which comes after every save and gives up after `EXIT_WAIT_SECONDS`.
    """

    def __init__(self) -> None:
        super().__init__(name="audio", daemon=True)
        self._orders: SimpleQueue[Callable[[Output], None] | None] = SimpleQueue()
        atexit.register(self._finish_and_wait)
        self.start()

    def send(self, order: Callable[[Output], None]) -> None:
        """Have `order` called with the output. It must hold no Qt object."""
        self._orders.put(order)

    def finish(self) -> None:
        """Have the thread close the device and end, after the orders so far."""
        self._orders.put(None)

    def run(self) -> None:
        """Carry out the orders until `finish`."""
        from pokerdesk.models.sound.output import Output  # loads NumPy

        with closing(Output()) as output:
            while order := self._orders.get():
                order(output)
        atexit.unregister(self._finish_and_wait)

    def _finish_and_wait(self) -> None:
        self.finish()
        self.join(EXIT_WAIT_SECONDS)
