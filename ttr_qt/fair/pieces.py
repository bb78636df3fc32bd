"""Splits a game's secret so that any two seats can rebuild it, and one alone knows nothing of it."""

from ttr_qt.fair.hashing import mac


def piece(secret: bytes, seat: int, partner: int) -> bytes:
    """What `seat` holds for a meeting with `partner`."""
    pad = mac(secret, "piece", min(seat, partner), max(seat, partner))
    return pad if seat <= partner else rebuild(pad, secret)


def pieces(secret: bytes, seat: int, seats: int) -> tuple[bytes, ...]:
    return tuple(piece(secret, seat, partner) for partner in range(seats))


def rebuild(one: bytes, other: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(one, other, strict=True))
