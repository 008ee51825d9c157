"""Waiting in the middle of a program that never awaits.

The worker hears nothing while Python runs. JSPI can set Python aside; without it only an `await` can.
"""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Callable
from types import TracebackType
from typing import NoReturn, TypeVar

import worker
from pyodide.ffi import can_run_sync, run_sync

from game.workshop.browser.errors import LoopCannotWait

T = TypeVar("T")

LONGEST_STRETCH = 0.008
NOTICEABLE_SECONDS = 0.04
# Without JSPI, a program that asks for events this often and this long, with no await, would never get one.
HOPELESS_ASKS, HOPELESS_SECONDS = 5, 3.0

error_tellers: list[Callable[[BaseException], None]] = []
_rested_at = time.monotonic()
_asks, _asking_since = 0, 0.0


def is_possible() -> bool:
    return bool(can_run_sync())


def result_of(awaitable: Awaitable[T]) -> T:
    """Only where waiting `is_possible`."""
    global _rested_at
    result: T = run_sync(awaitable)
    _rested_at = time.monotonic()
    return result


def until(moment: float) -> None:
    if is_possible():
        result_of(worker.rest(moment - time.monotonic()))
    elif moment - time.monotonic() > NOTICEABLE_SECONDS:
        worker.flushPicture()
    while time.monotonic() < moment:
        pass


def breathe() -> None:
    """Let messages in and pictures out, in a loop that never waits by itself."""
    if time.monotonic() - _rested_at > LONGEST_STRETCH and is_possible():
        result_of(worker.rest(0))


def listen() -> None:
    """As `breathe`, for a program that is asking for events."""
    global _asks, _asking_since
    if is_possible():
        breathe()
        return
    if not _asks:
        _asking_since = time.monotonic()
        asyncio.get_running_loop().call_soon(_notice_an_await)
    _asks += 1
    if _asks >= HOPELESS_ASKS and time.monotonic() - _asking_since > HOPELESS_SECONDS:
        give_up(LoopCannotWait())


def give_up(error: Exception) -> NoReturn:
    """Told from here, because round `input()` many a program catches everything and asks again."""
    trail, frame = None, inspect.currentframe()
    while frame:
        trail, frame = TracebackType(trail, frame, frame.f_lasti, frame.f_lineno), frame.f_back
    while error_tellers:
        error_tellers.pop()(error.with_traceback(trail))
    raise error.with_traceback(None)


def _notice_an_await() -> None:
    global _asks
    _asks = 0
