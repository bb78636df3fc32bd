"""Time at a table: how often something may happen, and the seconds that count against a player."""

from collections.abc import Callable

Clock = Callable[[], float]


class Stopwatch:
    """A clock that can be stopped."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._stopped_at: float | None = None
        self.stood = 0.0
        """The seconds for which it was stopped, before the last start."""

    def __call__(self) -> float:
        return (self._clock() if self._stopped_at is None else self._stopped_at) - self.stood

    def run(self, on: bool) -> None:
        if on and self._stopped_at is not None:
            self.stood, self._stopped_at = self.stood + self._clock() - self._stopped_at, None
        elif not on and self._stopped_at is None:
            self._stopped_at = self._clock()


class Countdown:
    """The turn timer."""

    def __init__(self, clock: Stopwatch) -> None:
        self._clock = clock
        self._deadline: float | None = None
        self._reading: tuple[object, float] = (None, 0.0)

    def set(self, seconds: float | None) -> None:
        """None switches it off."""
        self._deadline = None if seconds is None else self._clock() + seconds

    @property
    def is_set(self) -> bool:
        return self._deadline is not None

    @property
    def has_run_out(self) -> bool:
        return self._deadline is not None and self._clock() >= self._deadline

    def seconds_left(self, *, halted: bool) -> float | None:
        """Everyone counts these down, so they are read again only when that would go wrong."""
        if self._deadline is None or halted:
            self._reading = None, 0.0
            return None
        if (setting := (self._deadline, int(self._clock.stood))) != self._reading[0]:
            self._reading = setting, max(0.0, self._deadline - self._clock())
        return self._reading[1]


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
