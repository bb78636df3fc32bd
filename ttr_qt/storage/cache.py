"""What is slow to make, kept for next time. It may be deleted at any moment, and no failure here matters."""

import mmap
import os
import zlib
from contextlib import suppress
from pathlib import Path

from ttr_qt.storage.home import home

MOST_BYTES = 128 * 2**20
_HEADING = b"ttr-qt cache 1\n"
_SUFFIX = ".kept"


def scratch(size: int) -> memoryview:
    """Room for a file's content. The allocator would keep so large a block for good; this goes back."""
    return memoryview(mmap.mmap(-1, max(size, 1)))[:size]


class Cache:
    """A file is the heading, the content's CRC-32 and the content. The longest unused are the first to go."""

    def __init__(self) -> None:
        self._folder = home() / "cache"

    def names(self) -> list[str]:
        """The last used comes first."""
        return [path.stem for path, _ in self._files() if path.suffix == _SUFFIX]

    def get(self, name: str) -> memoryview | None:
        path = self._folder / f"{name}{_SUFFIX}"
        try:
            if not (path.is_file() and (size := path.stat().st_size) <= MOST_BYTES):
                return None
            with path.open("rb") as file:
                file.readinto(whole := scratch(size))
        except OSError:
            return None
        start = len(_seal(b""))
        if whole[:start] != _seal(whole[start:]):
            return None
        with suppress(OSError):
            os.utime(path)
        return whole[start:]

    def put(self, name: str, content: bytes | memoryview) -> None:
        """Nothing is flushed to the drive, which would hold up the saves: a torn file fails its check."""
        seal = _seal(content)
        room = MOST_BYTES - len(seal) - len(content)
        if room < 0:
            return
        draft = self._folder / f"{name}.{os.getpid()}.draft"
        with suppress(OSError):
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                (path := self._folder / f"{name}{_SUFFIX}").unlink(missing_ok=True)
                self._shrink_to(room)
                with draft.open("wb") as file:
                    file.writelines([seal, content])
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

    def _shrink_to(self, room: int) -> None:
        for path, size in self._files():
            room -= size
            if room < 0:
                path.unlink(missing_ok=True)

    def _files(self) -> list[tuple[Path, int]]:
        """Ours alone, with their sizes. A draft that a crash left behind grows old and goes like the rest."""
        found = []
        with suppress(OSError):
            for path in self._folder.iterdir():
                with suppress(OSError):
                    if path.suffix in (_SUFFIX, ".draft") and path.is_file():
                        found.append((path, path.stat()))
        found.sort(key=lambda each: -each[1].st_mtime_ns)
        return [(path, status.st_size) for path, status in found]


def _seal(content: bytes | memoryview) -> bytes:
    return _HEADING + zlib.crc32(content).to_bytes(4)
