#!/usr/bin/env python3
"""Runs pokerdesk from this checkout, in an environment of its own. Needs only Python 3.11+.

python3 run.py                 open the window
python3 run.py test [ARGS]     run the tests; they need no display
python3 run.py lint            run ruff, mypy and import-linter
python3 run.py translate LANG  update and compile a translation
python3 run.py bundle          build the stand-alone app in dist/
python3 run.py COMMAND [ARGS]  any pokerdesk command, such as: classify Qh 10d Jh
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".run-env"
TOOLS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / ("python.exe" if os.name == "nt" else "python")
OLDEST = (3, 11)

EXTRAS = {"test": "test", "lint": "dev", "translate": "test", "bundle": "bundle"}
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
ON_SEVERAL_CORES = ("--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal")


def main(arguments: list[str]) -> int:
    """Install what the command line `arguments` need, run them, and return the exit status."""
    if sys.version_info < OLDEST:
        sys.exit(f"pokerdesk needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    task, *rest = arguments or [""]
    install(EXTRAS.get(task, ""))
    if task == "lint":
        return max(subprocess.call([TOOLS / tool, *words], cwd=ROOT) for tool, *words in LINTERS)
    if task == "test":
        os.chdir(ROOT)
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        os.environ["PYTHONIOENCODING"] = "utf-8"  # in which pytest sends its workers the path
        lacking = subprocess.call([PYTHON, "-m", "pokerdesk.ui.shell.preflight"])
        return lacking or hand_over("-m", "pytest", *ON_SEVERAL_CORES, *rest)
    if task in ("translate", "bundle"):
        return hand_over(str(ROOT / "packaging" / f"{task}.py"), *rest)
    return hand_over("-P", "-m", "pokerdesk", *arguments)


def install(extra: str) -> None:
    """Install the project with its `extra`, unless that was done since pyproject.toml changed."""
    stamp = ENVIRONMENT / f"installed-{extra or 'app'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    try:
        create()
        if stamp.exists() and stamp.read_text() == wanted:
            return
        print(f"Installing into {ENVIRONMENT}; this takes a minute, once.", file=sys.stderr)
        target = f".[{extra}]" if extra else "."
        pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet", "install"]
        # Standard input and output belong to the command that is about to run.
        failed = subprocess.call(
            [*pip, "--editable", target], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr
        )
        link_relatively()
        if failed:
            sys.exit(
                "The install failed; pip's reason is above. The first run needs the network. "
                "Run the same command again to retry."
            )
        for done in (stamp, ENVIRONMENT / "installed-app"):
            done.write_text(wanted)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The environment in {ENVIRONMENT} could not be set up: {error}")


def link_relatively() -> None:
    """Make the environment find the checkout by a relative path, whatever its folder is called.

    pip writes the full path in UTF-8, which Python before 3.12.4 reads in the system's code page.
    """
    for link in ENVIRONMENT.glob("[Ll]ib/**/site-packages/*pokerdesk.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent) + "\n", encoding="ascii")


def create() -> None:
    """Make the environment, afresh if it is unfinished, has been moved, or has lost its Python."""
    stamp = ENVIRONMENT / "made-for"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == bytes(ROOT):
        return
    if find_spec("ensurepip") is None:
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        sys.exit(
            "This Python cannot make environments. On Debian or Ubuntu, add that with:\n\n"
            f"    sudo apt-get install {package}\n"
        )
    venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt", with_pip=True)
    stamp.write_bytes(bytes(ROOT))


def hand_over(*arguments: str) -> int:
    """Run the environment's Python on `arguments`, in place of this process where that can be."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
