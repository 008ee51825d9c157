"""Draws both fields, and turns clicks, touches and keys into shots and into moves of the person's ships."""

import pygame

from game.battleship import art
from game.battleship.dockyard import Dockyard
from game.battleship.field import Mark
from game.battleship.fleet import SIZE, Ship
from game.battleship.grids import SpokenSeas
from game.battleship.rules import COMPUTER, PERSON, Battle
from game.battleship.sea import Sea, lay_out
from game.battleship.speech import BattleshipSpeech, last_shot
from game.engine.draw import (
    Grid,
    Sparks,
    Stroke,
    TurnView,
    Tween,
    draw_cursor,
    draw_shape,
    lerp,
    mix,
    outline,
    place,
)
from game.engine.input import Cursor, Route
from game.engine.model import ARROW_STEPS, Cell, Hint, Text
from game.engine.spoken import SpokenGrid
from game.engine.table import TurnTable


class BattleshipView(TurnView[Battle]):
    """Two seas. The cursor is on the computer's, or on the person's while the fleet is being arranged."""

    seas: tuple[Sea, Sea]
    """The person's, then the computer's."""
    grid: Grid
    """The cells of the sea that is in use."""
    speech: BattleshipSpeech

    def __init__(self, table: TurnTable[Battle]) -> None:
        super().__init__(table)
        self.cursor, self.dockyard = Cursor(self), Dockyard(table)
        self.speech = BattleshipSpeech(table, self.dockyard)
        self.spoken = SpokenSeas(self.speech, self.cursor, self._set_arranging)
        self.sparks = Sparks(self)
        self.splashes = [Tween(), Tween()]
        """The animation of the last shot into each sea."""

    def layout(self) -> None:
        """Give the most room to the sea that is in use."""
        in_use = PERSON if self.dockyard.is_open else COMPUTER
        self.seas = lay_out(self.display, in_use)
        self.grid = self.seas[in_use].grid

    def abilities(self) -> dict[str, bool]:
        """Ships move only before the first shot."""
        return dict.fromkeys(("redeal", "arrange"), not self.state.has_begun)

    def side_colour(self, side: int) -> str:
        return art.side_colour(side, self.palette)

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        """The empty seas."""
        for sea in self.seas:
            sea.draw_water(canvas)

    def draw(self, canvas: pygame.Surface) -> None:
        """The person's ships, the computer's unless a person seeks them, and what the shots have shown."""
        lifted = self.dockyard.lifted
        hides_nothing = self.table.outcome or not self.table.people
        for sea, field in zip(self.seas, self.state.fields, strict=True):
            for ship in field.fleet if sea.owner == PERSON or hides_nothing else ():
                if ship not in field.chart.wrecks and not (lifted and ship == lifted.home):
                    sea.draw_ship(canvas, ship)
            sea.draw_chart(canvas, field.chart)
            sea.draw_roster(canvas, field.chart)
            self._draw_last_shot(canvas, sea)
        if lifted:
            self._draw_lifted(canvas, *lifted)
        elif self.table.awaits_person and not self.dockyard.is_open:
            self._draw_aim(canvas)
        draw_cursor(canvas, self.cursor, self.grid, self.palette)
        self.sparks.draw(canvas)

    def on_cell(self, cell: Cell, stroke: Stroke | None) -> None:
        """Shoot. While arranging, a tap turns a ship, and a key lifts it or sets it down."""
        if not self.dockyard.is_open:
            self.table.play(cell.name)
        elif stroke:
            self.dockyard.turn(cell)
        elif self.dockyard.lifted:
            self.dockyard.set_down()
        else:
            self.dockyard.lift(cell)

    def on_tap(self, stroke: Stroke) -> None:
        """A tap on the other sea brings that one into use. If the seas then move, it does no more."""
        self.dockyard.lifted = None
        other = self.seas[COMPUTER if self.dockyard.is_open else PERSON]
        if other.grid.cell_at(stroke.start):
            if self.state.has_begun:
                self.table.refuse(Text("battleship.own_field"))
                return
            self._set_arranging(not self.dockyard.is_open)
            if self.grid != other.grid:
                self.gestures.ignore_echoes(self.display.area)
                return
        self.cursor.tap(stroke)

    def on_drag(self, stroke: Stroke) -> None:
        """Carry one of the person's ships."""
        grid = self.seas[PERSON].grid
        if not self.state.has_begun and (cell := grid.cell_at(stroke.start)):
            self.dockyard.lift(cell)
            if self.dockyard.lifted:
                x, y = (stroke.point - stroke.start) / grid.cell_size
                self.dockyard.carry(self.dockyard.lifted.home.bow.moved(Cell(round(x), round(y))))
                self.redraw()

    def on_drop(self, stroke: Stroke) -> None:
        """Set the ship down, or send it back if it may not lie there."""
        if self.dockyard.lifted:
            self.dockyard.set_down()
            self.dockyard.lifted = None
        else:
            self.cursor.tap(stroke)

    def on_hover(self, point: pygame.Vector2 | None) -> None:
        self.cursor.hover(point)

    def on_visit(self, cell: Cell) -> None:
        if not self.cursor.is_followed:
            self.table.announce(self.speech.of_cell(cell))

    def spoken_grids(self) -> list[SpokenGrid]:
        return self.spoken.grids(self.seas[PERSON].grid, self.seas[COMPUTER].grid)

    def on_cancel(self) -> None:
        """Send a ship in hand back."""
        self.dockyard.lifted = None
        self.redraw()

    def on_control(self, name: str) -> None:
        """The dockyard's buttons, and the cursor, which carries a lifted ship with it."""
        if name in ("redeal", "arrange", "turn") and self.state.has_begun:
            self.table.refuse(Text("battleship.too_late"))
        elif name == "redeal":
            self.dockyard.redeal()
        elif name == "arrange":
            self._set_arranging(not self.dockyard.is_open)
        elif name == "turn" and self.dockyard.is_open:
            self.dockyard.turn(self.cursor.cell)
        elif name in ARROW_STEPS and self.dockyard.lifted:
            self.dockyard.carry(self.dockyard.lifted.held.bow.moved(ARROW_STEPS[name]))
        else:
            self.cursor.press(name)
        if self.dockyard.lifted:
            self.cursor.placed = self.dockyard.lifted.held.bow
            self.on_visit(self.cursor.cell)

    def on_move(self, before: Battle, move: str) -> None:
        """Splash, sound the shot, and blink the word for a hit or a sunk ship."""
        self._set_arranging(False)
        cell, owner = Cell.named(move, SIZE), 1 - before.turn
        mark = self.state.fields[owner].chart.marks[cell]
        self.splashes[owner] = self.animate(0.2 if mark is Mark.MISS else 0.4)
        self.table.sound(f"battleship.{mark.value}")
        if mark is not Mark.MISS:
            grid = self.seas[owner].grid
            self.sparks.burst(grid.centre(cell), self.palette.yellow, grid.cell_size * 1.6)
            self.table.call_out(Text(f"battleship.mark.{mark.value}"), grid.rect(cell).midtop)

    def on_jump(self, before: Battle) -> None:
        """Stop whatever belonged to the other moment."""
        self.splashes = [Tween(), Tween()]
        self._set_arranging(False)

    def on_hint(self, hint: Hint) -> None:
        """Put the cursor on the hinted cell."""
        self._set_arranging(False)
        self.cursor.placed = Cell.named(hint.move, SIZE)

    def locate(self, move: str) -> tuple[Grid, Route]:
        """A shot falls into the other side's sea."""
        return self.seas[1 - self.state.turn].grid, (Cell.named(move, SIZE),)

    def _set_arranging(self, is_arranging: bool) -> None:
        self.dockyard.lifted = None
        if is_arranging != self.dockyard.is_open:
            self.dockyard.is_open, self.cursor.hovered = is_arranging, None
            self.fit(self.display)

    def _draw_last_shot(self, canvas: pygame.Surface, sea: Sea) -> None:
        if cell := last_shot(self.table, 1 - sea.owner):
            size, splash, centre = sea.grid.cell_size, self.splashes[sea.owner], sea.grid.centre(cell)
            place(canvas, outline(size, self.palette.yellow, self.palette.wood_dark), centre)
            if not splash.is_done:
                is_hit = self.state.fields[sea.owner].fleet.ship_at(cell) is not None
                colour, reach = (self.palette.orange, 1.5) if is_hit else (self.palette.white, 0.8)
                width = max(1, round(size * 0.25 * (1 - splash.progress)))
                radius = size * lerp(0.2, reach, splash.progress)
                draw_shape(canvas, pygame.draw.circle, colour, centre, radius, width)

    def _draw_lifted(self, canvas: pygame.Surface, home: Ship, held: Ship) -> None:
        """The ship in hand, with the water that the others keep to themselves crossed out."""
        sea, fleet = self.seas[PERSON], self.dockyard.fleet
        cross = art.mark_picture(Mark.CROSSED, sea.grid.cell_size, self.palette)
        for cell in {cell for ship in fleet if ship != home for cell in ship.surroundings}:
            place(canvas, cross, sea.grid.centre(cell))
        sea.draw_ship(canvas, held, self.palette.green if fleet.has_room(home, held) else self.palette.red)

    def _draw_aim(self, canvas: pygame.Surface) -> None:
        size, palette = self.grid.cell_size, self.palette
        if self.cursor.hovered and self.cursor.hovered not in self.state.enemy_chart.marks:
            place(
                canvas,
                art.sight(size, mix(palette.water, palette.ink, 0.6)),
                self.grid.centre(self.cursor.hovered),
            )
        if self.table.hint:
            place(
                canvas,
                art.sight(size, palette.accent),
                self.grid.centre(Cell.named(self.table.hint.move, SIZE)),
            )
