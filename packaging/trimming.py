"""Chooses what goes into the bundle. Files are PyInstaller's (destination, source, kind)."""

import re
import subprocess
import sys
from pathlib import Path

Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("torch", "pokerdesk.training", "PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "tkinter", "unittest", "pydoc", "doctest"),
    *("setuptools", "pytest", "hypothesis", "psutil", "yaml", "numpy.f2py", "numpy.testing"),
    *("PIL", "lxml", "pandas"),  # openpyxl takes these in where they are installed
]

_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)"
    r"|(imageformats|iconengines)/(lib)?qsvg"
    r"|platformthemes/|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg"
)
# The desktop's own copies must be used: they go with its C library, drivers, fonts and keyboards.
_DESKTOP_LIBRARIES = re.compile(
    r"lib(mvec|stdc\+\+|gcc_s|X11|xkbcommon|wayland-|fontconfig|freetype|dbus-|harfbuzz|zstd"
    r"|g(lib|thread|object|io|module|tk|dk)[-_]|pango|cairo|atk"
    r"|xcb-(randr|render\.|shm|sync|xfixes|xkb))"
)
_UNUSED_WINDOWS_LIBRARIES = re.compile(r"opengl32sw|Qt6(Network|OpenGL|Pdf|Qml|Quick|Virtual)")


def own_modules(root: Path) -> list[str]:
    """Return every module of the package under `root` but the trainer; some load by name."""
    paths = (path.relative_to(root).with_suffix("") for path in root.glob("pokerdesk/**/*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return sorted(name for name in names if not name.startswith("pokerdesk.training"))


def trim(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Return `binaries` and `datas` less the plug-ins, libraries and translations never loaded."""
    kept = [entry for entry in binaries if _wanted(entry)]
    if sys.platform == "linux":
        kept = _reachable(kept)
    dropped = {Path(entry[0]) for entry in binaries if entry not in kept}
    # A link's source is the destination of the file that it points to.
    return (
        [entry for entry in kept if Path(entry[1]) not in dropped],
        [entry for entry in datas if Path(entry[1]) not in dropped and _wanted(entry)],
    )


def _wanted(entry: Entry) -> bool:
    path = Path(entry[0]).as_posix()
    if path.endswith(".po"):  # gettext reads the .mo compiled from it
        return False
    if path.startswith("PySide6/") and "/plugins/" in path:
        return bool(_PLUGINS.search(path))
    if path.startswith("PySide6/") and "/translations/" in path:
        return "/qtbase_" in path
    return not (sys.platform == "win32" and _UNUSED_WINDOWS_LIBRARIES.search(path))


def _reachable(binaries: list[Entry]) -> list[Entry]:
    """Return the modules and plug-ins among `binaries`, with the libraries that they link to."""
    files = {Path(name).name: source for name, source, kind in binaries if kind != "SYMLINK"}
    waiting = [
        Path(name).name
        for name, _, kind in binaries
        if kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython")
    ]
    needed = set()
    while waiting:
        name = waiting.pop()
        if name in files and name not in needed and not _DESKTOP_LIBRARIES.match(name):
            needed.add(name)
            header = subprocess.check_output(["objdump", "-p", files[name]], text=True)
            waiting += re.findall(r"NEEDED +(\S+)", header)
    return [entry for entry in binaries if Path(entry[0]).name in needed]
