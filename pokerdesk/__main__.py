"""The program's entry: runs a sub-command, or opens the window."""

import builtins
import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

# The networks are small, so more threads only spin against the window and each other.
_BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line `argv`, by default the program's own, and return the exit status."""
    for variable in _BLAS_THREADS:
        os.environ[variable] = "1"

    _replace_closed_outputs()
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        if arguments and not _names_a_match(arguments):
            from pokerdesk.cli.main import main as run_command

            return run_command(arguments)
        return _open_window(Path(arguments[0]) if arguments else None)
    except KeyboardInterrupt:
        return 130


def _replace_closed_outputs() -> None:
    """Drop what is printed to a stream that the program was started without."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


def _names_a_match(arguments: list[str]) -> bool:
    from pokerdesk.cli.main import COMMANDS

    first, *rest = arguments
    if rest or first in COMMANDS:
        return False
    # Unlike Path.is_file, this answers False for a name that is too long to be a file's.
    return first.lower().endswith(".big2") or os.path.isfile(first)  # noqa: PTH113


def _open_window(match: Path | None) -> int:
    # A KeyboardInterrupt inside Qt's import aborts. Until the window takes the signal over, there
    # is nothing to save.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()  # starting makes many objects and no garbage; `run` turns it on again
    try:
        import PySide6.QtCore  # noqa: F401

        # PySide's import hook reads the source of every module, to serve `__feature__` imports.
        builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
        from pokerdesk.ui.app import run

        return run(match)
    except Exception as error:  # once the window is open, it reports errors itself
        from pokerdesk.ui.alert import alert
        from pokerdesk.ui.preflight import explain_error

        alert(explain_error(error))
        return 1


if __name__ == "__main__":
    sys.exit(main())
