"""Updates and compiles translations: `python packaging/translate.py [LANGUAGE ...]`.

Each language named, and each that has a file already, gets every `tr` string of the package merged
into pokerdesk_LANGUAGE.ts by Qt's lupdate, and that file compiled by lrelease.
"""

import argparse
import ast
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import PySide6
from PySide6.QtCore import QLocale

from pokerdesk.ui.language import CONTEXT

ROOT = Path(__file__).resolve().parents[1]


def strings(package: Path) -> Iterator[tuple[str, str]]:
    """Yield (file, text) for each call of `tr` in `package`; exit if one lacks a literal."""
    for path in sorted(package.rglob("*.py")):
        name = path.relative_to(package).as_posix()
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if type(node) is ast.Call]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call:
                case ast.Call(ast.Name("tr"), [ast.Constant(str(text))]):
                    yield name, text
                case ast.Call(ast.Name("tr")):
                    sys.exit(f"{name}:{call.lineno}: tr needs one literal string")


def update(catalogue: Path) -> None:
    """Merge the package's strings into the .ts file `catalogue`, making it if need be."""
    # lupdate would file a bare tr() under the class around it, so it is given a plain list instead.
    lines = [
        f'//: {name}\nQT_TRANSLATE_NOOP("{CONTEXT}", {json.dumps(text, ensure_ascii=False)});'
        for name, text in strings(ROOT / "pokerdesk")
    ]
    language = catalogue.stem.removeprefix("pokerdesk_")
    with TemporaryDirectory() as folder:
        listing = Path(folder, "strings.cpp")
        listing.write_text("\n".join(lines), encoding="utf-8")
        options = ["-locations", "none", "-source-language", "en", "-target-language", language]
        _qt_tool("lupdate", listing, *options, "-ts", catalogue)


def release(catalogue: Path) -> None:
    """Compile `catalogue` to a .qm beside it; exit if a translation would break its sentence."""
    for message in ElementTree.parse(catalogue).iter("message"):
        source, translation = message.findtext("source", ""), message.findtext("translation")
        if translation and _shape(translation, source) != _shape(source, source):
            sys.exit(f"{catalogue.name}: keep the {{fields}} or the list's length of {source!r}")
    _qt_tool("lrelease", catalogue)


def _shape(text: str, source: str) -> object:
    """Return what the code relies on in `text`: its fields or, for a word list, its length."""
    if "," in source and " " not in source:
        return text.count(",")
    try:
        return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:
        return None


def _qt_tool(name: str, *arguments: str | Path) -> None:
    if subprocess.call([Path(PySide6.__file__).with_name(name), *arguments]):
        sys.exit(f"{name} failed")


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="such as de or zh_TW")
    parser.add_argument("--folder", type=Path, default=ROOT / "resources" / "translations")
    args = parser.parse_args()
    for language in args.languages:
        if QLocale(language).language() == QLocale.Language.C:
            parser.error(f"{language} is not a language code")
    named = {args.folder / f"pokerdesk_{language}.ts" for language in args.languages}
    catalogues = sorted(named.union(args.folder.glob("pokerdesk_*.ts")))
    if not catalogues:
        parser.error("there is no translation yet: name a language to start one")
    args.folder.mkdir(parents=True, exist_ok=True)
    for catalogue in catalogues:
        update(catalogue)
        release(catalogue)


if __name__ == "__main__":
    main()
