"""One recording being played. Its time is kept here, so a program runs alike with the sound on or off."""

import asyncio
import math
import time
from collections.abc import Callable

import pygame

from game.workshop.browser import outbox
from game.workshop.browser.mixer.clips import Clip


class Voice:
    def __init__(self, number: int, on_finished: Callable[[], None]) -> None:
        self.end_event = pygame.NOEVENT
        self.clip: Clip | None = None
        self.began_at = 0.0
        self._number = number
        self._on_finished = on_finished
        self._loudness = (1.0, 1.0)
        self._start = 0.0
        self._lasts = 0.0
        self._paused_at: float | None = None
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def is_busy(self) -> bool:
        self.settle()
        return self.clip is not None

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    @property
    def played(self) -> float:
        return (self._paused_at or time.monotonic()) - self.began_at

    def play(
        self, clip: Clip, loops: int, *, start: float = 0, most: float = math.inf, fade: float = 0
    ) -> None:
        self.clip, self.began_at, self._paused_at = clip, time.monotonic(), None
        self._start = max(start, 0)
        self._lasts = min(math.inf if loops < 0 else clip.seconds * (loops + 1) - self._start, most)
        self._sound(fade)

    def seek(self, position: float) -> None:
        assert self.clip
        now = (self._start + self.played) % self.clip.seconds if self.clip.seconds else 0
        self._start += max(position, 0) - now
        self._lasts -= max(position, 0) - now
        if not self.is_paused:
            self._sound(0)

    def set_loudness(self, left: float, right: float) -> None:
        if self._loudness != (left, right):
            self._loudness = (left, right)
            if self.clip:
                outbox.send("loudness", voice=self._number, loudness=[left, right])

    def pause(self) -> None:
        if self.is_busy and not self.is_paused:
            self._paused_at = time.monotonic()
            outbox.send("hush", voice=self._number, fade=0)

    def unpause(self) -> None:
        if self.is_paused:
            self.began_at, self._paused_at = time.monotonic() - self.played, None
            self._sound(0)

    def fade_out(self, seconds: float) -> None:
        if self.is_paused or seconds <= 0:
            self.stop()
        elif self.is_busy and self.played + seconds < self._lasts:
            self._lasts = self.played + seconds
            outbox.send("hush", voice=self._number, fade=seconds)
            self._set_alarm()

    def stop(self) -> None:
        if self.clip:
            self.drop()
            self._announce_end()

    def drop(self) -> None:
        """Stop, with no event."""
        if self.clip:
            outbox.send("hush", voice=self._number, fade=0)
        self.clip = self._paused_at = None

    def settle(self) -> None:
        if self.clip and not self.is_paused and self.played >= self._lasts:
            self.clip = None
            self._announce_end()
            self._on_finished()

    def _announce_end(self) -> None:
        if self.end_event and pygame.display.get_init():
            pygame.event.post(pygame.event.Event(self.end_event, code=self._number))

    def _sound(self, fade: float) -> None:
        assert self.clip
        outbox.send(
            "play",
            voice=self._number,
            clip=self.clip.number,
            start=max(self._start + self.played, 0),
            lasts=None if self._lasts == math.inf else max(self._lasts - self.played, 0),
            fade=max(fade, 0),
            loudness=list(self._loudness),
        )
        self._set_alarm()

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self.clip and not self.is_paused and self._lasts < math.inf:
            self._alarm = asyncio.get_running_loop().call_later(max(self._lasts - self.played, 0), self._ring)

    def _ring(self) -> None:
        self.settle()
        self._set_alarm()


def as_volume(value: float) -> float:
    """SDL keeps a volume in 128 steps."""
    return int(min(max(value, 0), 1) * 128) / 128
