"""Exact odds: of all the ways in which the mines could lie, how many put one in each cell?

Listing the ways would take for ever, so we count them instead, walking along the rim. Two partial
layouts that leave the same needs to the same numbers have the same futures, and are counted as one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import TypeAlias

from game.engine.model import Budget, Cell, Search
from game.minesweeper.solver import Clue

NODES_PER_SLICE = 100

Needs: TypeAlias = tuple[tuple[int, int], ...]
"""For each clue that the walk has begun and not finished: its index, and the mines that it still needs."""
Stage: TypeAlias = tuple[Needs, int]
"""A partial layout: the needs that it leaves, and the mines that it has used."""
START: Stage = ((), 0)


@dataclass
class Group:
    """Cells that touch the very same numbers, and so have the same odds."""

    cells: list[Cell]
    room_after: dict[int, int]
    """For each of those clues, by index: how many of its cells come later in the walk."""

    def choices(self, needs: Needs, clues: list[Clue]) -> list[tuple[int, Needs]]:
        """Each number of mines that the group can take, with the needs that this leaves."""
        needed = {index: clues[index].mines for index in self.room_after} | dict(needs)
        fewest = max(0, *(needed[index] - room for index, room in self.room_after.items()))
        most = min(len(self.cells), *(needed[index] for index in self.room_after))
        unfinished = [index for index in sorted(needed) if self.room_after.get(index) != 0]
        return [
            (
                mines,
                tuple((index, needed[index] - mines * (index in self.room_after)) for index in unfinished),
            )
            for mines in range(fewest, most + 1)
        ]


def walk_along(clues: list[Clue]) -> Search[list[Group]]:
    """The rim in groups, ordered so that few clues are unfinished at any time."""
    touching: dict[Cell, list[int]] = {}
    for index, clue in enumerate(clues):
        for cell in sorted(clue.cells):
            touching.setdefault(cell, []).append(index)
    waiting = {index: set(clue.cells) for index, clue in enumerate(clues)}
    begun: dict[int, None] = {}
    groups = []
    while waiting:
        nearly_done = min(begun, key=lambda index: len(waiting[index]), default=next(iter(waiting)))
        indices = touching[min(waiting[nearly_done])]
        cells = sorted(cell for cell in waiting[nearly_done] if touching[cell] == indices)
        for index in indices:
            waiting[index].difference_update(cells)
            begun[index] = None
        groups.append(Group(cells, {index: len(waiting[index]) for index in indices}))
        for index in indices:
            if not waiting[index]:
                del waiting[index], begun[index]
        yield
    return groups


@dataclass
class Census:
    """The count of layouts that fit some clues. The counts are whole numbers, so a zero is a proof."""

    layouts: int
    """How many there are."""
    mined: dict[Cell, int]
    """For each cell that was counted, how many of them put a mine there."""

    def odds(self) -> dict[Cell, float]:
        """Each cell's chance of a mine, exactly 0 only if it is safe."""
        # A chance too small for a float must still not pass for a proof.
        chances = {count: count and max(count / self.layouts, 1e-300) for count in set(self.mined.values())}
        return {cell: chances[count] for cell, count in self.mined.items()}


@dataclass
class Step:
    """What the walk found at one group, kept for the way back."""

    group: Group
    ways_there: dict[Stage, int]
    """How many partial layouts arrive at it in each stage."""
    choices: dict[Needs, list[tuple[int, Needs]]]
    """The group's choices, for each of the needs that arrive."""


def take_census(
    clues: list[Clue], budget: Budget, ways_to_finish: Callable[[int], int] = lambda used: 1
) -> Search[Census | None]:
    """Count layouts; None if the budget runs out. `ways_to_finish` counts the rest, given the rim's mines."""
    steps = []
    ways_there = {START: 1}
    for group in (yield from walk_along(clues)):
        steps.append(Step(group, ways_there, {}))
        ahead = yield from _step_forward(steps[-1], clues, budget)
        if ahead is None:
            return None
        ways_there = ahead
    ways_on = {}
    for needs, used in ways_there:
        ways_on[needs, used] = ways_to_finish(used)
        yield
    mined = {}
    while steps:
        step = steps.pop()
        ways_on, mines = yield from _step_back(step, ways_on)
        mined.update(dict.fromkeys(step.group.cells, mines // len(step.group.cells)))
    return Census(ways_on[START], mined)


def _step_forward(step: Step, clues: list[Clue], budget: Budget) -> Search[dict[Stage, int] | None]:
    """The ways to reach each stage beyond a group; None if the budget runs out."""
    ahead: dict[Stage, int] = {}
    for (needs, used), ways in step.ways_there.items():
        if needs not in step.choices:
            step.choices[needs] = step.group.choices(needs, clues)
            yield
        for mines, left in step.choices[needs]:
            stage = (left, used + mines)
            ahead[stage] = ahead.get(stage, 0) + ways * comb(len(step.group.cells), mines)
        budget.spend()
        if budget.is_spent:
            return None
        if budget.nodes % NODES_PER_SLICE == 0:
            yield
    return ahead


def _step_back(step: Step, ways_on: dict[Stage, int]) -> Search[tuple[dict[Stage, int], int]]:
    """The ways to finish from each stage before a group, and the group's mines summed over all layouts.

    The ways to get to a choice, times the ways to go on from it, are the layouts that make it.
    """
    behind = dict.fromkeys(step.ways_there, 0)
    mines_in_group = 0
    for count, ((needs, used), ways) in enumerate(step.ways_there.items()):
        for mines, left in step.choices[needs]:
            finishes = comb(len(step.group.cells), mines) * ways_on[left, used + mines]
            behind[needs, used] += finishes
            mines_in_group += ways * finishes * mines
        if count % NODES_PER_SLICE == 0:
            yield
    return behind, mines_in_group


def count_layouts(
    clues: list[Clue], undecided: set[Cell], mines: int, budget: Budget
) -> Search[Census | None]:
    """The census of all undecided cells, on the rim and beyond it; None if the budget runs out."""
    unseen = undecided.difference(*(clue.cells for clue in clues))

    @cache
    def ways_to_finish(used: int) -> int:
        return comb(len(unseen), mines - used) if used <= mines else 0

    census = yield from take_census(clues, budget, ways_to_finish)
    if census and unseen:
        beyond = mines * census.layouts - sum(census.mined.values())
        census.mined |= dict.fromkeys(unseen, beyond // len(unseen))
    return census


def exact_odds(
    clues: list[Clue], undecided: set[Cell], mines: int, budget: Budget
) -> Search[dict[Cell, float] | None]:
    """Each undecided cell's chance of a mine; None if the budget runs out."""
    census = yield from count_layouts(clues, undecided, mines, budget)
    return census.odds() if census else None


def rough_odds(clues: list[Clue], undecided: set[Cell], mines: int) -> dict[Cell, float]:
    """An estimate for a rim too tangled to count: a cell is as risky as its worst number says."""
    odds: dict[Cell, float] = {}
    for clue in clues:
        for cell in clue.cells:
            odds[cell] = max(odds.get(cell, 0), clue.mines / len(clue.cells))
    return dict.fromkeys(undecided, mines / len(undecided)) | odds
