import shutil
import sys

import pytest

from pokerdesk.ui.shell import preflight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks libraries")


@pytest.fixture
def system(monkeypatch):
    def system(lacks=(), has=("apt-get", "sudo"), **variables):
        monkeypatch.setattr(preflight, "_loads", lambda library: library not in lacks)
        monkeypatch.setattr(shutil, "which", lambda program: program in has)
        for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.setenv(name, variables.get(name, ""))
        return preflight.explain("Qt's own words")

    return system


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install libegl1 libxcb-icccm4\n"),
        ("pacman", "sudo pacman -S --needed libglvnd xcb-util-wm\n"),
        ("dnf", "sudo dnf install 'libEGL.so.1()(64bit)' 'libxcb-icccm.so.4()(64bit)'\n"),
    ],
)
def test_one_command_installs_exactly_what_is_missing(system, manager, command):
    advice = system(["libxcb-icccm.so.4", "libEGL.so.1"], [manager, "sudo"], DISPLAY=":0")
    assert "libEGL.so.1, libxcb-icccm.so.4" in advice
    assert command in advice
    assert "display" not in advice


def test_a_missing_display_and_missing_libraries_are_told_together(system):
    advice = system(["libGL.so.1"])
    assert "libgl1" in advice
    assert "DISPLAY is not set" in advice


def test_a_dead_display_is_named(system):
    assert "WAYLAND_DISPLAY is wayland-9" in system(WAYLAND_DISPLAY="wayland-9")


def test_without_a_diagnosis_qt_speaks(system):
    assert "Qt's own words" in system(["libxcb-cursor.so.0"], QT_QPA_PLATFORM="offscreen")
