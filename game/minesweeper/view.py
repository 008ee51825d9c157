"""Draws the minefield, and turns clicks, touches and keys into moves."""

import pygame
from pygame import Vector2

from game.engine.draw import (
    Grid,
    Sparks,
    Stroke,
    TurnView,
    Tween,
    draw_cursor,
    draw_shape,
    lerp,
    outline,
    place,
)
from game.engine.input import MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, Cursor, Route
from game.engine.model import Cell, Hint
from game.engine.spoken import SpokenGrid
from game.engine.table import TurnTable
from game.minesweeper import art
from game.minesweeper.art import Face
from game.minesweeper.field import Cover, Square
from game.minesweeper.grids import spoken_field
from game.minesweeper.rules import Board, move_at
from game.minesweeper.sheet import Sheet
from game.minesweeper.speech import MinesweeperSpeech
from game.minesweeper.window import Window

ZOOM_STEPS = {"zoom_in": 1.4, "zoom_out": 1 / 1.4}


class MinesweeperView(TurnView[Board]):
    """The field, with the marks of a press, a hint and the last move."""

    speech: MinesweeperSpeech
    sheet: Sheet
    """The squares as they were last drawn."""

    def __init__(self, table: TurnTable[Board]) -> None:
        super().__init__(table)
        self.speech, self.cursor, self.window = MinesweeperSpeech(table), Cursor(self), Window()
        self.gestures.buttons = (MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON)
        self.gestures.pinches = self.gestures.chords = True
        self._has_slid = False
        self.touched = Cell(0, 0)
        """Where the last move was made."""
        self.ripple: list[list[Cell]] = []
        """The cells that it opened, in rings round that place."""
        self.arrival = Tween()
        """Its animation."""
        self.sparks = Sparks(self)

    @property
    def grid(self) -> Grid:
        return self.window.grid

    def layout(self) -> None:
        size = self.state.plan.size
        self.window.fit(self.display, size, self.state.first or size.centre)

    def abilities(self) -> dict[str, bool]:
        return {"zoom": self.window.can_zoom}

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        """Nothing stands still on a field that pans, but a new layout needs a fresh sheet."""
        self.sheet = Sheet(canvas, self.palette)

    def draw(self, canvas: pygame.Surface) -> None:
        """The squares, then what lies over them."""
        state, size, palette = self.state, self.grid.cell_size, self.palette
        self.sheet.draw(canvas, state.field, self.grid, bool(state.field.explosions))
        if not self.arrival.is_done:
            self._draw_arrival(canvas)
        if self.table.awaits_person:
            self._draw_press(canvas)
        if state.first is not None:
            place(canvas, art.target(size, palette), self.grid.centre(state.first))
        if self.table.hint:
            self._draw_hint(canvas, self.table.hint)
        self.sparks.draw(canvas)
        draw_cursor(canvas, self.cursor, self.grid, self.palette)
        self.window.draw_scroll_marks(canvas)

    def on_cell(self, cell: Cell, stroke: Stroke | None) -> None:
        """A number chords. A closed square opens, or with the right button or in flag mode is flagged."""
        square, button = self.state.field[cell], stroke.button if stroke else MAIN_BUTTON
        if not self.table.awaits_person:
            return
        if square.is_open:
            if not square.is_empty:
                self.table.play(move_at("chord", cell))
        elif button == MIDDLE_BUTTON or (stroke and stroke.is_chord):
            return
        elif button == RIGHT_BUTTON or (self.table.options.is_on("flag_mode") and self.state.field.opened):
            self.table.play(move_at("flag", cell))
        else:
            self.table.play(move_at("open", cell))
            self.gestures.ignore_echoes(self.grid.rect(cell))

    def on_long_press(self, stroke: Stroke) -> None:
        """A finger that has rested flags. It opens only the first square, which cannot lose the game."""
        if not self.state.field.opened or self.window.is_too_small_for_finger:
            self.on_tap(stroke)
        elif self.table.awaits_person and (cell := self._flaggable(stroke)):
            self.table.play(move_at("flag", cell))

    def on_tap(self, stroke: Stroke) -> None:
        """A finger on squares too small to aim at zooms in, rather than risk a mine."""
        if stroke.touch and self.window.is_too_small_for_finger:
            self.window.come_close(stroke.point)
            self.gestures.ignore_echoes(self.display.area)
        else:
            self.cursor.tap(stroke)

    def on_press(self, stroke: Stroke) -> None:
        self._has_slid = False

    def on_drag(self, stroke: Stroke) -> None:
        """A moving finger pans. The mouse may wobble within one square and still click it."""
        self._has_slid |= stroke.touch or not self._stays_in_cell(stroke)
        if self._has_slid:
            self.window.pan(stroke.shift)
            self.redraw()

    def on_drop(self, stroke: Stroke) -> None:
        if not self._has_slid:
            self.cursor.tap(stroke)

    def on_hover(self, point: Vector2 | None) -> None:
        self.cursor.hover(point)

    def on_zoom(self, centre: Vector2, factor: float, shift: Vector2) -> None:
        self.window.zoom(factor, centre)
        self.window.pan(shift)
        self.redraw()

    def on_control(self, name: str) -> None:
        """Zoom, or work the cursor and keep it in sight. `flag` flags once the cursor shows."""
        if name.startswith("zoom"):
            self.window.zoom(ZOOM_STEPS.get(name) or self.window.whole_or_close(), self.display.area.center)
        elif name == "flag" and self.cursor.is_shown:
            self.table.play(move_at("flag", self.cursor.cell))
        else:
            self.cursor.placed = self.cursor.placed or self.state.first
            self.cursor.press("select" if name == "flag" else name)
        if self.cursor.is_shown:
            self.window.reveal(self.cursor.cell)

    def on_visit(self, cell: Cell) -> None:
        if not self.cursor.is_followed:
            self.table.announce(self.speech.of_cell(cell))

    def spoken_grids(self) -> list[SpokenGrid]:
        return [spoken_field(self.speech, self.window, self.cursor)]

    def on_move(self, before: Board, move: str) -> None:
        """Ripple outwards from the move."""
        verb, square = self.state.read_move(move)
        self.touched, self.ripple = square.cell, self._rings_opened(before, square.cell)
        opened = self.state.field.opened - before.field.opened
        self.arrival = self.animate(0.14 if len(self.ripple) < 3 else 0.3)
        if self.state.field.explosions:
            self.arrival = self.animate(0.45)
            self.sparks.burst(
                self.grid.centre(square.cell), self.palette.red, self.grid.cell_size * 4, count=14
            )
            self.table.sound("minesweeper.blast")
        elif verb == "flag":
            self.table.sound("minesweeper.flag" if square.is_flagged else "minesweeper.unflag")
        else:
            self.table.sound("minesweeper.sweep" if opened > 8 else "minesweeper.open")

    def on_jump(self, before: Board) -> None:
        """Stop animating a move that no longer stands."""
        self.arrival = Tween()

    def on_hint(self, hint: Hint) -> None:
        """Bring the hinted square into sight, and put the cursor on it."""
        self.cursor.placed = self.state.read_move(hint.move)[1].cell
        self.window.reveal(self.cursor.placed, margin=3.5)

    def locate(self, move: str) -> tuple[Grid, Route]:
        return self.grid, (self.state.read_move(move)[1].cell,)

    def bring_into_sight(self, moves: list[str]) -> None:
        self.window.take_in([self.state.read_move(move)[1].cell for move in moves])

    def already_shows(self, cell: Cell, chance: float) -> bool:
        return chance == 1 and self.state.field[cell].is_flagged

    def _stays_in_cell(self, stroke: Stroke) -> bool:
        return self.grid.cell_at(stroke.start) == self.grid.cell_at(stroke.point)

    def _flaggable(self, stroke: Stroke) -> Cell | None:
        cell = self.grid.cell_at(stroke.start)
        if cell is None or self.window.is_too_small_for_finger or self.state.field[cell].is_open:
            return None
        return cell if self.state.field.opened and self._stays_in_cell(stroke) else None

    def _rings_opened(self, before: Board, centre: Cell) -> list[list[Cell]]:
        rings: dict[int, list[Cell]] = {}
        for old_row, new_row in zip(before.field.rows, self.state.field.rows, strict=True):
            for old, new in zip(old_row, new_row, strict=True) if old_row is not new_row else ():
                if new is not old and new.is_open:
                    rings.setdefault(round(Vector2(new.cell).distance_to(centre)), []).append(new.cell)
        return [rings[distance] for distance in sorted(rings)]

    def _draw_arrival(self, canvas: pygame.Surface) -> None:
        grid, palette, share = self.grid, self.palette, self.arrival.linear
        for index, ring in enumerate(self.ripple):
            # Each ring takes half of the time to clear, and the outer ones start later.
            left = 1 - 2 * share + index / len(self.ripple)
            if (quarters := min(4, round(4 * left))) > 0:
                picture = art.shrunk_turf(quarters, grid.cell_size, palette)
                x, y = picture.get_rect(center=grid.centre((0, 0))).topleft
                canvas.fblits(
                    (picture, (x + column * grid.cell_size, y + row * grid.cell_size)) for column, row in ring
                )
        centre, progress = grid.centre(self.touched), self.arrival.progress
        if self.state.field.explosions:
            width = max(1, round(grid.cell_size * 0.5 * (1 - progress)))
            radius = grid.cell_size * lerp(0.5, 3.5, progress)
            draw_shape(canvas, pygame.draw.circle, palette.orange, centre, radius, width)
        elif self.state.field[self.touched].is_flagged:
            # Large at first, so that it shows from under a finger.
            scale = lerp(2.2, 1, progress)
            place(canvas, art.flag(grid.cell_size, palette), centre, (scale, scale))

    def _draw_press(self, canvas: pygame.Surface) -> None:
        size, palette = self.grid.cell_size, self.palette
        if (
            self.cursor.hovered
            and not self.gestures.strokes
            and self.state.field[self.cursor.hovered].cover is Cover.CLOSED
        ):
            place(canvas, art.glow(size, palette), self.grid.centre(self.cursor.hovered))
        for square in self._pressed_squares():
            if square.cover is Cover.CLOSED:
                canvas.blit(art.square_picture(Face.PRESSED, size, palette), self.grid.rect(square.cell))
        for stroke in self.gestures.strokes.values():
            if stroke.is_long and (cell := self._flaggable(stroke)):
                # Large, and above the finger: the sign that lifting it now will flag.
                place(canvas, art.flag(size, palette), self.grid.centre(cell) - (0, size), (2.2, 2.2))

    def _pressed_squares(self) -> list[Square]:
        """The square that is being held down; for a number, the squares that it counts."""
        for stroke in self.gestures.strokes.values():
            if not stroke.is_drag and not stroke.is_spent and (cell := self.grid.cell_at(stroke.start)):
                square = self.state.field[cell]
                return self.state.field.around(square) if square.is_open else [square]
        return []

    def _draw_hint(self, canvas: pygame.Surface, hint: Hint) -> None:
        size, palette = self.grid.cell_size, self.palette
        for cell in hint.evidence:
            if self.state.field[cell].is_open:
                place(canvas, outline(size, palette.orange, art.soil(palette)), self.grid.centre(cell))
            elif not self.state.field[cell].is_flagged:
                place(canvas, art.proved_mine(size, palette), self.grid.centre(cell))
        place(canvas, art.target(size, palette), self.grid.centre(self.state.read_move(hint.move)[1].cell))
