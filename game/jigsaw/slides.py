"""Groups on their way from where they were shown to where the rules have put them."""

from dataclasses import dataclass

from game.engine.draw import lerp
from game.jigsaw.geometry import Spot
from game.jigsaw.pieces import Group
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


def slides_between(before: Puzzle, after: Puzzle, held: Group | None) -> list[Slide]:
    """What has moved between two puzzles. A held group sets out from the hand."""
    # Pieces slide as the smaller groups: those from before a join, or from after its undoing.
    finer, coarser = (after, before) if len(after.groups) > len(before.groups) else (before, after)
    slides = []
    for group in set(finer.groups) - set(coarser.groups):
        piece = group.first
        start = held.origin if held and piece in held.pieces else before.group_of(piece).origin
        end = after.group_of(piece).origin
        if start != end or end != before.group_of(piece).origin:
            slides.append(Slide(group.moved_to(end), start))
    return slides
