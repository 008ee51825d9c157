"""The host in the page. This is the only module that touches JavaScript."""

import asyncio
import json
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import page
import pygame
from pyodide.ffi import create_proxy

from game.engine.play.host import Host
from game.engine.play.messages import ToPage, ToPython

INPUT_EVENTS = (*range(pygame.QUIT, pygame.CLIPBOARDUPDATE), *range(pygame.ACTIVEEVENT, pygame.USEREVENT))
"""SDL's and pygame's own. Blocking all 65,000 possible types instead would hold up the start."""

# Looked up once: each look into JavaScript costs as much as the call.
_post, _request_frame, _show_patch = page.post, page.requestFrame, page.showPatch
_encode = json.JSONEncoder(default=vars).encode


class _Frame(asyncio.Future[float]):
    """A future that wakes its task at once.

    An ordinary one wakes it after the browser has painted, which would show every frame one frame late.
    """

    wake: Callable[[Any], object] | None = None

    def add_done_callback(self, fn: Callable[[Any], object], /, *, context: object = None) -> None:
        self.wake = fn

    def arrive(self, seconds: float) -> None:
        self.set_result(seconds)
        if self.wake:
            self.wake(self)


class BrowserHost(Host):
    """Talks JSON with the page.

    The page calls in at once for every key and touch, rather than queueing them for the next frame,
    so a game can still save itself while its tab is closing.
    """

    paints_in_patches = True

    def __init__(self) -> None:
        super().__init__()
        pygame.display.init()
        pygame.font.init()
        # Input comes from the page, so nothing would ever empty SDL's own queue.
        pygame.event.set_blocked(INPUT_EVENTS)
        # Or the first window would load pygame's own icon, which a page never shows.
        pygame.display.set_icon(pygame.Surface((1, 1)))
        self._wanted = asyncio.Event()
        self._frame: _Frame | None = None
        self._is_frame_due = False
        self._frame_time = self.now()
        self._on_frame = create_proxy(self._begin_frame)
        page.connect(create_proxy(self._receive))

    async def next_game(self) -> str:
        """Wait until a route names a game, and return its id."""
        while not self._wanted.is_set():
            await self._wanted.wait()
        self._wanted.clear()
        return self.opening["game"]

    async def next_frame(self) -> float:
        self._frame = _Frame()
        if not self._is_frame_due:
            self._is_frame_due = True
            _request_frame(self._on_frame)
        return await self._frame

    def now(self) -> float:
        return time.perf_counter()

    def since_frame(self, message: ToPython) -> float:
        """A click is timed by its event, which a busy page may hand over late."""
        return (message["time"] if message["type"] == "pointer" else self.now()) - self._frame_time

    def send(self, message: ToPage) -> None:
        _post(_encode(message))

    def canvas(self) -> pygame.Surface:
        """The page's canvas, resized if the display has changed."""
        surface = pygame.display.get_surface()
        if surface is None or surface.get_size() != self.display.area.size:
            surface = pygame.display.set_mode(self.display.area.size)
        return surface

    def show(self, patches: list[pygame.Rect]) -> None:
        address = self.canvas()._pixels_address
        for patch in patches:
            _show_patch(address, *patch)

    @contextmanager
    def reporting_crashes(self) -> Iterator[None]:
        """Stop the game and tell the page, instead of dying, if the block raises."""
        try:
            yield
        except Exception:
            self.listener = None
            self.send({"type": "crashed", "details": traceback.format_exc()})

    def _begin_frame(self, milliseconds: float) -> None:
        self._is_frame_due, self._frame_time = False, milliseconds / 1000
        self._end_wait(self._frame_time)

    def _end_wait(self, seconds: float) -> None:
        if self._frame and not self._frame.done():
            self._frame.arrive(seconds)

    def _receive(self, text: str, pixels: Any = None) -> None:
        message: ToPython = json.loads(text)
        with self.reporting_crashes():
            picture = None
            if message["type"] == "picture" and message["size"]:
                # This is the canvas's own format, so no second copy is needed to convert it.
                picture = pygame.image.frombuffer(pixels.to_bytes(), message["size"], "RGBX")
            elif message["type"] == "open":
                self._wanted.set()
            elif message["type"] == "close":
                self._wanted.clear()
            self.receive(message, picture)
        if not self.listener:
            # A closed game's loop ends when it wakes, and the next game need not wait a frame for that.
            self._end_wait(self.now())
