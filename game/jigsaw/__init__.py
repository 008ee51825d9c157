"""Jigsaw: put a cut picture together again."""

from game.engine.model import (
    CURSOR,
    Choice,
    Control,
    Deal,
    Effort,
    Hint,
    Ranking,
    Scored,
    Search,
    Text,
    Toggle,
    TurnGame,
    instantly,
)
from game.engine.model.picture import Picture
from game.jigsaw import ai
from game.jigsaw.edges import of_edge
from game.jigsaw.pieces import Cut
from game.jigsaw.rules import Puzzle

PICTURE = Picture("picture", ("harbour", "balloons", "reef", "winter"))


class Jigsaw(TurnGame[Puzzle]):
    id = "jigsaw"
    ranking = Ranking("seconds", "least", target=180)
    options = (
        PICTURE,
        Choice("pieces", ("12", "24", "48", "108", "192", "300"), "24"),
        Toggle("preview", False, keys=("v",), cosmetic=True),
        Toggle("edges", False, icon="frame", keys=("e",), place="more", cosmetic=True),
    )
    daily = tuple({"picture": name, "pieces": "24"} for name in ("harbour", "balloons", "reef", "winter"))
    controls = (
        *CURSOR,
        Control("next", (".",)),
        Control("previous", (",",)),
        Control("cancel", ("Backspace",)),
        Control("mark", ("m",)),
        Control("box", ("b",), icon="square-dashed", place="more"),
        Control("spread", ("s",), icon="layout-grid", place="tools"),
        Control("zoom_out", ("-",), icon="zoom-out", place="tools"),
        Control("zoom_in", ("+", "="), icon="zoom-in", place="tools"),
        Control("fit", ("0",)),
    )
    status = ("joined", "time")

    def deal(self, deal: Deal) -> Puzzle:
        """Cut the picture and shuffle the pieces into a heap."""
        cut = Cut.best(deal.options.number("pieces"), Picture.proportions(deal.options.word("picture")))
        return Puzzle.shuffled(cut, deal.dice())

    def read_position(self, position: str, deal: Deal) -> Puzzle:
        return Puzzle.from_position(position)

    def analyse(self, state: Puzzle, effort: Effort) -> Search[Scored[str]]:
        """A drop that makes the largest group larger. The score is minus the joins left after it."""
        move = str(ai.next_drop(of_edge(state) if effort.options.get("edges") else state, effort.dice))
        return instantly(Scored(move, 1 - len(state.play(move).groups), is_exact=True))

    def hint(self, state: Puzzle, effort: Effort) -> Search[Hint]:
        """The view marks the piece and its place, so the words need name neither."""
        move = yield from self.search(state, effort)
        return Hint(move, Text("jigsaw.hint"))

    def only_tidies(self, move: str) -> bool:
        """A spread joins nothing."""
        return move.startswith("spread")

    def reviewer(self) -> None:
        """No drop is a mistake, so there is nothing to review."""


GAME = Jigsaw()
