"""Makes taps, drags, swipes and pinches out of raw pointer events."""

from dataclasses import dataclass, field

from pygame import Vector2

from game.engine.host import Message
from game.engine.model import Cell

SLOP = 8
"""CSS pixels that a press may wander and still be a tap."""
LONG_PRESS = 0.32
"""Seconds."""


@dataclass(frozen=True)
class Pointer:
    """One event from the mouse or a finger, in canvas pixels."""

    phase: str
    """`down`, `move`, `up`, `cancel`, `leave` or `wheel`."""
    finger: int
    point: Vector2
    touch: bool
    button: int
    """0 left, 1 middle, 2 right."""
    wheel: float
    """Notches toward the player."""
    time: float

    @classmethod
    def from_message(cls, message: Message) -> "Pointer":
        """The event that the page reported."""
        point = Vector2(message["x"], message["y"])
        details = message["touch"], message["button"], message["wheel"], message["time"]
        return cls(message["phase"], message["finger"], point, *details)


@dataclass
class Stroke:
    """One press, from going down to coming up."""

    start: Vector2
    point: Vector2
    touch: bool
    button: int
    began: float
    shift: Vector2 = field(default_factory=Vector2)
    """The movement since the last event."""
    held: float = 0
    is_drag: bool = False
    is_spent: bool = False
    """It became a long press or a pinch, so lifting it does nothing more."""

    @property
    def direction(self) -> Cell:
        """The side toward which it has mostly gone."""
        x, y = self.point - self.start
        return Cell(1 if x > 0 else -1, 0) if abs(x) > abs(y) else Cell(0, 1 if y > 0 else -1)


class Gestures:
    """A base for views: override the `on_` methods that the game cares about."""

    def __init__(self) -> None:
        self.strokes: dict[int, Stroke] = {}
        """The presses that are down now, by finger."""
        self.slop: float = SLOP
        self.pinches = False
        """Two fingers make a pinch, rather than two strokes."""

    def on_press(self, stroke: Stroke) -> None:
        """A button or finger went down."""

    def on_tap(self, stroke: Stroke) -> None:
        """It came up without having moved."""

    def on_long_press(self, stroke: Stroke) -> bool:
        """A finger has rested. Return True to take it; otherwise it may still be a tap."""
        return False

    def on_drag(self, stroke: Stroke) -> None:
        """It is moving."""

    def on_drop(self, stroke: Stroke) -> None:
        """It came up after moving."""

    def on_cancel(self) -> None:
        """The press will have no end: focus was lost, or a second finger made it a pinch."""

    def on_hover(self, point: Vector2 | None) -> None:
        """The mouse moved with no button down, or left."""

    def on_zoom(self, centre: Vector2, factor: float, shift: Vector2) -> None:
        """A pinch or the wheel."""

    def on_pointer(self, pointer: Pointer) -> None:
        """Sort a raw event into the gestures above."""
        stroke = self.strokes.get(pointer.finger)
        if pointer.phase == "wheel":
            self.on_zoom(pointer.point, 1.15**-pointer.wheel, Vector2())
        elif pointer.phase == "down":
            self._go_down(pointer)
        elif stroke is None:
            if not pointer.touch:
                self.on_hover(None if pointer.phase == "leave" else pointer.point)
        elif pointer.phase == "move":
            self._move(stroke, pointer.point)
        elif pointer.phase == "up":
            self._come_up(self.strokes.pop(pointer.finger), pointer)
        elif pointer.phase == "cancel":
            self.cancel_gestures()

    def cancel_gestures(self) -> None:
        """Forget the presses that are down."""
        if self.strokes:
            self.strokes.clear()
            self.on_cancel()

    def hold(self, seconds: float) -> bool:
        """Let resting fingers age. True if one has just become a long press."""
        ripe = False
        for stroke in list(self.strokes.values()):
            was_short = stroke.held < LONG_PRESS
            stroke.held += seconds
            if was_short and stroke.held >= LONG_PRESS:
                ripe |= self._offer_long_press(stroke)
        return ripe

    def _offer_long_press(self, stroke: Stroke) -> bool:
        if stroke.touch and not stroke.is_drag and not stroke.is_spent:
            stroke.is_spent = self.on_long_press(stroke)
            return stroke.is_spent
        return False

    def _go_down(self, pointer: Pointer) -> None:
        stroke = Stroke(pointer.point, pointer.point, pointer.touch, pointer.button, pointer.time)
        self.strokes[pointer.finger] = stroke
        if self.pinches and len(self.strokes) > 1:
            for each in self.strokes.values():
                each.is_spent = True
            self.on_cancel()
        else:
            self.on_press(stroke)

    def _move(self, stroke: Stroke, point: Vector2) -> None:
        before, stroke.point = stroke.point, point
        if self.pinches and len(self.strokes) == 2:
            anchor = next(other.point for other in self.strokes.values() if other is not stroke)
            factor = max(1.0, anchor.distance_to(point)) / max(1.0, anchor.distance_to(before))
            self.on_zoom((anchor + point) / 2, factor, (point - before) / 2)
        elif not stroke.is_spent and (stroke.is_drag or stroke.start.distance_to(point) > self.slop):
            stroke.shift = point - (before if stroke.is_drag else stroke.start)
            stroke.is_drag = True
            self.on_drag(stroke)

    def _come_up(self, stroke: Stroke, pointer: Pointer) -> None:
        stroke.point = pointer.point
        # A slow frame can hide a long press; the event's own time cannot.
        if stroke.held < LONG_PRESS <= pointer.time - stroke.began:
            self._offer_long_press(stroke)
        if stroke.is_spent:
            return
        if stroke.is_drag:
            self.on_drop(stroke)
        else:
            self.on_tap(stroke)
