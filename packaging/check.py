"""Tries a built pokerdesk away from the checkout, on Linux. Needs an X display and xdotool.

check.py wheel      build the sdist and, from it, the wheel; install that and try it
check.py git        install the last commit from this repository's URL and try it
check.py PROGRAM    try a program that is already built, such as dist/pokerdesk/pokerdesk
"""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 60

_HAND = ["3c", "4d", "5s", "6h", "7c", "8d", "9s", "Th", "Jc", "Qd", "Ks", "Ah", "2c"]
_REQUEST = {"rules": {"preset": "puso-dos"}, "level": "expert", "seed": 1, "seat": 0}


def expect(truth: object, claim: str, evidence: object = "") -> None:
    """Print that `claim` holds, or exit with the `evidence`."""
    if not truth:
        sys.exit(f"FAILED: {claim}\n{evidence}")
    print(f"ok: {claim}", flush=True)


def build_wheel(scratch: Path) -> str:
    """Build the sdist and then the wheel from it, in `scratch`; return the wheel's path."""
    command = [sys.executable, "-m", "build", "--outdir", str(scratch), str(ROOT)]
    built = subprocess.run(command, capture_output=True, text=True, cwd=scratch)
    expect(built.returncode == 0, "the sdist and the wheel build", built.stdout + built.stderr)
    return str(next(scratch.glob("*.whl")))


def install(source: str, scratch: Path) -> Path:
    """Install `source` in a new environment, check its resources, and return its program."""
    environment = scratch / "environment"
    venv.create(environment, with_pip=True)
    pip = [str(environment / "bin/pip"), "install", "--quiet", "--no-compile", source]
    done = subprocess.run(pip, capture_output=True, text=True, cwd=scratch)
    expect(done.returncode == 0, "it installs", done.stderr)
    installed = next(environment.glob("lib/*/site-packages/pokerdesk/_resources"), scratch)
    lost = _files(ROOT / "resources") - _files(installed)
    expect(not lost, "it holds every resource", lost)
    return environment / "bin/pokerdesk"


def try_window(program: Path, tab: str, title: str, scratch: Path) -> None:
    """Open the window on `tab`, wait for its `title`, and close it again."""
    home = scratch / tab
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "tab": tab}))
    variables = os.environ | {"POKERDESK_HOME": str(home), "QT_QPA_PLATFORM": "xcb"}
    with subprocess.Popen([program], cwd=home, env=variables, stderr=subprocess.PIPE) as app:
        # The title names the tab once that has been built.
        search = ["xdotool", "search", "--sync", "--all", "--pid", str(app.pid), "--name", title]
        found = subprocess.run(["timeout", str(PATIENCE), *search], capture_output=True)
        app.terminate()
        try:
            said = app.communicate(timeout=PATIENCE)[1].decode()
        finally:
            app.kill()
    said += "".join(log.read_text() for log in home.glob("errors.log"))
    clean = app.returncode == 0 and "Traceback" not in said
    expect(found.stdout and clean, f"the window opens on the {tab} tab and closes cleanly", said)


def try_commands(program: Path, scratch: Path) -> None:
    """Ask for a hand's name, typed and from a file, for odds and for the expert's move."""

    def ask(*words: str, typed: str = "") -> str:
        done = subprocess.run(
            [program, *words], input=typed, capture_output=True, text=True, cwd=scratch
        )
        return done.stdout + done.stderr

    name = ask("classify", "Qh", "10d", "Jh")
    expect(name == "Straight: queen high\n", "it names a hand", name)
    (scratch / "hands.txt").write_text("“Qh” 10d Jh\n", encoding="cp1252")
    read = ask("classify", "--file", "hands.txt")
    expect(read == name, "it reads a Windows-1252 file", read)
    odds = ask("odds", "As Ah", "Kd Kc", "--json")
    expect("1388072" in odds, "it counts odds", odds)
    reply = ask("engine", typed=json.dumps(_REQUEST | {"hand": _HAND, "history": []}) + "\n")
    move = json.loads(reply).get("move", []) if reply.startswith("{") else []
    expect("3c" in move, "the expert plays", reply)


def _files(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def main(what: str) -> None:
    """Build or find the program that `what` names, and try it."""
    os.environ.pop("PYTHONPATH", None)
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        if what == "wheel":
            program = install(build_wheel(scratch), scratch)
        elif what == "git":
            program = install(f"git+{ROOT.as_uri()}", scratch)
        else:
            program = Path(what).resolve()
            expect(program.is_file(), f"{what} exists")
        try_window(program, "hands", "Hands", scratch)
        try_window(program, "table", "Big 2", scratch)
        try_commands(program, scratch)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
