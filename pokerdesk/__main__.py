"""The program's entry: runs a sub-command, opens the window, or says why it cannot open.

Each is imported only once it is chosen: the commands need no Qt, and Qt may fail to load.
"""

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from pokerdesk.tuning import tune_for_window, use_one_blas_thread


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line `argv`, by default the program's own, and return the exit status."""
    use_one_blas_thread()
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
    tune_for_window()
    try:
        from pokerdesk.ui.shell.app import run

        return run(match, _report_failure)
    except Exception as error:  # once the window is open, it reports errors itself
        _report_failure(error)
        return 1


def _report_failure(cause: Exception | str) -> None:
    """Tell the user why the window cannot open, given the error or Qt's own messages."""
    from pokerdesk.ui.shell.alert import alert
    from pokerdesk.ui.shell.preflight import explain, explain_error

    alert(explain(cause) if isinstance(cause, str) else explain_error(cause))


if __name__ == "__main__":
    sys.exit(main())
