import shutil
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QStandardPaths

from pokerdesk.storage.folders import data_folder

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64__qbz5n2kfra8p0"
INSTALLER = r"C:\Python312"


@pytest.fixture
def folder_under(monkeypatch, tmp_path):
    def folder_under(python):
        with monkeypatch.context() as windows:
            windows.delenv("POKERDESK_HOME")
            windows.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "Local"))
            windows.setattr(Path, "home", lambda: tmp_path)
            windows.setattr(sys, "base_prefix", python)
            windows.setattr(sys, "platform", "win32")
            return data_folder()

    return folder_under


@pytest.fixture
def usual(tmp_path):
    (matches := tmp_path / "Local/pokerdesk/matches").mkdir(parents=True)
    (matches / "old.big2").write_text("old")
    return matches.parent


def test_the_stores_python_keeps_out_of_appdata_and_the_next_python_follows(folder_under, tmp_path):
    assert folder_under(INSTALLER) == tmp_path / "Local/pokerdesk"
    folder_under(STORE).mkdir()
    assert folder_under(INSTALLER) == folder_under(STORE) == tmp_path / ".pokerdesk"


def test_what_was_stored_in_appdata_is_copied_out_once(folder_under, usual):
    match = folder_under(STORE) / "matches/old.big2"
    assert match.read_text() == "old"
    match.write_text("played on")
    assert (folder_under(STORE) / "matches/old.big2").read_text() == "played on"
    assert (usual / "matches/old.big2").read_text() == "old"
    assert folder_under(INSTALLER) == usual


def test_what_cannot_be_copied_is_used_where_it_is(folder_under, usual, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "copyfile", Mock(side_effect=OSError("No space left")))
    assert folder_under(STORE) == usual
    assert list(tmp_path.iterdir()) == [usual.parent]
