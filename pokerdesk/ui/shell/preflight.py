"""Says what Qt lacks on this machine and how to install it. Needs no Qt itself.

It is consulted only once Qt has failed to start, so it costs a good start nothing and never turns
away a system that would have worked. Run as a module, it checks the libraries and sets the status.
"""

import ctypes
import os
import shutil
import sys
import traceback
from pathlib import Path

from pokerdesk.text import tr

# Each library that Qt links to, with its package on Debian and on Arch.
_ALWAYS = {
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
_WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
}
_PACKAGES = _ALWAYS | _X11 | _WAYLAND
_LIBRARIES = {"xcb": _X11, "wayland": _WAYLAND}
_DISPLAYS = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}


def explain(complaint: str) -> str:
    """Return why the window cannot open and what to do; failing a diagnosis, Qt's `complaint`."""
    causes = [cause for cause in (library_advice(), _display_advice()) if cause]
    return "\n".join([tr("pokerdesk cannot open its window."), *(causes or [complaint.strip()])])


def explain_error(error: Exception) -> str:
    """Return why the window cannot open, when starting it has raised `error`."""
    advice = library_advice() if isinstance(error, ImportError) else ""
    place = traceback.extract_tb(error.__traceback__)[-1]
    cause = f"{type(error).__name__}: {error} ({Path(place.filename).name}:{place.lineno})"
    return "\n".join([tr("pokerdesk cannot open its window."), advice or cause])


def library_advice() -> str:
    """Return the missing system libraries and the command that installs them, or "" if none."""
    missing = _missing()
    if not missing:
        return ""
    advice = tr("Qt needs these system libraries: {libraries}").format(libraries=", ".join(missing))
    if command := _install_command(missing):
        advice += "\n" + tr("Install them with:\n\n    {command}\n").format(command=command)
    return advice


def _platform() -> str:
    if sys.platform != "linux":
        return ""
    asked = os.environ.get("QT_QPA_PLATFORM", "").split(";")[0].split(":")[0]
    return asked or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")


def _missing() -> list[str]:
    needed = _ALWAYS | _LIBRARIES.get(_platform(), {}) if _platform() else {}
    return [library for library in needed if not _loads(library)]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _install_command(libraries: list[str]) -> str:
    by_content = [f"'{library}()(64bit)'" for library in libraries]
    for command, packages in (
        ("apt-get install", [_PACKAGES[library][0] for library in libraries]),
        ("pacman -S --needed", [_PACKAGES[library][1] for library in libraries]),
        ("dnf install", by_content),
        ("zypper install", by_content),
    ):
        if shutil.which(command.split()[0]):
            sudo = "sudo " if shutil.which("sudo") else ""
            return f"{sudo}{command} {' '.join(dict.fromkeys(packages))}"
    return ""


def _display_advice() -> str:
    variable = _DISPLAYS.get(_platform())
    if variable is None:
        return ""
    if display := os.environ.get(variable):
        if _missing():  # Qt never got as far as trying the display
            return ""
        cause = tr("The display does not answer: {variable} is {display}.")
    else:
        cause = tr("There is no display: {variable} is not set.")
    remedy = tr(
        "Start it from a desktop session, or over ssh -X. "
        "The commands listed by pokerdesk --help need no display."
    )
    return f"{cause.format(variable=variable, display=display)}\n{remedy}"


if __name__ == "__main__":
    sys.exit(library_advice() or 0)
