"""Minesweeper in words."""

from game.engine.model import Cell, Text
from game.engine.speech import Reading, TurnSpeech
from game.minesweeper.art import Face, face_of
from game.minesweeper.rules import Board

FACE_NAMES = {Face.TURF: "closed", Face.MINE: "mine", Face.BLAST: "mine", 0: "empty"}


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

    def of_move(self, before: Board, move: str) -> Text:
        opened = self.state.field.opened - before.field.opened
        if opened > 1:
            return Text("minesweeper.opened", count=opened)
        return self.of_cell(self.state.read_move(move)[1].cell)

    def name_of_move(self, before: Board, move: str) -> Text:
        verb, square = before.read_move(move)
        verb = "unflag" if verb == "flag" and square.is_flagged else verb
        return Text(f"review.move.{verb}", column=square.cell.column + 1, row=square.cell.row + 1)

    def of_cell(self, cell: Cell) -> Text:
        """Where a square is and what it shows."""
        face = face_of(self.state.field[cell], bool(self.state.field.explosions))
        word = "start" if cell == self.state.first else FACE_NAMES.get(face, "flagged")
        content = face if isinstance(face, int) and face else Text(f"minesweeper.square_{word}")
        return Text("minesweeper.square", column=cell.column + 1, row=cell.row + 1, content=content)
