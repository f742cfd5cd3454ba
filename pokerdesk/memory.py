"""Keeps Linux's allocator from holding on to freed memory, as other systems' do not."""

import sys
from ctypes import CDLL

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_MB = 1 << 20


def share_one_heap() -> None:
    """Have all threads reuse each other's freed memory. Call it before any is started.

    Otherwise each keeps the most that it has ever used, and every freed picture of the window.
    """
    if sys.platform == "linux":
        set_option = CDLL(None).mallopt
        set_option(_ARENA_MAX, 1)
        set_option(_MMAP_THRESHOLD, 4 * _MB)
        set_option(_TRIM_THRESHOLD, 12 * _MB)


def release_freed() -> None:
    """Give the heap's unused pages back to the system."""
    if sys.platform == "linux":
        CDLL(None).malloc_trim(0)
