"""The wrapping of our binary files: what it is, its format version, its length, and a checksum."""

import hashlib
import struct
from collections.abc import Callable
from typing import Generic, TypeVar

from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.record.packing import Malformed, pack, unpack

T = TypeVar("T")

FILE_LIMIT = 16 << 20

_HEADER = struct.Struct(">8sHI")
_CHECKSUM_SIZE = 32


def is_whole(content: bytes) -> bool:
    return hashlib.sha256(content[:-_CHECKSUM_SIZE]).digest() == content[-_CHECKSUM_SIZE:]


class Envelope(Generic[T]):
    def __init__(
        self, shape: type[T], foreign: Phrase, magic: bytes, version: int, version_of: Callable[[T], int]
    ) -> None:
        """`foreign` is said of the `{path}` of a file of another kind.

        A file is marked with the oldest version that can hold it, so that older copies open all they can.
        """
        self._shape, self._foreign, self._magic, self.version = shape, foreign, magic, version
        self._version_of = version_of

    def wrap(self, value: T) -> bytes:
        body = pack(value)
        content = _HEADER.pack(self._magic, self._version_of(value), len(body)) + body
        return content + hashlib.sha256(content).digest()

    def unwrap(self, content: bytes, path: str) -> T:
        if not content:
            raise BadInput(Phrase("{path} is empty", path=path))
        if not self._magic.startswith(content[: len(self._magic)]):
            raise BadInput(self._foreign.given(path=path))
        if len(content) < _HEADER.size:
            raise BadInput(Phrase("{path} is truncated: its end is missing", path=path))
        _, version, size = _HEADER.unpack_from(content)
        if version > self.version:
            raise BadInput(
                Phrase(
                    "{path} was saved by a newer version of ttr-qt (format {version}; this one reads "
                    "up to {newest}). Update ttr-qt to open it",
                    path=path,
                    version=version,
                    newest=self.version,
                )
            )
        end = _HEADER.size + size
        if len(content) < end + _CHECKSUM_SIZE:
            raise BadInput(Phrase("{path} is truncated: its end is missing", path=path))
        if version == 0 or hashlib.sha256(content[:end]).digest() != content[end:]:
            raise BadInput(Phrase("{path} is damaged or has been altered: its checksum is wrong", path=path))
        try:
            return unpack(content[_HEADER.size : end], self._shape)
        except Malformed as error:
            raise BadInput(
                Phrase("{path} is damaged or has been altered: {error}", path=path, error=error)
            ) from error
