"""`pygame.image`'s `load` and `save`, with the browser as the decoder."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import pygame
import worker
from pyodide.ffi import to_js

from game.workshop.browser import paths, waiting
from game.workshop.browser.patching import replace
from game.workshop.browser.picture_formats import to_png, to_surface, without_alpha

ENDINGS = {".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp"}
MOST_KEPT_PIXELS = 16_000_000
_save = pygame.image.save

# Without JSPI `load` cannot wait for the browser, so these were decoded ahead.
_decoded_ahead: dict[bytes, Any] = {}
# Beginners load the same picture in every frame.
_kept: dict[bytes, pygame.Surface] = {}


def load(file: Any, namehint: str = "") -> pygame.Surface:
    content = paths.read(file)
    if content.startswith(b"BM"):
        with NamedTemporaryFile() as copy:
            copy.write(content)
            copy.flush()
            return pygame.image.load_basic(copy.name)
    return (_kept.get(content) or _keep(content, _decode(content))).copy()


def _decode(content: bytes) -> pygame.Surface:
    if waiting.is_possible():
        picture = waiting.result_of(worker.decodePicture(to_js(content)))
    elif content in _decoded_ahead:
        picture = _decoded_ahead[content]
    else:
        raise pygame.error("This browser can load only the pictures that are among the project's files")
    if not picture:
        raise pygame.error("Unsupported image format")
    size = picture.width, picture.height
    if picture.pixels is None:
        raise pygame.error(f"A picture of {size[0]} x {size[1]} is too large")
    return to_surface(content, pygame.image.frombytes(picture.pixels.to_bytes(), size, picture.order))


def _keep(content: bytes, surface: pygame.Surface) -> pygame.Surface:
    if sum(each.width * each.height for each in (surface, *_kept.values())) > MOST_KEPT_PIXELS:
        _kept.clear()
    _kept[content] = surface
    return surface


def save(surface: pygame.Surface, file: Any, namehint: str = "") -> None:
    is_path = not hasattr(file, "write")
    name = os.fsdecode(paths.find(file)) if is_path else f"picture.{namehint or 'tga'}"
    with NamedTemporaryFile(suffix=Path(name).suffix) as copy:
        if name.lower().endswith(".png"):
            content = to_png(surface)
            _keep(
                content, surface.copy() if surface.get_flags() & pygame.SRCALPHA else without_alpha(surface)
            )
        else:
            _save(surface, copy.name)
            content = copy.read()
    if is_path:
        Path(name).write_bytes(content)
    else:
        file.write(content)


async def install(folder: Path) -> None:
    replace(
        pygame.image, load=load, load_extended=load, save=save, save_extended=save, get_extended=lambda: True
    )
    if not waiting.is_possible():
        for path in paths.with_endings(folder, ENDINGS):
            content = path.read_bytes()
            _decoded_ahead[content] = await worker.decodePicture(to_js(content))
