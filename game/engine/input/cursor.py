"""Which cell the player means: by a tap, or with the `CURSOR` keys."""

from typing import Protocol

from pygame import Vector2

from game.engine.input.grid import Grid
from game.engine.input.pointer import Stroke
from game.engine.model import ARROW_STEPS, Cell


class Cells(Protocol):
    """A view of cells, as its cursor needs it."""

    @property
    def grid(self) -> Grid: ...
    def redraw(self) -> None: ...

    def on_cell(self, cell: Cell, stroke: Stroke | None) -> None:
        """The player picked a cell: with a stroke, or else by key."""

    def on_visit(self, cell: Cell) -> None:
        """The keys have brought the cursor to a cell."""


class Cursor:
    def __init__(self, view: Cells) -> None:
        self._view = view
        self.placed: Cell | None = None
        self.is_shown = False
        """The keyboard was used last."""
        self.is_followed = False
        """A screen reader's focus moves with it, and reads out each cell without being told to."""
        self.hovered: Cell | None = None

    @property
    def cell(self) -> Cell:
        """Where it is; at first, the middle."""
        return self.placed or Cell(self._view.grid.columns // 2, self._view.grid.rows // 2)

    def press(self, control: str) -> None:
        """Arrows move it, and `select` picks its cell, once that can be seen."""
        if control == "select" and self.is_shown:
            self._view.on_cell(self.cell, None)
        elif control == "select" or control in ARROW_STEPS:
            self.placed = self._view.grid.neighbour(self.cell, ARROW_STEPS.get(control, Cell(0, 0)))
            self.is_shown = True
            self._view.on_visit(self.placed)

    def tap(self, stroke: Stroke) -> None:
        """Pick a cell, unless the stroke slid to another. A hurried click may move a little."""
        cell = self._view.grid.cell_at(stroke.start)
        if cell and cell == self._view.grid.cell_at(stroke.point) and not stroke.is_echo:
            self.placed, self.is_shown = cell, False
            self._view.on_cell(cell, stroke)

    def hover(self, point: Vector2 | None) -> None:
        cell = None if point is None else self._view.grid.cell_at(point)
        if cell != self.hovered:
            self.hovered = cell
            self._view.redraw()
