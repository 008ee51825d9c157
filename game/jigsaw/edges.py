"""Looking at the edge pieces alone, as a player does who builds the border first."""

from dataclasses import replace

from game.jigsaw.rules import Puzzle


def of_edge(puzzle: Puzzle) -> Puzzle:
    """Only the groups that hold an edge piece; or all, once those are one group and leave nothing to do."""
    groups = tuple(group for group in puzzle.groups if puzzle.cut.reaches_edge(group.pieces))
    return replace(puzzle, groups=groups) if len(groups) > 1 else puzzle


def sifted(puzzle: Puzzle) -> Puzzle:
    """What is shown: the edge, and whatever the player has joined or put in its place."""
    kept = set(of_edge(puzzle).groups)
    shown = (group for group in puzzle.groups if group in kept or not group.is_loose)
    return replace(puzzle, groups=tuple(shown))
