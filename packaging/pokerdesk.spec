# PyInstaller's recipe for the stand-alone app. Build it with packaging/bundle.py, which draws the
# icons first and adds the licence notices and desktop files afterwards.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
import trimming

root = Path(SPECPATH).parent
icons = root / "build" / "icons"
icon = {"win32": str(icons / "pokerdesk.ico"), "darwin": str(icons / "pokerdesk.icns")}.get(
    sys.platform
)

found = Analysis(
    [str(root / "packaging" / "launcher.py")],
    pathex=[str(root)],
    datas=[(str(root / "resources"), "pokerdesk/_resources"), *collect_data_files("chardet")],
    # chardet, msgspec and miniaudio are compiled, so PyInstaller cannot see what they import.
    hiddenimports=[
        *trimming.own_modules(root),
        *collect_submodules("chardet"),
        *collect_submodules("msgspec"),
        "_cffi_backend",
    ],
    excludes=trimming.UNUSED_MODULES,
)
binaries, datas = trimming.trim(found.binaries, found.datas)
# Only the file that gives the version: the rest of an editable install names the builder's folders.
[(metadata, name)] = copy_metadata("pokerdesk")
datas.append((f"{name}/METADATA", f"{metadata}/METADATA", "DATA"))
code = PYZ(found.pure)


def program(name, console):
    return EXE(
        code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False
    )


# Windows and macOS need a program with no console behind it, and another for the commands.
programs = [program("pokerdesk", console=True)]
if sys.platform != "linux":
    programs.append(program("pokerdesk-gui", console=False))
folder = COLLECT(*programs, binaries, datas, name="pokerdesk", upx=False)

if sys.platform == "darwin":
    match_type = "local.pokerdesk.match"
    BUNDLE(
        folder,
        name="pokerdesk.app",
        icon=icon,
        bundle_identifier="local.pokerdesk.pokerdesk",
        version=version("pokerdesk"),
        info_plist={
            "CFBundleExecutable": "pokerdesk-gui",
            "LSBackgroundOnly": False,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "CFBundleLocalizations": ["en", "fil", "zh-Hant", "zh-Hans"],
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Big 2 match",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [match_type],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": match_type,
                    "UTTypeDescription": "Big 2 match",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["big2"]},
                }
            ],
        },
    )
