"""One picture of all that lies still, so that a drag costs the same with 300 pieces as with 12."""

from dataclasses import replace
from functools import cached_property
from itertools import chain

from pygame import FRect, Rect, Surface

from game.engine.draw import still
from game.jigsaw.glimpse import Glimpse
from game.jigsaw.pieces import Group, Piece
from game.jigsaw.rules import Puzzle
from game.jigsaw.scene import Copies, Scene

LEAST_GLIMPSE = 0.75
"""A glimpse that covers less of the window is taken anew, so that few pieces are left to draw round it."""


class Tabletop:
    """The table and the groups that lie on it. It is drawn again only where something has changed."""

    def __init__(self, window: Rect, *, preview: bool) -> None:
        self.picture, self.preview = still(Surface(window.size)), preview
        self._sight, self._is_sharp = FRect(), False
        self._content: object = None
        self._groups: dict[int, Group] = {}
        """What it shows, by identity: a move leaves the other groups the very same objects."""
        self._copies: dict[int, Copies] = {}
        self._is_stretched = False

    def update(self, scene: Scene, puzzle: Puzzle, away: frozenset[Piece]) -> Rect:
        """Draw a puzzle less the pieces that are away, by a scene on this picture. Returns what changed."""
        is_same_content = (puzzle, away) == self._content
        is_same_sight = (scene.lens.sight, scene.sharp) == (self._sight, self._is_sharp)
        if is_same_content and is_same_sight:
            return Rect()
        may_stretch = is_same_content and not scene.sharp
        if may_stretch and not self._is_stretched:
            self._glimpse.take(self.picture, self._sight)
        if may_stretch and not self._glimpse.is_too_coarse(scene.lens):
            changed = self._stretch(scene, puzzle, _lying(puzzle, away))
        else:
            all_over = self._is_stretched or not is_same_sight
            changed = self._redraw(scene, puzzle, _lying(puzzle, away), all_over=all_over)
        self._content, self._sight, self._is_sharp = (puzzle, away), scene.lens.sight, scene.sharp
        return changed

    @cached_property
    def _glimpse(self) -> Glimpse:
        return Glimpse(self.picture.get_rect())

    def _redraw(self, scene: Scene, puzzle: Puzzle, lying: list[Group], *, all_over: bool) -> Rect:
        """Draw everything, or else just where a group has come or gone."""
        groups = {id(group): group for group in lying}
        if all_over:
            come, changed, self._copies = lying, scene.lens.window, {}
        else:
            come = [groups[key] for key in groups.keys() - self._groups.keys()]
            gone = [self._groups[key] for key in self._groups.keys() - groups.keys()]
            changed = scene.ground_of(come + gone)
        self._copies.update(zip(map(id, come), scene.copies(come), strict=True))
        self._copies = {key: self._copies[key] for key in groups}  # In their order, from the bottom up.
        self._groups, self._is_stretched = groups, False

        self.picture.set_clip(changed)
        scene.table(puzzle, self.preview)
        self.picture.fblits(chain.from_iterable(self._copies.values()))
        self.picture.set_clip(None)
        return changed

    def _stretch(self, scene: Scene, puzzle: Puzzle, lying: list[Group]) -> Rect:
        """Follow a zoom with an earlier picture, and draw only what shows round that."""
        glimpse, lens, self._is_stretched = self._glimpse, scene.lens, True
        scene.covered = glimpse.rect_in(lens)
        if not scene.covered.contains(lens.window):
            is_covered, is_in_sight = glimpse.sight.contains, lens.sight.colliderect
            areas = ((group, Rect(group.outline).move(group.origin)) for group in lying)
            scene.table(puzzle, self.preview)
            scene.groups(group for group, area in areas if is_in_sight(area) and not is_covered(area))
        glimpse.draw(self.picture, lens)
        if glimpse.share_of(lens) < LEAST_GLIMPSE:
            glimpse.take(self.picture, lens.sight)
        return lens.window


def _lying(puzzle: Puzzle, away: frozenset[Piece]) -> list[Group]:
    """The groups from the bottom up, each without its pieces that are away."""
    return [
        group if group.pieces.isdisjoint(away) else replace(group, pieces=group.pieces - away)
        for group in puzzle.groups
    ]
