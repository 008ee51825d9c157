"""Fifteen's hints: the cheapest way to the end, where only a setback costs anything.

The shortest way can take hours to find. So a slide that brings the tiles nearer home is free, and any
other pays a toll, which grows with the distance still to go. The search then puts off its setbacks until
the end is near, where they are easy to see through, and finds a slightly longer way in about a second.

Tolls depend on the board alone, and the rest of a cheapest way is itself a cheapest way. So whoever follows
a plan gets the rest of that same plan from a fresh search, and hints can never go round in circles.

A rare board needs too long a search, and gets steeper tolls. That makes no circle either: each step along a
way makes the search for it smaller, so the tolls never steepen again, and at equal tolls the cost only falls.

For speed a board is a `Layout` here: one byte a cell, holding the tile's number or 0 for the gap.
"""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from operator import itemgetter
from typing import TypeAlias

from game.engine.model import ARROW_STEPS, Cell, Effort, Search
from game.fifteen.rules import Board

Layout: TypeAlias = bytes
Plan: TypeAlias = bytes
"""The tiles to slide, in order."""
Way: TypeAlias = tuple[Plan, Layout]
"""A plan, and where it leads."""

TOLL_GROWTH = {3: 0, 4: 8, 5: 14}
"""For each size of board, the percentage that a toll gains with each step of distance. With 0 the way is
the shortest; with more it is longer, and found sooner."""
STEEPER = 25
MOST_LAYOUTS = 600_000
"""A search that has visited so many, or is hurried, starts again with a `STEEPER` growth."""
FARTHEST = 300
LAYOUTS_A_SLICE = 100
LONGEST_MEMORY = 10_000

_known_plans: dict[Layout, Plan] = {}
"""Spares the search for a board on an earlier plan. It holds only what that search would find again."""


def plan_for(board: Board, effort: Effort) -> Search[Plan]:
    """The way from a board to its ending: the solved one, or the swapped one if it cannot be solved."""
    layout = bytes(board.numbers)
    if layout in _known_plans:
        return _known_plans[layout]
    planner = Planner(board, effort)
    plan = yield from planner.plan()
    if planner.has_steepened:  # Further along this plan, a search may manage with the usual tolls.
        return plan
    if len(_known_plans) > LONGEST_MEMORY:
        _known_plans.clear()
    for made, tile in enumerate(plan):
        _known_plans[layout] = plan[made:]
        layout = layout.translate(swap_with_gap(tile))
    return plan


@cache
def swap_with_gap(tile: int) -> bytes:
    """A table with which `translate` slides a tile."""
    return bytes.maketrans(bytes((0, tile)), bytes((tile, 0)))


@cache
def _fewest_to_step_aside(tiles: bytes) -> int:
    """How many of the tiles in a line must leave it, so that the others stand in rising order."""
    longest_rise: list[int] = []
    for tile in tiles:
        below = (length for earlier, length in zip(tiles, longest_rise, strict=False) if earlier < tile)
        longest_rise.append(1 + max(below, default=0))
    return len(tiles) - max(longest_rise, default=0)


class Line:
    """A row or a column. Its own tiles cannot pass each other without stepping out of it."""

    def __init__(self, cells: slice, goal: Layout) -> None:
        self.cells = cells
        self.own = set(goal[cells]) - {0}
        self._strangers = bytes(set(goal) - self.own)
        self._ranks = bytes.maketrans(goal[cells], bytes(range(len(goal[cells]))))

    def detours(self, layout: Layout) -> int:
        """The moves that tiles will spend on stepping out and back: the "linear conflicts"."""
        return 2 * _fewest_to_step_aside(layout[self.cells].translate(self._ranks, self._strangers))


