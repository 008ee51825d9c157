"""A `pygame.mixer` that plays through the page. `pygame.init` and `pygame.quit` call it by name."""

import sys
from pathlib import Path

import pygame

from game.workshop.browser.mixer import clips, music
from game.workshop.browser.mixer.channels import USUAL_COUNT, Channel, Sound, desk
from game.workshop.browser.mixer.device import device
from game.workshop.browser.patching import replace

__all__ = [
    *("Channel", "Sound", "fadeout", "find_channel", "get_busy", "get_init", "get_num_channels", "init"),
    *("music", "pause", "pre_init", "quit", "set_num_channels", "set_reserved", "stop", "unpause"),
]
SoundType, ChannelType = Sound, Channel


def pre_init(
    frequency: int = 0, size: int = 0, channels: int = 0, *others: object, **options: object
) -> None:
    device.wanted = device.completed(frequency, size, channels)


def init(frequency: int = 0, size: int = 0, channels: int = 0, *others: object, **options: object) -> None:
    if not device.format:
        device.format = device.completed(frequency, size, channels)
        desk.resize(USUAL_COUNT)


def quit() -> None:
    music.unload()
    desk.resize(0)
    device.format, desk.reserved = None, 0


def get_init() -> tuple[int, int, int] | None:
    return device.format


def stop() -> None:
    for channel in desk.channels:
        channel.stop()


def pause() -> None:
    for channel in desk.channels:
        channel.pause()


def unpause() -> None:
    for channel in desk.channels:
        channel.unpause()


def fadeout(milliseconds: int, /) -> None:
    for channel in desk.channels:
        channel.fadeout(milliseconds)


def get_busy() -> bool:
    return any(channel.get_busy() for channel in desk.channels)


def set_num_channels(count: int, /) -> None:
    device.require()
    desk.resize(count)


def get_num_channels() -> int:
    return len(desk.channels)


def set_reserved(count: int, /) -> int:
    desk.reserved = min(count, len(desk.channels))
    return desk.reserved


def find_channel(force: bool = False) -> Channel | None:
    return desk.free_channel() or (desk.oldest_channel() if force else None)


async def install(folder: Path) -> None:
    mixer = sys.modules[__name__]
    sys.modules.update({"pygame.mixer": mixer, "pygame.mixer.music": music, "pygame.mixer_music": music})
    replace(pygame, mixer=mixer, mixer_music=music, Sound=Sound, Channel=Channel)
    await clips.prepare(folder)
