"""Gathers the licences of what the bundle carries besides pokerdesk."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

_TEXTS = Path(__file__).with_name("licences")
_PACKAGES = [
    *("numpy", "chardet", "openpyxl", "et_xmlfile", "msgspec"),
    *("miniaudio", "cffi", "tqdm", "pyinstaller"),
]
if sys.platform == "win32":
    _PACKAGES.append("colorama")

_NOTICE = """\
This program comes with the software below. The licence texts are in the folder "licences".

Qt and PySide6 {qt}, copyright The Qt Company Ltd. and other contributors
    Used unmodified under the GNU Lesser General Public License, version 3 (qt/). They are separate
    shared libraries, which you may replace with builds of your own.
    Source: https://download.qt.io/official_releases/
    The code by others within Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html
    On Linux, Qt comes with ICU (qt/ICU.txt).

Python {python}, copyright the Python Software Foundation (python/)

NumPy {numpy}, copyright the NumPy Developers, with OpenBLAS and the GCC run-time libraries (numpy/)

chardet {chardet}, under the Zero-Clause BSD licence (chardet/)

openpyxl {openpyxl}, under the MIT licence (openpyxl/)

et_xmlfile {et_xmlfile}, for openpyxl, under the MIT and Python licences (et_xmlfile/)

msgspec {msgspec}, under the three-clause BSD licence (msgspec/)

miniaudio {miniaudio} for Python, with the C libraries miniaudio and stb_vorbis (miniaudio/)

cffi {cffi}, through which miniaudio is called (cffi/)

tqdm {tqdm}, used unmodified under the Mozilla Public License 2.0 and the MIT licence (tqdm/)
    Source: https://github.com/tqdm/tqdm
    On Windows, tqdm comes with colorama, under the BSD licence (colorama/).

PyInstaller {pyinstaller}'s boot loader and run-time hooks (pyinstaller/)
"""


def write_notices(folder: Path) -> None:
    """Write the notice and the licence texts into the built bundle's `folder`."""
    texts = folder / "licences"
    shutil.copytree(_TEXTS, texts / "qt")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    pythons = [file for home in homes for file in home.glob("LICENSE*.txt")]
    if not pythons:
        sys.exit("This Python has no LICENSE.txt to put in the bundle.")
    _copy(pythons[0], texts / "python" / "LICENSE.txt")
    for name in _PACKAGES:
        for file in distribution(name).files or ():
            listed = "licenses" in file.parts or file.name.startswith(("LICEN", "COPYING", "AUTH"))
            if file.parts[0].endswith(".dist-info") and listed:
                _copy(Path(file.locate()), texts.joinpath(name, *file.parts[1:]))

    notice = _NOTICE.format(
        qt=version("PySide6-Essentials"),
        python=platform.python_version(),
        **{name: version(name) for name in _PACKAGES},
    )
    for library in sorted(folder.glob("_internal/lib*.so*")):
        if not library.is_symlink() and not library.name.startswith("libpython"):
            _copy(_system_licence(library.name), texts / "system" / f"{library.name}.txt")
            notice += f"\n{library.name} (system/{library.name}.txt)"
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(notice + "\n", encoding="utf-8")


def _system_licence(library: str) -> Path:
    """Return the licence file of the Debian or RPM package that holds `library`."""
    if shutil.which("dpkg-query"):
        package = _output("dpkg-query", "--search", f"*/{library}").partition(":")[0]
        licence = Path("/usr/share/doc", package, "copyright")
    else:
        licence = Path(_output("rpm", "-qfL", f"/usr/lib64/{library}").partition("\n")[0])
    if not licence.is_file():
        sys.exit(f"No licence was found for {library}; build on a Debian or RPM system's Python.")
    return licence


def _output(*command: str) -> str:
    found = shutil.which(command[0])
    return subprocess.run(command, capture_output=True, text=True).stdout if found else ""


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
