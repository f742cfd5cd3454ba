"""Every setting that holds for the whole process: threads, the allocator, garbage collection."""

import gc
import os
import sys
from ctypes import CDLL
from itertools import cycle

_BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_MB = 1 << 20
_NEW_OBJECTS_PER_COLLECTION = 700
_GENERATIONS = cycle(2 if n % 100 == 0 else 1 if n % 10 == 0 else 0 for n in range(1, 101))
"""The generation that each collection reaches: the older, the less often, as in Python's own."""


def use_one_blas_thread() -> None:
    """Keep NumPy to one thread. Call it before NumPy is imported.

    The networks are small, so more threads only spin against the window and each other.
    """
    os.environ.update(dict.fromkeys(_BLAS_THREADS, "1"))


def tune_for_window() -> None:
    """Prepare the process for a window with worker threads. Call it before any is started.

    From then on, the window's thread must call `collect_garbage` regularly.
    """
    # Python would collect on whichever thread is running, and a Qt object that is destroyed on a
    # worker deadlocks against the window's thread.
    gc.disable()
    # One paint takes Python's lock hundreds of times, so a job must hand it over quickly. Windows
    # waits in whole milliseconds: anything less is 0 there, and the waiting thread spins.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.00005)
    if sys.platform == "linux":
        # One heap for all threads. Otherwise each keeps the most that it has ever used, and every
        # freed picture of the window.
        set_option = CDLL(None).mallopt
        set_option(_ARENA_MAX, 1)
        set_option(_MMAP_THRESHOLD, 4 * _MB)
        set_option(_TRIM_THRESHOLD, 12 * _MB)


def collect_garbage() -> None:
    """Collect reference cycles on this thread, if enough objects were made since the last time."""
    if gc.get_count()[0] > _NEW_OBJECTS_PER_COLLECTION:
        gc.collect(next(_GENERATIONS))


def release_freed() -> None:
    """Give the heap's unused pages back to the system, which only Linux does not do by itself."""
    if sys.platform == "linux":
        CDLL(None).malloc_trim(0)
