"""Tries the last commit as a Windows program, under Wine: run.py, the tests and the bundle.

Needs Linux with wine, micromamba, xdotool, fontconfig and an X display. Windows's Python and the
wheels are downloaded once, into a folder that can be deleted at any time.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from check import PATIENCE, ROOT, expect, find_window, try_bundle_files, try_commands, try_deals

PYTHON_VERSION = "3.11"
NEWEST_QT_FOR_WINE = "PySide6-Essentials==6.8.3"
# pip picks dependencies for the system that it runs on, so it would miss these.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
FONTS = ("DejaVu Sans", "DejaVu Sans:bold", "sans-serif:lang=zh-tw")
AWKWARD_FOLDER = "José & 大老二"
MORE_PATIENCE = ("-o", "faulthandler_timeout=600")  # Wine is slow to start programs and find files
STEPS = ("run", "tests", "bundle")

_READ_REGISTRY = """
import winreg
key = r"Software\\Classes\\pokerdesk.match\\shell\\open\\command"
print(ascii(winreg.QueryValue(winreg.HKEY_CURRENT_USER, key)))
"""


class Wine:
    """A Windows drive, with Python, wheels and a checkout, all kept in `folder`."""

    def __init__(self, folder: Path) -> None:
        self.drive = folder / "prefix" / "drive_c"
        self.python = folder / "python" / "python.exe"
        self.checkout = self.drive / AWKWARD_FOLDER / "checkout"
        self._wheels = folder / "wheels"

    def prepare(self) -> None:
        """Download whatever is lacking, set the environment up, and check the last commit out."""
        self._download_python()
        self._download_wheels()
        for name in [name for name in os.environ if name.startswith(("PIP_", "PYTHON"))]:
            del os.environ[name]
        os.environ.update(
            LC_ALL="C.UTF-8",
            WINEPREFIX=str(self.drive.parent),
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winealsa.drv=;ucrtbase=n,b",
            WINEPATH=f"Z:{self.python.parent}/Library/bin".replace("/", "\\"),
            PIP_NO_INDEX="1",
            PIP_FIND_LINKS=self._wheels.as_uri().replace("///", "///Z:/"),
            POKERDESK_NO_DESKTOP_SETTINGS="1",
        )
        if not self.drive.exists():
            self.output("winecfg", "-v", "win10", cwd=self.python.parent)
        for font in FONTS:
            file = subprocess.check_output(["fc-match", "--format=%{file}", font], text=True)
            shutil.copy(file, self.drive / "windows" / "Fonts")
        self.checkout.mkdir(parents=True, exist_ok=True)
        for words in (["init"], ["fetch", str(ROOT)], ["reset", "--hard", "FETCH_HEAD"]):
            subprocess.run(["git", words[0], "--quiet", *words[1:]], cwd=self.checkout, check=True)

    def output(self, *command: str | Path, cwd: Path | None = None, typed: str = "") -> str:
        """Return all that the Windows `command` prints, given `typed` as UTF-8."""
        done = subprocess.run(
            ["wine", *command], input=typed.encode(), capture_output=True, cwd=cwd or self.checkout
        )
        return (done.stdout + done.stderr).decode("cp1252", "replace").replace("\r", "")

    def run_py(self, *arguments: str) -> bool:
        """Run run.py on `arguments`, showing what it prints; return whether it succeeded."""
        command = ["wine", str(self.python), "run.py", *arguments]
        pipe, both = subprocess.PIPE, subprocess.STDOUT  # Python refuses some of Wine's handles
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=both, cwd=self.checkout
        ) as job:
            for line in job.stdout or ():
                print(line.decode("cp1252", "replace").rstrip(), flush=True)
        return job.returncode == 0

    def _download_python(self) -> None:
        if not self.python.exists():
            home = self.python.parent
            create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(home)]
            source = ["--platform=win-64", "--channel=conda-forge", f"python={PYTHON_VERSION}"]
            subprocess.run([*create, *source], check=True)
            shutil.rmtree(home / "lib", ignore_errors=True)  # Wine would take it for "Lib"

    def _download_wheels(self) -> None:
        settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
        extras = settings["project"]["optional-dependencies"]
        wanted = [*settings["project"]["dependencies"], *extras["test"], *extras["bundle"]]
        wanted += [*settings["build-system"]["requires"], "editables"]
        wanted += [NEWEST_QT_FOR_WINE, *WINDOWS_ONLY]
        stamp = self._wheels / "downloaded.txt"
        if not stamp.exists() or stamp.read_text().splitlines() != wanted:
            pip = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", str(self._wheels)]
            target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}"]
            subprocess.run([*pip, *target, "--only-binary=:all:", *wanted], check=True)
            stamp.write_text("\n".join(wanted))


def try_run_py(wine: Wine) -> None:
    """Install with run.py in a new environment, and give it a command and piped suit symbols."""
    shutil.rmtree(wine.checkout / ".run-env", ignore_errors=True)
    name = wine.output(wine.python, "run.py", "classify", "Qh", "10d", "Jh")
    expect(name.startswith("Straight: queen high\n"), f"run.py works in {AWKWARD_FOLDER}", name)
    answer = wine.output(wine.python, "run.py", "ask", typed="Q\n♥\n10\n♦\nJ\n♥\n")
    expect("You are holding a straight" in answer, "ask reads piped suit symbols", answer)


def try_bundle(wine: Wine) -> None:
    """Build the bundle, unpack it away from the checkout, and use it."""
    shutil.rmtree(wine.checkout / "dist", ignore_errors=True)
    expect(wine.run_py("bundle"), "the bundle builds")
    folder = wine.drive / AWKWARD_FOLDER / "pokerdesk"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.unpack_archive(next(wine.checkout.glob("dist/*.zip")), folder.parent)
    try_bundle_files(folder)
    shutil.copy(wine.python.with_name("ucrtbase.dll"), folder)  # Wine's own lacks some functions
    try_registering(wine, folder)
    del os.environ["WINEPATH"]  # the bundle must not need Python's libraries
    with TemporaryDirectory() as scratch:
        try_commands(["wine", folder / "pokerdesk.exe"], Path(scratch))
        try_deals(["wine", folder / "pokerdesk-gui.exe"], Path(scratch))
    try_failed_start(folder)


def try_registering(wine: Wine, folder: Path) -> None:
    """Run register.cmd in the bundle's `folder`, read the registry, and undo it."""
    said = wine.output("cmd", "/c", "register.cmd", cwd=folder)
    command = wine.output(wine.python, "-c", _READ_REGISTRY).strip()
    wanted = ascii(f'"C:\\{AWKWARD_FOLDER}\\pokerdesk\\pokerdesk-gui.exe" "%1"')
    expect(command == wanted, "register.cmd opens .big2 files with it", said + command)
    wine.output("cmd", "/c", "register.cmd", "--remove", cwd=folder)
    left = wine.output(wine.python, "-c", _READ_REGISTRY)
    expect("FileNotFoundError" in left, "register.cmd --remove undoes that", left)


