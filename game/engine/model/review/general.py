"""The review of a game that has no reviewer of its own, from the scores of its `analyse`."""

from game.engine.model.games import TurnGame
from game.engine.model.gametree import WIN
from game.engine.model.review.reviewer import S, Scale
from game.engine.model.review.scoring import Comparison, ScoringReviewer, in_points
from game.engine.model.search import Scored, Search

POINTS = Scale("points", mistake=50, blunder=150, span=(-300, 300))


class GeneralReviewer(ScoringReviewer[S]):
    """Analyses the state after each of the two moves, so that both get the same search."""

    def __init__(self, game: TurnGame[S], scale: Scale = POINTS) -> None:
        self.game, self.scale = game, scale
        self._analysed: dict[str, Scored[str]] = {}

    def compare(self, before: S, move: str, after: S) -> Search[Comparison]:
        played = yield from self._score(before.turn, move, after)
        choice = yield from self._analyse(before)
        has_won = after.outcome is not None and after.outcome.winner == before.turn
        if choice.move == move or choice.score is None or has_won:
            return Comparison(played, played)
        instead = before.play(choice.move)
        if instead.outcome:  # Only the game knows what its end is worth in its own unit.
            return Comparison(played, Scored(choice.move, in_points(choice.score), choice.is_exact))
        return Comparison(played, (yield from self._score(before.turn, choice.move, instead)))

    def _score(self, side: int, move: str, after: S) -> Search[Scored[str]]:
        """What the state after a move is worth to the side that made it."""
        if after.outcome:
            winner = after.outcome.winner
            is_draw = winner is None and bool(self.game.side_names(self.game.read_options({})))
            return Scored(move, in_points(0 if is_draw else WIN if winner == side else -WIN), is_exact=True)
        reply = yield from self._analyse(after)
        score = in_points(reply.score or 0)
        return Scored(move, score if after.turn == side else -score, reply.is_exact)

    def _analyse(self, state: S) -> Search[Scored[str]]:
        if state.position not in self._analysed:
            self._analysed[state.position] = yield from self.game.analyse(state, self.effort())
            yield
        return self._analysed[state.position]
