"""The pictures of Tetris: blocks, the ghost and the trays beside the well."""

import pygame

from game.engine.draw import Point, Sketch, faded, mix, place, sprite
from game.engine.palette import Palette
from game.tetris.pieces import Shape, outline

BLOCK = (0.03, 0.03, 0.94, 0.94)
CORNER = 0.17
TRAY = 3.2
"""The side of a tray, in cells."""
TRAY_BLOCK = 0.62
"""The side of a block in a tray, in cells."""
PREVIEW = 1.75
"""The height that each further piece to come adds to its tray, in cells."""


def colour_of(shape: Shape | None, palette: Palette) -> str:
    """A shape's colour; grey for none."""
    colours = {
        Shape.I: palette.teal, Shape.J: palette.blue, Shape.L: palette.orange, Shape.O: palette.yellow,
        Shape.S: palette.green, Shape.T: palette.purple, Shape.Z: palette.red,
    }  # fmt: skip
    return colours[shape] if shape else mix(palette.muted, palette.sunken, 0.45)


def well_colour(palette: Palette) -> str:
    """The back of the well."""
    return palette.black if palette.is_dark else palette.surface


@sprite
def block(colour: str, size: int) -> pygame.Surface:
    """A block with a little depth."""
    sketch = Sketch(1, 1, size).box(mix(colour, "black", 0.2), BLOCK, CORNER)
    sketch.box(colour, (0.03, 0.03, 0.94, 0.84), CORNER)
    return sketch.box(mix(colour, "white", 0.2), (0.2, 0.18, 0.6, 0.54), 0.1).finish()


@sprite
def socket(colour: str, size: int) -> pygame.Surface:
    """An empty cell."""
    return Sketch(1, 1, size).box(colour, BLOCK, CORNER).finish()


@sprite
def ghost(colour: str, size: int) -> pygame.Surface:
    """The outline of a block that has yet to land."""
    box = (0.07, 0.07, 0.86, 0.86)
    return Sketch(1, 1, size).box(faded(colour, 0.16), box, CORNER).box(colour, box, CORNER, 0.06).finish()


@sprite
def glow(tenths: int, size: int) -> pygame.Surface:
    """A veil of light over a block."""
    return Sketch(1, 1, size).box(faded("white", tenths / 10), BLOCK, CORNER).finish()


def draw_miniature(canvas: pygame.Surface, shape: Shape, colour: str, size: int, centre: Point) -> None:
    """Draw a whole piece in small blocks, centred on a point."""
    cells = outline(shape)
    rows = [row for _, row in cells]
    middle = pygame.Vector2(shape.size - 1, min(rows) + max(rows)) / 2
    for cell in cells:
        place(canvas, block(colour, size), (pygame.Vector2(cell) - middle) * size + centre)


def _tray(size: int, palette: Palette, height: float = TRAY) -> Sketch:
    return Sketch(TRAY, height, size).box(palette.sunken, (0, 0, TRAY, height), 0.45)


def next_tray_height(previews: int) -> float:
    """In cells."""
    return TRAY + (previews - 1) * PREVIEW


def next_tray(previews: int, size: int, palette: Palette) -> pygame.Surface:
    """The tray of the pieces to come, marked with arrowheads that point into the well."""
    sketch = _tray(size, palette, next_tray_height(previews))
    for x in (1.3, 1.62):
        sketch.line(palette.muted, [(x + 0.24, 0.34), (x, 0.58), (x + 0.24, 0.82)], 0.1)
    return sketch.finish()


def hold_tray(size: int, palette: Palette) -> pygame.Surface:
    """The tray of the held piece, marked like the Hold button with arrows both ways."""
    sketch = _tray(size, palette)
    for tip, y, back in ((1.25, 0.42, 1), (1.95, 0.78, -1)):
        sketch.line(palette.muted, [(tip, y), (tip + 0.7 * back, y)], 0.08)
        sketch.line(
            palette.muted, [(tip + 0.16 * back, y - 0.15), (tip, y), (tip + 0.16 * back, y + 0.15)], 0.08
        )
    return sketch.finish()


@sprite
def dial(figure: int, lit: int, dots: int, size: int, palette: Palette) -> pygame.Surface:
    """A figure, in a ring of dots that fills as rows are cleared."""
    middle = pygame.Vector2(TRAY / 2)
    sketch = _tray(size, palette).text(palette.ink, str(figure), middle, 1.05)
    for dot in range(dots):
        centre = middle + pygame.Vector2(0, -1.12).rotate(360 * dot / dots)
        sketch.circle(palette.accent if dot < lit else palette.muted, centre, 0.19 if dot < lit else 0.06)
    return sketch.finish()


@sprite
def badge(figure: str, size: int, palette: Palette) -> pygame.Surface:
    """A figure on a plate, which can be read over any blocks."""
    width = 0.9 + 0.55 * len(figure)
    sketch = Sketch(width, 1.4, size).box(palette.ink, (0, 0, width, 1.4), 0.7)
    return sketch.text(palette.page, figure, (width / 2, 0.7), 0.9).finish()
