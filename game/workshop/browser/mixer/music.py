"""Stands in for `pygame.mixer.music`."""

from typing import Any

import pygame

from game.workshop.browser import waiting
from game.workshop.browser.mixer import clips
from game.workshop.browser.mixer.device import device
from game.workshop.browser.mixer.voices import Voice, as_volume

VOICE = -1

_loaded: clips.Clip | None = None
_queued: tuple[clips.Clip, int] | None = None
_volume = 1.0


def _play_next() -> None:
    global _loaded, _queued
    if _queued:
        (_loaded, loops), _queued = _queued, None
        play(loops)


_voice = Voice(VOICE, _play_next)


def load(filename: Any, namehint: str = "") -> None:
    global _loaded
    device.require()
    clip = clips.load(filename)
    unload()
    _loaded = clip


def unload() -> None:
    global _loaded, _queued
    _voice.drop()
    _loaded = _queued = None


def queue(filename: Any, namehint: str = "", loops: int = 0) -> None:
    global _queued
    device.require()
    _queued = clips.load(filename), loops


def play(loops: int = 0, start: float = 0.0, fade_ms: int = 0) -> None:
    device.require()
    if not _loaded:
        raise pygame.error("music not loaded")
    _voice.play(_loaded, loops, start=start, fade=fade_ms / 1000)


def rewind() -> None:
    if _voice.is_busy:
        _voice.seek(0)


def set_pos(position: float, /) -> None:
    if not _voice.is_busy:
        raise pygame.error("Music isn't playing")
    _voice.seek(position)


def get_pos() -> int:
    return int(_voice.played * 1000) if _voice.is_busy else -1


def stop() -> None:
    fadeout(0)


def fadeout(milliseconds: int, /) -> None:
    global _queued
    device.require()
    _queued = None
    _voice.fade_out(milliseconds / 1000)


def pause() -> None:
    _voice.pause()


def unpause() -> None:
    _voice.unpause()


def get_busy() -> bool:
    device.require()
    waiting.breathe()
    return _voice.is_busy and not _voice.is_paused


def set_volume(volume: float, /) -> None:
    global _volume
    if volume >= 0:
        _volume = as_volume(volume)
        _voice.set_loudness(_volume, _volume)


def get_volume() -> float:
    return _volume


def set_endevent(event_type: int = pygame.NOEVENT, /) -> None:
    _voice.end_event = event_type


def get_endevent() -> int:
    return _voice.end_event
