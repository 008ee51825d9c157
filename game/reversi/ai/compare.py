"""The hard level's search, put to a review: it scores the move that was played as well as the best one."""

from sys import maxsize

from game.engine.model import Effort, Search
from game.engine.model.gametree import OutOfNodesError
from game.reversi.ai.bitboard import FULL
from game.reversi.ai.notes import UNREACHABLE
from game.reversi.ai.patterns import DISC, Judge
from game.reversi.ai.search import ALWAYS_SOLVED, DeepSearch

NODES_A_MOVE = 3_600
"""What a move leaves of these is saved for the next."""
GROWTH = 2
"""Looking one move further takes about so many times the nodes."""


class ComparingSearch(DeepSearch):
    """One search for many positions in a row, each of which finds the table filled by the one before."""

    def __init__(self, judge: Judge, effort: Effort) -> None:
        super().__init__(judge, effort)
        self.budget.nodes = 0
        self._depth = 0

    def compare(self, mine: int, theirs: int, played: int) -> Search[tuple[int, int, int]]:
        """The played move's score, the best move, and its score, all from one depth. A pass is the move 0."""
        empty = (FULL ^ (mine | theirs)).bit_count()
        if empty <= ALWAYS_SOLVED:
            self.budget.nodes = maxsize
            return (yield from self._compare_at(mine, theirs, played, played, empty))
        # The last search saw this position one move less deep. Any shallower, and the table would
        # give some moves a deeper score than others.
        saved, self.budget.nodes = self.budget.nodes + NODES_A_MOVE, maxsize
        self._depth = max(1, self._depth - 1)
        found = yield from self._compare_at(mine, theirs, played, played, self._depth)
        cost = maxsize - self.budget.nodes
        self.budget.nodes = saved - cost
        try:
            while self._depth < empty and self.budget.nodes > cost * GROWTH:
                left = self.budget.nodes
                found = yield from self._compare_at(mine, theirs, played, found[1], self._depth + 1)
                self._depth, cost = self._depth + 1, left - self.budget.nodes
        except OutOfNodesError:
            pass
        return found

    def _compare_at(
        self, mine: int, theirs: int, played: int, favourite: int, depth: int
    ) -> Search[tuple[int, int, int]]:
        """Another move must be a whole disc better than the played one: less is beyond an estimate."""
        choices = {choice[1]: choice for choice in self._notes_on(mine, theirs).choices}
        if not choices:
            score = yield from self._negamax(mine, theirs, depth, -UNREACHABLE, UNREACHABLE)
            return score, played, score
        score = yield from self._try(choices.pop(played), depth, -UNREACHABLE, UNREACHABLE)
        best, best_score, bar = played, score, score + DISC - 1
        for move in sorted(choices, key=lambda move: move != favourite):
            if (yield from self._try(choices[move], depth, bar, bar + 1)) > bar:
                rival = yield from self._try(choices[move], depth, bar, UNREACHABLE)
                if rival > bar:
                    best, best_score, bar = move, rival, rival
        return score, best, best_score
