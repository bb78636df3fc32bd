"""Ed25519 signatures, each with a purpose label."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from ttr_qt.fair.hashing import Part, encode, mac


class Key:
    def __init__(self, private: bytes) -> None:
        self.private = private
        self._key = Ed25519PrivateKey.from_private_bytes(private)
        self.public = self._key.public_key().public_bytes_raw()

    def sign(self, label: str, *parts: Part) -> bytes:
        return self._key.sign(encode(label, *parts))


def secret_key(secret: bytes) -> Key:
    """Whoever signs with it has the game's secret."""
    return Key(mac(secret, "secret-key"))


def signed_by(public: bytes, signature: bytes, label: str, *parts: Part) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(public).verify(signature, encode(label, *parts))
    except (InvalidSignature, ValueError):
        return False
    return True
