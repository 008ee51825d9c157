"""Shows the table, and turns drags, pinches and keys into drops."""

from collections.abc import Iterable
from dataclasses import replace

import pygame
from pygame import Vector2

from game.engine.draw import Stroke, TurnView, Tween
from game.engine.input import MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON
from game.engine.input.gestures import SLOP
from game.engine.input.pointer import LONG_PRESS
from game.engine.model import Hint, Text
from game.engine.table import TurnTable
from game.jigsaw import PICTURE
from game.jigsaw.art import Prints
from game.jigsaw.hand import Hand
from game.jigsaw.keys import of_selection, press
from game.jigsaw.lens import Lens, overview
from game.jigsaw.notation import Drop, Spread, read_move
from game.jigsaw.pieces import IN_FRAME, Group
from game.jigsaw.rules import Puzzle
from game.jigsaw.scene import Scene
from game.jigsaw.slides import Slide, slides_between
from game.jigsaw.speech import JigsawSpeech
from game.jigsaw.table import Edge

ZOOM_STEPS = {"zoom_in": 1.4, "zoom_out": 1 / 1.4}
SETTLING = 0.15
"""Seconds after a zoom until the pieces are drawn sharp again."""
BOX_PRESS = 0.45
"""Seconds that a press rests on the bare table before it begins a box."""
FINGER, EDGE, EDGE_SPEED = 14, 28, 500
"""In CSS pixels: how far a finger may miss a piece, the rim where a drag pans, and how far in a second."""


