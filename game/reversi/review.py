"""What each move cost, in discs at the end of the game."""

from game.engine.model import Cell, Scored, Search, Text
from game.engine.model.review import Comparison, Scale, ScoringReviewer, in_turn
from game.reversi.ai.bitboard import BITS, bits_of, cell_of
from game.reversi.ai.compare import ComparingSearch
from game.reversi.ai.patterns import DISC, stage_of
from game.reversi.ai.search import ALWAYS_SOLVED, judge_for
from game.reversi.rules import CELLS, PASS, SIZE, Board

CORNERS = ("a1", "h1", "a8", "h8")
USUAL_DEPTH = 6


class ReversiReviewer(ScoringReviewer[Board]):
    """Estimates until twelve cells are empty, and is exact from there."""

    scale = Scale("discs", mistake=6, blunder=12, span=(-32, 32))

    def __init__(self) -> None:
        self._search: ComparingSearch | None = None

    def compare(self, before: Board, move: str, after: Board) -> Search[Comparison]:
        empty = len(CELLS) - len(before.discs)
        judge = yield from judge_for(stage_of(empty - USUAL_DEPTH))
        if self._search is None or self._search.judge is not judge:
            self._search = ComparingSearch(judge, self.effort())
        mine, theirs = bits_of(before, before.mover), bits_of(before, before.mover.opposite)
        played = 0 if move == PASS else BITS[Cell.named(move, SIZE)]
        score, best, best_score = yield from self._search.compare(mine, theirs, played)
        discs, is_exact = round(score / DISC), empty <= ALWAYS_SOLVED
        return Comparison(
            Scored(move, discs, is_exact),
            Scored(
                cell_of(best).name if best else PASS, discs + round((best_score - score) / DISC), is_exact
            ),
        )

    def result(self, found: Scored[str]) -> int | None:
        """The side with more discs wins."""
        discs = found.score or 0
        return (discs > 0) - (discs < 0) if found.is_exact else None

    def explain(self, before: Board, found: Comparison, loss: float) -> Text:
        """The cost in discs, after the change of result or the corner that is behind it."""
        best = found.best.move
        cost = Text("why.discs" if found.best.is_exact else "why.about_discs", best=best, discs=loss)
        if self.result(found.best) != self.result(found.played):
            change = super().explain(before, found, loss)
            return in_turn(change, Text("why.difference", discs=loss))
        replies, otherwise = before.play(found.played.move).moves(), before.play(best).moves()
        given = [corner for corner in CORNERS if corner in replies and corner not in otherwise]
        if given and loss >= self.scale.mistake:
            return in_turn(Text("why.gives_corner", corner=given[0]), cost)
        return cost


REVIEWER = ReversiReviewer
