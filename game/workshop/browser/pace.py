"""Keeping to a frame rate."""

import time


class Pace:
    """Moments a period apart. A frame that is a little late is made up for, so the mean rate is true."""

    def __init__(self) -> None:
        self._last = time.monotonic()

    def next_moment(self, rate: float) -> float:
        period, now = 1 / rate, time.monotonic()
        is_far_behind = now > self._last + 1.5 * period
        self._last = now if is_far_behind else self._last + period
        return self._last
