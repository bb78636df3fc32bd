"""How often something may happen."""

from collections.abc import Callable

Clock = Callable[[], float]


class Allowance:
    """A token bucket: `burst` at once, and `per_second` thereafter."""

    def __init__(self, burst: float, per_second: float, clock: Clock) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._left, self._counted = burst, clock()

    def spend(self) -> bool:
        now = self._clock()
        self.grant((now - self._counted) * self._per_second)
        self._counted = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def grant(self, more: float) -> None:
        self._left = min(self._burst, self._left + more)
