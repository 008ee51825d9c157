"""A time limit that is counted in work, so that a slow or busy device gives the same marks as a fast one."""

import time
from collections.abc import Callable

SAMPLE_STEPS = 28_000
SAMPLES_IN_ALLOWANCE = 250
"""A laptop's CPython runs so many samples in about a second."""
LONGEST_GAP = 2.0
"""Seconds. After a longer one between two looks, the device was asleep."""


def sample() -> None:
    """A fixed piece of ordinary Python."""
    seen: dict[int, int] = {}
    for step in range(SAMPLE_STEPS):
        seen[step & 63] = abs(seen.get(step & 31, 0) - step)


class Allowance:
    """Each look times a sample, so the limit follows a load that comes and goes."""

    def __init__(
        self,
        multiple: float,
        clock: Callable[[], float] = time.perf_counter,
        sample: Callable[[], None] = sample,
    ) -> None:
        self._samples, self._clock, self._sample = multiple * SAMPLES_IN_ALLOWANCE, clock, sample
        self._used = self._sampled = 0.0
        self._looks = 0
        self._since = clock()

    def is_spent(self) -> bool:
        """Ask about ten times a second."""
        began = self._clock()
        self._used += min(began - self._since, LONGEST_GAP)
        self._sample()
        self._since = self._clock()
        self._sampled += min(self._since - began, LONGEST_GAP)
        self._looks += 1
        return self._used > self._samples * self._sampled / self._looks
