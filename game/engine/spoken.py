"""A board as a screen reader meets it: a grid of named cells, and the words that can be typed at it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import groupby
from typing import NamedTuple, TypeAlias

from game.engine.input import Cursor, Grid
from game.engine.model import Cell, Text
from game.engine.model.cells import column_letters, long_name
from game.engine.model.spelling import cell_name

Phrase: TypeAlias = Text | str
SHORTEST_RUN = 3


class Verb(NamedTuple):
    """A game's own typed command. `act` gets the cells that follow its word, and may answer or refuse."""

    cells: int
    act: Callable[..., Sequence[Phrase] | None]


@dataclass
class SpokenGrid:
    """One field, told by what a sighted player sees on it. A view makes these in every frame."""

    grid: Grid
    content: Callable[[Cell], Text]
    """What a cell shows."""
    press: Callable[[Cell], object]
    """Play a cell, as Enter does."""
    _: KW_ONLY
    cursor: Cursor | None = None
    """The view's cursor, if it is on this field."""
    on_reach: Callable[[Cell], object] | None = None
    """The page has put the cursor on a cell."""
    title: Text | None = None
    """What to call the field, where there are two."""
    name: Callable[[Cell], Phrase] = long_name
    spell: Callable[[str], str] = cell_name
    """Turns what was typed into a cell's usual name."""
    describe: Callable[[Cell], Text] | None = None
    """All that is said of a cell, if that is more than its name and content."""
    depends_on: object = None
    """Whatever the cells' words change with, besides the state and whose move it is."""
    row_depends_on: Callable[[int], object] | None = None
    """All that one row's words change with. It spares a large field the rows that a move left alone."""
    verbs: dict[str, Verb] = field(default_factory=dict)
    """By their English words. The text `sight.word.<word>` gives the others."""
    help: Text | None = None
    """How this game's moves and verbs are typed."""

    def words_for(self, cell: Cell) -> Text:
        if self.describe:
            return self.describe(cell)
        return Text("common.cell", cell=self.name(cell), piece=self.content(cell))

    def as_seen(self, cell: Cell) -> Cell:
        """A cell's place from the top left of the screen. It also turns such a place back into the cell."""
        grid = self.grid
        column = grid.columns - 1 - cell.column if grid.mirror_columns else cell.column
        return Cell(column, grid.rows - 1 - cell.row if grid.mirror_rows else cell.row)

    def find(self, typed: str) -> Cell | None:
        """The cell that was named, if this field has it."""
        parts = re.fullmatch("([a-z]{1,2})[-, ]*([0-9]{1,3})", self.spell(typed))
        letters = [column_letters(column) for column in range(self.grid.columns)]
        if not parts or parts[1] not in letters or not 1 <= int(parts[2]) <= self.grid.rows:
            return None
        return Cell(letters.index(parts[1]), int(parts[2]) - 1)

    def read_out(self, line: Iterable[Cell]) -> list[Phrase]:
        """The cells of a row or a column. Those that are alike are told together: `a1 to f1, empty`."""
        phrases: list[Phrase] = []
        for content, alike in groupby(line, self.content):
            phrases += (Text("common.cell", cell=name, piece=content) for name in self._names([*alike]))
        return phrases

    def list_cells(self, cells: Iterable[Cell]) -> list[Phrase]:
        """Some cells by name, row by row, with those that stand side by side told together."""
        ordered = enumerate(sorted(cells, key=lambda cell: (cell.row, cell.column)))
        runs = groupby(ordered, lambda counted: (counted[1].row, counted[1].column - counted[0]))
        return [name for _, run in runs for name in self._names([cell for _, cell in run])]

    def _names(self, run: list[Cell]) -> list[Phrase]:
        if len(run) < SHORTEST_RUN:
            return [self.name(cell) for cell in run]
        return [Text("sight.run", first=self.name(run[0]), last=self.name(run[-1]))]
