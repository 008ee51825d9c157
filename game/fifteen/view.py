"""Draws the box of tiles, and turns clicks, swipes and arrows into moves."""

import pygame
from pygame import Vector2

from game.engine.draw import (
    Grid,
    Sketch,
    Stroke,
    TurnView,
    Tween,
    kept,
    lettering,
    mix,
    outline,
    place,
    sprite,
)
from game.engine.input import Route
from game.engine.model import ARROW_STEPS, Cell, Text
from game.engine.palette import Palette
from game.engine.spoken import SpokenGrid
from game.engine.table import TurnTable
from game.fifteen.rules import Board, Tile
from game.fifteen.speech import FifteenSpeech


@kept
def blank_tile(is_home: bool, size: int, palette: Palette) -> pygame.Surface:
    """A tile with a little depth. One that is home is coloured and underlined."""
    face = mix(palette.orange, palette.red, 0.45) if is_home else mix(palette.white, palette.wood, 0.3)
    sketch = Sketch(1, 1, size)
    sketch.box(mix(face, palette.black, 0.22), (0.035, 0.075, 0.93, 0.89), radius=0.13)
    sketch.box(face, (0.035, 0.035, 0.93, 0.88), radius=0.13)
    if is_home:
        sketch.line(palette.white, [(0.43, 0.76), (0.57, 0.76)], width=0.03)
    return sketch.finish()


@sprite
def tile_picture(tile: Tile, is_home: bool, size: int, palette: Palette) -> pygame.Surface:
    """A blank tile with its number on it."""
    picture = blank_tile(is_home, size, palette).copy()
    number = lettering(str(tile.number), size * 0.44, palette.white if is_home else palette.black)
    place(picture, number, (size * 0.5, size * 0.47))
    return picture


class FifteenView(TurnView[Board]):
    """The box and its sliding tiles."""

    grid: Grid
    """Where the cells lie on the canvas."""
    speech: FifteenSpeech

    def __init__(self, table: TurnTable[Board]) -> None:
        super().__init__(table)
        self.speech = FifteenSpeech(table)
        self.slides: dict[Tile, tuple[Vector2, Tween]] = {}
        """For each tile that has moved, the place that it set out from and how far it has come."""

    def layout(self) -> None:
        """Fill the room with the box."""
        size = self.state.size
        self.grid = Grid.fitted(self.display.area, size, size, margin=size * 0.05)

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        """The wooden box."""
        area, wood = self.grid.area, self.palette.wood_dark
        for rim, shade in ((0.042, 0.0), (0.01, 0.45)):
            box = area.inflate(area.width * rim * 2, area.width * rim * 2)
            corner = round(self.grid.cell_size * 0.16 + area.width * rim)
            pygame.draw.rect(canvas, mix(wood, self.palette.black, shade), box, border_radius=corner)

    def draw(self, canvas: pygame.Surface) -> None:
        """The tiles, and a frame round the hinted one."""
        size, palette = self.grid.cell_size, self.palette
        for tile in self.state.tiles:
            centre = self.grid.centre(self._shown_place(tile, self.state))
            is_home = self.state.cell_of(tile) == tile.home(self.state.size)
            place(canvas, tile_picture(tile, is_home, size, palette), centre)
            if self.table.hint and self.table.hint.move == str(tile.number):
                place(canvas, outline(size, palette.focus, palette.white), centre)

    def on_tap(self, stroke: Stroke) -> None:
        """Slide the run of tiles between the tapped one and the gap."""
        if tile := self._tile_under(stroke):
            self._push(tile)

    def on_drop(self, stroke: Stroke) -> None:
        """A swipe pushes the tile that it began on toward the gap, or else acts like an arrow key."""
        tile = self._tile_under(stroke)
        run = self.state.run_to_gap(tile) if tile else []
        is_toward_gap = bool(run) and self.state.cell_of(run[0]).moved(stroke.direction) == self.state.gap
        is_hurried_click = stroke.start.distance_to(stroke.point) < self.grid.cell_size / 4
        if tile and (is_toward_gap or is_hurried_click):
            self._push(tile)
        else:
            self._slide_toward(stroke.direction)

    def on_control(self, name: str) -> None:
        """An arrow key slides a tile in the arrow's direction."""
        self._slide_toward(ARROW_STEPS[name])

    def spoken_grids(self) -> list[SpokenGrid]:
        """The box for a screen reader. Pressing a tile pushes it."""
        return [SpokenGrid(self.grid, self.speech.content_of, self._press, help=Text("sight.type_fifteen"))]

    def on_move(self, before: Board, move: str) -> None:
        self.on_jump(before)
        self.table.sound("fifteen.slide")

    def on_jump(self, before: Board) -> None:
        """Slide each tile that has moved, from wherever it is being shown."""
        for tile in self.state.tiles:
            if before.cell_of(tile) != self.state.cell_of(tile):
                self.slides[tile] = self._shown_place(tile, before), self.animate(0.14)

    def locate(self, move: str) -> tuple[Grid, Route]:
        """Where the tile stands."""
        return self.grid, (self.state.cell_of(Tile(int(move))),)

    def _shown_place(self, tile: Tile, board: Board) -> Vector2:
        destination = Vector2(board.cell_of(tile))
        origin, slide = self.slides.get(tile, (destination, Tween()))
        return destination if slide.is_done else origin.lerp(destination, slide.progress)

    def _tile_under(self, stroke: Stroke) -> Tile | None:
        cell = self.grid.cell_at(stroke.start)
        return self.state.tile_at(cell) if cell else None

    def _press(self, cell: Cell) -> None:
        if tile := self.state.tile_at(cell):
            self._push(tile)
        else:
            self.table.refuse(Text("sight.that_is_the_gap"))

    def _push(self, tile: Tile) -> None:
        run = self.state.run_to_gap(tile)
        if not run and not self.table.outcome:
            self.table.refuse(Text("fifteen.not_in_line", tile=tile.number))
        for each in run:
            if not self.table.play(str(each.number)) or self.table.outcome:
                break

    def _slide_toward(self, step: Cell) -> None:
        if tile := self.state.tile_at(self.state.gap.moved(step, -1)):
            self.table.play(str(tile.number))
        elif not self.table.outcome:
            self.table.refuse(Text("fifteen.nothing_to_slide"))
