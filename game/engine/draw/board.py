"""The board widget: a framed square of cells, with the last move, the targets and the hint marked."""

from abc import abstractmethod
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, ClassVar

import pygame

from game.engine.draw.grid import Grid
from game.engine.draw.motion import Tween
from game.engine.draw.picking import PickingView, Route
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


@sprite
def link(across: float, down: float, colour: Colour, width: float) -> pygame.Surface:
    """A line with round ends, measured in pixels."""
    size = pygame.Vector2(abs(across), abs(down)) + pygame.Vector2(2 * (width // 2 + 2))
    half = pygame.Vector2(across, down) / 2
    return Sketch(size.x, size.y).line(colour, [size / 2 - half, size / 2 + half], width).finish()


class BoardView(PickingView[S]):
    """A square board. A game says what stands on each cell; the widget does the rest."""

    shows_targets: ClassVar[bool] = True
    """The cells that can be picked are dotted, and read out as such."""
    turns_round: ClassVar[bool] = False
    """A person who plays the second side against the computer sees the board from that side."""

    def __init__(self, table: "TurnSession[S]") -> None:
        super().__init__(table)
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

    def line_colour(self, cell: Cell) -> str:
        """The thin line round a cell."""
        return mix(self.cell_colour(cell), self.palette.black, 0.14)

    def layout(self) -> None:
        """Fill the room, with a rim for the coordinates. Row 1 is at the bottom, unless turned round."""
        grid = Grid.fitted(self.display.area, self.size, self.size, margin=(RIM + 0.06) * self.size / 8)
        is_turned = self.turns_round and self.table.people == (1,)
        self.grid = replace(grid, mirror_columns=is_turned, mirror_rows=not is_turned)
        if not self.table.awaits_person:
            self.forget_picks()

    def on_move(self, before: S, move: str) -> None:
        """Animate, sound and read out a move."""
        self.forget_picks()
        self.arrival = self.animate()
        self.table.sound(self.move_sound(before, move))
        self.table.announce(self.move_words(before, move))

    def move_sound(self, before: S, move: str) -> str:
        """The name of the sound for a move."""
        return "common.place"

    def move_words(self, before: S, move: str) -> Text:
        """What a screen reader says of a move."""
        mover = self.table.game.side_names(self.table.options)[before.turn]
        return Text("common.moved", name=mover, move=move)

    def on_jump(self, before: S) -> None:
        """Drop a half-made move."""
        self.forget_picks()
        self.arrival = Tween()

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
            canvas.fill(self.cell_colour(cell), self.grid.rect(cell))
            pygame.draw.rect(canvas, self.line_colour(cell), self.grid.rect(cell), self._line_width)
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
        """Tint the last move, the cells picked so far and a target under the mouse; trace the hint."""
        for cell in self.route(self.table.history.last_move):
            self.tint(canvas, cell, self.palette.yellow, 0.45)
        for cell in self.path:
            self.tint(canvas, cell, self.palette.green, 0.55)
        if self.hovered and self.hovered in self.targets():
            self.tint(canvas, self.hovered, self.palette.white, 0.25)
        if self.table.hint:
            self.join(canvas, self.route(self.table.hint.move), self.palette.yellow, 0.1)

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
        line = 0 if self.line_colour(cell) == self.cell_colour(cell) else self._line_width
        inside = self.grid.rect(cell).inflate(-2 * line, -2 * line)
        canvas.fill(mix(self.cell_colour(cell), colour, share), inside)

    def join(self, canvas: pygame.Surface, cells: Route, colour: Colour, width: float) -> None:
        """Draw a line through the middles of some cells. Its width is measured in cells."""
        for start, end in pairwise(map(self.grid.centre, cells)):
            across, down = end - start
            place(canvas, link(across, down, colour, width * self.grid.side), (start + end) / 2)

    @property
    def _line_width(self) -> int:
        return max(1, self.grid.side // 65)
