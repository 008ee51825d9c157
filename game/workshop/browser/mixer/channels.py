"""`Sound` and `Channel`."""

import math
import os
from typing import Any

import pygame

from game.workshop.browser import waiting
from game.workshop.browser.mixer import clips
from game.workshop.browser.mixer.device import device
from game.workshop.browser.mixer.voices import Voice, as_volume

USUAL_COUNT, MOST_CHANNELS = 8, 256


class Sound:
    def __init__(self, file: Any = None, *, buffer: Any = None, array: Any = None) -> None:
        mixer_format = device.require()
        given = [each for each in (file, buffer, array) if each is not None]
        if len(given) != 1:
            raise TypeError("Sound takes either 1 positional or 1 keyword argument")
        self._volume = 1.0
        self._samples: bytes | None = None
        if isinstance(file, Sound):
            self._clip: clips.Clip = file._clip
            self._samples = file._samples
        elif isinstance(file, str | os.PathLike) or hasattr(file, "read"):
            self._clip = clips.load(file)
        else:
            self._samples = memoryview(given[0]).tobytes()
            self._clip = clips.from_samples(self._samples, *mixer_format)

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> "Channel | None":
        channel = desk.free_channel()
        if channel:
            channel.set_volume(1)
            channel.play(self, loops, maxtime, fade_ms)
        return channel

    def stop(self) -> None:
        for channel in self._channels():
            channel.stop()

    def fadeout(self, milliseconds: int, /) -> None:
        for channel in self._channels():
            channel.fadeout(milliseconds)

    def set_volume(self, volume: float, /) -> None:
        if volume >= 0:
            self._volume = as_volume(volume)
            for channel in self._channels():
                channel._apply_volume()

    def get_volume(self) -> float:
        return self._volume

    def get_num_channels(self) -> int:
        return len(self._channels())

    def get_length(self) -> float:
        return self._clip.seconds

    def get_raw(self) -> bytes:
        if self._samples is None:
            raise NotImplementedError("In the browser only a Sound made from a buffer gives its samples")
        return self._samples

    def copy(self) -> "Sound":
        twin = Sound(self)
        twin._volume = self._volume
        return twin

    def _channels(self) -> list["Channel"]:
        return [channel for channel in desk.channels if channel.get_sound() is self]


class Channel:
    """`Channel(n)` is always the same object."""

    id: int
    _voice: Voice
    _sound: Sound | None = None
    _queued: Sound | None = None
    _volume = 1.0
    _sides = (1.0, 1.0)

    def __new__(cls, id: int) -> "Channel":
        device.require()
        if not 0 <= id < len(desk.channels):
            raise IndexError("invalid channel index")
        return desk.channels[id]

    @classmethod
    def _make(cls, number: int) -> "Channel":
        channel = object.__new__(cls)
        channel.id, channel._voice = number, Voice(number, channel._play_next)
        return channel

    def play(self, sound: Sound, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        if not isinstance(sound, Sound):
            raise TypeError(f"argument 1 must be pygame.mixer.Sound, not {type(sound).__name__}")
        self.stop()
        self._sound = sound
        self._apply_volume()
        most = maxtime / 1000 if maxtime > 0 else math.inf
        self._voice.play(sound._clip, loops, most=most, fade=fade_ms / 1000)

    def queue(self, sound: Sound, /) -> None:
        if self._voice.is_busy:
            self._queued = sound
        else:
            self.play(sound)

    def stop(self) -> None:
        self._queued = None
        self._voice.stop()

    def pause(self) -> None:
        self._voice.pause()

    def unpause(self) -> None:
        self._voice.unpause()

    def fadeout(self, milliseconds: int, /) -> None:
        self._voice.fade_out(milliseconds / 1000)

    def set_volume(self, left: float, right: float | None = None, /) -> None:
        self._volume = as_volume(left) if right is None else 1.0
        self._sides = (1.0, 1.0) if right is None else (as_volume(left), as_volume(right))
        self._apply_volume()

    def get_volume(self) -> float:
        return self._volume

    def get_busy(self) -> bool:
        waiting.breathe()
        return self._voice.is_busy

    def get_sound(self) -> Sound | None:
        return self._sound if self._voice.is_busy else None

    def get_queue(self) -> Sound | None:
        self._voice.settle()
        return self._queued

    def set_endevent(self, event_type: int = pygame.NOEVENT, /) -> None:
        self._voice.end_event = event_type

    def get_endevent(self) -> int:
        return self._voice.end_event

    def _apply_volume(self) -> None:
        volume = self._volume * (self._sound._volume if self._sound else 1)
        self._voice.set_loudness(volume * self._sides[0], volume * self._sides[1])

    def _play_next(self) -> None:
        if self._queued:
            self.play(self._queued)


class Desk:
    """All the channels."""

    def __init__(self) -> None:
        self.channels: list[Channel] = []
        self.reserved = 0

    def resize(self, count: int) -> None:
        for channel in self.channels[count:]:
            channel.stop()
        added = range(len(self.channels), min(count, MOST_CHANNELS))
        self.channels[count:] = map(Channel._make, added)

    def free_channel(self) -> Channel | None:
        device.require()
        return next((each for each in self.channels[self.reserved :] if not each._voice.is_busy), None)

    def oldest_channel(self) -> Channel | None:
        return min(self.channels[self.reserved :], key=lambda each: each._voice.began_at, default=None)


desk = Desk()
