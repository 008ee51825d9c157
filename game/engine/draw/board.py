"""The board widget: a framed square of cells, with the last move, the targets and the hint marked."""

from abc import abstractmethod
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

import pygame

from game.engine.draw.motion import Tween
from game.engine.draw.sketch import Colour, Sketch, faded, mix
from game.engine.draw.sprites import label, outline, place, sprite
from game.engine.draw.view import TurnView
from game.engine.input import Cursor, Grid, Picker, Route, Stroke
from game.engine.model import Cell, Text
from game.engine.model.games import S
from game.engine.palette import Palette
from game.engine.speech import BoardSpeech
from game.engine.spoken import SpokenGrid
from game.engine.table import TurnTable

RIM = 0.46
"""The width of the frame that carries the coordinates, in cells of an 8×8 board."""


@sprite
def dot(size: int, colour: Colour, radius: float) -> pygame.Surface:
    """A spot in the middle of a cell."""
    return Sketch(1, 1, size).circle(colour, (0.5, 0.5), radius).finish()


@sprite
def link(across: float, down: float, colour: Colour, width: float) -> pygame.Surface:
    """A line with round ends, measured in pixels."""
    size = pygame.Vector2(abs(across), abs(down)) + pygame.Vector2(2 * (width // 2 + 2))
    half = pygame.Vector2(across, down) / 2
    return Sketch(size.x, size.y).line(colour, [size / 2 - half, size / 2 + half], width).finish()


def draw_cursor(canvas: pygame.Surface, cursor: Cursor, grid: Grid, palette: Palette) -> None:
    """Frame the cursor's cell, if the keyboard is in use."""
    if cursor.is_shown:
        place(canvas, outline(grid.cell_size, palette.focus, palette.page), grid.centre(cursor.cell))


class BoardView(TurnView[S]):
    """A square board. A game says what stands on each cell; the widget does the rest."""

    size: ClassVar[int]
    """The cells along one edge."""
    shows_targets: ClassVar[bool] = True
    """The cells that can be picked are dotted, and read out as such."""
    confirms_touch: ClassVar[bool] = False
    """The cells are smaller than a fingertip, so one tap aims and a second plays."""
    turns_round: ClassVar[bool] = False
    """A person who plays the second side against the computer sees the board from that side."""
    grid: Grid
    speech: BoardSpeech[S]

    def __init__(self, table: TurnTable[S]) -> None:
        super().__init__(table)
        self.cursor, self.picker = Cursor(self), Picker(table, self.size, self.explain)
        self.speech = BoardSpeech(table, self.picker)
        self.arrival = Tween()
        """The last move's animation."""

    @abstractmethod
    def piece_at(self, cell: Cell) -> pygame.Surface | None:
        """The picture of what stands on a cell."""

    def name_at(self, cell: Cell) -> Text | None:
        """What to call it. A game too small to have a speech of its own may say so here."""
        return self.speech.name_at(cell)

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
            self.picker.forget()

    def explain(self, path: Route) -> None:
        """No move follows these cells: offer them to the rules, which say why."""
        self.table.play("-".join(cell.name for cell in path))

    def on_cell(self, cell: Cell, stroke: Stroke | None) -> None:
        self.picker.pick(cell, needs_confirming=self.confirms_touch and stroke is not None and stroke.touch)

    def on_visit(self, cell: Cell) -> None:
        if not self.cursor.is_followed:
            self.table.announce(self._describe(cell))

    def spoken_grids(self) -> list[SpokenGrid]:
        spoken = SpokenGrid(
            self.grid,
            self._content,
            lambda cell: self.on_cell(cell, None),
            cursor=self.cursor,
            describe=self._describe,
            depends_on=self.picker.path,
            help=self.speech.how_to_type(),
        )
        return [spoken]

    def on_control(self, name: str) -> None:
        self.cursor.press(name)

    def on_hover(self, point: pygame.Vector2 | None) -> None:
        self.cursor.hover(point)

    def on_tap(self, stroke: Stroke) -> None:
        self.cursor.tap(stroke)

    def on_drag(self, stroke: Stroke) -> None:
        start = self.grid.cell_at(stroke.start)
        if start and stroke is next(iter(self.gestures.strokes.values())):
            self.picker.carry(start, stroke.point)
        if self.picker.carried_to is not None:
            self.cursor.hovered, self.cursor.is_shown = self.grid.cell_at(self.picker.carried_to), False
            self.redraw()

    def on_drop(self, stroke: Stroke) -> None:
        """A carried piece that is let go where it was, or off the board, stays picked."""
        start, end = self.grid.cell_at(stroke.start), self.grid.cell_at(stroke.point)
        if self.picker.carried_to is not None:
            if end and end != start:
                self.cursor.placed = end
                self.picker.pick(end)
            self.on_cancel()
        elif start and start != end and (movable := self.picker.movable()) and start not in movable:
            self.picker.reject((start,))
        else:
            self.cursor.tap(stroke)

    def on_cancel(self) -> None:
        self.picker.carried_to = self.cursor.hovered = None
        self.redraw()

    def on_move(self, before: S, move: str) -> None:
        self.picker.forget()
        self.arrival = self.animate()
        self.table.sound(self.move_sound(before, move))

    def move_sound(self, before: S, move: str) -> str:
        return "common.place"

    def locate(self, move: str) -> tuple[Grid, Route]:
        return self.grid, self.picker.route(move)

    def on_jump(self, before: S) -> None:
        self.picker.forget()
        self.arrival = Tween()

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
        draw_cursor(canvas, self.cursor, self.grid, self.palette)

    def draw_highlights(self, canvas: pygame.Surface) -> None:
        """Tint the last move, the cells picked so far and a target under the mouse; trace the hint."""
        for cell in self.picker.route(self.table.last_move):
            self.tint(canvas, cell, self.palette.yellow, 0.45)
        for cell in self.picker.path:
            self.tint(canvas, cell, self.palette.green, 0.55)
        if self.cursor.hovered and self.cursor.hovered in self.picker.targets():
            self.tint(canvas, self.cursor.hovered, self.palette.white, 0.25)
        if self.table.hint:
            self.join(canvas, self.picker.route(self.table.hint.move), self.palette.yellow, 0.1)

    def draw_pieces(self, canvas: pygame.Surface) -> None:
        """Every piece, the newest growing into place."""
        newest = self.picker.route(self.table.last_move)[-1:]
        for cell in Cell.every(self.size, self.size):
            if piece := self.piece_at(cell):
                scale = self.arrival.progress if cell in newest else 1
                place(canvas, piece, self.grid.centre(cell), (scale, scale))

    def draw_marks(self, canvas: pygame.Surface) -> None:
        """Dot the empty targets, and frame the hint."""
        size, palette = self.grid.cell_size, self.palette
        for cell in self.picker.targets() if self.shows_targets else ():
            if not self.piece_at(cell):
                place(canvas, dot(size, faded(palette.black, 0.3), 0.14), self.grid.centre(cell))
        for cell in self.picker.route(self.table.hint.move) if self.table.hint else ():
            place(canvas, outline(size, palette.yellow, palette.black), self.grid.centre(cell))

    def tint(self, canvas: pygame.Surface, cell: Cell, colour: Colour, share: float) -> None:
        """Stir a colour into a cell's ground."""
        line = 0 if self.line_colour(cell) == self.cell_colour(cell) else self._line_width
        inside = self.grid.rect(cell).inflate(-2 * line, -2 * line)
        canvas.fill(mix(self.cell_colour(cell), colour, share), inside)

    def join(self, canvas: pygame.Surface, cells: Route, colour: Colour, width: float) -> None:
        """Draw a line through the middles of some cells. Its width is measured in cells."""
        for start, end in pairwise(map(self.grid.centre, cells)):
            across, down = end - start
            place(canvas, link(across, down, colour, width * self.grid.cell_size), (start + end) / 2)

    def _content(self, cell: Cell) -> Text:
        if name := self.name_at(cell):
            return name
        return Text("common.piece" if self.piece_at(cell) else "common.empty")

    def _describe(self, cell: Cell) -> Text:
        is_marked = self.shows_targets and cell in self.picker.targets()
        piece = self._content(cell)
        words = self.speech.of_cell(cell, None if piece.key == "common.empty" else piece, is_marked)
        return Text("common.cell_picked", cell=words) if cell in self.picker.path else words

    @property
    def _line_width(self) -> int:
        return max(1, self.grid.cell_size // 65)
