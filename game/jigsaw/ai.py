"""Hints: build on the largest group, as a patient player would."""

from game.engine.model import Dice
from game.jigsaw.notation import Drop
from game.jigsaw.pieces import IN_FRAME
from game.jigsaw.rules import Puzzle


def next_drop(puzzle: Puzzle, dice: Dice) -> Drop:
    """A drop that joins a neighbour to the largest group, or that lays a first corner in the frame."""
    base = max(puzzle.groups, key=lambda group: (len(group.pieces), group.origin == IN_FRAME))
    if len(base.pieces) == 1 and base.origin != IN_FRAME:
        return Drop(puzzle.cut.pieces[0], IN_FRAME)

    neighbours = [
        group
        for group in puzzle.groups
        if group is not base and puzzle.cut.are_neighbours(base.pieces, group.pieces)
    ]
    fitted = [group.moved_to(base.origin) for group in neighbours]
    on_table = [group for group in fitted if puzzle.table.keep(group) == group]
    if not on_table:
        return Drop(base.first, IN_FRAME)
    return Drop(dice.pick(on_table).first, base.origin)