def try_failed_start(folder: Path) -> None:
    """Take a library from the bundle in `folder`, start it as Explorer does, and see a message."""
    library = next(folder.rglob("Qt6Widgets.dll"))
    hidden = library.rename(library.with_suffix(".hidden"))
    with subprocess.Popen(["wine", "start", "/wait", "pokerdesk-gui.exe"], cwd=folder) as start:
        try:
            box = find_window("^pokerdesk$")
            subprocess.run(["xdotool", "windowfocus", "--sync", box, "key", "Return"])
            status = start.wait(PATIENCE)
        finally:
            start.kill()
            hidden.rename(library)
    expect(status == 1, "a start that fails shows a message box", status)


def main() -> None:
    """Run the steps that the command line names, or all of them."""
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to pytest.")
    parser.add_argument("--only", action="append", choices=STEPS, help="a step to run")
    parser.add_argument("--folder", type=Path, default=Path.home() / ".cache" / "pokerdesk-wine")
    args, for_pytest = parser.parse_known_args()
    for program in ("wine", "micromamba", "xdotool", "fc-match", "git"):
        if not shutil.which(program):
            sys.exit(f"{program} is not installed.")
    steps, wine = args.only or STEPS, Wine(args.folder.resolve())
    wine.prepare()
    try:
        if "run" in steps:
            try_run_py(wine)
        passed = "tests" in steps and wine.run_py("test", *MORE_PATIENCE, *for_pytest)
        if "bundle" in steps:
            try_bundle(wine)
        if "tests" in steps:
            expect(passed, "the tests pass")
    finally:
        subprocess.run(["wineserver", "--kill"])  # that of this drive alone


if __name__ == "__main__":
    main()
