"""The wrapping of our binary files: what it is, its format version, its length, and a checksum."""

import hashlib
import struct
from typing import Generic, TypeVar

from ttr_qt.errors import BadInput
from ttr_qt.record.packing import Malformed, pack, unpack

T = TypeVar("T")

FILE_LIMIT = 16 << 20

_HEADER = struct.Struct(">8sHI")
_CHECKSUM_SIZE = 32


class Envelope(Generic[T]):
    def __init__(self, shape: type[T], kind: str, magic: bytes, version: int) -> None:
        self._shape, self._kind, self._magic, self.version = shape, kind, magic, version

    def wrap(self, value: T) -> bytes:
        body = pack(value)
        content = _HEADER.pack(self._magic, self.version, len(body)) + body
        return content + hashlib.sha256(content).digest()

    def unwrap(self, content: bytes, name: str) -> T:
        if not content:
            raise BadInput(f"{name} is empty")
        if not self._magic.startswith(content[: len(self._magic)]):
            raise BadInput(f"{name} is not a ttr-qt {self._kind}")
        if len(content) < _HEADER.size:
            raise BadInput(f"{name} is truncated: its end is missing")
        _, version, size = _HEADER.unpack_from(content)
        if version > self.version:
            raise BadInput(
                f"{name} was saved by a newer version of ttr-qt (format {version}; this one reads up to "
                f"{self.version}). Update ttr-qt to open it"
            )
        end = _HEADER.size + size
        if len(content) < end + _CHECKSUM_SIZE:
            raise BadInput(f"{name} is truncated: its end is missing")
        if version == 0 or hashlib.sha256(content[:end]).digest() != content[end:]:
            raise BadInput(f"{name} is damaged or has been altered: its checksum is wrong")
        try:
            return unpack(content[_HEADER.size : end], self._shape)
        except Malformed as error:
            raise BadInput(f"{name} is damaged or has been altered: {error}") from error
