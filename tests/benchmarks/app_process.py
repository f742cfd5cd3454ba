"""Import this first: it prepares the process as the app's own entry does, so that figures compare.

PySide's import hook alone, which the app removes, keeps over 10 MB.
"""

import builtins
import os

import PySide6.QtCore  # noqa: F401

from pokerdesk.memory import share_one_heap

os.environ["OPENBLAS_NUM_THREADS"] = "1"
builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
share_one_heap()
