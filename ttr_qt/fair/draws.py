"""From the host's secret and the guests' shares to uniform numbers."""

import hmac
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count

from ttr_qt.fair.hashing import SECRET_SIZE, digest, encode, mac

_RANGE = 1 << 64
_BEFORE_SEED = encode("draw") + SECRET_SIZE.to_bytes(4)
_BEFORE_COUNTER = (8).to_bytes(4)


def secret_commitment(secret: bytes) -> bytes:
    return digest("secret", secret)


def share_commitment(share: bytes) -> bytes:
    return digest("share", share)


def nth_share(share_key: bytes, counter: int) -> bytes:
    return mac(share_key, "nth-share", counter)


def round_seed(secret: bytes, game_id: bytes, number: int, shares: Iterable[bytes]) -> bytes:
    """Takes nothing that anyone could still vary once the shares, in seat order, are known."""
    return mac(secret, "round", game_id, number, *shares)


def unshared_round_seeds(secret: bytes, game_id: bytes) -> Iterator[bytes]:
    """`round_seed` for each round of a game without guests, keyed only once: simulations have many."""
    keyed = hmac.new(secret, encode("round", game_id) + _BEFORE_COUNTER, "sha256")
    for number in count():
        this_round = keyed.copy()
        this_round.update(number.to_bytes(8))
        yield this_round.digest()


class Draws:
    """The numbers that one round's seed gives."""

    def __init__(self, seed: bytes) -> None:
        # `digest("draw", seed, counter)`, with all before the counter encoded once: simulations draw a lot.
        self._prefix = _BEFORE_SEED + seed + _BEFORE_COUNTER
        self._counter = 0

    def below(self, bound: int) -> int:
        # Numbers past the last whole multiple of the bound would favour the low results.
        limit = _RANGE - _RANGE % bound
        while True:
            number = int.from_bytes(sha256(self._prefix + self._counter.to_bytes(8)).digest()[:8])
            self._counter += 1
            if number < limit:
                return number % bound
