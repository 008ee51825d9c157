"""The board widget. It knows no rules: it is told the legal moves, and reports the one that is picked."""

import re
from abc import abstractmethod
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

import pygame

from game.engine.draw.gestures import Stroke
from game.engine.draw.grid import Grid, GridView
from game.engine.draw.motion import Tween
from game.engine.draw.sketch import Colour, Sketch, faded, mix
from game.engine.draw.sprites import label, outline, place, sprite
from game.engine.model import Cell, Text
from game.engine.model.games import S

if TYPE_CHECKING:
    from game.engine.play import TurnSession

RIM = 0.46
"""The width of the frame that carries the coordinates, in cells of an 8×8 board."""


@sprite
def dot(side: int, colour: Colour, radius: float) -> pygame.Surface:
    """A spot in the middle of a cell."""
    return Sketch(1, 1, side).circle(colour, (0.5, 0.5), radius).finish()


class BoardView(GridView[S]):
    """A square board. A move's text names the cells to pick, in order: `f5`, or `c3:e5:c7`."""

    size: ClassVar[int]
    """The cells along one side."""
    shows_targets: ClassVar[bool] = True

    def __init__(self, table: "TurnSession[S]") -> None:
        super().__init__(table)
        self.path: tuple[Cell, ...] = ()
        """The cells picked so far, of a move that needs more."""
        self.arrival = Tween()
        """The last move's animation."""

    @abstractmethod
    def piece_at(self, cell: Cell) -> pygame.Surface | None:
        """The picture of what stands on a cell."""

    @abstractmethod
    def name_at(self, cell: Cell) -> Text | None:
        """What to call what stands on a cell."""

    def cell_colour(self, cell: Cell) -> str:
        """The ground under a piece."""
        return self.palette.wood

    def route(self, move: str | None) -> tuple[Cell, ...]:
        """The cells that a move names."""
        return tuple(Cell.named(name, self.size) for name in re.findall("[a-z][0-9]+", move or ""))

    def routes(self) -> dict[tuple[Cell, ...], str]:
        """The moves that a person may make now, by their cells."""
        return {self.route(move): move for move in self.state.moves()} if self.table.awaits_person else {}

    def targets(self) -> set[Cell]:
        """The cells that can be picked next."""
        picked = len(self.path)
        return {
            route[picked] for route in self.routes() if route[:picked] == self.path and len(route) > picked
        }

    def layout(self) -> None:
        """Fill the room, with a rim for the coordinates. Row 1 is at the bottom."""
        margin = (RIM + 0.06) * self.size / 8
        self.grid = replace(Grid.fitted(self.display.area, self.size, self.size, margin), mirror_rows=True)

    def on_cell(self, cell: Cell, stroke: Stroke | None) -> None:
        """Add a cell to the move, and play it once it is whole. The rules explain a wrong one."""
        path, routes = (*self.path, cell), self.routes()
        if path in routes:
            self.table.play(routes[path])
        elif cell in self.targets():
            self.path = path
        elif self.path and any(route[0] == cell for route in routes):
            self.path = () if self.path == (cell,) else (cell,)
        else:
            self.path = ()
            self.table.play("-".join(each.name for each in path))

    def on_move(self, before: S, move: str) -> None:
        """Animate, sound and read out a move."""
        self.path, self.arrival = (), self.animate()
        self.table.sound("common.place")
        mover = self.table.game.side_names(self.table.options)[before.turn]
        self.table.announce(Text("common.moved", name=mover, move=move))

    def on_jump(self, before: S) -> None:
        """Drop a half-made move."""
        self.path, self.arrival = (), Tween()

    def describe(self, cell: Cell) -> Text:
        """The cell's name, what is on it, and whether it can be picked."""
        key = "common.cell_open" if self.shows_targets and cell in self.targets() else "common.cell"
        return Text(key, cell=cell.name, piece=self.name_at(cell) or Text("common.empty"))

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        """The frame, the cells and the coordinates."""
        area, palette = self.grid.area, self.palette
        rim = round(area.width * RIM / 8)
        frame = mix(palette.wood_dark, palette.black, 0.42)
        pygame.draw.rect(canvas, frame, area.inflate(2 * rim, 2 * rim), border_radius=round(rim * 0.6))
        for cell in Cell.every(self.size, self.size):
            colour = self.cell_colour(cell)
            canvas.fill(colour, self.grid.rect(cell))
            pygame.draw.rect(
                canvas, mix(colour, palette.black, 0.14), self.grid.rect(cell), max(1, rim // 30)
            )
        for index in range(self.size):
            x, y = self.grid.centre((index, index))
            name, ink = Cell(index, index).name, mix(palette.wood, palette.white, 0.4)
            place(canvas, label(name[0].upper(), round(rim * 0.56), ink), (x, area.bottom + rim / 2))
            place(canvas, label(name[1:], round(rim * 0.56), ink), (area.left - rim / 2, y))

    def draw(self, canvas: pygame.Surface) -> None:
        """The marks under the pieces, the pieces, and the marks over them."""
        self.draw_highlights(canvas)
        self.draw_pieces(canvas)
        self.draw_marks(canvas)
        self.draw_cursor(canvas)

    def draw_highlights(self, canvas: pygame.Surface) -> None:
        """Tint the last move, the cells picked so far, and a target under the mouse."""
        for cell in self.route(self.table.history.last_move):
            self.tint(canvas, cell, self.palette.yellow, 0.45)
        for cell in self.path:
            self.tint(canvas, cell, self.palette.green, 0.55)
        if self.hovered and self.hovered in self.targets():
            self.tint(canvas, self.hovered, self.palette.white, 0.25)

    def draw_pieces(self, canvas: pygame.Surface) -> None:
        """Every piece, the newest growing into place."""
        newest = self.route(self.table.history.last_move)[-1:]
        for cell in Cell.every(self.size, self.size):
            if piece := self.piece_at(cell):
                scale = self.arrival.progress if cell in newest else 1
                place(canvas, piece, self.grid.centre(cell), (scale, scale))

    def draw_marks(self, canvas: pygame.Surface) -> None:
        """Dot the empty targets, and frame the hint."""
        side, palette = self.grid.side, self.palette
        for cell in self.targets() if self.shows_targets else ():
            if not self.piece_at(cell):
                place(canvas, dot(side, faded(palette.black, 0.3), 0.14), self.grid.centre(cell))
        for cell in self.route(self.table.hint.move) if self.table.hint else ():
            place(canvas, outline(side, palette.yellow, palette.black), self.grid.centre(cell))

    def tint(self, canvas: pygame.Surface, cell: Cell, colour: Colour, share: float) -> None:
        """Stir a colour into a cell's ground."""
        canvas.fill(mix(self.cell_colour(cell), colour, share), self.grid.rect(cell).inflate(-2, -2))
