"""The hint: a safe cell with the numbers that prove it, or else the best guess with its odds."""

from dataclasses import dataclass
from typing import Self

from game.engine.model import Budget, Cell, Effort, Hint, Scored, Search, Text
from game.engine.model.cells import long_name
from game.minesweeper.ai.guess import Guess, Guesser
from game.minesweeper.ai.odds import count_layouts, rough_odds, take_census
from game.minesweeper.plan import Size
from game.minesweeper.rules import Board, move_at
from game.minesweeper.solver import Solver

NODES = 100_000
LONGEST_LOCAL_PROOF = 12
OPENING = Cell(3, 3)
"""The fourth cell of the diagonal. A random field is won more often from here than from the middle."""


@dataclass(frozen=True)
class Sight:
    """What the player can see of a game. The adviser is given nothing else."""

    size: Size
    mines: int
    """How many mines there are in all."""
    numbers: dict[Cell, int]
    """The open cells, and what they show."""
    closed: frozenset[Cell]
    """The other cells."""
    flags: frozenset[Cell]
    """The closed cells that the player has flagged, rightly or not."""
    first: Cell | None
    """The marked cell to start from."""

    @classmethod
    def of(cls, board: Board) -> Self:
        numbers = {square.cell: square.number for square in board.field if square.is_open}
        closed = frozenset(square.cell for square in board.field if square.cell not in numbers)
        flags = frozenset(cell for cell in closed if board.field.flags and board.field[cell].is_flagged)
        return cls(board.plan.size, board.plan.mines, numbers, closed, flags, board.first)


class Adviser:
    """Looks for the simplest proof first, and counts layouts only when plain reasoning is stuck."""

    def __init__(self, sight: Sight, effort: Effort) -> None:
        self.sight = sight
        self.effort = effort
        self.budget = Budget(effort, NODES)
        self.solver = Solver(sight.size, sight.mines, sight.closed)
        self.guess = Guess([])
        """If the advice was a guess: all the cells that would have done as well."""

    def advise(self) -> Search[Scored[Hint]]:
        """The best next move and why, scored by the chance that its cell is safe."""
        if not self.sight.numbers:
            opening = Cell(*map(min, OPENING, self.sight.size.centre))
            move = move_at("open", self.sight.first or opening)
            return Scored(Hint(move, Text("minesweeper.hint_first")), 1, is_exact=True)
        for count, (cell, number) in enumerate(self.sight.numbers.items()):
            self.solver.learn(cell, number)
            if count % 50 == 0:
                yield
        yield from self.solver.reason()
        if self.solver.safe:
            return Scored((yield from self._simplest_proof()), 1, is_exact=True)
        clues, undecided, mines = self.solver.clues, self.solver.undecided, self.solver.mines_left
        census = yield from count_layouts(clues, undecided, mines, self.budget)
        if census is None:
            odds = rough_odds(clues, undecided, mines)
            self.guess = self._safest(odds)
            return self._advise_guess(odds, is_exact=False)
        odds = census.odds()
        if safe := sorted(cell for cell, chance in odds.items() if chance == 0):
            return Scored((yield from self._long_proof(safe[0])), 1, is_exact=True)
        self.guess = (yield from Guesser(self.solver, census, self.effort).choose()) or self._safest(odds)
        return self._advise_guess(odds, is_exact=True)

    def difficulty(self, cell: Cell, proof: set[Cell]) -> float:
        """How hard it is to see that a cell is safe."""
        return len(proof)

    def _simplest_proof(self) -> Search[Hint]:
        """The safe cell with the shortest proof; but a wrong flag first, for it would lead to a mine."""
        proofs = {}
        for cell in sorted(self.solver.safe):
            proofs[cell] = self.solver.proof([cell])
            yield
        cell = min(
            proofs, key=lambda cell: (cell not in self.sight.flags, self.difficulty(cell, proofs[cell]))
        )
        numbers = [self.sight.numbers[source] for source in self.solver.findings[cell].numbers]
        if len(numbers) == 1:
            reason = Text("minesweeper.why_full", number=numbers[0])
        else:
            reason = Text("minesweeper.why_pair", more=numbers[0], fewer=numbers[1])
        return self._safe(cell, reason, proofs[cell])

    def _long_proof(self, cell: Cell) -> Search[Hint]:
        """Take in the nearest numbers until they are enough. If they never are, the mine count is needed."""
        nearest = sorted(
            self.solver.clues,
            key=lambda clue: (clue.source.column - cell.column) ** 2 + (clue.source.row - cell.row) ** 2,
        )
        for count in (*range(3, min(LONGEST_LOCAL_PROOF, len(nearest))), len(nearest)):
            census = yield from take_census(nearest[:count], self.budget)
            if census and census.mined.get(cell) == 0:
                numbers = [clue.source for clue in nearest[:count]]
                proof = self.solver.proof(self.solver.decided_round(numbers)).union(numbers)
                return self._safe(cell, Text("minesweeper.why_every_way"), proof)
        proof = self.solver.proof(self.solver.findings).union(clue.source for clue in nearest)
        return self._safe(cell, Text("minesweeper.why_count", mines=self.sight.mines), proof)

    def _safe(self, cell: Cell, reason: Text, proof: set[Cell]) -> Hint:
        verb, key = (
            ("flag", "minesweeper.hint_unflag")
            if cell in self.sight.flags
            else ("open", "minesweeper.hint_safe")
        )
        text = Text(key, cell=long_name(cell), reason=reason)
        return Hint(move_at(verb, cell), text, tuple(sorted(proof)))

    def _safest(self, odds: dict[Cell, float]) -> Guess:
        """Without looking ahead: the safest cells, and of those the ones with fewest undecided neighbours."""
        lowest = min(odds.values())
        unknowns = {
            cell: len(self.solver.undecided_round(cell)) for cell, chance in odds.items() if chance == lowest
        }
        fewest = min(unknowns.values())
        return Guess(sorted(cell for cell, count in unknowns.items() if count == fewest))

    def _advise_guess(self, odds: dict[Cell, float], *, is_exact: bool) -> Scored[Hint]:
        """One of the best cells, without a flag if possible, and its own chance of a mine."""
        cells = self.guess.cells
        cell = self.effort.dice.pick([cell for cell in cells if cell not in self.sight.flags] or cells)
        if not is_exact:
            key = "minesweeper.hint_rough"
        elif self.guess.is_coin_toss:
            key = "minesweeper.hint_toss"
        else:
            key = "minesweeper.hint_guess" if odds[cell] == min(odds.values()) else "minesweeper.hint_bold"
        text = Text(key, cell=long_name(cell), percent=max(1, min(99, round(100 * odds[cell]))))
        move = move_at("flag" if cell in self.sight.flags else "open", cell)
        return Scored(Hint(move, text), 1 - odds[cell], is_exact)
