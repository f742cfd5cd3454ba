import io
import os
import subprocess
import sys
from subprocess import PIPE

import pytest

from pokerdesk import __main__ as entry
from pokerdesk.cli.main import COMMANDS, main

COMMAND = [sys.executable, "-m", "pokerdesk"]
LINES = {
    "classify": ["--file", "-"],
    "compare": ["AsAhAd", "2c3c4c"],
    "odds": ["AsKsQsJs2d"],
    "ask": [],
    "demo": [],
    "engine": [],
    "arena": ["--help"],
}


def test_classify_loads_neither_qt_nor_numpy():
    line = [sys.executable, "-X", "importtime", *COMMAND[1:], "classify", "QhTdJh"]
    done = subprocess.run(line, capture_output=True, text=True)
    assert done.stdout == "Straight: queen high\n"
    assert "PySide6" not in done.stderr
    assert "numpy" not in done.stderr


def test_a_console_without_suit_symbols_gets_letters():
    ascii_only = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*COMMAND, "classify", "8s8s2c"], capture_output=True, env=ascii_only)
    assert (done.returncode, done.stderr.strip()[-16:]) == (2, b"8s appears twice")


def test_a_pipe_is_answered_line_by_line_and_may_close_early():
    line = [*COMMAND, "classify", "--file", "-"]
    with subprocess.Popen(line, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0) as process:
        process.stdin.write(b"Qh Td Jh\n")
        assert process.stdout.readline().strip() == b"Straight: queen high"
        process.stdin.write("2♣ 2♦ 9♠\n".encode())
        assert process.stdout.readline().strip() == b"Pair: twos"
        process.stdout.close()
        process.stdin.write(b"2c 2d 9s\n")
        process.stdin.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.parametrize("closed", [(), ("stdout",), ("stderr",), ("stdout", "stderr")])
def test_every_command_runs_with_closed_streams(monkeypatch, capsys, name, closed):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    with monkeypatch.context() as streams:
        for stream in ("stdin", *closed):
            streams.setattr(sys, stream, None)
        status = entry.main([name, *LINES[name]])
        for stream in closed:
            getattr(sys, stream).close()
    out, err = capsys.readouterr()
    needs_input = name in ("classify", "ask", "engine")
    assert status == (2 if needs_input else 0)
    assert len(err.splitlines()) == (needs_input and "stderr" not in closed)
    assert "pokerdesk:" not in out


def test_answers_go_on_when_nobody_reads_the_complaints():
    line = [*COMMAND, "classify", "--file", "-"]
    with subprocess.Popen(line, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        process.stderr.close()
        process.stdin.write(b"8s 8s 2c\nQh Td Jh\n")
        process.stdin.close()
        assert (process.stdout.read().strip(), process.wait()) == (b"Straight: queen high", 2)


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    def interrupted(args):
        raise KeyboardInterrupt

    monkeypatch.setattr("pokerdesk.cli.demo.run", interrupted)
    assert (main(["demo"]), capsys.readouterr().err) == (130, "")


@pytest.mark.parametrize(
    ("code_page", "sent_as", "suits"),
    [
        ("cp1252", "utf-8", "♥♦♠"),
        ("cp1252", "utf-8-sig", "♠♦♣"),
        ("cp950", "utf-8", "♥♦♠"),
    ],
)
def test_ask_reads_piped_suit_symbols(monkeypatch, capsys, code_page, sent_as, suits):
    typed = "Q\r\n{}\r\n10\r\n{}\r\nJ\r\n{}\r\n".format(*suits).encode(sent_as)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), code_page))
    assert main(["ask"]) == 0
    assert "You are holding a straight" in capsys.readouterr().out
