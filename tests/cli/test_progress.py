import sys

import pytest

from pokerdesk.cli.progress import Progress


@pytest.mark.parametrize(("terminal", "seconds"), [(True, 1), (False, 1), (True, 0.01)])
def test_the_bar_shows_only_for_a_long_job_on_a_terminal(capsys, monkeypatch, terminal, seconds):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    now = 0
    with Progress(4, "Reading", lambda: now) as progress:
        now = seconds
        progress.update(2)
    bar = f"Reading [{'#' * 15}{'-' * 15}]  50%"
    drawn = f"\r{bar}\r{' ' * len(bar)}\r"
    assert capsys.readouterr().err == (drawn if terminal and seconds == 1 else "")
