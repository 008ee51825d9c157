"""Tells the page where the grids lie and what their cells are called, whenever either changes."""

from typing import Any

from game.engine.model import Cell, Text
from game.engine.play.host import Host
from game.engine.play.messages import GridPlan
from game.engine.play.turns import TurnMatch
from game.engine.spoken import SpokenGrid

CELLS_A_FRAME = 300
"""A larger field is put into words over several frames, so that none of them is late."""
CELLS_WHILE_DRAWING = 1
"""A frame that also draws has time for only the row that this begins."""


def reach(match: TurnMatch[Any], grid: SpokenGrid, cell: Cell, *, presses: bool) -> None:
    """Bring the cursor to a cell, and perhaps play it."""
    if not cell.is_within(grid.grid.columns, grid.grid.rows):
        return
    if grid.cursor:
        grid.cursor.placed, grid.cursor.is_shown = cell, True
    if grid.on_reach:
        grid.on_reach(cell)
    if presses:
        match.note = None
        match.wake()
        grid.press(cell)


class Transcript:
    """The words that the page has for one grid's cells, in the order in which they are seen."""

    def __init__(self) -> None:
        self._words: dict[Cell, Text] = {}
        self._stamp: object = None
        self._row_stamps: dict[int, object] = {}

    def changes(self, grid: SpokenGrid, stamp: object, most_cells: int) -> list[tuple[int, int, Text]]:
        """The column, the row and the new words of each place that has changed."""
        changes: list[tuple[int, int, Text]] = []
        if stamp == self._stamp:
            return changes
        columns, cells_read = grid.grid.columns, 0
        for row in range(grid.grid.rows):
            row_stamp = grid.row_depends_on(row) if grid.row_depends_on else stamp
            if row_stamp != self._row_stamps.get(row):
                if cells_read >= most_cells:
                    self._stamp = None
                    return changes
                cells_read += columns
                changes += self._read_row(grid, row)
            self._row_stamps[row] = row_stamp
        self._stamp = stamp
        return changes

    def _read_row(self, grid: SpokenGrid, row: int) -> list[tuple[int, int, Text]]:
        changes = []
        for column in range(grid.grid.columns):
            cell = Cell(column, row)
            place, words = grid.as_seen(cell), grid.words_for(cell)
            if words != self._words.get(place):
                self._words[place] = words
                changes.append((place.column, place.row, words))
        return changes


class Grids:
    def __init__(self, host: Host) -> None:
        self.host = host
        self._plans: list[GridPlan] = []
        self._shapes: object = None
        self._transcripts: list[Transcript] = []

    def report(self, match: TurnMatch[Any], grids: list[SpokenGrid], *, is_drawing: bool) -> None:
        most_cells = CELLS_WHILE_DRAWING if is_drawing else CELLS_A_FRAME
        plans = [self._plan(grid) for grid in grids]
        if plans != self._plans:
            self._plans = plans
            self.host.send({"type": "grids", "grids": plans})
        shapes = [(each.grid.columns, each.grid.rows, each.as_seen(Cell(0, 0))) for each in grids]
        if shapes != self._shapes:
            self._shapes, self._transcripts = shapes, [Transcript() for _ in grids]
        for index, (grid, transcript) in enumerate(zip(grids, self._transcripts, strict=True)):
            if grid.cursor:
                grid.cursor.is_followed = True
            stamp = match.view, match.state, match.awaits_person, match.phase == "over", grid.depends_on
            if changes := transcript.changes(grid, stamp, most_cells):
                self.host.send({"type": "cells", "grid": index, "changes": changes})

    def _plan(self, spoken: SpokenGrid) -> GridPlan:
        grid, cursor, (width, height) = spoken.grid, spoken.cursor, self.host.display.area.size
        area = grid.area
        return {
            "title": spoken.title,
            "size": (grid.columns, grid.rows),
            "area": (area.left / width, area.top / height, area.width / width, area.height / height),
            "cursor": spoken.as_seen(cursor.cell) if cursor else None,
            "shows_cursor": cursor is not None and cursor.is_shown,
            "help": spoken.help,
        }
