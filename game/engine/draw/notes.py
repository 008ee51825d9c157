"""What a review lays over any game's board: the odds, the move with its mark, and the better move."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import pygame
from pygame import Vector2

from game.engine.draw.board import link
from game.engine.draw.sketch import Sketch, faded, mix
from game.engine.draw.sprites import outline, place, sprite
from game.engine.draw.view import TurnView
from game.engine.input import Grid, Route
from game.engine.model import Cell
from game.engine.model.review import Mark, Note, percent
from game.engine.palette import LIGHT, Palette

COLOURS: dict[Mark | None, str] = {
    "best": "#2c7a36", "good": "#2a66b8", "mistake": "#b35a00", "blunder": "#c4281c", None: LIGHT.muted,
}  # fmt: skip
"""Dark enough for a white sign, in either theme. `web/css/extras/review.css` has the same."""
STAR = [
    Vector2(0, -(0.14 if point % 2 else 0.33)).rotate(36 * point) + Vector2(0.5, 0.52) for point in range(10)
]
SHADES = 8
A_CROWD = 12
# In CSS pixels.
SMALLEST_FOR_FIGURES = 14
SMALLEST_BADGE, LARGEST_BADGE = 17, 34


@sprite
def badge(mark: Mark, size: int, palette: Palette) -> pygame.Surface:
    """A star, a tick, or one or two question marks."""
    middle, white = (0.5, 0.5), palette.white
    sketch = Sketch(1, 1, size).circle(white, middle, 0.5).circle(COLOURS[mark], middle, 0.44)
    if mark == "best":
        return sketch.polygon(white, STAR).finish()
    if mark == "good":
        return sketch.line(white, [(0.3, 0.52), (0.44, 0.66), (0.7, 0.36)], 0.11).finish()
    return sketch.text(white, "?" if mark == "mistake" else "??", middle, 0.66).finish()


@sprite
def tag(figure: str, shade: int, size: int) -> pygame.Surface:
    """A chance, on a ground that warms as it grows. It leaves the top of its cell in sight."""
    warmth = 2 * shade / SHADES
    ground = mix(mix(LIGHT.white, LIGHT.yellow, min(warmth, 1)), "#f0705c", max(warmth - 1, 0))
    sketch = Sketch(1, 1, size).box(ground, (0.1, 0.34, 0.8, 0.56), radius=0.16)
    if figure:
        sketch.text(LIGHT.black, figure, (0.5, 0.62), 0.5 if len(figure) < 3 else 0.4)
    return sketch.finish()


@sprite
def quiet_tag(figure: str, size: int, palette: Palette) -> pygame.Surface:
    sketch, ink = Sketch(1, 1, size), mix(palette.muted, palette.ink, 0.5)
    return (sketch.text(ink, figure, (0.5, 0.66), 0.38) if figure else sketch).finish()


@sprite
def frame(colour: str, size: int, palette: Palette) -> pygame.Surface:
    """It stands a little outside its cell, so that even a small one is easily found."""
    width = max(3.0, min(0.11 * size, 4 + 0.04 * size))
    side = round(size + width)
    sketch = Sketch(side, side).box(faded(colour, 0.16), (0, 0, side, side), size * 0.2)
    sketch.box(palette.white, (0, 0, side, side), size * 0.2, width * 1.4)
    return sketch.box(colour, (0, 0, side, side), size * 0.2, width).finish()


def draw_note(canvas: pygame.Surface, view: TurnView[Any], move: str, note: Note | None) -> None:
    """Mark a move that is about to be made. It has no note while it waits to be judged."""
    if not (found := view.locate(move)):
        return
    grid, played = found
    instead = view.locate(note.best) if note and note.best != move else None
    better = instead[1] if instead else ()
    if note and note.odds:
        _draw_odds(canvas, grid, note.odds, view)
    # A mine among the evidence has its odds to show for it.
    for cell in set(note.evidence) - set(note.odds) if note else ():
        place(canvas, outline(grid.cell_size, view.palette.orange, view.palette.surface), grid.centre(cell))
    mark = note.mark if note else None
    _trace(canvas, grid, better, COLOURS["best"], view.palette)
    _trace(canvas, grid, played, COLOURS[mark], view.palette)
    if better:
        _pin(canvas, view, grid, better[-1], "best", across=-1 if better[-1:] == played[-1:] else 1)
    if played and mark:
        _pin(canvas, view, grid, played[-1], mark, across=1)


def _draw_odds(canvas: pygame.Surface, grid: Grid, odds: Mapping[Cell, float], view: TurnView[Any]) -> None:
    """A chance that most cells share, because nothing is known of them, is drawn quietly."""
    size, highest, sight = grid.cell_size, max(odds.values()) or 1, canvas.get_rect()
    has_figures = size >= SMALLEST_FOR_FIGURES * view.display.density
    cells_with, tags = Counter(odds.values()), {}
    for chance, count in cells_with.items():
        figure = str(percent(chance)) if has_figures else ""
        if 0 < chance < 1 and count > max(A_CROWD, len(odds) / 3):
            tags[chance] = quiet_tag(figure, size, view.palette)
        else:
            tags[chance] = tag(figure, round(SHADES * chance / highest), size)
    for cell, chance in odds.items():
        if sight.colliderect(square := grid.rect(cell)) and not view.already_shows(cell, chance):
            canvas.blit(tags[chance], square)


def _trace(canvas: pygame.Surface, grid: Grid, route: Route, colour: str, palette: Palette) -> None:
    """A line along a move's way, and a frame round its end."""
    for paint, width in ((palette.white, 0.15), (colour, 0.1)):
        for start, end in pairwise(map(grid.centre, route)):
            across, down = end - start
            place(canvas, link(across, down, paint, width * grid.cell_size), (start + end) / 2)
    if route:
        place(canvas, frame(colour, grid.cell_size, palette), grid.centre(route[-1]))


def _pin(
    canvas: pygame.Surface, view: TurnView[Any], grid: Grid, cell: Cell, mark: Mark, across: int
) -> None:
    """A badge on a top corner of a cell. On a small cell it stands out further, to leave the odds clear."""
    density = view.display.density
    size = round(max(SMALLEST_BADGE * density, min(LARGEST_BADGE * density, 0.52 * grid.cell_size)))
    reach = max(0.36 * grid.cell_size, 0.62 * size)
    picture = badge(mark, size, view.palette)
    spot = picture.get_rect(center=grid.centre(cell) + Vector2(across, -1) * reach)
    is_in_sight = canvas.get_rect().colliderect(grid.rect(cell))
    canvas.blit(picture, spot.clamp(canvas.get_rect()) if is_in_sight else spot)
