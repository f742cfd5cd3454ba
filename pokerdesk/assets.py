"""Finds the files of resources/, in an installed package or beside it in a checkout."""

from functools import cache
from pathlib import Path


@cache
def resource(name: str) -> Path:
    """Return the path of the resource `name`, such as "presets.json"; it may not exist."""
    package = Path(__file__).resolve().parent
    installed = package / "_resources"
    return (installed if installed.is_dir() else package.parent / "resources") / name
