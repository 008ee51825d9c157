"""The bases of all views. A view draws the game, and says what a gesture means in it. It holds no rules."""

from abc import ABC, abstractmethod
from typing import Generic

from pygame import Rect, Surface, Vector2

from game.engine.draw.canvas import still
from game.engine.draw.display import Display
from game.engine.draw.motion import Tween
from game.engine.draw.sprites import forget_sprites
from game.engine.input import Gestures, Grid, Route, Stroke
from game.engine.input.gestures import SLOP
from game.engine.model import Cell, Event, Hint, Text
from game.engine.model.games import S, W
from game.engine.palette import Palette
from game.engine.speech import Caption, Speech, TickSpeech, TurnSpeech
from game.engine.spoken import SpokenGrid
from game.engine.table import TickTable, TurnTable


class View(ABC):
    """Draws only when asked: after input or a move, and while a tween runs."""

    speech: Speech

    def __init__(self) -> None:
        self.gestures = Gestures(self)
        self.display = Display()
        self.now = 0.0
        """Seconds since the view was made."""
        self.needs_drawing = True
        self.captions: list[Caption] = []
        self._moving_until = 0.0
        self._backdrop: Surface | None = None

    @property
    def palette(self) -> Palette:
        return self.display.palette

    @abstractmethod
    def layout(self) -> None:
        """Work out where things go. Called first, and whenever the display or the options change."""

    def draw_backdrop(self, canvas: Surface) -> None:
        """Draw what never moves. Runs once for each layout, on a canvas filled with the page's colour."""

    @abstractmethod
    def draw(self, canvas: Surface) -> None:
        """Draw the game over the backdrop."""

    def side_colour(self, side: int) -> str:
        """The dot on a side's name plate."""
        return (self.palette.red, self.palette.blue)[side]

    def abilities(self) -> dict[str, bool]:
        """Which of the game's own toolbar controls can be used now. Those left out always can."""
        return {}

    def on_control(self, name: str) -> None:
        """A declared control was pressed that the engine does not handle itself."""

    def on_picture(self, name: str, picture: Surface | None) -> None:
        """A requested picture has been decoded, or is gone."""

    def on_press(self, stroke: Stroke) -> None:
        """A button or finger went down."""

    def on_tap(self, stroke: Stroke) -> None:
        """It came up without having moved."""

    def on_long_press(self, stroke: Stroke) -> None:
        """A finger came up after resting. Unless a game has a use for that, it is a slow tap."""
        self.on_tap(stroke)

    def on_drag(self, stroke: Stroke) -> None:
        """It is moving."""

    def on_drop(self, stroke: Stroke) -> None:
        """It came up after moving."""

    def on_cancel(self) -> None:
        """The press will have no end: focus was lost, or a second finger made it a pinch."""

    def on_hover(self, point: Vector2 | None) -> None:
        """The mouse moved with no button down, or left."""

    def on_zoom(self, centre: Vector2, factor: float, shift: Vector2) -> None:
        """A pinch, the wheel, or sideways scrolling."""

    def caption(self, text: Text, box: Rect) -> None:
        """Have the page write a word in this part of the canvas. Call it from `layout`."""
        left, top, width, height = (measure / self.display.density for measure in box)
        self.captions.append({"text": text, "box": (left, top, width, height)})

    def redraw(self) -> None:
        """Draw in the next frame."""
        self.needs_drawing = True

    def animate(self, seconds: float = 0.16, delay: float = 0) -> Tween:
        """Start a tween, and keep drawing until it lands. Under reduced motion it has landed already."""
        self.redraw()
        if self.display.calm:
            return Tween()
        self._moving_until = max(self._moving_until, self.now + delay + seconds)
        return Tween(self.now + delay, seconds, lambda: self.now)

    # What the session calls.

    def fit(self, display: Display) -> None:
        if display != self.display:
            forget_sprites()
        if display.area != self.display.area:
            self.gestures.cancel()
        self.display, self.gestures.slop, self._backdrop = display, SLOP * display.density, None
        self.captions = []
        self.layout()
        self.redraw()

    def advance(self, seconds: float) -> None:
        """Let a frame's time pass."""
        self.needs_drawing |= self.gestures.hold(seconds) or self.now < self._moving_until
        self.now += seconds

    def paint(self, canvas: Surface) -> None:
        """Draw one whole frame."""
        self.needs_drawing = False
        if self._backdrop is None:
            backdrop = Surface(canvas.get_size())
            backdrop.fill(self.palette.page)
            self.draw_backdrop(backdrop)
            self._backdrop = still(backdrop)
        canvas.blit(self._backdrop)
        self.draw(canvas)


class TurnView(View, Generic[S]):
    """The view of a game of turns. It offers moves with `self.table.play`."""

    speech: TurnSpeech[S]

    def __init__(self, table: TurnTable[S]) -> None:
        super().__init__()
        self.table, self.speech = table, TurnSpeech(table)

    @property
    def state(self) -> S:
        return self.table.state

    def spoken_grids(self) -> list[SpokenGrid]:
        """The board's cells for a screen reader. With any, moves can also be typed."""
        return []

    def on_move(self, before: S, move: str) -> None:
        """A person or the computer has moved: animate it and sound it."""

    def on_jump(self, before: S) -> None:
        """Undo, redo or the move list has changed the state."""

    def on_hint(self, hint: Hint) -> None:
        """A hint has come. It stays in `self.table.hint` until the state changes."""

    def locate(self, move: str) -> tuple[Grid, Route] | None:
        """The cells of a move that could be made now, in order, so that a review can mark it."""
        return None

    def bring_into_sight(self, moves: list[str]) -> None:
        """A review is about to mark these moves. The last matters most."""

    def already_shows(self, cell: Cell, chance: float) -> bool:
        """Whether the board says as much itself, so that a review need not cover the cell with its odds."""
        return False


class TickView(View, Generic[W]):
    """The view of a game in real time. It is drawn every frame while the game runs."""

    speech: TickSpeech[W]

    def __init__(self, table: TickTable[W]) -> None:
        super().__init__()
        self.table, self.speech = table, TickSpeech(table)

    @property
    def world(self) -> W:
        return self.table.world

    def orient(self, actions: list[str]) -> list[str]:
        """The keys' actions as the world should get them, for a view that draws the world turned."""
        return actions

    def steer(self) -> list[str]:
        """More actions for the coming tick: those that follow a finger or the mouse."""
        return []

    def on_event(self, event: Event) -> None:
        """Something happened in a tick: animate it and sound it."""
