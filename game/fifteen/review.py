"""Wasted moves: those in whose place a shorter way to the end is found.

On 3×3 every layout's distance from the end can be listed, so each wasted move is known. On a larger board
that list covers only the last moves. Before them we look for shortcuts from each layout of the game to a
later one. Every shortcut is real, but many are too long to find.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import inf, log
from typing import Self

from game.engine.model import ARROW_STEPS, Cell, Search, Text
from game.engine.model.review import Note, Review, Reviewer, Scale
from game.fifteen.ai import Layout, Planner, plan_for, swap_with_gap
from game.fifteen.rules import Board

LAYOUTS_NEAR_THE_END = 15_000
LAYOUTS_NEAR_THE_GAME = 150_000
"""These are shared among the moves, so a long game gets shorter shortcuts and takes no longer."""
WIDEST = 9
BRANCHING = 2.4
"""Each further move reaches about so many times the layouts."""
LAYOUTS_A_SLICE = 200


def slid(layout: Layout, tile: int) -> Layout:
    """The layout with a tile and the gap swapped."""
    return layout.translate(swap_with_gap(tile))


@dataclass
class Ripple:
    """The layouts round one, spreading a move at a time."""

    beside: list[list[int]]
    """For each cell, the cells next to it."""
    edge: dict[Layout, int]
    """The farthest layouts, each with the first tile on the way to it."""
    radius: int = 0
    """How many moves away they are."""
    inner: dict[Layout, int] = field(default_factory=dict)
    """The edge before. No move leads further back than that."""

    @classmethod
    def round(cls, layout: Layout, beside: list[list[int]]) -> Self:
        """A ripple that has not yet spread."""
        return cls(beside, {layout: 0})

    def spread(self) -> Search[None]:
        """Go one move further."""
        ahead = {}
        for count, (layout, first) in enumerate(self.edge.items(), 1):
            for source in self.beside[layout.index(0)]:
                if (after := slid(layout, layout[source])) not in self.inner:
                    ahead[after] = first or layout[source]
            if count % LAYOUTS_A_SLICE == 0:
                yield
        self.inner, self.edge, self.radius = self.edge, ahead, self.radius + 1


class Atlas:
    """The shortest known ways to the end, from the layouts of one game and those near them."""

    def __init__(self, size: int) -> None:
        cells = list(Cell.every(size, size))
        near = ([cell.moved(step) for step in ARROW_STEPS.values()] for cell in cells)
        self.beside = [[cells.index(cell) for cell in each if cell in cells] for each in near]
        self.is_small = size == 3
        self.moves_left: dict[Layout, int] = {}
        self.certain: float = 0
        """A way of so many moves, or fewer, is the shortest there is."""

    def chart_the_end(self, goal: Layout, wanted: set[Layout]) -> Search[bool]:
        """List the layouts near the end. True if the wanted ones are all among them."""
        ripple, limit = Ripple.round(goal, self.beside), inf if self.is_small else LAYOUTS_NEAR_THE_END
        while True:
            self.moves_left.update(dict.fromkeys(ripple.edge, ripple.radius))
            self.certain = ripple.radius
            wanted = {layout for layout in wanted if layout not in ripple.edge}
            if not wanted or len(self.moves_left) > limit:
                return not wanted
            yield from ripple.spread()

    def way_from(self, layout: Layout, radius: int) -> Search[tuple[int, int]]:
        """The length of the shortest way that joins a known one within a radius, and its first tile."""
        ripple, rings, ways = Ripple.round(layout, self.beside), [{layout: 0}], []
        known = self.moves_left
        for _ in range(radius):
            yield from ripple.spread()
            rings.append(ripple.edge)
            ways += [
                (ripple.radius + known[near], tile) for near, tile in ripple.edge.items() if near in known
            ]
        yield
        length, tile = min(ways)
        for moves, ring in enumerate(rings, start=length):
            known.update((near, moves) for near in ring if known.get(near, inf) > moves)
        return length, tile


class FifteenReviewer(Reviewer[Board]):
    """The lead is how much of the way is done, as a percentage."""

    scale = Scale("moves", mistake=2, blunder=6, span=(0, 100))

    def review(self, states: Sequence[Board], moves: Sequence[str]) -> Review:
        """A shortcut leads to a later layout, so the ways are found from the end backwards."""
        if not moves:
            return
        planner, atlas = Planner(states[0], self.effort()), Atlas(states[0].size)
        layouts = []
        for state in states:
            layouts.append(bytes(state.numbers))
            yield None
        ways = yield from self._ways(atlas, planner.goal, layouts, states[-1])
        distances = []
        for layout, (left, _) in zip(layouts, ways, strict=True):
            distances.append(left if atlas.is_small else planner.distance(layout))
            yield None
        farthest, wasted_in_a_row = max(distances), 0
        for index, move in enumerate(moves):
            (left, tile), (left_after, _) = ways[index : index + 2]
            loss, is_exact = left_after + 1 - left, max(left, left_after) <= atlas.certain
            wasted_in_a_row = wasted_in_a_row + loss if loss else 0
            yield Note(
                move,
                str(tile) if loss else move,
                loss,
                self.scale.mark(loss, wasted_in_a_row),
                side=0,
                lead=100 * (1 - distances[index + 1] / farthest),
                text=self._explain(loss, tile, left, is_exact=is_exact),
                is_exact=is_exact,
                harm=wasted_in_a_row / self.scale.mistake,
            )

    def _ways(
        self, atlas: Atlas, goal: Layout, layouts: list[Layout], last: Board
    ) -> Search[list[tuple[int, int]]]:
        """For each layout of the game, the moves that are left from it and the first of them."""
        radius, path = 1, layouts
        if not (yield from atlas.chart_the_end(goal, set(layouts))):
            if not last.outcome:  # The hint finishes the game, so that there is an end to measure from.
                plan = yield from plan_for(last, self.effort())
                path = [*layouts[:-1], *accumulate(plan, slid, initial=layouts[-1])]
            radius = max(1, min(WIDEST, int(log(LAYOUTS_NEAR_THE_GAME / len(path) / 2, BRANCHING))))
            atlas.certain += radius
        ways = []
        for layout in reversed(path):
            ways.append((0, 0) if layout == goal else (yield from atlas.way_from(layout, radius)))
        return ways[::-1][: len(layouts)]

    @staticmethod
    def _explain(loss: int, tile: int, left: int, *, is_exact: bool) -> Text | None:
        if is_exact:
            return Text("why.wasted", tile=tile, left=left) if loss else None
        return Text("why.shortcut", tile=tile, moves=loss) if loss else Text("why.no_shortcut")


REVIEWER = FifteenReviewer
