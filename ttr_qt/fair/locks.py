"""Hides a sealed move in the history, for whoever has the game's secret."""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from ttr_qt.fair.hashing import SECRET_SIZE, mac

NONCE_SIZE = 12
LONGEST_TEXT = 200
LOCK_SIZE = NONCE_SIZE + SECRET_SIZE + LONGEST_TEXT + 16


def lock(secret: bytes, salt: bytes, text: str, nonce: bytes) -> bytes:
    """All locks are of one length, or a longer one would tell of higher tickets."""
    padded = salt + text.encode().ljust(LONGEST_TEXT, b"\0")
    return nonce + ChaCha20Poly1305(mac(secret, "lock")).encrypt(nonce, padded, None)


def unlock(secret: bytes, locked: bytes) -> tuple[bytes, str] | None:
    """The salt and the text, or None if this secret did not make that lock."""
    try:
        padded = ChaCha20Poly1305(mac(secret, "lock")).decrypt(locked[:NONCE_SIZE], locked[NONCE_SIZE:], None)
        return padded[:SECRET_SIZE], padded[SECRET_SIZE:].rstrip(b"\0").decode()
    except (InvalidTag, UnicodeError):
        return None
