"""A clock that leaves out the time for which this computer slept."""

import time

from ttr_qt.net.channel import SILENCE

_LONGEST_STEP = 1.0


class AwakeClock:
    """A session reads it several times a second, so a long silence between two readings is sleep."""

    def __init__(self) -> None:
        self._now = 0.0
        self._read_at = time.monotonic(), time.time()
        self._slept = False

    def __call__(self) -> float:
        (steady, wall), self._read_at = self._read_at, (time.monotonic(), time.time())
        step = self._read_at[0] - steady
        # On some systems the steady clock sleeps too.
        self._slept |= max(step, self._read_at[1] - wall) > SILENCE
        self._now += min(step, _LONGEST_STEP)
        return self._now

    def has_slept(self) -> bool:
        """Since this was last asked, and long enough for guests to have hung up."""
        self()
        slept, self._slept = self._slept, False
        return slept
