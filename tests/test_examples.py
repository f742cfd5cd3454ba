import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "pokerdesk").rglob("*.py"))
    if b">>> " in path.read_bytes()
]


@pytest.mark.parametrize("module", MODULES)
def test_the_examples_in_docstrings(module):
    assert doctest.testmod(import_module(module)).failed == 0


def test_the_python_example_in_the_manual():
    page = str(ROOT / "docs" / "commands.md")
    assert doctest.testfile(page, module_relative=False, encoding="utf-8").failed == 0