class JigsawView(TurnView[Puzzle]):
    """The table, seen through a lens, and the hand above it."""

    lens: Lens
    """The part of the table that is in sight."""

    def __init__(self, table: TurnTable[Puzzle]) -> None:
        super().__init__(table)
        self.gestures.pinches, self.gestures.buttons = True, (MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON)
        self.hand = Hand(self.state)
        self.speech = JigsawSpeech(table, self.hand)
        self.puzzle = self.state
        """The state, with its heap on the side that suits the screen."""
        self.prints: Prints | None = None
        """The picture, once the page has decoded it."""
        self.slides: list[Slide] = []
        self.sliding = self.gleaming = Tween()
        self._rough_until: float | None = None
        self._still: tuple[object, pygame.Surface] | None = None
        """While pieces move: a copy of all that does not, and what it was drawn from."""
        table.request_picture(table.options.word("picture"))

    def layout(self) -> None:
        """Show everything when the window changes; otherwise keep the player's zoom."""
        self._still = None
        if not hasattr(self, "lens") or self.lens.window != self.display.area:
            self.catch_up()
            self.lens = Lens(self.display, self.hand.puzzle)
            if self.prints:
                self._roughen()
        elif self.hand.only_edges != self.table.options.is_on("edges"):
            self.catch_up()
            self._bring_into_sight(self.hand.puzzle.groups)

    def abilities(self) -> dict[str, bool]:
        return {"spread": not self.state.outcome}

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        """The table top."""
        canvas.fill(self.palette.sunken)

    def draw(self, canvas: pygame.Surface) -> None:
        """The puzzle, or the finished picture."""
        self.lens.glide_on()
        sharp = self._rough_until is None
        scene = Scene(canvas, self.display, self.lens, self.puzzle.cut, self.prints, sharp)
        if self.puzzle.outcome and self.sliding.is_done:
            scene.finished(self.puzzle.groups[0])
        else:
            self._draw_play(scene)
        scene.round_off()

    def advance(self, seconds: float) -> None:
        """Sharpen the pieces after a zoom. A drag at the window's edge pans; a long press begins a box."""
        super().advance(seconds)
        if self._rough_until is not None and self.now > self._rough_until:
            self._rough_until = None
            self.redraw()
        for stroke in self.gestures.strokes.values():
            if stroke.is_drag and self.hand.grip is not None:
                self._pan_at_edge(stroke.point, seconds)
            elif self._rests_on_table(stroke) and not self.hand.selection.awaits_box:
                self._begin_box(stroke)

    def on_picture(self, name: str, picture: pygame.Surface | None) -> None:
        """Print the picture. If the player's own is gone, a built-in one stands in."""
        if picture:
            self.prints = Prints.of(picture, self.puzzle.cut, self.palette.white)
        elif name != PICTURE.initial:
            self.table.request_picture(PICTURE.initial)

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

    def on_move(self, before: Puzzle, move: str) -> None:
        """Slide the group home, and sound whether it stuck."""
        self.on_jump(before)
        made = read_move(move, before.cut)
        if isinstance(made, Spread):
            self._show_all()
            self.table.sound("jigsaw.drop")
            return
        group = self.puzzle.group_of(made.piece)
        has_stuck = len(self.puzzle.groups) < len(before.groups)
        if has_stuck or group.origin == IN_FRAME:
            self.gleaming = self.sliding
            if self.hand.chosen:
                self.hand.choose_loose()
        self.table.sound("jigsaw.stick" if has_stuck else "jigsaw.drop")

    def on_jump(self, before: Puzzle) -> None:
        """Slide whatever has moved. Pieces that come back or fly off are not left out of sight."""
        earlier, lifted, was_shown = self.puzzle, self.hand.lifted, self.hand.puzzle.pieces
        self.hand.selection.clear()
        self.catch_up()
        shown = self.hand.puzzle.pieces
        self.slides = [
            each for each in slides_between(earlier, self.puzzle, lifted) if each.group.pieces <= shown
        ]
        self.sliding = self.animate(0.2)
        if before.outcome or self.puzzle.outcome:
            self._show_all()
        elif not lifted and len(self.slides) > 1:
            self._bring_into_sight(slide.group for slide in self.slides)
        else:
            self._bring_into_sight(
                each for each in self.hand.puzzle.groups if each.pieces.isdisjoint(was_shown)
            )

    def on_hint(self, hint: Hint) -> None:
        """Make sure that the piece and its place can be seen."""
        if hinted := self._hinted():
            if not self.hand.held:
                self.hand.selection.clear()
                self.hand.chosen = self.hand.chosen and hinted[0]
            self._bring_into_sight(hinted)

    def catch_up(self) -> None:
        """Show the state that stands now."""
        self.puzzle = self.state.with_heap(Edge.suiting(self.display.width, self.display.height))
        self.hand.look_at(self.puzzle, only_edges=self.table.options.is_on("edges"))
        self._still = None

    def _hinted(self) -> tuple[Group, Group] | None:
        """The hinted group, where it lies and where it should go."""
        if self.table.hint is None:
            return None
        drop = Drop.read(self.table.hint.move, self.puzzle.cut)
        group = self.puzzle.group_of(drop.piece)
        return group, group.moved_to(drop.origin)

    def _draw_play(self, scene: Scene) -> None:
        """What lies still, then what moves, then the marks."""
        hand, hinted = self.hand, self._hinted()
        sliding = [] if self.sliding.is_done else [slide.at(self.sliding.progress) for slide in self.slides]
        self._draw_still(scene, [*sliding, *hand.lifted])
        scene.groups(sliding)
        if not self.gleaming.is_done:
            for group in sliding:
                scene.gleam(group, 1 - self.gleaming.linear)
        scene.selection(hand)
        if hinted:
            scene.hint(*hinted, is_lifted=hand.pieces == hinted[0].pieces)
        scene.hand(hand)

    def _draw_still(self, scene: Scene, moving: list[Group]) -> None:
        """Everything else is one copy while pieces move, so a drag costs the same with 300 as with 12."""
        away = frozenset().union(*(group.pieces for group in moving))
        source = away, self.lens.scale, tuple(self.lens.centre), scene.sharp, self.prints
        if self._still and self._still[0] == source:
            scene.canvas.blit(self._still[1])
            return
        scene.table(self.puzzle, self.table.options.is_on("preview"))
        scene.groups(
            group if group.pieces.isdisjoint(away) else replace(group, pieces=group.pieces - away)
            for group in self.hand.puzzle.groups
        )
        self._still = (source, scene.canvas.copy()) if moving or self.hand.selection.box else None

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

    def _bring_into_sight(self, groups: Iterable[Group]) -> None:
        if not all(self.lens.sees(group.area) for group in groups):
            self._show_all()

    def _follow_cursor(self) -> None:
        if self.hand.chosen and not self.puzzle.outcome:
            self.lens.follow((self.hand.held or self.hand.chosen).area)

    def _pan_at_edge(self, point: Vector2, seconds: float) -> None:
        rim = round(2 * EDGE * self.display.density)
        inner = self.lens.window.inflate(-rim, -rim)
        if not inner.collidepoint(point) and not self.lens.sees(overview(self.hand.puzzle)):
            inward = Vector2(pygame.Rect(point, (1, 1)).clamp(inner).topleft) - point
            self.lens.pan(inward * min(1, rim / 2 / (inward.length() or 1)) * EDGE_SPEED / EDGE * seconds)
            self.hand.drag(self.lens.spot_at(point))
            self.redraw()

    def _show_all(self) -> None:
        glide = self.animate(0.2)
        self.lens.show(overview(self.hand.puzzle), glide)
        self._roughen(glide.seconds)

    def _roughen(self, seconds: float = 0) -> None:
        self._rough_until = self.now + seconds + SETTLING
        self.redraw()
