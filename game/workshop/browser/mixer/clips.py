"""Recordings. The page decodes and keeps them; here each is a number and a length."""

import asyncio
import io
import itertools
import wave
from collections import deque
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary, finalize

import pygame

from game.workshop import wire
from game.workshop.browser import paths, waiting

ENDINGS = {".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".m4a"}
# pygame plays these, and a browser may not. The program then goes on in silence.
ELSEWHERE_PLAYABLE = (b"OggS", b"MThd", b"Extended Module", b"IMPM", b"wvpk", b"FORM")
MOD_SIGNATURE = slice(1080, 1084)
SHORT_SECONDS = 10
LONGEST_NAME = 200

_numbers = itertools.count()
_measuring: dict[int, asyncio.Future[float | None]] = {}
_by_content: WeakValueDictionary[bytes, "Clip"] = WeakValueDictionary()
# Beginners load a sound again for every shot.
_recent: deque["Clip"] = deque(maxlen=32)
_loaded_ahead: list["Clip"] = []


class Clip:
    def __init__(self, content: bytes, name: str = "") -> None:
        self.number = next(_numbers)
        self.seconds = _wav_seconds(content)
        self.is_sound = self.seconds > 0
        wire.send("clip", content, clip=self.number, name=name[-LONGEST_NAME:])
        finalize(self, wire.send, "forget", clip=self.number)

    async def measure(self) -> None:
        """A recording for which the page has no room is a silent one, of no length."""
        _measuring[self.number] = asyncio.get_running_loop().create_future()
        seconds = await _measuring[self.number]
        self.seconds, self.is_sound = seconds or 0, seconds is not None


def load(file: Any) -> Clip:
    content = paths.read(file)
    clip = _by_content.get(content)
    if not clip:
        clip = _by_content[content] = Clip(content, "" if hasattr(file, "read") else Path(str(file)).name)
        if not clip.is_sound and waiting.is_possible():
            waiting.result_of(clip.measure())
        if clip.seconds < SHORT_SECONDS:
            _recent.append(clip)
    if not (clip.is_sound or content.startswith(ELSEWHERE_PLAYABLE) or content[MOD_SIGNATURE] == b"M.K."):
        raise pygame.error("Unrecognized audio format")
    return clip


def from_samples(samples: bytes, frequency: int, size: int, channels: int) -> Clip:
    """`size` is the mixer's: bits in a sample, negative if signed; 32 is floating point."""
    has_other_sign_than_wav = size in (-8, 16)
    width = abs(size) // 8
    data = bytearray(samples[: len(samples) - len(samples) % (width * channels)])
    if has_other_sign_than_wav:
        data[width - 1 :: width] = bytes(byte ^ 0x80 for byte in data[width - 1 :: width])
    if width == 4:
        floats = memoryview(data).cast("f")
        whole = (round(max(-1, min(each, 1)) * 32767).to_bytes(2, "little", signed=True) for each in floats)
        data, width = bytearray().join(whole), 2
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((channels, width, frequency, 0, "NONE", ""))
        writer.writeframes(data)
    return Clip(file.getvalue())


def _wav_seconds(content: bytes) -> float:
    try:
        with wave.open(io.BytesIO(content)) as reader:
            return float(reader.getnframes() / reader.getframerate())
    except (wave.Error, EOFError, ZeroDivisionError):
        return 0


def _on_measured(facts: dict[str, Any], _: object) -> None:
    if future := _measuring.pop(facts["clip"], None):
        future.set_result(facts["seconds"])


async def prepare(folder: Path) -> None:
    """Without JSPI `load` cannot wait for the page, so whatever needs its answer is loaded now."""
    wire.on("measured", _on_measured)
    if waiting.is_possible():
        return
    for path in paths.with_endings(folder, ENDINGS):
        content = path.read_bytes()
        if not _wav_seconds(content):
            clip = _by_content[content] = Clip(content, path.name)
            _loaded_ahead.append(clip)
            await clip.measure()
