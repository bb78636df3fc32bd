from pathlib import Path

import pytest

from ttr_qt.storage import files
from ttr_qt.system import drives


@pytest.mark.parametrize(("refusals", "left"), [(2, b"new"), (3, b"old")])
def test_on_windows_a_save_waits_a_little_for_whoever_is_reading_it(
    tmp_path, monkeypatch, pretend_to_be, refusals, left
):
    path, replace, readers = tmp_path / "game.ttr", Path.replace, iter(range(refusals))

    def as_on_windows(draft, target):
        if next(readers, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    path.write_bytes(b"old")
    pretend_to_be("win32")
    monkeypatch.setattr(drives, "_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", as_on_windows)
    if left == b"new":
        files.write_file(path, b"new")
    else:
        with pytest.raises(files.CannotSave, match="denied"):
            files.write_file(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [left]
