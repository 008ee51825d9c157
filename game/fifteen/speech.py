"""Fifteen in words."""

from game.engine.model import Cell, Text
from game.engine.speech import TurnSpeech
from game.fifteen.rules import Board


class FifteenSpeech(TurnSpeech[Board]):
    def of_move(self, before: Board, move: str) -> Text:
        """The tile, and where the gap is now."""
        return Text("fifteen.slid", tile=move, row=self.state.gap.row + 1, column=self.state.gap.column + 1)

    def content_of(self, cell: Cell) -> Text:
        """The tile in a cell, and whether it is home."""
        tile = self.state.tile_at(cell)
        if tile is None:
            return Text("sight.gap")
        return Text(
            "sight.tile_home" if tile.home(self.state.size) == cell else "sight.tile", tile=tile.number
        )

    def name_of_move(self, before: Board, move: str) -> Text:
        return Text("review.move.tile", tile=move)
