"""`pygame.time` and `time.sleep`, whose own ways of waiting would leave the worker deaf."""

import asyncio
import time
from typing import Any
from weakref import WeakKeyDictionary

import pygame
import worker

from game.workshop.browser import waiting
from game.workshop.browser.pace import Pace
from game.workshop.browser.patching import followed_by, replace

SCREEN_RATE = 60
_PygameClock = pygame.time.Clock
_asyncio_sleep = asyncio.sleep


class AsyncFrames:
    """As in pygbag, `await asyncio.sleep(0)` ends a frame. A clock, or else the screen, sets its length."""

    def __init__(self) -> None:
        self._paces: WeakKeyDictionary[Any, Pace] = WeakKeyDictionary()
        self._ends_at: float | None = None
        self._has_awaited = False

    def end_at(self, moment: float) -> None:
        # Without JSPI a wait is a busy one, so it is left to the await that is sure to follow.
        if waiting.is_possible() or not self._has_awaited:
            waiting.until(moment)
        self._ends_at, self._has_awaited = moment, False

    async def sleep(self, delay: float, result: object = None) -> object:
        if delay > 0 or not pygame.display.get_surface():
            return await _asyncio_sleep(delay, result)
        pace = self._paces.setdefault(asyncio.current_task(), Pace())
        moment = self._ends_at or pace.next_moment(SCREEN_RATE)
        self._ends_at, self._has_awaited = None, True
        await worker.rest(moment - time.monotonic())
        return result


frames = AsyncFrames()


class Clock:
    """pygame's clock does the measuring; only the waiting is ours."""

    def __init__(self) -> None:
        self._clock = _PygameClock()
        self._pace = Pace()
        self._ticked_at = time.monotonic()
        self._raw_time = 0

    def tick(self, framerate: float = 0) -> int:
        if not isinstance(framerate, int | float):
            raise TypeError(f"must be real number, not {type(framerate).__name__}")
        self._raw_time = _milliseconds_since(self._ticked_at)
        if framerate > 0:
            frames.end_at(self._pace.next_moment(framerate))
        else:
            waiting.breathe()
        self._ticked_at = time.monotonic()
        return self._clock.tick()

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._clock.get_time()

    def get_rawtime(self) -> int:
        return self._raw_time

    def get_fps(self) -> float:
        return self._clock.get_fps()

    def __repr__(self) -> str:
        return repr(self._clock)


def wait(milliseconds: int, /) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("wait requires one integer argument")
    began = time.monotonic()
    waiting.until(began + milliseconds / 1000)
    return _milliseconds_since(began)


def sleep(seconds: float, /) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    waiting.until(time.monotonic() + seconds)


def _milliseconds_since(moment: float) -> int:
    return round((time.monotonic() - moment) * 1000)


def install() -> None:
    get_ticks = followed_by(pygame.time.get_ticks, waiting.breathe)
    replace(pygame.time, Clock=Clock, wait=wait, delay=wait, get_ticks=get_ticks)
    replace(pygame, Clock=Clock)
    replace(time, sleep=sleep)
    replace(asyncio, sleep=frames.sleep)
