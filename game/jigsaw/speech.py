"""Jigsaw in words."""

from game.engine.model import Text
from game.engine.speech import Reading, TurnSpeech
from game.engine.table import TurnTable
from game.jigsaw.hand import Hand
from game.jigsaw.keys import of_selection
from game.jigsaw.notation import Spread, read_move
from game.jigsaw.rules import Puzzle


class JigsawSpeech(TurnSpeech[Puzzle]):
    def __init__(self, table: TurnTable[Puzzle], hand: Hand) -> None:
        super().__init__(table)
        self.hand = hand

    def readings(self) -> dict[str, Reading]:
        return {"joined": f"{self.state.joined} / {len(self.state.cut.pieces)}"}

    def prompt(self) -> Text | None:
        """What to do with a selection."""
        if self.hand.selection.awaits_box:
            return Text("jigsaw.box_by_keys" if self.hand.chosen else "jigsaw.box")
        return of_selection(self.hand) if self.hand.selection else None

    def headline(self) -> Text | None:
        """Pieces are never hidden without a word."""
        if not self.hand.only_edges or self.state.outcome:
            return None
        hidden = len(self.state.groups) - len(self.hand.puzzle.groups)
        return Text("jigsaw.hidden", count=hidden) if hidden else Text("jigsaw.none_hidden")

    def of_move(self, before: Puzzle, move: str) -> Text:
        """Whether the group stuck, and how large it is now."""
        made = read_move(move, before.cut)
        if isinstance(made, Spread):
            return Text("jigsaw.spread")
        if len(self.state.groups) == len(before.groups):
            return Text("jigsaw.dropped")
        return Text("jigsaw.stuck", count=len(self.state.group_of(made.piece).pieces))
