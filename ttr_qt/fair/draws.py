"""From the host's secret and the guests' shares to uniform numbers."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count
from struct import Struct

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.hmac import HMAC

from ttr_qt.fair.hashing import SECRET_SIZE, digest, encode, mac

_RANGE = 1 << 64
_word, _first_word = Struct(">Q").pack, Struct(">Q").unpack_from
_BEFORE_SEED = encode("draw") + SECRET_SIZE.to_bytes(4)
_BEFORE_COUNTER = (8).to_bytes(4)
_BATCH = 32
"""Hashing is several times quicker in a tight loop than between moves."""


def secret_commitment(secret: bytes) -> bytes:
    return digest("secret", secret)


def share_commitment(share: bytes) -> bytes:
    return digest("share", share)


def nth_share(share_key: bytes, counter: int) -> bytes:
    return mac(share_key, "nth-share", counter)


def round_seed(secret: bytes, game_id: bytes, number: int, shares: Iterable[bytes]) -> bytes:
    """Takes nothing that anyone could still vary once the shares, in seat order, are known."""
    return mac(secret, "round", game_id, number, *shares)


def queue_seed(last_seed: bytes, nonce: bytes) -> bytes:
    """For the new order of the returned tickets, when a turn is taken back."""
    return mac(last_seed, "queue", nonce)


def unshared_round_seeds(secret: bytes, game_id: bytes) -> Iterator[bytes]:
    """`round_seed` for each round of a game without guests, keyed only once: simulations have many."""
    keyed = HMAC(secret, SHA256())
    keyed.update(encode("round", game_id) + _BEFORE_COUNTER)
    for first in count(step=_BATCH):
        seeds = []
        for number in range(first, first + _BATCH):
            this_round = keyed.copy()
            this_round.update(_word(number))
            seeds.append(this_round.finalize())
        yield from seeds


class Draws:
    """The numbers that one round's seed gives."""

    def __init__(self, seed: bytes) -> None:
        # `digest("draw", seed, counter)`, with all before the counter encoded once: simulations draw a lot.
        self._prefix = _BEFORE_SEED + seed + _BEFORE_COUNTER
        self._counter = 0

    def below(self, bound: int) -> int:
        while True:
            number: int = _first_word(sha256(self._prefix + _word(self._counter)).digest())[0]
            self._counter += 1
            # Numbers past the last whole multiple of the bound would favour the low results.
            if number < _RANGE - _RANGE % bound:
                return number % bound
