"""Breaks into running Python at intervals. web/sandbox/alarm.js is the other side."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import worker


@contextmanager
def ringing(seconds: float, on_ring: Callable[[], None]) -> Iterator[None]:
    """What `on_ring` raises is raised in the code that it broke into."""

    def ring(*_: object) -> None:
        try:
            on_ring()
        finally:
            worker.setAlarm(seconds)

    signal.signal(signal.SIGINT, ring)
    worker.setAlarm(seconds)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        worker.clearAlarm()
