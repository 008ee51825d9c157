"""Shows the table, and follows each move on it with the lens, a slide and a sound."""

from collections.abc import Iterable, Iterator

import pygame

from game.engine.draw import TurnView, Tween, retouched
from game.engine.model import Hint
from game.engine.table import TurnTable
from game.jigsaw import PICTURE
from game.jigsaw.art import Prints
from game.jigsaw.hand import Hand
from game.jigsaw.lens import Lens, overview
from game.jigsaw.notation import Drop, Spread, read_move
from game.jigsaw.pieces import IN_FRAME, Group
from game.jigsaw.rules import Puzzle
from game.jigsaw.scene import Scene
from game.jigsaw.slides import Slide, slides_between
from game.jigsaw.speech import JigsawSpeech
from game.jigsaw.table import Edge
from game.jigsaw.tabletop import Tabletop

SETTLING = 0.1
"""Seconds after a zoom until the pieces begin to be sharpened."""


class TableView(TurnView[Puzzle]):
    """The table, seen through a lens, and the hand above it. It takes no input."""

    lens: Lens
    """The part of the table that is in sight."""

    def __init__(self, table: TurnTable[Puzzle]) -> None:
        super().__init__(table)
        self.hand = Hand(self.state)
        self.speech = JigsawSpeech(table, self.hand)
        self.puzzle = self.state
        """The state, with its heap on the side that suits the screen."""
        self.prints: Prints | None = None
        """The picture, once the page has decoded it."""
        self.slides: list[Slide] = []
        self.sliding = self.gleaming = Tween()
        self._rough_until: float | None = None
        self._sharpening: Iterator[bool] | None = None
        self._tabletop: Tabletop | None = None
        table.request_picture(table.options.word("picture"))

    def layout(self) -> None:
        """Show everything when the window changes; otherwise keep the player's zoom."""
        self._tabletop = None
        if not hasattr(self, "lens") or self.lens.window != self.display.area:
            self.catch_up()
            self.lens = Lens(self.display, self.hand.puzzle)
            if self.prints:
                self._roughen()
        elif self.hand.only_edges != self.table.options.is_on("edges"):
            self.catch_up()
            self._bring_into_sight(self.hand.puzzle.groups)

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        """The table top."""
        canvas.fill(self.palette.sunken)

    def draw(self, canvas: pygame.Surface) -> None:
        """The puzzle, or the finished picture."""
        self.lens.glide_on()
        scene = self._scene_on(canvas)
        if self.puzzle.outcome and self.sliding.is_done:
            scene.finished(self.puzzle.groups[0])
        else:
            self._draw_play(scene)
        scene.round_off()

    def advance(self, seconds: float) -> None:
        """After a zoom, sharpen some pieces in each frame, and show them when all are ready."""
        super().advance(seconds)
        if self._rough_until is None or self.now <= self._rough_until:
            return
        if self._sharpening is None:
            scene = Scene(pygame.Surface((0, 0)), self.display, self.lens, self.puzzle.cut, self.prints, True)
            self._sharpening = scene.sharpening(self.hand.puzzle, self.table.options.is_on("preview"))
        if not next(self._sharpening, False):
            self._rough_until = self._sharpening = None
            self.redraw()

    def on_picture(self, name: str, picture: pygame.Surface | None) -> None:
        """Print the picture. If the player's own is gone, a built-in one stands in."""
        if picture:
            self.prints = Prints(picture, self.puzzle.cut, self.palette.white)
            self._tabletop = None
        elif name != PICTURE.initial:
            self.table.request_picture(PICTURE.initial)

    def on_move(self, before: Puzzle, move: str) -> None:
        """Slide the group home, and sound whether it stuck."""
        self._slide_from(before, was_carried=bool(self.hand.lifted))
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
        self._slide_from(before, was_carried=False)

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

    def _slide_from(self, before: Puzzle, *, was_carried: bool) -> None:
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
        elif not was_carried and len(self.slides) > 1:
            self._bring_into_sight(slide.group for slide in self.slides)
        else:
            self._bring_into_sight(
                each for each in self.hand.puzzle.groups if each.pieces.isdisjoint(was_shown)
            )

    def _hinted(self) -> tuple[Group, Group] | None:
        """The hinted group, where it lies and where it should go."""
        if self.table.hint is None:
            return None
        drop = Drop.read(self.table.hint.move, self.puzzle.cut)
        group = self.puzzle.group_of(drop.piece)
        return group, group.moved_to(drop.origin)

    def _scene_on(self, canvas: pygame.Surface) -> Scene:
        return Scene(canvas, self.display, self.lens, self.puzzle.cut, self.prints, self._rough_until is None)

    def _draw_play(self, scene: Scene) -> None:
        """What lies still, then what moves, then the marks."""
        hand, hinted = self.hand, self._hinted()
        sliding = [] if self.sliding.is_done else [slide.at(self.sliding.progress) for slide in self.slides]
        self._draw_still(scene.canvas, [*sliding, *hand.lifted])
        scene.groups(sliding)
        if not self.gleaming.is_done:
            for group in sliding:
                scene.gleam(group, 1 - self.gleaming.linear)
        scene.selection(hand)
        if hinted:
            scene.hint(*hinted, is_lifted=hand.pieces == hinted[0].pieces)
        scene.hand(hand)

    def _draw_still(self, canvas: pygame.Surface, moving: list[Group]) -> None:
        if self._tabletop is None:
            self._tabletop = Tabletop(self.lens.window, preview=self.table.options.is_on("preview"))
        tabletop, away = self._tabletop, frozenset().union(*(group.pieces for group in moving))
        retouched(canvas, tabletop.update(self._scene_on(tabletop.picture), self.hand.puzzle, away))
        canvas.blit(tabletop.picture)

    def _bring_into_sight(self, groups: Iterable[Group]) -> None:
        if not all(self.lens.sees(group.area) for group in groups):
            self._show_all()

    def _show_all(self) -> None:
        glide = self.animate(0.2)
        self.lens.show(overview(self.hand.puzzle), glide)
        self._roughen(glide.seconds)

    def _roughen(self, seconds: float = 0) -> None:
        self._rough_until, self._sharpening = self.now + seconds + SETTLING, None
        self.redraw()
