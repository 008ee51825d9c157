"""The end of a game, played perfectly: which guess wins in the most layouts?

Few layouts are left, so each gets a bit, and a set of layouts is one whole number. Opening a cell
splits a set by the number that the cell shows, and the layouts with a mine there are lost.
"""

from itertools import combinations
from math import comb
from typing import TypeAlias

from game.engine.model import Budget, Cell, Search
from game.minesweeper.ai.odds import START, Stage, walk_along
from game.minesweeper.solver import Solver

Layout: TypeAlias = tuple[Cell, ...]
"""The undecided cells that hold mines."""
Split: TypeAlias = list[int]
"""For each number that a cell can show, the set of layouts in which it does."""


def list_layouts(solver: Solver, budget: Budget) -> Search[list[Layout] | None]:
    """Every way to lay the remaining mines, by the walk that counts them; None if the budget runs out."""
    clues, unseen = solver.clues, sorted(solver.undecided.difference(solver.rim))
    begun: dict[Stage, list[Layout]] = {START: [()]}
    for group in (yield from walk_along(clues)):
        behind, begun = begun, {}
        for (needs, used), layouts in behind.items():
            for mines, left in group.choices(needs, clues):
                budget.spend(len(layouts) * comb(len(group.cells), mines))
                if budget.is_spent:
                    return None
                begun.setdefault((left, used + mines), []).extend(_extended(layouts, group.cells, mines))
            yield
    return [
        layout
        for (_, used), layouts in begun.items()
        if used <= solver.mines_left
        for layout in _extended(layouts, unseen, solver.mines_left - used)
    ]


def _extended(layouts: list[Layout], cells: list[Cell], mines: int) -> list[Layout]:
    return [layout + more for more in combinations(cells, mines) for layout in layouts]


def _layouts_in(split: Split) -> int:
    return sum(split).bit_count()  # The parts share no bit, so their sum is their union.


class Endgame:
    """Tries every order of guesses, and remembers the sets of layouts that it has solved."""

    def __init__(self, solver: Solver, budget: Budget) -> None:
        self.solver = solver
        self.budget = budget
        self._solved: dict[int, int] = {}

    def best_guesses(self) -> Search[list[Cell]]:
        """The safest of the cells that win most often; none if the budget runs out."""
        splits = yield from self._splits()
        useful = [split for split in splits.values() if len(split) > 1]
        scores: dict[Cell, tuple[int, int]] = {}
        most = 0
        for cell in sorted(splits, key=lambda cell: -_layouts_in(splits[cell])):
            wins = yield from self._wins_after(splits[cell], useful, most)
            scores[cell], most = (wins, _layouts_in(splits[cell])), max(most, wins)
        if self.budget.is_spent:
            return []
        best = max(scores.values())
        return sorted(cell for cell, score in scores.items() if score == best)

    def _splits(self) -> Search[dict[Cell, Split]]:
        """What each undecided cell would tell."""
        layouts = (yield from list_layouts(self.solver, self.budget)) or []
        mined = dict.fromkeys(sorted(self.solver.undecided), 0)
        for index, layout in enumerate(layouts):
            for cell in layout:
                mined[cell] |= 1 << index
            yield
        splits = {}
        for cell, lost in mined.items():
            by_number = [(1 << len(layouts)) - 1 - lost]
            for near in self.solver.undecided_round(cell):
                # A layout with a mine in this neighbour moves up to the next number.
                same_and_lower = zip([*by_number, 0], [0, *by_number], strict=True)
                by_number = [same & ~mined[near] | lower & mined[near] for same, lower in same_and_lower]
            splits[cell] = [part for part in by_number if part]
            yield
        return splits

    def _wins_after(self, split: Split, splits: list[Split], wanted: int) -> Search[int]:
        """The layouts won by opening a cell. It stops, with too few, once `wanted` is out of reach."""
        hope = _layouts_in(split)
        for part in split:
            if hope < wanted or self.budget.is_spent:
                return 0
            if part.bit_count() > 1:
                hope -= part.bit_count() - (yield from self._wins(part, splits))
        return hope

    def _wins(self, layouts: int, splits: list[Split]) -> Search[int]:
        """How many of these layouts the best play wins."""
        if layouts in self._solved:
            return self._solved[layouts]
        self.budget.spend(len(splits))
        yield
        narrowed = ([part & layouts for part in split if part & layouts] for split in splits)
        # A cell that can show only one number tells nothing, now or later.
        useful = sorted((split for split in narrowed if len(split) > 1), key=_layouts_in, reverse=True)
        most = 1
        for split in useful:
            if _layouts_in(split) <= most:
                break
            most = max(most, (yield from self._wins_after(split, useful, most + 1)))
            if sum(split) == layouts:  # A safe cell costs nothing, so no other can be better.
                break
        self._solved[layouts] = most
        return most