class Planner:
    """Searches for a way from one board to its ending."""

    def __init__(self, board: Board, effort: Effort) -> None:
        size = self.size = board.size
        self.effort = effort
        *first, second_last, last = range(1, size * size)
        ending = (second_last, last) if board.is_solvable else (last, second_last)
        self.start = bytes(board.numbers)
        self.goal = bytes((*first, *ending, 0))
        self.cells = list(Cell.every(size, size))
        self.rows = [Line(slice(row * size, (row + 1) * size), self.goal) for row in range(size)]
        self.columns = [Line(slice(column, None, size), self.goal) for column in range(size)]
        self.rim = {cell for cell in self.cells if size > 4 and 0 in cell}
        """The top row and left column of the largest board. They are finished first, and then left alone."""
        self.has_steepened = False

    def plan(self) -> Search[Plan]:
        """Finish the rim, if there is one, and then the rest."""
        inner = set(self.cells) - self.rim
        first, layout = b"", self.start
        if self.rim:
            first, layout = yield from self._way(layout, self.rim, set(self.cells), TOLL_GROWTH[5])
        rest, _ = yield from self._way(layout, inner, inner, TOLL_GROWTH[min(self.size, 4)])
        return first + rest

    def distance(self, layout: Layout) -> int:
        """How far a layout is from the goal: its tiles' steps from home, and their detours."""
        homes = dict(zip(self.goal, self.cells, strict=True))
        steps = (
            self._steps(cell, homes[tile]) for tile, cell in zip(layout, self.cells, strict=True) if tile
        )
        return sum(steps) + sum(line.detours(layout) for line in self.rows + self.columns)

    def _way(self, start: Layout, wanted: set[Cell], movable: set[Cell], growth: int) -> Search[Way]:
        """The cheapest way under the gentlest tolls that let it be found in time."""
        limit = MOST_LAYOUTS
        while (way := (yield from self._cheapest_way(start, wanted, movable, growth, limit))) is None:
            self.has_steepened, growth, limit = True, growth + STEEPER, limit * 2
        return way

    def _cheapest_way(
        self, start: Layout, wanted: set[Cell], movable: set[Cell], growth: int, limit: int
    ) -> Search[Way | None]:
        """Dijkstra's search for a layout with the wanted cells right. Of equal ways, the lower tiles win."""
        wanted_tiles = itemgetter(*map(self.cells.index, wanted))
        goal = wanted_tiles(self.goal)
        tolls = [1000 * (100 + growth) ** steps // 100**steps for steps in range(FARTHEST)]
        slides = []
        for gap in self.cells:
            slides.append(list(self._slides_into(gap, movable)))
            yield
        frontier = [(0, b"", self.distance(start), start)]
        visited: set[Layout] = set()
        while True:
            paid, plan, distance, layout = heappop(frontier)
            if layout in visited:
                continue
            if wanted_tiles(layout) == goal:
                return plan, layout
            if len(visited) == limit or (self.effort.hurry and growth < STEEPER):
                return None
            visited.add(layout)
            if len(visited) % LAYOUTS_A_SLICE == 0:
                yield
            for source, changes in slides[layout.index(0)]:
                tile = layout[source]
                after = layout.translate(swap_with_gap(tile))
                if after not in visited:
                    change, line = changes[tile]
                    if line:
                        change += line.detours(after) - line.detours(layout)
                    total = paid if change < 0 else paid + tolls[distance] * (change + 1)
                    heappush(frontier, (total, plan + layout[source : source + 1], distance + change, after))

    def _slides_into(
        self, gap: Cell, movable: set[Cell]
    ) -> Iterator[tuple[int, dict[int, tuple[int, Line | None]]]]:
        """Each movable cell beside a gap, and for any tile there what its slide would change.

        That is its distance from home, and the detours of its own line if it enters or leaves it.
        """
        for source in (gap.moved(step) for step in ARROW_STEPS.values()):
            if source not in movable:
                continue
            if source.row == gap.row:
                crossed = (self.columns[source.column], self.columns[gap.column])
            else:
                crossed = (self.rows[source.row], self.rows[gap.row])
            changes = {
                tile: (
                    self._steps(gap, home) - self._steps(source, home),
                    next((line for line in crossed if tile in line.own), None),
                )
                for tile, home in zip(self.goal, self.cells, strict=True)
            }
            yield self.cells.index(source), changes

    def _steps(self, cell: Cell, home: Cell) -> int:
        """From a cell to a tile's home. The rim's tiles count double, which brings them home first."""
        steps = abs(cell.column - home.column) + abs(cell.row - home.row)
        return 2 * steps if home in self.rim else steps
