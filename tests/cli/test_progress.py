import sys

import pytest

from pokerdesk.cli import progress


@pytest.mark.parametrize(("terminal", "quiet_seconds"), [(True, 0), (False, 0), (True, 1000)])
@pytest.mark.parametrize("total", [4, None])
def test_the_bar_shows_only_for_a_long_job_on_a_terminal(
    capsys, monkeypatch, terminal, quiet_seconds, total
):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(progress, "_QUIET_SECONDS", quiet_seconds)
    with progress.progress_bar(total, "Reading") as bar:
        bar.update(2)
    drawn = capsys.readouterr().err
    if terminal and not quiet_seconds:
        assert "Reading" in drawn
        assert drawn.endswith(" \r")
    else:
        assert drawn == ""
