"""Pictures that are drawn once and then only copied."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import pygame

from game.engine.draw.canvas import still
from game.engine.draw.sketch import Colour, Point, Sketch, lettering

P = ParamSpec("P")
MOST_PIXELS = 12_000_000
"""Past this the cache starts afresh, so that zooming cannot fill the memory."""


class _Cache(dict[object, pygame.Surface]):
    pixels = 0


_cache = _Cache()


def kept(draw: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
    """Decorate a function that draws something: it runs once for each set of arguments."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
        key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
        picture = _cache.get(key)
        if picture is None:
            picture = still(draw(*args, **kwargs))
            if _cache.pixels > MOST_PIXELS:
                forget_sprites()
            _cache[key] = picture
            _cache.pixels += picture.width * picture.height
        return picture

    return cached


def sprite(draw: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
    """Like `kept`, for a picture that is copied to the canvas as it is.

    A see-through result is run-length encoded, which in WebAssembly copies some twenty times faster.
    """

    @wraps(draw)
    def prepared(*args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
        return _prepared(draw(*args, **kwargs))

    return kept(prepared)


def forget_sprites() -> None:
    """Free every cached picture."""
    _cache.clear()
    _cache.pixels = 0


def _prepared(picture: pygame.Surface) -> pygame.Surface:
    if not picture.get_flags() & pygame.SRCALPHA:
        return picture.convert()
    picture = picture.convert_alpha()
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def place(canvas: pygame.Surface, picture: pygame.Surface, centre: Point, scale: Point = (1, 1)) -> None:
    """Copy a picture by its centre. Scaling is for the few that are in mid-animation."""
    if scale[0] != 1 or scale[1] != 1:
        size = max(1, round(picture.width * scale[0])), max(1, round(picture.height * scale[1]))
        picture = still(pygame.transform.smoothscale(picture, size))
        canvas.blit(picture, picture.get_rect(center=centre), special_flags=pygame.BLEND_ALPHA_SDL2)
    else:
        width, height = picture.size
        canvas.blit(picture, (int(centre[0]) - width // 2, int(centre[1]) - height // 2))


@sprite
def label(words: str, pixels: int, colour: Colour) -> pygame.Surface:
    """Digits or a few letters."""
    return lettering(words, pixels, colour)


@sprite
def outline(size: int, colour: Colour, halo: Colour) -> pygame.Surface:
    """A frame round a square cell, with a thin halo so that it shows on any ground."""
    width = max(2.0, size * 0.06)
    sketch = Sketch(size, size).box(halo, (0, 0, size, size), size * 0.16, width * 1.5)
    return sketch.box(colour, (0, 0, size, size), size * 0.16, width).finish()
