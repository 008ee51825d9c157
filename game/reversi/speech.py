"""Reversi in words."""

from game.engine.model import Cell, Text
from game.engine.speech import BoardSpeech
from game.reversi.rules import PASS, SIZE, Board, Colour


class ReversiSpeech(BoardSpeech[Board]):
    def figure(self, side: int) -> int:
        """How many discs a side has."""
        return self.state.count(list(Colour)[side])

    def result_values(self) -> dict[str, str | float | Text]:
        return {"black": self.state.count(Colour.BLACK), "white": self.state.count(Colour.WHITE)}

    def name_at(self, cell: Cell) -> Text | None:
        names = {Colour.BLACK: Text("reversi.black_disc"), Colour.WHITE: Text("reversi.white_disc")}
        return names[self.state.discs[cell].colour] if cell in self.state.discs else None

    def of_cell(self, cell: Cell, piece: Text | None, is_marked: bool) -> Text:
        """Of a legal move, say how many discs it flips."""
        if cell in self.picker.targets():
            return Text("reversi.target", cell=cell.name, count=len(self.state.flips(cell, self.state.mover)))
        return super().of_cell(cell, piece, is_marked)

    def of_move(self, before: Board, move: str) -> Text | None:
        """The move, the discs that it flipped, and the score. The headline tells of a pass."""
        if move == PASS:
            return None
        flipped = sorted(cell.name for cell in before.flips(Cell.named(move, SIZE), before.mover))
        values: dict[str, str | float | Text] = {
            "count": len(flipped),
            "cells": ", ".join(flipped),
            **self.result_values(),
        }
        return Text("reversi.played", name=self.table.side_names[before.turn], cell=move, **values)
