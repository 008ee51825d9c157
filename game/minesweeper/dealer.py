"""Laying the mines: purely at random, or so that the field can be cleared without a guess."""

from game.engine.model import Cell, Dice, Search
from game.minesweeper.plan import Plan
from game.minesweeper.solver import Solver

MOST_TRIALS = 300
"""After so many trial games the dealer settles for a plain layout, so that dealing always ends."""
CELLS_PER_SLICE = 16


class Dealer:
    """Scatters mines, lets the solver play, and moves the mines that stop it."""

    def __init__(self, plan: Plan, first: Cell) -> None:
        self.plan = plan
        self.size = plan.size
        self.first = first
        self.dice = Dice.seeded(plan.seed)
        self.cells = plan.size.cells()
        clearing = {first, *plan.size.around(first)}
        self.ground = [cell for cell in self.cells if cell not in clearing]
        self.mines: set[Cell] = set()

    def deal(self) -> Search[set[Cell]]:
        """The cells that get mines. One plan and one first cell always give the same."""
        self.mines = set(self.dice.shuffled(self.ground)[: self.plan.mines])
        if not self.plan.no_guess:
            return self.mines
        for _ in range(MOST_TRIALS):
            yield
            # Moving a mine changes numbers that earlier steps relied on, so only a clean run counts.
            if (yield from self._trial()):
                return self.mines
        return self.stacked()

    def stacked(self) -> set[Cell]:
        """Mines in solid rows along the edge farthest from the first cell: dull, but never a guess."""
        column, row = self.first
        rightwards = 1 if 2 * column >= self.size.width - 1 else -1
        downwards = 1 if 2 * row >= self.size.height - 1 else -1
        order = sorted(self.ground, key=lambda cell: (cell.row * downwards, cell.column * rightwards))
        return set(order[: self.plan.mines])

    def _trial(self) -> Search[bool]:
        """Play a whole game, mending the field wherever it sticks. True if nothing needed mending."""
        solver = Solver(self.size, self.plan.mines, (cell for cell in self.cells if cell != self.first))
        solver.learn(self.first, 0)
        is_clean = True
        while True:
            yield from self._play_on(solver)
            if solver.mines_left in (0, len(solver.undecided)):
                return is_clean
            is_clean = False
            if not self._push_mine_back(solver):
                yield from self._break_pockets(solver.undecided)
                return False
            yield

    def _play_on(self, solver: Solver) -> Search[None]:
        """Open what the solver proves safe, until it can prove no more."""
        yield from solver.reason()
        opened = 0
        while solver.safe:
            cell = solver.safe.pop()
            solver.learn(cell, len(self.mines.intersection(self.size.around(cell))))
            opened += 1
            if opened % CELLS_PER_SLICE == 0:
                yield
            if not solver.safe:
                yield from solver.reason()

    def _push_mine_back(self, solver: Solver) -> bool:
        """Move a mine from the rim to ground that no number touches yet, if there is any."""
        rim = solver.rim
        blocking = [cell for cell in rim if cell in self.mines]
        unseen = solver.undecided.difference(rim, self.mines)
        if not blocking or not unseen:
            return False
        mine = self.dice.pick(blocking)
        self._move(mine, self.dice.pick([cell for cell in self.ground if cell in unseen]))
        solver.lower_numbers_round(mine)
        return True

    def _break_pockets(self, undecided: set[Cell]) -> Search[None]:
        """Move one mine, to anywhere, out of each patch that stays undecided or out of its wall."""
        left = set(undecided)
        while left:
            pocket = [min(left)]
            left.remove(pocket[0])
            for count, cell in enumerate(pocket, 1):  # The list grows as the loop runs.
                beside = [near for near in self.size.around(cell) if near in left]
                left.difference_update(beside)
                pocket += beside
                if count % CELLS_PER_SLICE == 0:
                    yield
            walled = {near for cell in pocket for near in self.size.around(cell)}.union(pocket)
            if mines := sorted(walled & self.mines):
                free = [cell for cell in self.ground if cell not in self.mines]
                self._move(self.dice.pick(mines), self.dice.pick(free))
            yield

    def _move(self, mine: Cell, to: Cell) -> None:
        self.mines.remove(mine)
        self.mines.add(to)
