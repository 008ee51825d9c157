"""A kept picture of the field, so that a frame does not have to draw 2,500 squares."""

from collections.abc import Sequence

import pygame

from game.engine.draw import Grid, mix, retouched, still
from game.engine.palette import Palette
from game.minesweeper.art import face_of, square_picture
from game.minesweeper.field import Cover, Minefield, Square

RIM = 0.012
"""The width of the wooden frame, as a share of the field's longer side."""


class Sheet:
    """The field as it was last drawn. Rows never change, so only the rows that are new need drawing."""

    def __init__(self, canvas: pygame.Surface, palette: Palette) -> None:
        self.palette = palette
        self.picture = still(canvas.copy())
        self._drawn_as: tuple[Grid, bool] | None = None
        self._rows: dict[int, tuple[Square, ...]] = {}

    def draw(self, canvas: pygame.Surface, field: Minefield, grid: Grid, is_lost: bool) -> None:
        """Bring the picture up to date, and copy it to the canvas."""
        if self._drawn_as != (grid, is_lost):
            self._drawn_as, self._rows = (grid, is_lost), {}
            self._draw_frame(grid)
            retouched(canvas, canvas.get_rect())
        columns = _in_sight(grid.left, grid.cell_size, self.picture.width)
        for index in range(grid.rows)[_in_sight(grid.top, grid.cell_size, self.picture.height)]:
            row, drawn = field.rows[index], self._rows.get(index)
            if drawn is not row:
                self._rows[index] = row
                if squares := _changed(drawn[columns], row[columns]) if drawn else row[columns]:
                    self._draw_squares(squares, grid, is_lost)
                    retouched(canvas, grid.rect(squares[0].cell).union(grid.rect(squares[-1].cell)))
        canvas.blit(self.picture)

    def _draw_frame(self, grid: Grid) -> None:
        rim = round(max(grid.area.size) * RIM)
        wood = mix(self.palette.wood_dark, self.palette.black, 0.15)
        self.picture.fill(self.palette.page)
        pygame.draw.rect(self.picture, wood, grid.area.inflate(2 * rim, 2 * rim), border_radius=rim)

    def _draw_squares(self, squares: Sequence[Square], grid: Grid, is_lost: bool) -> None:
        faces = [face_of(square, is_lost) for square in squares]
        pictures = {face: square_picture(face, grid.cell_size, self.palette) for face in set(faces)}
        for square, face in zip(squares, faces, strict=True):
            column, row = square.cell
            self.picture.blit(
                pictures[face], (grid.left + column * grid.cell_size, grid.top + row * grid.cell_size)
            )


def _changed(before: Sequence[Square], after: Sequence[Square]) -> list[Square]:
    """The squares that look different. Laying the mines renews them all, but closed ones look the same."""
    pairs = zip(before, after, strict=True)
    return [new for old, new in pairs if new is not old and not old.cover is new.cover is Cover.CLOSED]


def _in_sight(start: int, size: int, extent: int) -> slice:
    """The columns or rows that fall on the canvas."""
    return slice(max(0, -start // size), (extent - start) // size + 1)
