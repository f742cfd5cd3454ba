"""Builds the stand-alone app for this platform in dist/: `python3 run.py bundle`."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from notices import write_notices
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
ICON = ROOT / "resources" / "icon.svg"


def draw_icons(folder: Path) -> None:
    """Write the icon into `folder` in the formats of Windows and macOS."""
    folder.mkdir(parents=True, exist_ok=True)
    for suffix, size in (("ico", 256), ("icns", 1024)):
        image = QImage(size, size, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(str(ICON)).render(painter)
        if not image.save(str(folder / f"pokerdesk.{suffix}")):
            sys.exit(f"The .{suffix} icon could not be written in {folder}.")


def add_desktop_files(folder: Path) -> None:
    """Put what makes the desktop list the app and open .big2 files with it into `folder`."""
    if sys.platform == "win32":
        shutil.copy(HERE / "windows" / "register.cmd", folder)
    elif sys.platform == "linux":
        linux = HERE / "linux"
        shutil.copy(linux / "install.sh", folder)
        for source, place in (
            (linux / "pokerdesk.desktop", "applications/pokerdesk.desktop"),
            (linux / "pokerdesk.metainfo.xml", "metainfo/local.pokerdesk.pokerdesk.metainfo.xml"),
            (linux / "mime.xml", "mime/packages/pokerdesk.xml"),
            (ICON, "icons/hicolor/scalable/apps/pokerdesk.svg"),
        ):
            target = folder / "share" / place
            target.parent.mkdir(parents=True)
            shutil.copy(source, target)


def main() -> None:
    """Build dist/pokerdesk and an archive of it."""
    draw_icons(ROOT / "build" / "icons")
    options = ["--noconfirm", "--clean", "--log-level=WARN"]
    spec = str(HERE / "pokerdesk.spec")
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, spec], cwd=ROOT):
        sys.exit("PyInstaller failed; its reason is above.")
    folder = DIST / "pokerdesk"
    if sys.platform == "darwin":  # the notices go beside the app, whose signature covers its inside
        shutil.rmtree(folder)
        folder.mkdir()
        (DIST / "pokerdesk.app").rename(folder / "pokerdesk.app")
    write_notices(folder)
    add_desktop_files(folder)

    name = f"pokerdesk-{version('pokerdesk')}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = Path(shutil.make_archive(str(DIST / name), kind, DIST, folder.name))
    print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
