import errno
import os
import sys
from types import SimpleNamespace

import pytest

from pokerdesk.storage import disk
from pokerdesk.storage.files import (
    StorageError,
    damaged,
    latest_copy,
    read_json,
    setting_aside_if_bad,
    write_json,
    write_json_with_fallback,
)
from pokerdesk.storage.folders import data_folder

BODY = {"name": 'Zoë "}" ♠\\', "seats": [{"level": None}, 1.5]}


def test_what_is_written_is_read(tmp_path):
    path = tmp_path / "new" / "a.json"
    write_json(path, BODY, 2)
    assert read_json(path, 2) == read_json(path, 3) == {"version": 2, **BODY}
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_is_read(tmp_path, encoding):
    path = tmp_path / "a.json"
    path.write_text('{"version": 1,\r\n"name": "Zoë"}', encoding)
    assert read_json(path, 1)["name"] == "Zoë"


def test_a_file_cut_anywhere_is_refused(tmp_path):
    path = tmp_path / "a.json"
    write_json(path, BODY, 1)
    whole = path.read_bytes().rstrip()
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(StorageError, match=r"a\.json is damaged: it is cut short"):
            read_json(path, 1)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\xff\x00\xfe junk", "damaged"),
        (b'{"version": 1,, }', "damaged"),
        (b"[" * 9000, "damaged"),
        (b"[1]", "damaged: it has no version"),
        (b'{"version": true}', "damaged: it has no version"),
        (b'{"version": 2}', "newer version"),
        (b" " * 10_001, "oversized: the limit is 10,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_for_what_it_is(tmp_path, data, message):
    path = tmp_path / "a.json"
    path.write_bytes(data)
    with pytest.raises(StorageError, match=message):
        read_json(path, 1, limit=10_000)


def test_a_folder_or_nothing_is_refused(tmp_path):
    with pytest.raises(StorageError, match="is not a file"):
        read_json(tmp_path, 1)
    with pytest.raises(StorageError, match="could not be read"):
        read_json(tmp_path / "gone", 1)


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "a.json"
    write_json(path, BODY, 1)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="could not be saved: No space left"):
        write_json(path, {}, 1)
    assert read_json(path, 1)["name"] == BODY["name"]
    assert list(tmp_path.iterdir()) == [path]


def test_files_set_aside_do_not_replace_each_other(tmp_path):
    path = tmp_path / "a.json"
    for text in "12":
        path.write_text(text)
        with pytest.raises(StorageError, match="kept"), setting_aside_if_bad(path):
            raise damaged(path, "so")
    assert [file.read_text() for file in sorted(tmp_path.iterdir())] == ["1", "2"]
    assert not path.exists()


def test_the_data_folder_can_be_overridden(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.delenv("POKERDESK_HOME")
    assert data_folder().is_absolute()
    assert data_folder().name == "pokerdesk"


def test_a_file_that_another_program_has_open_is_saved_all_the_same(tmp_path):
    path = tmp_path / "a.json"
    write_json_with_fallback(path, {"saves": 0}, 1)
    with path.open("rb"):  # on Windows, this denies replacing it
        for saves in (1, 2):
            write_json_with_fallback(path, {"saves": saves}, 1)
            assert read_json(latest_copy(path), 1)["saves"] == saves
    write_json_with_fallback(path, {"saves": 3}, 1)
    assert read_json(path, 1)["saves"] == 3
    assert list(tmp_path.iterdir()) == [path]


def test_saving_keeps_who_may_read_the_file(tmp_path):
    path = tmp_path / "a.json"
    path.touch(0o600)
    mode = path.stat().st_mode
    write_json(path, BODY, 1)
    assert path.stat().st_mode == mode


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_save_syncs_its_file_and_every_folder_that_it_changes(tmp_path, monkeypatch, platform):
    def sync(descriptor, command="fsync"):
        synced.append((command, os.fstat(descriptor).st_ino))

    synced, path, moved = [], tmp_path / "new/a.json", tmp_path / "b.json"
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(os, "fsync", sync)
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=sync, F_FULLFSYNC="full"))
    disk.write(path, b"{}")
    disk.move(path, moved)
    command = "full" if platform == "darwin" else "fsync"
    expected = tmp_path, moved, path.parent, tmp_path, path.parent
    assert synced == [(command, each.stat().st_ino) for each in expected]
