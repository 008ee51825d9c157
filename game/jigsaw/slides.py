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
    old, new = _not_shared(before, after), _not_shared(after, before)
    were, held, ends = _origins(old), _origins(lifted), _origins(new)
    # Pieces slide as the smaller groups: those from before a join, or from after its undoing.
    finer, coarser = (new, old) if len(new) > len(old) else (old, new)
    unchanged, slides = set(coarser), []
    for group in finer:
        piece = group.first
        if group not in unchanged:
            start, end = held.get(piece, were[piece]), ends[piece]
            if start != end or end != were[piece]:
                slides.append(Slide(group.moved_to(end), start))
    return slides


def _not_shared(puzzle: Puzzle, other: Puzzle) -> list[Group]:
    """The few groups that are worth comparing: a move hands the rest on as the very same objects."""
    shared = set(map(id, other.groups))
    return [group for group in puzzle.groups if id(group) not in shared]


def _origins(groups: Iterable[Group]) -> dict[Piece, Spot]:
    return {piece: group.origin for group in groups for piece in group.pieces}
