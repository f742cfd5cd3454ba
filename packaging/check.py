"""Tries a built pokerdesk away from the checkout.

check.py wheel      build the sdist and, from it, the wheel; install that and try it
check.py git        install the last commit from this repository's URL and try it
check.py bundle     try the bundle in dist/

On Linux it needs an X display and xdotool. Elsewhere it tries only the bundle's files and commands.
"""

import gettext
import json
import os
import subprocess
import sys
import time
import venv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 60
LARGEST_BUNDLE_MB = 85
BUNDLE = ROOT / "dist" / "pokerdesk"
TRANSLATIONS = ROOT / "resources" / "translations"

Command = Sequence[str | Path]

_BUNDLED_PROGRAMS = {
    "linux": "pokerdesk",
    "win32": "pokerdesk.exe",
    "darwin": "pokerdesk.app/Contents/MacOS/pokerdesk",
}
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


def try_bundle_files(folder: Path) -> None:
    """Check that the bundle in `folder` holds the resources, Qt's translations and the notices."""
    resources = next(folder.rglob("_resources/icon.svg"), folder).parent
    lost = {file for file in _files(ROOT / "resources") - _files(resources) if file.suffix != ".po"}
    expect(not lost, "it holds every resource", lost)
    found = {file.name for file in _files(folder)}
    lost_names = {"qtbase_zh_CN.qm", "qtbase_zh_TW.qm", "THIRD-PARTY-NOTICES.txt"} - found
    expect(not lost_names, "it holds Qt's translations and the notices", lost_names)


def find_window(title: str) -> str:
    """Wait for a window whose title matches the expression `title`, and return its number."""
    search = ["xdotool", "sleep", "0.3", "search", "--onlyvisible", "--limit=1", "--name", title]
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:  # its own --sync fails if any window closes meanwhile
        if found := subprocess.run(search, capture_output=True, text=True).stdout.strip():
            return found
    sys.exit(f"FAILED: no window is called {title}")


@contextmanager
def opened(program: Command, home: Path, **settings: str) -> Iterator[str]:
    """Give the number of the window of `program`, with its data in `home`; then quit it."""
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 2, **settings}))
    variables = os.environ | {"POKERDESK_HOME": ".", "QT_QPA_PLATFORM": "xcb"}
    pipe = subprocess.PIPE
    with subprocess.Popen(
        program, cwd=home, env=variables, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    ) as app:
        try:
            window = find_window(" pokerdesk$")  # the title names the tab once that is built
            yield window
            _press(window, "ctrl+q")
            said = app.communicate(timeout=PATIENCE)[0].decode(errors="replace")
        finally:
            app.kill()
    said += "".join(log.read_text("utf-8") for log in home.glob("errors.log"))
    expect(app.returncode == 0 and "Traceback" not in said, "it quits cleanly", said)


def try_hands_tab(program: Command, scratch: Path) -> None:
    """Open the Hands tab, and deal a random hand."""
    with opened(program, scratch / "hands", tab="hands", language="en") as window:
        expect(_title(window).startswith("Hands"), "it opens on the Hands tab", _title(window))
        _press(window, "ctrl+d")


def try_deals(program: Command, scratch: Path) -> None:
    """In each language, start a match and play the coach's hints to the end of its first deal."""
    for language in ("en", *sorted(folder.name for folder in TRANSLATIONS.iterdir())):
        home, deadline = scratch / language, time.monotonic() + 3 * PATIENCE
        words = gettext.translation("pokerdesk", TRANSLATIONS, [language], fallback=True)
        with opened(program, home, tab="table", speed="instant", language=language) as window:
            title = _title(window)
            expect(title.startswith(words.gettext("Big 2")), f"it opens in {language}", title)
            _press(window, "ctrl+n", "Return")
            while not any(_scores(home)) and time.monotonic() < deadline:
                _press(window, "h", "Return")
            expect(any(_scores(home)), f"a deal is played to its end: {_scores(home)}")


def try_commands(program: Command, scratch: Path) -> None:
    """Ask for a hand's name, typed and from a file, for odds and for the expert's move."""

    def ask(*words: str, typed: str = "") -> str:
        done = subprocess.run(
            [*program, *words], input=typed, capture_output=True, text=True, cwd=scratch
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


def _press(window: str, *keys: str) -> None:
    subprocess.run(["xdotool", "windowfocus", "--sync", window], timeout=PATIENCE)
    for key in keys:
        subprocess.run(["xdotool", "sleep", "0.5", "key", key], check=True)


def _title(window: str) -> str:
    return subprocess.check_output(["xdotool", "getwindowname", window], encoding="utf-8")


def _scores(home: Path) -> list[int]:
    """Return the totals of the match that is saved in `home`, if there is one to read now."""
    for match in home.glob("matches/*.big2"):
        with suppress(FileNotFoundError):
            return list(json.loads(match.read_bytes())["standing"]["totals"])
    return []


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
            try_bundle_files(BUNDLE)
            size = max(each.stat().st_size for each in BUNDLE.parent.glob("pokerdesk-*")) / 1e6
            expect(size < LARGEST_BUNDLE_MB, f"its archive is under {LARGEST_BUNDLE_MB} MB", size)
            program = BUNDLE / _BUNDLED_PROGRAMS[sys.platform]
        try_commands([program], scratch)
        if sys.platform == "linux":
            try_hands_tab([program], scratch)
            try_deals([program], scratch)


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] in (["wheel"], ["git"], ["bundle"]) else sys.exit(__doc__))
