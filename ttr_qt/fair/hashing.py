"""Hashes with a purpose label and an unambiguous encoding."""

import hashlib
import hmac
from collections.abc import Callable

Entropy = Callable[[int], bytes]
"""Gives that many secret bytes: `os.urandom` in real games."""

SECRET_SIZE = 32

Part = bytes | str | int


def encode(label: str, *parts: Part) -> bytes:
    """Each piece behind its 4-byte length, so that no two lists of pieces read alike."""
    encoded = b""
    for part in (f"ttr-qt/{label}", *parts):
        if isinstance(part, int):
            part = part.to_bytes(8)
        elif isinstance(part, str):
            part = part.encode()
        encoded += len(part).to_bytes(4) + part
    return encoded


def digest(label: str, *parts: Part) -> bytes:
    return hashlib.sha256(encode(label, *parts)).digest()


def mac(key: bytes, label: str, *parts: Part) -> bytes:
    return hmac.digest(key, encode(label, *parts), "sha256")
