"""`pygame.time.set_timer`, which pygame leaves out of WebAssembly. Events are posted at each pump."""

import time
from dataclasses import dataclass

import pygame

MOST_OVERDUE = 1000


@dataclass
class Timer:
    event: pygame.event.Event
    period: float
    due: float
    left: float


_timers: dict[int, Timer] = {}


def set_timer(event: int | pygame.event.Event, millis: int, loops: int = 0) -> None:
    if isinstance(event, int):
        if not 0 <= event < pygame.NUMEVENTS:
            raise ValueError("event type out of range")
        event = pygame.event.Event(event)
    elif not isinstance(event, pygame.event.Event):
        raise TypeError("first argument must be an event type or event object")
    if not isinstance(millis, int):
        raise TypeError(f"{type(millis).__name__!r} object cannot be interpreted as an integer")
    if not _timers:
        pygame.register_quit(_timers.clear)
    _timers.pop(event.type, None)
    if millis > 0:
        period = millis / 1000
        _timers[event.type] = Timer(
            event, period, time.monotonic() + period, loops if loops > 0 else float("inf")
        )


def post_due() -> None:
    now = time.monotonic()
    for timer in _timers.values():
        timer.due = max(timer.due, now - MOST_OVERDUE * timer.period)
    while due := [timer for timer in _timers.values() if timer.left and timer.due <= now]:
        timer = min(due, key=lambda timer: timer.due)
        timer.due += timer.period
        timer.left -= 1
        pygame.event.post(timer.event)
