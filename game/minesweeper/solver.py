"""Reasoning from the numbers, as a careful player does. It both tests new fields and finds hints.

The solver is told of open numbers and of nothing else, so it cannot peek. It does not trust flags.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.model import Cell, Search
from game.minesweeper.plan import Size

STEPS_PER_SLICE = 25


@dataclass(eq=False)
class Clue:
    """What an open number still has to say: so many mines lie among these cells."""

    source: Cell
    """The cell that shows the number."""
    cells: set[Cell]
    """Its neighbours that are not yet decided."""
    mines: int
    """How many of them are mines."""


@dataclass(frozen=True)
class Finding:
    """A cell that has been proved safe or mined."""

    is_mine: bool
    """What was proved."""
    numbers: tuple[Cell, ...]
    """The one or two numbers that gave the last step."""
    order: int
    """How many findings came before it."""


class Solver:
    """What is known of a field, and the steps that lead to more."""

    def __init__(self, size: Size, mines: int, closed: Iterable[Cell]) -> None:
        self.size = size
        self.mines_left = mines
        self.undecided = set(closed)
        self.findings: dict[Cell, Finding] = {}
        self.safe: list[Cell] = []
        self._mines: set[Cell] = set()
        self._clues_on: dict[Cell, list[Clue]] = {}
        self._to_read: deque[Clue] = deque()
        self._to_compare: dict[Clue, None] = {}

    @property
    def rim(self) -> list[Cell]:
        """The undecided cells that touch a number, in a fixed order."""
        return sorted(self._clues_on)

    @property
    def clues(self) -> list[Clue]:
        """The numbers that still touch undecided cells."""
        return list(dict.fromkeys(clue for cell in self.rim for clue in self._clues_on[cell]))

    def learn(self, cell: Cell, number: int) -> None:
        """Take note of an open number."""
        around = self.size.around(cell)
        if cells := self.undecided.intersection(around):
            clue = Clue(cell, cells, number - len(self._mines.intersection(around)))
            for near in cells:
                self._clues_on.setdefault(near, []).append(clue)
            self._to_read.append(clue)

    def lower_numbers_round(self, cell: Cell) -> None:
        """Take note that the dealer has lifted a mine from an undecided cell."""
        for clue in self._clues_on[cell]:
            clue.mines -= 1
            self._to_read.append(clue)

    def reason(self) -> Search[None]:
        """Think until some cells are in `safe`, or nothing more follows. Simple steps come first."""
        steps = 0
        while self._to_read or (self._to_compare and not self.safe):
            if self._to_read:
                self._read(self._to_read.popleft())
                steps += 1
            else:
                self._compare(self._to_compare.popitem()[0])
                steps += 3
            if steps >= STEPS_PER_SLICE:
                steps = 0
                yield

    def proof(self, cells: Iterable[Cell]) -> set[Cell]:
        """The numbers that the findings on these cells rest on, with the mines found on the way."""
        proof: set[Cell] = set()
        wanted = list(cells)
        seen = set(wanted)
        for cell in wanted:  # The list grows as the loop runs.
            finding = self.findings[cell]
            proof.update(finding.numbers)
            if finding.is_mine:
                proof.add(cell)
            for near in self.decided_round(finding.numbers):
                if near not in seen and self.findings[near].order < finding.order:
                    seen.add(near)
                    wanted.append(near)
        return proof

    def undecided_round(self, cell: Cell) -> set[Cell]:
        """The neighbours of a cell that have not been proved safe or mined."""
        return self.undecided.intersection(self.size.around(cell))

    def decided_round(self, numbers: Iterable[Cell]) -> list[Cell]:
        """The cells beside these numbers that have been proved safe or mined."""
        return [near for number in numbers for near in self.size.around(number) if near in self.findings]

    def _read(self, clue: Clue) -> None:
        """One number is enough when it has all its mines, or has room for no fewer."""
        if not clue.cells:
            return
        if clue.mines in (0, len(clue.cells)):
            self._decide(clue.cells, clue.mines > 0, (clue.source,))
        else:
            self._to_compare[clue] = None

    def _compare(self, clue: Clue) -> None:
        """Two numbers settle the cells that they do not share, if one needs all of its own to be mines."""
        others = dict.fromkeys(other for cell in sorted(clue.cells) for other in self._clues_on[cell])
        for other in others:
            for more, fewer in ((clue, other), (other, clue)):
                own = more.cells - fewer.cells
                if more.mines - fewer.mines == len(own) and more.cells != fewer.cells:
                    numbers = (more.source, fewer.source)
                    self._decide(fewer.cells - more.cells, False, numbers)
                    self._decide(own, True, numbers)
                    self._to_read.append(clue)
                    return

    def _decide(self, cells: set[Cell], is_mine: bool, numbers: tuple[Cell, ...]) -> None:
        finding = Finding(is_mine, numbers, len(self.findings))
        for cell in sorted(cells):
            self.findings[cell] = finding
            self.undecided.remove(cell)
            if is_mine:
                self._mines.add(cell)
                self.mines_left -= 1
            else:
                self.safe.append(cell)
            for clue in self._clues_on.pop(cell):
                clue.cells.remove(cell)
                clue.mines -= is_mine
                if clue.cells:
                    self._to_read.append(clue)
