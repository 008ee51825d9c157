"""Draws the well and its trays, and turns taps and swipes into actions."""

import pygame
from pygame import Vector2

from game.engine.draw import Grid, Sparks, Stroke, TickView, Tween, mix, place
from game.engine.input import MAIN_BUTTON, RIGHT_BUTTON
from game.engine.model import Cell, Event
from game.engine.table import TickTable
from game.tetris import art
from game.tetris.effects import Clearing, Glide, Landing, Reward
from game.tetris.pieces import Piece, Shape, outline
from game.tetris.rules import LOCK_DELAY, ROW_POINTS, Fall, Landed, Round
from game.tetris.speech import TetrisSpeech
from game.tetris.sprint import Sprint
from game.tetris.swipe import Swipe
from game.tetris.trays import GAP, Trays
from game.tetris.well import HEIGHT, WIDTH

RIM, LABEL = 0.3, 1.0
"""The well's frame, and the height of a tray's label, in cells."""


class TetrisView(TickView[Round]):
    """The well, with the pieces to come, the held piece and the level beside it."""

    grid: Grid
    """Where the well's cells lie on the canvas."""
    trays: Trays

    def __init__(self, table: TickTable[Round]) -> None:
        super().__init__(table)
        self.speech = TetrisSpeech(table)
        self.gestures.buttons = (MAIN_BUTTON, RIGHT_BUTTON)
        self.rows_in_view, self.label_height = HEIGHT, LABEL
        self._sparks = Sparks(self)
        self._glide, self._clearing, self._reward, self._ending = Glide(), Clearing(), Reward(), Tween()
        self._landings: list[Landing] = []
        self._swipe = Swipe()
        self._swiped: Fall | None = None
        self._drawn: Fall | None = None
        self._sounded: tuple[int, str] | None = None

    def layout(self) -> None:
        """Put the trays to the right of the well, and keep the well itself central where there is room."""
        room, beside, rows = self.display.area, GAP + art.TRAY, self.rows_in_view
        size = max(1, int(min(room.width / (WIDTH + 2 * RIM + beside), room.height / (rows + 3 * RIM))))
        left = min(room.centerx - size * WIDTH / 2, room.right - size * (WIDTH + RIM + beside))
        top = room.centery - size * rows // 2
        self.grid = Grid(WIDTH, HEIGHT, size, int(left), top - size * (HEIGHT - rows))
        corner = self.grid.area.right + (RIM + GAP) * size, top - RIM * size
        self.trays = Trays(self.world, corner, size, self.table.options.number("previews"), self.label_height)
        for text, box in self.trays.labels():
            self.caption(text, box)

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        """The wooden frame, the empty well and the trays."""
        area, size, palette = self.grid.area, self.grid.cell_size, self.palette
        back = art.well_colour(palette)
        for colour, rim in ((palette.wood_dark, RIM), (back, 0.06)):
            box = area.inflate(Vector2(2 * round(rim * size)))
            pygame.draw.rect(canvas, colour, box, border_radius=round((rim + art.CORNER) * size))
        for cell in Cell.every(WIDTH, HEIGHT):
            place(canvas, art.socket(mix(back, palette.line, 0.25), size), self.grid.centre(cell))
        self.trays.draw_backdrop(canvas, palette)

    def draw(self, canvas: pygame.Surface) -> None:
        """The blocks, the falling piece, the trays and whatever is fading."""
        self._landings = [landing for landing in self._landings if not landing.tween.is_done]
        for landing in self._landings:
            landing.draw_streak(canvas, self.grid, self.palette)
        self._draw_pile(canvas)
        for landing in self._landings:
            landing.draw_glow(canvas, self.grid)
        self._clearing.draw(canvas, self.grid, self.palette)
        if self.world.piece:
            self._draw_piece(canvas, self.world.piece)
        self.trays.draw(canvas, self.palette)
        self._sparks.draw(canvas)
        self._reward.draw(canvas, self.grid, self.palette)

    def on_event(self, event: Event) -> None:
        """Sound each kind of event once in a tick, and start its animation."""
        if self._sounded != (self.world.ticks, event.name):
            self._sounded = self.world.ticks, event.name
            is_four_rows = event.name == "clear" and len(self.world.cleared) == 4
            self.table.sound("tetris.four_rows" if is_four_rows else f"tetris.{event.name}")
        match event:
            case Landed():
                self._clearing = Clearing()
                self._landings.append(Landing(event.place, event.rows_dropped, self.animate(0.2)))
                if self.world.outcome:
                    self._ending = self.animate(0.7)
            case Event("clear"):
                self._celebrate()
            case Event("level"):
                self._sparks.burst(
                    self.trays.dial.center, self.palette.accent, self.grid.cell_size * 2.2, 14, 0.7
                )

    def on_press(self, stroke: Stroke) -> None:
        """A swipe belongs to the piece that it began with, so that it cannot drop the next one."""
        self._swipe, self._swiped = Swipe(), self.world.fall

    def on_tap(self, stroke: Stroke) -> None:
        """A tap turns the piece; a tap on the hold tray holds it."""
        if self.trays.hold.collidepoint(stroke.start):
            self.table.press("hold")
        else:
            self.table.press("rotate_back" if stroke.button == RIGHT_BUTTON else "rotate")

    def on_drag(self, stroke: Stroke) -> None:
        """Lead the piece."""
        for action in self._swipe.move(stroke.shift / self.grid.cell_size, self.now):
            if self._swiped is self.world.fall:
                self.table.press(action)

    def on_drop(self, stroke: Stroke) -> None:
        """The end of a drag may be a flick, or just a hurried tap."""
        if self._swiped is not self.world.fall:
            return
        if action := self._swipe.flick(self.now):
            self.table.press(action)
        elif not self._swipe.has_acted and stroke.start.distance_to(stroke.point) < self.grid.cell_size / 2:
            self.on_tap(stroke)

    def _celebrate(self) -> None:
        rows = self.world.cleared
        self._landings.clear()
        self._clearing = Clearing(rows, self.animate(0.26))
        if not isinstance(self.world, Sprint):
            self._reward = Reward(ROW_POINTS[len(rows)], min(rows), self.animate(0.8))
        for number, row in rows.items():
            for column in range(number % 2, WIDTH, 2):
                block = row[column]
                colour = art.colour_of(block.shape if block else None, self.palette)
                self._sparks.burst(
                    self.grid.centre((column, number)), colour, self.grid.cell_size * 1.6, 5, 0.5
                )

    def _draw_pile(self, canvas: pygame.Surface) -> None:
        """When the well is full, grey creeps down the pile."""
        is_full = self.world.outcome is not None and self.world.outcome.reason == "full"
        grey_rows = HEIGHT * self._ending.linear if is_full else 0
        area, size = self.grid.area, self.grid.cell_size
        pictures = {shape: art.block(art.colour_of(shape, self.palette), size) for shape in (*Shape, None)}
        for number, row in enumerate(self.world.well.rows):
            y = area.top + self._clearing.shown_row(number) * size
            for column, block in enumerate(row):
                if block:
                    picture = pictures[None if number < grey_rows else block.shape]
                    canvas.blit(picture, (area.left + column * size, y))

    def _draw_piece(self, canvas: pygame.Surface, piece: Piece) -> None:
        """The piece pales as its lock delay runs out."""
        colour, size = art.colour_of(piece.shape, self.palette), self.grid.cell_size
        if self.table.options.is_on("ghost") and self._clearing.tween.is_done and (ghost := self.world.ghost):
            for cell in ghost.cells:
                place(canvas, art.ghost(colour, size), self.grid.centre(cell))
        paleness = round(4 * self.world.fall.resting / LOCK_DELAY) / 10
        corner = self._follow(Vector2(piece.corner))
        for cell in outline(piece.shape, piece.turns):
            place(canvas, art.block(mix(colour, "white", paleness), size), self.grid.centre(corner + cell))

    def _follow(self, corner: Vector2) -> Vector2:
        """A new piece, or one that has leapt, is shown in its place at once."""
        if self._drawn is not self.world.fall or corner.distance_to(self._glide.goal) > 2:
            self._drawn, self._glide = self.world.fall, Glide(corner, corner)
        elif corner != self._glide.goal:
            # It starts a frame early, so that a press shows at once.
            self._glide = Glide(self._glide.corner, corner, self.animate(0.09, delay=-1 / 60))
        return self._glide.corner
