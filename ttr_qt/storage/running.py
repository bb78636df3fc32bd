"""The windows that are open on this data folder, each noted by the name of its local socket."""

from contextlib import suppress
from pathlib import Path

from ttr_qt.storage.files import latest_first
from ttr_qt.storage.home import home

# An empty file's name is the whole note, so its version is there.
_PREFIX = "ttr-qt-1-"


def socket_name(token: str) -> str:
    return _PREFIX + token


def running_copies() -> list[str]:
    """The newest first. One that was killed is listed until it is forgotten."""
    return [note.name for note in latest_first(_folder(), f"{_PREFIX}*")]


def note_running(name: str) -> None:
    # With no note, a file merely opens in a window of its own.
    with suppress(OSError):
        _folder().mkdir(parents=True, exist_ok=True)
        (_folder() / name).touch(0o600)


def forget_running(name: str) -> None:
    with suppress(OSError):
        (_folder() / name).unlink()


def _folder() -> Path:
    return home() / "running"
