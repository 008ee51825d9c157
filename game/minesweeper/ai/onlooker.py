"""What a perfect player would know at each moment of a game, from the open numbers alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.engine.model import Budget, Cell, Search
from game.minesweeper.ai.odds import exact_odds, rough_odds
from game.minesweeper.field import Minefield
from game.minesweeper.plan import Size
from game.minesweeper.solver import Clue, Solver

CELLS_PER_SLICE = 50


@dataclass(frozen=True, eq=False)
class Odds(Mapping[Cell, float]):
    """Each closed cell's chance of a mine. It stores little, for a long game keeps thousands."""

    field: Minefield
    """Only asked which cells are closed."""
    proofs: Mapping[Cell, int]
    """The cells proved to be mines, at any time in the game, each with the count of open cells then."""
    rim: dict[Cell, float]
    """The chances of the other cells that touch a number, or are known to be safe."""
    elsewhere: float
    """The chance of every cell beyond those."""

    def __getitem__(self, cell: Cell) -> float:
        cell = Cell(*cell)
        if not cell.is_within(*self.field.size) or self.field[cell].is_open:
            raise KeyError(cell)
        if cell in self.proofs and self.proofs[cell] <= self.field.opened:
            return 1
        return self.rim.get(cell, self.elsewhere)

    def __iter__(self) -> Iterator[Cell]:
        return (square.cell for square in self.field if not square.is_open)

    def __len__(self) -> int:
        return self.field.size.area - self.field.opened


class Onlooker(Solver):
    """A solver that follows somebody else's game, so cells open that it has not proved safe."""

    def __init__(self, size: Size, mines: int) -> None:
        super().__init__(size, mines, size.cells())
        self.closed_and_safe: set[Cell] = set()
        self._proofs: dict[Cell, int] = {}
        self._seen = Minefield.laid(size, ())

    def look_at(self, field: Minefield) -> Search[None]:
        """Learn the numbers that have opened since the last look, and all that plainly follows."""
        opened = [
            square
            for row, old_row in zip(field.rows, self._seen.rows, strict=True)
            if row is not old_row
            for square, old in zip(row, old_row, strict=True)
            if square.is_open and not old.is_open
        ]
        self._seen, cells = field, {square.cell for square in opened}
        for cell in cells & self.undecided:
            self._clues_on.setdefault(cell, [])
        self._decide(cells & self.undecided, False, ())
        for count, square in enumerate(opened, 1):
            self.learn(square.cell, square.number)
            if count % CELLS_PER_SLICE == 0:
                yield
        while True:
            self.closed_and_safe.update(self.safe)
            self.safe.clear()
            yield from self.reason()
            if not self.safe:
                break
        self.closed_and_safe -= cells
        self._proofs.update(dict.fromkeys(self._mines.difference(self._proofs), field.opened))

    def odds(self, budget: Budget) -> Search[Odds | None]:
        """The exact odds; None if the budget runs out."""
        chances = yield from exact_odds(self.clues, self.undecided, self.mines_left, budget)
        return None if chances is None else self._kept(chances)

    def rough_odds(self) -> Odds:
        """An estimate, in which only what is proved is 0 or 1."""
        return self._kept(rough_odds(self.clues, self.undecided, self.mines_left) if self.undecided else {})

    def risk(self, cells: list[Cell], odds: Odds, budget: Budget) -> Search[float]:
        """The chance of a mine in any of the cells. Each counts only if those before it were safe."""
        doubtful = sorted((cell for cell in cells if odds[cell]), key=odds.__getitem__, reverse=True)
        risk = odds[doubtful[0]] if doubtful else 0
        for count, cell in enumerate(doubtful[1:], 1):
            if risk < 1:
                clues = [*self.clues, Clue(cell, set(doubtful[:count]), 0)]
                given = yield from exact_odds(clues, self.undecided, self.mines_left, budget)
                chance = (given or odds)[cell]
                risk = 1 if chance == 1 else risk + (1 - risk) * chance
        return risk

    def _kept(self, chances: dict[Cell, float]) -> Odds:
        rim = {cell: chances[cell] for cell in self._clues_on} | dict.fromkeys(self.closed_and_safe, 0.0)
        elsewhere = next((chance for cell, chance in chances.items() if cell not in rim), 0)
        return Odds(self._seen, self._proofs, rim, elsewhere)
