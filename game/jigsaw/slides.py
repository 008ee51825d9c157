"""Groups on their way from where they were shown to where the rules have put them."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.draw import lerp
from game.jigsaw.geometry import Spot
from game.jigsaw.pieces import Group, Piece
from game.jigsaw.rules import Puzzle


@dataclass(frozen=True)
class Slide:
    """Some pieces, moving together."""

    group: Group
    """The pieces, where they will land."""
    start: Spot
    """The origin that they set out from."""

    def at(self, progress: float) -> Group:
        """The pieces, a share of the way along."""
        end = self.group.origin
        x, y = lerp(self.start.x, end.x, progress), lerp(self.start.y, end.y, progress)
        return self.group.moved_to(Spot(round(x), round(y)))


def slides_between(before: Puzzle, after: Puzzle, lifted: list[Group]) -> list[Slide]:
    """What has moved between two puzzles. Lifted groups set out from the hand."""
    # Pieces slide as the smaller groups: those from before a join, or from after its undoing.
    were, held, ends = _origins(before.groups), _origins(lifted), _origins(after.groups)
    finer, coarser = (after, before) if len(after.groups) > len(before.groups) else (before, after)
    unchanged, slides = set(coarser.groups), []
    for group in finer.groups:
        piece = group.first
        if group not in unchanged:
            start, end = held.get(piece, were[piece]), ends[piece]
            if start != end or end != were[piece]:
                slides.append(Slide(group.moved_to(end), start))
    return slides


def _origins(groups: Iterable[Group]) -> dict[Piece, Spot]:
    return {piece: group.origin for group in groups for piece in group.pieces}
