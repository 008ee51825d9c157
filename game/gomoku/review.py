"""What each mark cost, in the points of the computer's own search."""

from collections.abc import Sequence

from game.engine.model import Cell, Scored, Search, Text
from game.engine.model.review import WON, Comparison, Review, Scale, ScoringReviewer, in_points
from game.gomoku.ai import survey_of
from game.gomoku.ai.compare import Comparer
from game.gomoku.rules import CELLS, SIZE, Board

NODES_A_MOVE = 7_000
NODES_A_GAME = 250_000
"""The moves of a long game share these."""


def named(found: Scored[int]) -> Scored[str]:
    """A search's answer in the words and the points of a note."""
    score = in_points(found.score or 0)
    return Scored(CELLS[found.move].name, score, is_exact=found.is_exact and abs(score) >= WON - 3)


class GomokuReviewer(ScoringReviewer[Board]):
    """Only a win or a loss within three moves is exact, for the searches try only the likeliest cells."""

    scale = Scale("points", mistake=60, blunder=150, span=(-300, 300))
    nodes = NODES_A_MOVE

    def review(self, states: Sequence[Board], moves: Sequence[str]) -> Review:
        self.nodes = min(NODES_A_MOVE, NODES_A_GAME // max(1, len(moves)))
        return super().review(states, moves)

    def compare(self, before: Board, move: str, after: Board) -> Search[Comparison]:
        comparer = Comparer((yield from survey_of(before)), self.effort(), self.nodes)
        played, best = yield from comparer.compare(CELLS.index(Cell.named(move, SIZE)))
        return Comparison(named(played), named(best))

    def explain(self, before: Board, found: Comparison, loss: float) -> Text:
        """A five that was missed, or left to the other side, needs no deeper reason."""
        if found.best.score == WON - 1:
            return Text("why.missed_five", best=found.best.move)
        if found.played.score == 2 - WON and self.result(found.best) != -1:
            return Text("why.allows_five", best=found.best.move)
        return super().explain(before, found, loss)


REVIEWER = GomokuReviewer
