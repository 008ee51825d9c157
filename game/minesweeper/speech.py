"""Minesweeper in words."""

from game.engine.model import Cell, Hint, Text
from game.engine.model.cells import long_name
from game.engine.speech import Reading, TurnSpeech
from game.engine.spoken import Phrase, SpokenGrid
from game.minesweeper.art import Face, face_of
from game.minesweeper.field import Cover, Minefield, Square
from game.minesweeper.rules import Board

CONTENTS: dict[Face | int, Text] = {
    **{number: Text("minesweeper.square_number", number=number) for number in range(1, 9)},
    0: Text("minesweeper.square_empty"),
    Face.TURF: Text("minesweeper.square_closed"),
    Face.FLAG: Text("minesweeper.square_flagged"),
    Face.WRONG_FLAG: Text("minesweeper.square_wrong_flag"),
    Face.MINE: Text("minesweeper.square_mine"),
    Face.BLAST: Text("minesweeper.square_blast"),
}
MOST_TOLD = 12
"""More numbers than this are better read row by row."""


def newly_opened(before: Minefield, after: Minefield) -> list[Square]:
    changed_rows = (row for row, old in zip(after.rows, before.rows, strict=True) if row is not old)
    return [each for row in changed_rows for each in row if each.is_open and not before[each.cell].is_open]


class MinesweeperSpeech(TurnSpeech[Board]):
    def readings(self) -> dict[str, Reading]:
        return {"mines": self.state.mines_left}

    def headline(self) -> Text | None:
        """How to begin, where the first square is not the player's to choose."""
        if self.state.first is not None:
            return Text("minesweeper.ready_marked")
        if self.table.awaits_person and not self.table.is_under_way and self.state.field.opened:
            return Text("minesweeper.ready_opened")
        return None

    def result_figures(self, seconds: float) -> dict[str, float]:
        """3BV, or after a loss the solved part of it, and how much was solved in a second."""
        solved, total = self.state.three_bv
        figures = {"bv": total} if solved == total else {"bv_solved": solved, "bv_total": total}
        return {**figures, **({"bv_rate": round(solved / seconds, 2)} if seconds else {})}

    def of_move(self, before: Board, move: str) -> Text:
        """What the square shows now. Of several that opened: where, and their numbers if they are few."""
        opened = newly_opened(before.field, self.state.field)
        if len(opened) < 2:
            return self.of_cell((opened[0] if opened else self.state.read_move(move)[1]).cell)
        columns, rows = zip(*(square.cell for square in opened), strict=True)
        first, last = long_name(Cell(min(columns), min(rows))), long_name(Cell(max(columns), max(rows)))
        words = Text("minesweeper.opened", count=len(opened), first=first, last=last)
        telling = [square for square in opened if not square.is_empty]
        for square in telling if len(telling) <= MOST_TOLD else []:
            words = Text("minesweeper.both", first=words, second=self.of_cell(square.cell))
        return words

    def name_of_move(self, before: Board, move: str) -> Text:
        """By the square's letter: two numbers would be taken for a move's, which count from 0."""
        verb, square = before.read_move(move)
        verb = "unflag" if verb == "flag" and square.is_flagged else verb
        return Text(f"review.move.{verb}", cell=long_name(square.cell))

    def of_cell(self, cell: Cell) -> Text:
        """A square's name and what it shows."""
        return Text("common.cell", cell=long_name(cell), piece=self.content_of(cell))

    def content_of(self, cell: Cell) -> Text:
        """What a square shows."""
        if cell == self.state.first:
            return Text("minesweeper.square_start")
        return CONTENTS[face_of(self.state.field[cell], bool(self.state.field.explosions))]

    def as_typed(self, move: str) -> Text:
        verb, square = self.state.read_move(move)
        return Text(f"sight.typed_{verb}", cell=long_name(square.cell))

    def of_hint(self, hint: Hint) -> Text:
        """What to type to follow it."""
        return Text("sight.to_follow_hint", move=self.as_typed(hint.move))

    def of_choices(self, grid: SpokenGrid) -> list[Phrase]:
        """The closed squares that the numbers speak of, and the numbers that can chord."""
        state, field = self.state, self.state.field
        if not field.opened:
            return [self.as_typed(state.moves()[0]) if state.first else Text("minesweeper.ready")]
        closed = [square for square in field if square.cover is Cover.CLOSED]
        rim = [each.cell for each in closed if any(near.is_open for near in field.around(each))]
        chords = [self.as_typed(move) for move in state.moves() if move.startswith("chord")]
        return [Text("sight.closed_squares", count=len(closed), rim=len(rim)), *grid.list_cells(rim), *chords]
