"""Giveaway Checkers in words."""

from game.engine.model import Cell, Text
from game.engine.speech import BoardSpeech
from game.giveaway.pieces import Colour
from game.giveaway.rules import Board


class GiveawaySpeech(BoardSpeech[Board]):
    def figure(self, side: int) -> int:
        """How many men are still to be given away."""
        return sum(man.colour.side == side for man in self.state.men)

    def prompt(self) -> Text | None:
        path = self.picker.path
        return Text("giveaway.capture_on", square=path[-1].name) if len(path) > 1 else None

    def headline(self) -> Text | None:
        """Say that a capture is due."""
        if not self.table.awaits_person or not self.state.must_capture:
            return None
        if len(self.table.people) == 1:
            return Text("giveaway.you_capture")
        return Text("giveaway.capture_due", name=self.table.side_names[self.state.turn])

    def name_at(self, cell: Cell) -> Text | None:
        man = self.state.man_at(cell)
        if man is None:
            return None
        return Text("giveaway.white_man") if man.colour is Colour.WHITE else Text("giveaway.black_man")

    def how_to_type(self) -> Text:
        return Text("sight.type_giveaway")

    def of_move(self, before: Board, move: str) -> Text:
        """The move, the men that it took, and whether its own has left the board."""
        words = Text("common.moved", name=self.table.side_names[before.turn], move=move)
        if taken := ", ".join(man.square.name for man in before.read_move(move).captured):
            words = Text("giveaway.took", moved=words, squares=taken)
        has_left = self.state.man_at(self.picker.route(move)[-1]) is None
        return Text("giveaway.crossed", moved=words) if has_left else words
