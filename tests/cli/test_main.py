import os
import subprocess
import sys
from subprocess import PIPE

from pokerdesk.cli.main import main

COMMAND = [sys.executable, "-m", "pokerdesk"]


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


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    def interrupted(args):
        raise KeyboardInterrupt

    monkeypatch.setattr("pokerdesk.cli.demo.run", interrupted)
    assert (main(["demo"]), capsys.readouterr().err) == (130, "")
