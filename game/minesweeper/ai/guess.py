"""Where to guess when no cell is safe. The safest cell may only lead to another guess."""

from typing import NamedTuple

from game.engine.model import Budget, Cell, Effort, Search
from game.minesweeper.ai.endgame import Endgame
from game.minesweeper.ai.odds import Census, count_layouts
from game.minesweeper.solver import Clue, Solver

ENDGAME_LAYOUTS = 2_000
ENDGAME_CELLS = 64
ENDGAME_NODES = 100_000
LOOKAHEAD_NODES = 20_000
MOST_CANDIDATES = 16
PROGRESS = 1.1
"""What a safe cell to go on with is worth, where a further guess is worth its chance of being safe."""


class Guess(NamedTuple):
    """Cells that are equally good to try, and equally risky."""

    cells: list[Cell]
    is_coin_toss: bool = False
    """They come in pairs with one mine, which nothing can ever tell apart."""


class Guesser:
    """Takes a coin toss that cannot be avoided, solves a small ending, or else looks one guess ahead."""

    def __init__(self, solver: Solver, census: Census, effort: Effort) -> None:
        self.solver = solver
        self.census = census
        self.effort = effort
        self.clues = solver.clues

    def choose(self) -> Search[Guess | None]:
        """The best guess; None if there was no time to find it."""
        if tossed := self._coin_tosses():
            return Guess(tossed, is_coin_toss=True)
        if self.census.layouts <= ENDGAME_LAYOUTS and len(self.solver.undecided) <= ENDGAME_CELLS:
            endgame = Endgame(self.solver, Budget(self.effort, ENDGAME_NODES))
            if cells := (yield from endgame.best_guesses()):
                return Guess(cells)
        cells = yield from self._look_ahead(Budget(self.effort, LOOKAHEAD_NODES))
        return Guess(cells) if cells and not self.effort.hurry else None

    def _coin_tosses(self) -> list[Cell]:
        """Such a pair must be guessed some day, and its number is of most use at once."""
        tossed = set()
        for clue in self.clues:
            if len(clue.cells) == 2:  # With no mine or two, the solver would have decided them.
                one, other = (set(self.solver.size.around(cell)) for cell in clue.cells)
                if all(self._is_mine(near) for near in (one ^ other) - clue.cells):
                    tossed |= clue.cells
        return sorted(tossed)

    def _is_mine(self, cell: Cell) -> bool:
        return cell in self.solver.findings or self.census.mined.get(cell) == self.census.layouts

    def _look_ahead(self, budget: Budget) -> Search[list[Cell]]:
        """The cells with the best prospects, of those that the budget reaches."""
        scores: dict[Cell, tuple[float, int]] = {}
        best = 0.0
        for cell in (yield from self._candidates()):
            prospects = yield from self._prospects(cell, best, budget)
            if budget.is_spent:
                break
            scores[cell], best = (prospects, -self.census.mined[cell]), max(best, prospects)
        top = max(scores.values(), default=None)
        return sorted(cell for cell, score in scores.items() if score == top)

    def _candidates(self) -> Search[list[Cell]]:
        """The safest cells; and of equals, those with few undecided neighbours, whose numbers say most."""
        rim = set(self.solver.rim)
        kinds: dict[int | Cell, tuple[int, int, Cell]] = {}
        for cell in sorted(self.solver.undecided):
            around = self.solver.undecided_round(cell)
            # Far from the numbers, all cells with as many neighbours are alike, and one stands for the rest.
            kind = len(around) if cell not in rim and rim.isdisjoint(around) else cell
            kinds.setdefault(kind, (self.census.mined[cell], len(around), cell))
            yield
        return [cell for *_, cell in sorted(kinds.values())[:MOST_CANDIDATES]]

    def _prospects(self, cell: Cell, wanted: float, budget: Budget) -> Search[float]:
        """The chance to survive this guess and the next move; 0 if that is surely less than `wanted`."""
        solver, around = self.solver, self.solver.undecided_round(cell)
        safe = left = self.census.layouts - self.census.mined[cell]
        prospects = 0.0
        for number in range(len(around) + 1):
            if not left:
                break
            if prospects + PROGRESS * (left / self.census.layouts) < wanted:
                return 0
            clues = [*self.clues, Clue(cell, {cell}, 0), *([Clue(cell, around, number)] if around else [])]
            after = yield from count_layouts(clues, solver.undecided, solver.mines_left, budget)
            if after is None or after.layouts == safe:  # A cell with only one possible number tells nothing.
                return 0
            if after.layouts:
                fewest = min(count for other, count in after.mined.items() if other != cell)
                worth = 1 - fewest / after.layouts if fewest else PROGRESS
                prospects += worth * (after.layouts / self.census.layouts)
                left -= after.layouts
        return prospects
