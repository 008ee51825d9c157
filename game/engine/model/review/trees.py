"""A `GameTree`'s search, put to a review: it scores the move that was played as well as the best one."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from sys import maxsize
from typing import ClassVar, TypeAlias

from game.engine.model.gametree import DEEPEST, WIN, GameTree, Move, Node, OutOfNodesError
from game.engine.model.search import Scored, Search

Pair: TypeAlias = tuple[Scored[Move], Scored[Move]]
"""The played move and the best one."""


def is_decided(found: Scored[Move]) -> bool:
    """Whether the score is a win or a loss, and no estimate."""
    return abs(found.score or 0) > WIN / 2


class ComparingTree(GameTree[Node, Move]):
    """Derive from this and a game's own tree."""

    margin: ClassVar[int] = 1
    """An estimate must be better by so much to count as better."""
    second_thoughts: ClassVar[int] = 4
    """The budget grows so many times before one move is called decisive and the other not."""

    def compare(self, root: Node, played: Move, rivals: Sequence[Move]) -> Search[Pair[Move]]:
        """Look ever further into both while the budget lasts, and answer from the last whole pass."""
        nodes = self.budget.nodes
        self._allow(maxsize)  # The first pass always ends, so that there is an answer.
        found = earlier = yield from self._compare_at(root, played, rivals, 0)
        spent = maxsize - self.budget.nodes
        with suppress(OutOfNodesError):
            for horizon in range(1, DEEPEST):
                if all(each.is_exact for each in found):
                    break
                is_sharp = is_decided(found[0]) != is_decided(found[1])
                allowed = nodes * (self.second_thoughts if is_sharp else 1)
                if allowed < 2 * spent:  # The next pass would not end.
                    break
                self._allow(allowed - spent)
                rivals = sorted(rivals, key=found[1].move.__ne__)
                earlier, found = found, (yield from self._compare_at(root, played, rivals, horizon))
                spent = allowed - self.budget.nodes
        return self._steadied(found, earlier[0])

    def _compare_at(self, root: Node, played: Move, rivals: Sequence[Move], depth: int) -> Search[Pair[Move]]:
        self._has_guessed = False
        score = yield from self._score_move(root, played, depth, 1, -inf, inf)
        best, best_score = played, score
        bar = score if abs(score) > WIN / 2 else score + self.margin - 1
        for move in rivals:
            if (
                move != played
                and (rival := (yield from self._score_move(root, move, depth, 1, bar, inf))) > bar
            ):
                best, best_score, bar = move, rival, rival
        return self._scored(played, score), self._scored(best, best_score)

    def _scored(self, move: Move, score: float) -> Scored[Move]:
        return Scored(move, score, is_exact=abs(score) > WIN / 2 or not self._has_guessed)

    @staticmethod
    def _steadied(found: Pair[Move], earlier: Scored[Move]) -> Pair[Move]:
        """An estimate flatters whoever moved last, so the mean of two passes gives a steadier graph."""
        if any(each.is_exact for each in (*found, earlier)):
            return found
        shift = ((earlier.score or 0) - (found[0].score or 0)) // 2
        played, best = (Scored(each.move, (each.score or 0) + shift) for each in found)
        return played, best

    def _allow(self, nodes: int) -> None:
        self.budget.nodes, self._slice_end = nodes, nodes - self.nodes_per_slice
