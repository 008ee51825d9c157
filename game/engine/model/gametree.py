"""Looking ahead in a game for two: negamax with alpha-beta pruning and iterative deepening.

A small game needs one line:

    def analyse(self, state, effort):
        return StateTree(effort).analyse(state)

When the end is too far to see, derive from `StateTree` and add `evaluate`. When a `State` for every move is
too slow, derive from `GameTree` and use any cheap value as a node.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import suppress
from math import inf
from typing import ClassVar, Generic, TypeVar

from game.engine.model.search import Budget, Effort, Scored, Search
from game.engine.model.state import State

Node = TypeVar("Node")
Move = TypeVar("Move", bound=Hashable)
S = TypeVar("S", bound=State)

WIN = 1_000_000
"""The score of a won game, less one for each move until then. An estimate must stay below half of it."""
DEEPEST = 60
"""No line is followed for more moves than this."""


class OutOfNodesError(Exception):
    """Unwinds a search whose budget is spent."""


def faded(verdict: float, ply: int) -> float:
    """A result fades with distance, so a winner hurries and a loser holds out."""
    return verdict - ply if verdict > 0 else verdict + ply if verdict < 0 else 0


class GameTree(ABC, Generic[Node, Move]):
    """One search. Every score is from the view of the side to move."""

    nodes_per_slice: ClassVar[int] = 10
    """How many nodes take about half a millisecond."""

    def __init__(self, effort: Effort, nodes: int = 10_000) -> None:
        self.dice = effort.dice
        self.budget = Budget(effort, nodes)
        self._slice_end = nodes - self.nodes_per_slice
        self._refutations: dict[int, Move] = {}
        self._has_guessed = False

    @abstractmethod
    def moves(self, node: Node) -> Sequence[Move]:
        """The moves worth trying, likeliest first; at least one unless the game is over."""

    @abstractmethod
    def play(self, node: Node, move: Move) -> Node:
        """The node that a move leads to."""

    @abstractmethod
    def verdict(self, node: Node) -> float | None:
        """`WIN`, `-WIN` or 0 if the game is decided, otherwise None."""

    def evaluate(self, node: Node) -> float:
        """An estimate of an undecided game, where the search stops looking."""
        return 0

    def is_quiet(self, node: Node) -> bool:
        """Whether an estimate can be trusted here. If not, as in mid-exchange, the search looks further."""
        return True

    def keeps_turn(self, node: Node, child: Node) -> bool:
        """Whether the side that has just moved is to move again."""
        return False

    def best_move(self, root: Node, *, depth: int = DEEPEST, whim: float = 0) -> Search[Move]:
        return (yield from self.analyse(root, depth=depth, whim=whim)).move

    def analyse(self, root: Node, *, depth: int = DEEPEST, whim: float = 0) -> Search[Scored[Move]]:
        """Look one move ahead, then two, and so on up to `depth`, while the budget lasts.

        The dice choose among equal moves, and may prefer a move that is up to `whim` worse than the best.
        """
        moves = self.dice.shuffled(self.moves(root))
        liking = {move: int(self.dice.between(0, whim)) for move in moves}
        found = Scored(moves[0])
        if len(moves) == 1 and not self.budget.effort.needs_score:
            return found
        with suppress(OutOfNodesError):
            for horizon in range(depth):
                self._has_guessed, best = False, -inf
                for move in list(moves):
                    score = yield from self._score_move(root, move, horizon, 1, best - liking[move], inf)
                    liked = score + liking[move] if abs(score) < WIN / 2 else score
                    if liked > best:  # The best so far is tried first, so half a pass is of use too.
                        best, found = liked, Scored(move, score)
                        moves.insert(0, moves.pop(moves.index(move)))
                if abs(best) > WIN / 2 or not self._has_guessed:
                    return Scored(found.move, found.score, is_exact=True)
        return found

    def _score_move(
        self, node: Node, move: Move, depth: int, ply: int, low: float, high: float
    ) -> Search[float]:
        """What a move is worth to the side that makes it."""
        child = self.play(node, move)
        if self.keeps_turn(node, child):
            return (yield from self._negamax(child, depth, ply, low, high))
        return -(yield from self._negamax(child, depth, ply, -high, -low))

    def _negamax(self, node: Node, depth: int, ply: int, low: float, high: float) -> Search[float]:
        """A node's score, `ply` moves from the root. It is exact only between `low` and `high`.

        The mover is already sure of `low` (alpha) by another line, and the opponent can hold the mover
        to `high` (beta), so a score outside them cannot change the choice at the root.
        """
        self.budget.spend()
        if self.budget.nodes <= self._slice_end:
            yield from self._end_slice()
        verdict = self.verdict(node)
        if verdict is not None:
            return faded(verdict, ply)
        if ply >= DEEPEST or (depth <= 0 and self.is_quiet(node)):
            self._has_guessed = True
            return self.evaluate(node)
        moves = self._refutation_first(self.moves(node), ply)
        if len(moves) > 1:  # A forced move is no choice, and uses up no depth.
            depth -= 1
        best = -inf
        for move in moves:
            best = max(best, (yield from self._score_move(node, move, depth, ply + 1, max(low, best), high)))
            if best >= high:
                self._refutations[ply] = move
                break
        return best

    def _end_slice(self) -> Search[None]:
        """Let the page draw, and give up if the budget is spent."""
        self._slice_end = self.budget.nodes - self.nodes_per_slice
        yield
        if self.budget.is_spent:
            raise OutOfNodesError

    def _refutation_first(self, moves: Sequence[Move], ply: int) -> Sequence[Move]:
        """A reply that refuted one move often refutes the next as well (the killer heuristic)."""
        refutation = self._refutations.get(ply)
        if refutation is None or refutation not in moves:
            return moves
        return [refutation, *(move for move in moves if move != refutation)]


class StateTree(GameTree[S, str]):
    """A search straight over a game's own states."""

    def moves(self, node: S) -> Sequence[str]:
        return node.moves()

    def play(self, node: S, move: str) -> S:
        return node.play(move)

    def verdict(self, node: S) -> float | None:
        if node.outcome is None:
            return None
        if node.outcome.winner is None:
            return 0
        return WIN if node.outcome.winner == node.turn else -WIN

    def keeps_turn(self, node: S, child: S) -> bool:
        return child.turn == node.turn
