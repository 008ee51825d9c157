"""The picture, as it is printed on the pieces, in the frame and on the lid of the box."""

from functools import cached_property, lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.engine.draw import Sketch, kept, sprite, still
from game.engine.model import Cell
from game.jigsaw.pieces import Cut

Size = tuple[int, int]
MOST_PIXELS = 6_000_000
"""Past this a sheet forgets its oldest tiles, so that a tour of a zoomed table cannot fill the memory."""


class Sheet:
    """A picture cut into tiles. Each is scaled sharply once for a zoom, and after that only copied."""

    def __init__(self, picture: Surface, columns: int = 1, rows: int = 1, *, bevelled: bool = False) -> None:
        self._picture, self._columns, self._rows, self._bevelled = picture, columns, rows, bevelled
        self._tiles: dict[Cell, Surface] = {}
        self.source_pixels = picture.width * picture.height // (columns * rows)
        """How many are read to make one tile."""

    def tile(self, cell: Cell, size: Size, sharp: bool) -> Surface:
        """One tile at a size. A tile that need not be sharp is much quicker to make, and is not kept."""
        tile = self._tiles.get(cell)
        if tile and tile.size == size:
            return tile
        self._tiles.pop(cell, None)
        if not sharp:
            return still(pygame.transform.scale(self._sources[cell], size))
        while len(self._tiles) * size[0] * size[1] > MOST_PIXELS:
            del self._tiles[next(iter(self._tiles))]
        tile = self._tiles[cell] = pygame.transform.smoothscale(self._sources[cell], size)
        if self._bevelled:
            _bevel(tile)
        return still(tile)

    @cached_property
    def _sources(self) -> dict[Cell, Surface]:
        """Each tile's part of the picture."""
        across, down = spans(self._picture.width, self._columns), spans(self._picture.height, self._rows)
        return {
            Cell(column, row): self._picture.subsurface(left, top, width, height)
            for column, (left, width) in enumerate(across)
            for row, (top, height) in enumerate(down)
        }


class Prints:
    """Every use of one picture."""

    def __init__(self, picture: Surface, cut: Cut, paper: str) -> None:
        picture = _fitted(picture, cut)
        self._small, self._cut, self._paper = pygame.transform.smoothscale_by(picture, 0.5), cut, paper
        self.faces = Sheet(picture, cut.columns, cut.rows, bevelled=True)
        self.whole = Sheet(picture, cut.columns, cut.rows)
        """The finished picture, with no seams."""
        self.lid = Sheet(self._small)
        """A small copy to look at."""

    @cached_property
    def preview(self) -> Sheet:
        """A copy for the frame, faded toward the paper's colour. Most games never ask for it."""
        pale = Surface(self._small.size, 0, self._small)
        pale.fill(pygame.Color(self._paper).lerp("black", 0.5))
        dimmed = self._small.copy()
        dimmed.fill((128, 128, 128), special_flags=pygame.BLEND_RGB_MULT)
        pale.blit(dimmed, special_flags=pygame.BLEND_RGB_ADD)
        return Sheet(pale, self._cut.columns, self._cut.rows)


@lru_cache(maxsize=8)
def spans(length: int, parts: int) -> list[tuple[int, int]]:
    """The start and length of each part. The cuts fall on whole pixels, so none gapes or overlaps."""
    cuts = (length * part // parts for part in range(parts + 1))
    return [(start, end - start) for start, end in pairwise(cuts)]


@lru_cache(maxsize=2)
def shadow(size: Size, depth: int) -> Surface:
    """What a piece casts. It is clear where the piece covers it, which makes it quick to copy."""
    cast = Surface((size[0] + depth // 2, size[1] + depth), pygame.SRCALPHA)
    cast.fill((20, 10, 0, 85), ((depth // 2, depth), size))
    cast.fill((0, 0, 0, 0), ((0, 0), size))
    cast.set_alpha(255, pygame.RLEACCEL)
    return still(cast)


@kept
def strip(width: int, colour: str) -> Surface:
    """Copied many times over, it covers a large area several times faster than `fill` does."""
    plain = Surface((width, 32))
    plain.fill(colour)
    return plain


@sprite
def corner(radius: int, colour: str, inward: Size) -> Surface:
    """Rounds off a corner of the window. `inward` is the corner of this square that faces the middle."""
    return Sketch(1, 1, radius).circle(colour, inward, 1.5, width=0.5).finish()


@sprite
def dot(unit: int, colour: str, halo: str) -> Surface:
    """One of those that lead a hinted piece to its place."""
    return Sketch(9, 9, unit).circle(halo, (4.5, 4.5), 4.5).circle(colour, (4.5, 4.5), 3.5).finish()


def _fitted(picture: Surface, cut: Cut) -> Surface:
    """The picture in the frame's proportions, with enough pixels for every piece to have its own."""
    frame = Rect(cut.frame)
    # A position, or a picture that stands in for a lost one, may have other proportions.
    if abs(picture.width * frame.height / (picture.height * frame.width) - 1) > 0.05:
        kept = frame.fit(picture.get_rect())
        picture = picture.subsurface(kept.union(Rect(kept.topleft, (1, 1))))
    enlargement = 32 * max(cut.columns / picture.width, cut.rows / picture.height)
    return pygame.transform.smoothscale_by(picture, enlargement) if enlargement > 1 else picture


def _bevel(face: Surface) -> None:
    """Light the top and left edges and shade the others, so that pieces of one colour stay apart."""
    width, height = face.get_size()
    edge = 1 + min(width, height) // 110
    for lit in ((0, 0, width, edge), (0, edge, edge, height)):
        face.fill((34, 34, 34), lit, pygame.BLEND_RGB_ADD)
    for shaded in ((0, height - edge, width, edge), (width - edge, 0, edge, height - edge)):
        face.fill((185, 180, 180), shaded, pygame.BLEND_RGB_MULT)
