"""Turns drags, pinches and keys into drops."""

from pygame import Rect, Vector2

from game.engine.draw import Stroke, Tween
from game.engine.input import MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON
from game.engine.input.gestures import SLOP
from game.engine.input.pointer import LONG_PRESS
from game.engine.model import Text
from game.engine.table import TurnTable
from game.jigsaw.keys import of_selection, press
from game.jigsaw.lens import overview
from game.jigsaw.notation import Spread
from game.jigsaw.rules import Puzzle
from game.jigsaw.table_view import TableView

ZOOM_STEPS = {"zoom_in": 1.4, "zoom_out": 1 / 1.4}
BOX_PRESS = 0.45
"""Seconds that a press rests on the bare table before it begins a box."""
FINGER, EDGE, EDGE_SPEED = 14, 28, 500
"""In CSS pixels: how far a finger may miss a piece, the rim where a drag pans, and how far in a second."""


class JigsawView(TableView):
    """Lets the player work the hand and the lens."""

    def __init__(self, table: TurnTable[Puzzle]) -> None:
        super().__init__(table)
        self.gestures.pinches, self.gestures.buttons = True, (MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON)

    def abilities(self) -> dict[str, bool]:
        return {"spread": not self.state.outcome}

    def advance(self, seconds: float) -> None:
        """A drag at the window's edge pans; a long press begins a box."""
        super().advance(seconds)
        for stroke in self.gestures.strokes.values():
            if stroke.is_drag and self.hand.grip is not None:
                self._pan_at_edge(stroke.point, seconds)
            elif self._rests_on_table(stroke) and not self.hand.selection.awaits_box:
                self._begin_box(stroke)

    def on_press(self, stroke: Stroke) -> None:
        """Lift what is under the pointer, or begin the box that was asked for. The other buttons only pan."""
        self.hand.let_go()
        if stroke.button == MAIN_BUTTON and self.hand.selection.awaits_box:
            self._begin_box(stroke)
        elif stroke.button == MAIN_BUTTON and not self.puzzle.outcome:
            slack = round(FINGER * self.display.density / self.lens.scale) if stroke.touch else 0
            hinted = self._hinted()
            self.hand.grab(self.lens.spot_at(stroke.start), slack, hinted[0] if hinted else None)
            self.sliding = Tween()
        # A piece follows at once, but a press on the table may tremble and still be resting.
        self.gestures.slop = (2 if self.hand.held else SLOP) * self.display.density

    def on_drag(self, stroke: Stroke) -> None:
        """Carry what is lifted, or stretch the box, or else pan."""
        if self.hand.held:
            self.hand.drag(self.lens.spot_at(stroke.point))
        elif self._draws_box(stroke):
            self.hand.selection.stretch_box(self.lens.spot_at(stroke.point))
        else:
            self.lens.pan(stroke.shift)
        self.redraw()

    def on_drop(self, stroke: Stroke) -> None:
        """Put down what is lifted, or close the box. A quick finger may wobble and still tap."""
        is_slight = stroke.start.distance_to(stroke.point) < SLOP * self.display.density
        if stroke.touch and is_slight and stroke.held < LONG_PRESS:
            self.on_tap(stroke)
        elif self._draws_box(stroke):
            self.hand.selection.close_box(self.hand.puzzle.groups)
            self.table.announce(of_selection(self.hand))
        else:
            self.hand.drag(self.lens.spot_at(stroke.point))
            self._put_down()

    def on_tap(self, stroke: Stroke) -> None:
        """A tap selects a group, or leaves it out again. On the bare table it ends the selection."""
        if self.hand.held:
            self.hand.selection.toggle(self.hand.held)
        elif self._draws_box(stroke):
            self.hand.selection.close_box(self.hand.puzzle.groups)
        elif stroke.button == MAIN_BUTTON:
            self.hand.selection.clear()
        self.hand.let_go()

    def on_cancel(self) -> None:
        """The group goes back to where it lay, and a box is given up."""
        self.hand.let_go()
        self.hand.selection.drop_box()
        self.redraw()

    def on_zoom(self, centre: Vector2, factor: float, shift: Vector2) -> None:
        """Zoom about the pointer, which keeps hold of its piece."""
        self.lens.pan(shift)
        self.lens.zoom(factor, centre)
        self.hand.drag(self.lens.spot_at(centre))
        self._roughen()

    def on_control(self, name: str) -> None:
        """Zoom, spread, ask for a box, or work the hand from the keyboard."""
        zoom = self.lens.scale / self.lens.scale_to_fit(overview(self.hand.puzzle))
        # Zooming out pauses at the whole view, so that the button also does what the `fit` key does.
        if name == "fit" or (name == "zoom_out" and 1.01 < zoom < 1.6):
            self._show_all()
        elif name in ZOOM_STEPS:
            self.lens.zoom(ZOOM_STEPS[name])
            self._roughen()
            self._follow_cursor()
        elif name == "spread":
            self._spread()
        elif name == "box":
            self._toggle_box()
        elif name == "select" and self.hand.held:
            self._put_down()
        elif not self.puzzle.outcome and self.hand.grip is None:
            self.sliding = Tween()
            self.table.announce(press(self.hand, name))
            self._follow_cursor()

    def _put_down(self) -> None:
        if drop := self.hand.drop():
            self.table.play(str(drop))
        self.hand.let_go()

    def _spread(self) -> None:
        """Make the move, unless it would change nothing."""
        if self.puzzle.outcome:
            return
        self.gestures.cancel()
        move = str(Spread(self.display.width, self.display.height, self.table.options.is_on("edges")))
        if self.puzzle.play(move).groups != self.puzzle.groups:
            self.table.play(move)
        else:
            self.table.announce(Text("jigsaw.spread"))
            self._show_all()

    def _toggle_box(self) -> None:
        was_awaited = self.hand.selection.awaits_box
        self.gestures.cancel()
        self.on_cancel()
        self.hand.selection.awaits_box = not (was_awaited or self.puzzle.outcome)

    def _begin_box(self, stroke: Stroke) -> None:
        self.hand.chosen = None
        self.hand.selection.begin_box(self.lens.spot_at(stroke.start))
        self.redraw()

    def _draws_box(self, stroke: Stroke) -> bool:
        return stroke.button == MAIN_BUTTON and self.hand.selection.awaits_box

    def _rests_on_table(self, stroke: Stroke) -> bool:
        has_rested = stroke.held >= BOX_PRESS and not (stroke.is_drag or stroke.is_spent)
        return has_rested and stroke.button == MAIN_BUTTON and not (self.hand.held or self.puzzle.outcome)

    def _follow_cursor(self) -> None:
        if self.hand.chosen and not self.puzzle.outcome:
            self.lens.follow((self.hand.held or self.hand.chosen).area)

    def _pan_at_edge(self, point: Vector2, seconds: float) -> None:
        rim = round(2 * EDGE * self.display.density)
        inner = self.lens.window.inflate(-rim, -rim)
        if not inner.collidepoint(point) and not self.lens.sees(overview(self.hand.puzzle)):
            inward = Vector2(Rect(point, (1, 1)).clamp(inner).topleft) - point
            self.lens.pan(inward * min(1, rim / 2 / (inward.length() or 1)) * EDGE_SPEED / EDGE * seconds)
            self.hand.drag(self.lens.spot_at(point))
            self.redraw()
