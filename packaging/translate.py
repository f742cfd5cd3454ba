"""Updates and compiles the translations: `python3 run.py translate [LANGUAGE ...]`.

Each language named, or else every one, gets the package's sentences merged into its pokerdesk.po.
That and its qt.po are then compiled to the files that gettext and Qt read.
"""

# `pybabel compile` does not check {placeholders}, and it takes "95% interval" for a % placeholder.

import argparse
import subprocess
import sys
import sysconfig
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from pokerdesk.text import LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources" / "translations"
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def extract(package: Path) -> Catalog:
    """Return a template with the sentences in `package`. The commands' own stay in English."""
    template = Catalog(project="pokerdesk")
    files = [("cli/**", "ignore"), ("**.py", "python")]
    found = extract_from_dir(package, files, keywords={**DEFAULT_KEYWORDS, "tr": None})
    for file, line, text, _, context in found:
        template.add(text, locations=[(file, line)], context=context)
    return template


def update(path: Path, language: str, template: Catalog) -> Catalog:
    """Merge `template` into the .po file at `path`, creating it if needed; return the result."""
    catalogue = Catalog(language, project="pokerdesk", fuzzy=False)
    if path.exists():
        with path.open("rb") as saved:
            catalogue = read_po(saved, language, abort_invalid=True)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return catalogue


def is_translated(message: Message) -> bool:
    """Say whether every form of `message` has a translation that is not marked fuzzy."""
    return all(_forms(message)) and not message.fuzzy


def keeps_placeholders(message: Message) -> bool:
    """Say whether a translation has its placeholders; only its last plural form needs all."""
    expected = _placeholders(message.id if isinstance(message.id, str) else message.id[-1])
    try:
        *others, last = map(_placeholders, _forms(message))
    except ValueError:
        return False
    return last == expected and all(found <= expected for found in others)


def build(folder: Path, language: str, template: Catalog) -> int:
    """Update and compile `language` in `folder`; return how many sentences are left to translate.

    Exits with a message if its catalogue cannot be read, or breaks a placeholder.
    """
    path = folder / language / "LC_MESSAGES" / "pokerdesk.po"
    try:
        catalogue = update(path, language, template)
    except (PoFileError, UnicodeError) as error:
        sys.exit(f"{path} cannot be read: {error}")
    messages = [message for message in catalogue if message.id]
    for message in filter(is_translated, messages):
        if not keeps_placeholders(message):
            sys.exit(f"{path}: keep the {{placeholders}} of {message.id!r}")
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    if (qt := folder / language / "qt.po").exists():
        lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
        subprocess.run([lrelease, "-silent", qt, "-qm", qt.with_suffix(".qm")], check=True)
    return sum(not is_translated(message) for message in messages)


def _forms(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def _placeholders(text: str) -> set[object]:
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def main(arguments: list[str]) -> None:
    """Run the command line `arguments`, and say how much of each language is left to translate."""
    parser = argparse.ArgumentParser(prog="run.py translate", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help=", ".join(TRANSLATED))
    languages = parser.parse_args(arguments).languages or TRANSLATED
    if unknown := set(languages) - set(TRANSLATED):
        parser.error(f"to start {', '.join(unknown)}, add it to LANGUAGES in pokerdesk/text.py")
    template = extract(ROOT / "pokerdesk")
    for language in languages:
        left = build(FOLDER, language, template)
        print(f"{language}: {left} of {len(template)} left to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
