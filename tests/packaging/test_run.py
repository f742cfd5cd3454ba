import importlib.util
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture
def run(tmp_path, monkeypatch):
    """run.py in an empty checkout, with a pip that only records what it is asked for."""
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[2] / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    run.ROOT = run.ENVIRONMENT = tmp_path
    run.create = lambda: None
    run.asked, run.status = [], 0
    (tmp_path / "pyproject.toml").write_text("first")

    def pip(command, **options):
        run.asked.append(command[-1])
        return run.status

    monkeypatch.setattr(subprocess, "call", pip)
    return run


def test_it_installs_again_only_when_the_project_file_changes(run):
    for extra in ("", "", "test", "test", ""):
        run.install(extra)
    assert run.asked == [".", ".[test]"]
    (run.ROOT / "pyproject.toml").write_text("second")
    for extra in ("test", ""):
        run.install(extra)
    assert run.asked == [".", ".[test]", ".[test]"]


def test_a_failed_install_is_explained_and_tried_again(run):
    run.status = 1
    with pytest.raises(SystemExit, match="The install failed"):
        run.install("")
    run.status = 0
    run.install("")
    assert run.asked == [".", "."]


def test_the_checkout_is_found_whatever_its_folder_is_called(run, tmp_path):
    run.ROOT = tmp_path / "José & 大老二"
    run.ENVIRONMENT = run.ROOT / ".run-env"
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": run.ENVIRONMENT}))
    packages.mkdir(parents=True)
    (run.ROOT / "pyproject.toml").touch()
    (run.ROOT / "found.py").touch()
    (packages / "_editable_impl_pokerdesk.pth").write_text(str(run.ROOT), encoding="utf-8")
    run.install("")
    assert (packages / "_editable_impl_pokerdesk.pth").read_bytes().isascii()
    code = "import site, sys; site.addsitedir(sys.argv[1]); import found"
    subprocess.run([sys.executable, "-c", code, packages], check=True)
