"""The search of `GameTree` for a hard level: it finds the same scores from far fewer positions.

It remembers the positions that it has met, tries first the moves that did well before, and asks of the
others only whether they are better. The sides must move by turns, every line must come to an end, and
scores must be whole numbers.
"""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from math import inf
from typing import Generic

from game.engine.model.gametree import GameTree, Move, Node, faded
from game.engine.model.search import Effort, Search


@dataclass(slots=True)
class Memo(Generic[Move]):
    """What the last look at a position showed."""

    moves: list[Move]
    """The best one first."""
    depth: int = 0
    ply: int = 0
    least: float = -inf
    most: float = inf
    """At that depth and ply, the score lies between `least` and `most`."""
    has_guessed: bool = False
    """Whether an estimate went into the score."""

    def score_for(self, low: float, high: float) -> float | None:
        """The score, if enough is known of it for this window."""
        if self.least >= high or self.least == self.most:
            return self.least
        return self.most if self.most <= low else None


class DeepTree(GameTree[Node, Move]):
    """Alpha-beta with a transposition table, the history heuristic and null windows.

    Derive from this and a game's own tree.
    """

    def __init__(self, effort: Effort, nodes: int) -> None:
        super().__init__(effort, nodes)
        self._memos: dict[Hashable, Memo[Move]] = {}
        self._merits: list[defaultdict[Move, int]] = [defaultdict(int), defaultdict(int)]
        """For each side, how well each move has done anywhere in the tree."""

    @abstractmethod
    def key(self, node: Node) -> Hashable:
        """What tells a position from all others, by whichever moves it was reached."""

    def settle(self, node: Node, ply: int, low: float, high: float) -> float:
        """A node's score when the depth is used up. Most nodes end here, so it is no generator."""
        self.budget.nodes -= 1
        if (verdict := self.verdict(node)) is not None:
            return faded(verdict, ply)
        if self.is_quiet(node):
            self._has_guessed = True
            return self.evaluate(node)
        best = -inf
        for move in self.moves(node):
            score = -self.settle(self.play(node, move), ply + 1, -high, -low)
            if score >= high:
                return score
            if score > best:
                best, low = score, max(low, score)
        return best

    def _score_move(
        self, node: Node, move: Move, depth: int, ply: int, low: float, high: float
    ) -> Search[float]:
        """Most moves are no better than `low`, and the narrowest window shows that soonest."""
        child = self.play(node, move)
        if low > -inf:
            score = -(yield from self._negamax(child, depth, ply, -low - 1, -low))
            if not low < score < high:
                return score
        return -(yield from self._negamax(child, depth, ply, -high, -low))

    def _negamax(self, node: Node, depth: int, ply: int, low: float, high: float) -> Search[float]:
        if self.budget.nodes <= self._slice_end:
            yield from self._end_slice()
        if depth <= 0:
            return self.settle(node, ply, low, high)
        self.budget.nodes -= 1
        key = self.key(node)
        memo = self._memos.get(key)
        if memo is None:
            if (verdict := self.verdict(node)) is not None:
                return faded(verdict, ply)
            moves = self.moves(node)
            if len(moves) == 1:  # A forced move is no choice: it uses up no depth, and needs no memo.
                return -(yield from self._negamax(self.play(node, moves[0]), depth, ply + 1, -high, -low))
            merits = self._merits[ply % 2]
            memo = self._memos[key] = Memo(sorted(moves, key=merits.__getitem__, reverse=True))
        elif memo.depth == depth and memo.ply == ply and (known := memo.score_for(low, high)) is not None:
            self._has_guessed |= memo.has_guessed
            return known
        had_guessed, self._has_guessed = self._has_guessed, False
        best = yield from self._try_moves(node, memo.moves, depth, ply, low, high)
        memo.depth, memo.ply, memo.has_guessed = depth, ply, self._has_guessed
        self._has_guessed |= had_guessed
        memo.least, memo.most = (best if best > low else -inf), (best if best < high else inf)
        return best

    def _try_moves(
        self, node: Node, moves: list[Move], depth: int, ply: int, low: float, high: float
    ) -> Search[float]:
        """The score of the best move, which goes to the front of the list if it beats `low`."""
        best, best_move = -inf, None
        for move in moves:
            if depth == 1:
                score = -self.settle(self.play(node, move), ply + 1, -high, -low)
            elif best == -inf or high - low == 1:  # The likeliest move, or a window that cannot narrow.
                score = -(yield from self._negamax(self.play(node, move), depth - 1, ply + 1, -high, -low))
            else:
                score = yield from self._score_move(node, move, depth - 1, ply + 1, low, high)
            if score > best:
                best = score
            if score > low:
                best_move, low = move, score
            if score >= high:
                break
        if best_move is not None:
            self._merits[ply % 2][best_move] += depth * depth  # A deep look counts for more.
            moves.insert(0, moves.pop(moves.index(best_move)))
        return best
