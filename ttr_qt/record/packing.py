"""msgpack in and out, for bytes that anyone may have written."""

from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeVar, overload

import msgpack
import msgspec
from msgspec import Meta, Struct

from ttr_qt.phrases import Phrase

T = TypeVar("T")

Hash = Annotated[bytes, Meta(min_length=32, max_length=32)]
"""A hash, a secret, a share or a key."""
Signature = Annotated[bytes, Meta(min_length=64, max_length=64)]
Count = Annotated[int, Meta(ge=0, lt=1 << 31)]


class Strict(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Malformed(ValueError):
    """The bytes are not what they should be."""


def pack(value: object) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_in_english)


def _in_english(value: object) -> str:
    if not isinstance(value, Phrase):
        raise TypeError(f"a {type(value).__name__} cannot be packed")
    return str(value)


@overload
def unpack(data: bytes, shape: type[T]) -> T: ...
@overload
def unpack(data: bytes, shape: UnionType) -> Any: ...
def unpack(data: bytes, shape: Any) -> Any:
    """Decoding straight into a type means that nothing can nest deeper than the type does."""
    try:
        # A dry run allocates nothing, and proves that every length claimed is backed by real bytes.
        walker = msgpack.Unpacker(max_buffer_size=len(data) or 1)
        walker.feed(data)
        walker.skip()
        return _decoder(shape).decode(data)
    except (ValueError, RecursionError, msgpack.UnpackException, msgspec.MsgspecError) as error:
        raise Malformed(ascii(str(error)[:200] or type(error).__name__)[1:-1]) from error


@cache
def _decoder(shape: Any) -> "msgspec.msgpack.Decoder[Any]":
    return msgspec.msgpack.Decoder(shape)
