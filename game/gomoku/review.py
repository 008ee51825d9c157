"""What each mark cost, in the points of the computer's own search."""

from game.engine.model import Cell, Scored, Search, Text
from game.engine.model.review import WON, Comparison, Scale, ScoringReviewer, in_points
from game.gomoku.ai import survey_of
from game.gomoku.ai.compare import Comparer
from game.gomoku.rules import CELLS, SIZE, Board


class GomokuReviewer(ScoringReviewer[Board]):
    """Only a win or a loss within three moves is exact, for the searches try only the likeliest cells."""

    scale = Scale("points", mistake=60, blunder=150, span=(-300, 300))

    def compare(self, before: Board, move: str, after: Board) -> Search[Comparison]:
        comparer = Comparer((yield from survey_of(before)), self.effort())
        found = yield from comparer.compare(CELLS.index(Cell.named(move, SIZE)))
        played, best = (
            Scored(CELLS[each.move].name, score, is_exact=each.is_exact and abs(score) >= WON - 3)
            for each in found
            for score in [in_points(each.score or 0)]
        )
        return Comparison(played, best)

    def explain(self, before: Board, found: Comparison, loss: float) -> Text:
        """A five that was missed, or left to the other side, needs no deeper reason."""
        if found.best.score == WON - 1:
            return Text("why.missed_five", best=found.best.move)
        if found.played.score == 2 - WON and self.result(found.best) != -1:
            return Text("why.allows_five", best=found.best.move)
        return super().explain(before, found, loss)
