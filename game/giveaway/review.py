"""What each move cost, in the points of the computer's own search."""

from game.engine.model import Scored, Search
from game.engine.model.review import Comparison, Scale, ScoringReviewer, in_points
from game.engine.model.review.trees import ComparingTree
from game.giveaway.ai import Change, DeepLookahead, Node, change_of, node_of
from game.giveaway.rules import Board

NODES_A_MOVE = 6_000


class ComparingLookahead(ComparingTree[Node, Change], DeepLookahead):
    """The computer's search, scoring two moves."""

    margin = 2


class GiveawayReviewer(ScoringReviewer[Board]):
    """Estimates until the search sees the end."""

    scale = Scale("points", mistake=12, blunder=30, span=(-60, 60))

    def compare(self, before: Board, move: str, after: Board) -> Search[Comparison]:
        changes = {choice.name: change_of(choice, before.turn) for choice in before.choices}
        names = {change: name for name, change in changes.items()}
        nodes = NODES_A_MOVE * (ComparingLookahead.second_thoughts if self.foreseen > 0 else 1)
        tree = ComparingLookahead(self.effort(), nodes if len(names) > 1 else NODES_A_MOVE // 3)
        played, best = yield from tree.compare(node_of(before), changes[move], list(names))
        return Comparison(
            Scored(move, in_points(played.score or 0), played.is_exact),
            Scored(names[best.move], in_points(best.score or 0), best.is_exact),
        )


REVIEWER = GiveawayReviewer
