"""One picture of all that lies still, so that a drag costs the same with 300 pieces as with 12."""

from dataclasses import replace
from itertools import chain

from pygame import Rect, Surface

from game.jigsaw.pieces import Group, Piece
from game.jigsaw.rules import Puzzle
from game.jigsaw.scene import Copies, Scene


class Tabletop:
    """The table and the groups that lie on it. It is drawn again only where a group has come or gone."""

    def __init__(self, window: Rect) -> None:
        self.picture = Surface(window.size)
        self._outlook: object = None
        self._content: object = None
        self._groups: dict[int, Group] = {}
        """What it shows, by identity: a move leaves the other groups the very same objects."""
        self._copies: dict[int, Copies] = {}

    def update(self, scene: Scene, puzzle: Puzzle, away: frozenset[Piece], *, preview: bool) -> Rect:
        """Draw a puzzle less the pieces that are away, by a scene on this picture. Returns what changed."""
        outlook = scene.lens.scale, tuple(scene.lens.centre), scene.sharp, scene.prints, puzzle.edge, preview
        if outlook == self._outlook and (puzzle, away) == self._content:
            return Rect()
        groups = {id(group): group for group in _lying(puzzle, away)}
        if outlook == self._outlook:
            come = [groups[key] for key in groups.keys() - self._groups.keys()]
            gone = [self._groups[key] for key in self._groups.keys() - groups.keys()]
            changed = scene.ground_of(come + gone)
        else:
            come, changed = list(groups.values()), scene.lens.window
        self._copies.update(zip(map(id, come), scene.copies(come), strict=True))
        self._copies = {key: self._copies[key] for key in groups}
        self._outlook, self._content, self._groups = outlook, (puzzle, away), groups

        self.picture.set_clip(changed)
        self.picture.fill(scene.palette.sunken)
        scene.table(puzzle, preview)
        self.picture.fblits(chain.from_iterable(self._copies.values()))
        return changed


def _lying(puzzle: Puzzle, away: frozenset[Piece]) -> list[Group]:
    """The groups from the bottom up, each without its pieces that are away."""
    return [
        group if group.pieces.isdisjoint(away) else replace(group, pieces=group.pieces - away)
        for group in puzzle.groups
    ]
