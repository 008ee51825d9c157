"""What a program prints, on its way to the page's console.

Nothing else runs in the worker while Python does, so no timer can send what has been held back. Each write
therefore goes at once, and only a flood is gathered into batches.
"""

import asyncio
import contextlib
import io
import sys
import time
from collections import deque
from collections.abc import Callable
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING

from game.workshop import wire

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

MOST_CHARACTERS = 50_000
MOST_PIECES = 1_000
WRITES_A_SECOND = 300
CHARACTERS_A_WRITE = 200  # A longer write counts as several.
BATCH_SECONDS = 0.05


class Outbox:
    """The newest of what has been written and not yet sent."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._writes: deque[tuple[str, str]] = deque()
        self._size = 0
        self._has_dropped = False
        self._allowance = float(WRITES_A_SECOND)
        self._counted_at = clock()
        self._due: float | None = None

    def add(self, stream: str, text: str) -> None:
        # The watch also sees this code run, and must not send a batch that is half trimmed.
        due, self._due = self._due, None
        self._keep(stream, text)
        self._due = due
        if self._due is not None:
            self._flush_if_due()
        elif self._spend(1 + len(text) // CHARACTERS_A_WRITE):
            self.flush()
        else:
            self._due = self._clock() + BATCH_SECONDS
            _watch_running_code(self._flush_if_due)
            with contextlib.suppress(RuntimeError):
                asyncio.get_running_loop().call_later(BATCH_SECONDS, self.flush)

    def flush(self) -> None:
        if self._due is not None:
            self._due = None
            _watch_running_code(None)
        if not self._writes:
            return
        pieces = [
            {"stream": stream, "text": "".join(text for _, text in run)}
            for stream, run in groupby(self._writes, key=itemgetter(0))
        ]
        has_dropped = self._has_dropped or len(pieces) > MOST_PIECES
        wire.send("output", pieces=pieces[-MOST_PIECES:], hasDropped=has_dropped)
        self._writes, self._size, self._has_dropped = deque(), 0, False

    def _flush_if_due(self, *_: object) -> None:
        if self._due is not None and self._clock() >= self._due:
            self.flush()

    def _keep(self, stream: str, text: str) -> None:
        self._writes.append((stream, text))
        self._size += len(text)
        while self._size > MOST_CHARACTERS:
            stream, oldest = self._writes.popleft()
            rest = oldest[self._size - MOST_CHARACTERS :]
            if rest:
                self._writes.appendleft((stream, rest))
            self._size -= len(oldest) - len(rest)
            self._has_dropped = True

    def _spend(self, writes: int) -> bool:
        now = self._clock()
        self._allowance = min(self._allowance + (now - self._counted_at) * WRITES_A_SECOND, WRITES_A_SECOND)
        self._counted_at = now
        if self._allowance < 1:
            return False
        self._allowance -= min(writes, WRITES_A_SECOND)
        return True


def _watch_running_code(look: Callable[..., None] | None) -> None:
    """Call `look` at each turn of a loop and each call, so that no endless loop keeps a batch back."""
    if sys.version_info >= (3, 12):
        tool, events = 4, sys.monitoring.events
        if sys.monitoring.get_tool(tool) is None:
            sys.monitoring.use_tool_id(tool, "console")
        sys.monitoring.register_callback(tool, events.JUMP, look)
        sys.monitoring.register_callback(tool, events.PY_START, look)
        sys.monitoring.set_events(tool, events.JUMP | events.PY_START if look else events.NO_EVENTS)


class _Bytes(io.RawIOBase):
    def __init__(self, stream: str) -> None:
        self.name = f"<{stream}>"
        self._stream = stream

    def writable(self) -> bool:
        return True

    def write(self, data: "ReadableBuffer") -> int:
        written = bytes(data)
        if written:
            # Enough for more characters than are kept, at four bytes each.
            _outbox.add(self._stream, written[-4 * (MOST_CHARACTERS + 1) :].decode(errors="replace"))
        return len(written)


_outbox = Outbox()
_streams: list[io.TextIOWrapper] = []
"""Kept, because a stream that a program replaces would close its buffer as it went."""


def capture() -> None:
    global _outbox
    _outbox = Outbox()
    _streams[:] = (
        io.TextIOWrapper(_Bytes(stream), "utf-8", "backslashreplace", newline="\n", write_through=True)
        for stream in ("stdout", "stderr")
    )
    sys.stdout, sys.stderr = _streams


def flush() -> None:
    """Call this before any message that must come after what was printed."""
    with contextlib.suppress(Exception):
        sys.stdout.flush()  # It may be a wrapper of the program's own.
    _outbox.flush()
