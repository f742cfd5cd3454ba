"""Updates and compiles translations with Babel: `python3 run.py translate [LANGUAGE ...]`.

Each language named, and each that has a catalogue already, gets the package's messages merged into
LANGUAGE/LC_MESSAGES/pokerdesk.po, which is then compiled to the .mo file that gettext reads.
"""

# `pybabel compile` does not check {placeholders}, and it takes "95% interval" for a % placeholder.

import argparse
import sys
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

ROOT = Path(__file__).resolve().parents[1]


def extract(package: Path) -> Catalog:
    """Return a template with every message of the Python files in `package`."""
    template = Catalog(project="pokerdesk")
    found = extract_from_dir(package, keywords={**DEFAULT_KEYWORDS, "tr": None})
    for file, line, text, _, context in found:
        template.add(text, locations=[(file, line)], context=context)
    return template


def update(path: Path, language: str, template: Catalog) -> Catalog:
    """Merge `template` into the .po file at `path`, creating it if needed; return the result."""
    catalogue = Catalog(language, project="pokerdesk", fuzzy=False)
    if path.exists():
        with path.open("rb") as saved:
            catalogue = read_po(saved, language, abort_invalid=True)
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, include_lineno=False)
    return catalogue


def keeps_placeholders(message: Message) -> bool:
    """Say whether a translation has its message's placeholders; a plural form may omit some."""
    sources = [message.id] if isinstance(message.id, str) else message.id
    forms = [message.string] if isinstance(message.string, str) else message.string or ()
    try:
        expected = _placeholders(sources[-1])
        used = [_placeholders(form) for form in forms if form]
    except ValueError:
        return False
    return all(found <= expected if message.pluralizable else found == expected for found in used)


def _placeholders(text: str) -> set[object]:
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def main(arguments: list[str]) -> None:
    """Run the command line `arguments`; exit with a message if a catalogue cannot be compiled."""
    parser = argparse.ArgumentParser(prog="run.py translate", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="such as de or zh_TW")
    parser.add_argument("--folder", type=Path, default=ROOT / "resources" / "translations")
    args = parser.parse_args(arguments)
    for language in args.languages:
        try:
            Locale.parse(language)
        except (ValueError, UnknownLocaleError):
            parser.error(f"{language} is not a language code, such as de or zh_TW")
    started = (path.parts[-3] for path in args.folder.glob("*/LC_MESSAGES/pokerdesk.po"))
    languages = sorted({*args.languages, *started})
    if not languages:
        parser.error("there is no translation yet: name a language to start one")
    template = extract(ROOT / "pokerdesk")
    for language in languages:
        path = args.folder / language / "LC_MESSAGES" / "pokerdesk.po"
        try:
            catalogue = update(path, language, template)
        except (PoFileError, UnicodeError) as error:
            sys.exit(f"{path} cannot be read: {error}")
        for message in catalogue:
            if message.id and not message.fuzzy and not keeps_placeholders(message):
                sys.exit(f"{path}: keep the {{placeholders}} of {message.id!r}")
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)


if __name__ == "__main__":
    main(sys.argv[1:])
