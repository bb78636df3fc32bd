import errno
import os

import pytest

from ttr_qt.storage.extras import change_extras
from ttr_qt.storage.files import CannotSave, write_file


def refusing(number):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    return refuse


@pytest.fixture
def fcntl(pretend_to_be):
    pretend_to_be("darwin")
    return pytest.importorskip("fcntl", reason="macOS's way of flushing cannot be acted out on Windows")


def test_a_mac_flushes_the_drive_before_the_new_file_takes_the_old_ones_place_and_after(
    fcntl, tmp_path, monkeypatch
):
    path, flushes = tmp_path / "game.ttr", []
    path.write_bytes(b"old")
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: flushes.append((command, path.read_bytes())))
    write_file(path, b"new")
    assert flushes == [(51, b"old"), (51, b"new")]


def test_a_mac_syncs_what_it_can_on_a_share_but_reports_a_failing_drive(fcntl, tmp_path, monkeypatch):
    path, synced = tmp_path / "game.ttr", []
    monkeypatch.setattr(os, "fsync", synced.append)
    monkeypatch.setattr(fcntl, "fcntl", refusing(errno.ENOTSUP))
    write_file(path, b"first")
    assert synced
    monkeypatch.setattr(fcntl, "fcntl", refusing(errno.EIO))
    with pytest.raises(CannotSave):
        write_file(path, b"second")
    assert path.read_bytes() == b"first"


@pytest.mark.parametrize("number", [errno.EINVAL, errno.ENOTSUP])
def test_a_cloud_drive_that_cannot_flush_still_takes_a_save(tmp_path, monkeypatch, number):
    monkeypatch.setattr(os, "fsync", refusing(number))
    write_file(tmp_path / "game.ttr", b"new")
    assert (tmp_path / "game.ttr").read_bytes() == b"new"


@pytest.mark.parametrize("call", ["open", "unlink"])
def test_on_windows_a_save_waits_for_a_sync_program_to_let_go_of_the_draft(
    tmp_path, monkeypatch, pretend_to_be, call
):
    real, calls = getattr(os, call), [refusing(errno.EACCES)]
    pretend_to_be("win32")
    monkeypatch.setattr(os, call, lambda *given, **more: (calls.pop() if calls else real)(*given, **more))
    write_file(tmp_path / "game.ttr", b"new")
    assert not calls
    assert (tmp_path / "game.ttr").read_bytes() == b"new"


def test_a_folder_whose_name_is_not_unicode_cannot_end_a_game():
    with pytest.raises(CannotSave, match="not valid Unicode"):
        change_extras(bytes(16), earlier=("caf\udce9/game.ttr",))
