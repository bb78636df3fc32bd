"""Join codes. `482913` admits to a table; `S3-482913` hands over its third seat, once."""

import re

from ttr_qt.fair.hashing import Entropy


def new_code(entropy: Entropy, seat: int | None = None) -> str:
    digits = f"{int.from_bytes(entropy(16)) % 10**6:06}"
    return digits if seat is None else f"S{seat + 1}-{digits}"


def normal(code: str) -> str:
    """A code is the same whatever its case, spaces and dashes."""
    return re.sub(r"[\s-]", "", code).upper()


def seat_named(code: str) -> int | None:
    """The seat that a one-time code is for. This much of it is no secret."""
    match = re.fullmatch(r"S([1-5])\d{6}", normal(code))
    return int(match[1]) - 1 if match else None
