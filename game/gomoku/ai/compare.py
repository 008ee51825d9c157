"""The hard level's searches, put to a review: they score the mark that was made as well as the best one."""

from game.engine.model import Budget, Effort, Scored, Search
from game.engine.model.gametree import WIN
from game.engine.model.review.trees import ComparingTree, Pair
from game.gomoku.ai import DeepLookahead, likeliest, win_after
from game.gomoku.ai.threats import MOST_THREATS, Fours, Threats
from game.gomoku.ai.windows import ALL_WINDOWS, Survey, members

NODES_AN_ATTACK = 1_000
RIVALS = 12
"""How many of the likeliest cells the played one is compared with."""
DEFENCES = 3
"""How many are enough when the opponent has an attack ready, and each must be checked against it."""


class ComparingLookahead(ComparingTree[Survey, int], DeepLookahead):
    """The hard level's alpha-beta, scoring two moves."""

    margin = 8
    second_thoughts = 2


class Attack(Threats):
    """The search by threats, asked how an attack stands in the middle."""

    def threats_needed(self, survey: Survey, *, by_mover: bool) -> Search[int | None]:
        """How many more threats the mover, or else the other side, needs to win. None if no win is found."""
        for most in range(MOST_THREATS + 1):
            self._was_cut_short = False
            if by_mover:
                wins = yield from self._goes_on_to_win(survey, most, zone=0)
            else:
                wins = not (yield from self._can_defend(survey, most, zone=ALL_WINDOWS))
            if wins:
                return most
            if not self._was_cut_short or self.budget.is_spent:
                break
        return None


class Comparer:
    """Compares the moves of one position: first by forced wins, and where there is none, by alpha-beta."""

    def __init__(self, root: Survey, effort: Effort, nodes: int) -> None:
        self.root, self.effort = root, effort
        self.tree = ComparingLookahead(effort, nodes)

    def compare(self, cell: int) -> Search[Pair[int]]:
        """The scores of a mark in this cell, and of the best mark."""
        played, win = (yield from self._forced(cell)), (yield from self._win())
        if win and win.move == cell:
            return win, win
        if win:
            played = played or (yield from self.tree.compare(self.root, cell, []))[0]
            return played, win
        if played and (played.score or 0) > 0:
            return played, played
        rivals = likeliest(self.root, self.tree.candidates(self.root))[:RIVALS]
        lost = [played] if played else []
        if played or (yield from self._is_in_danger()):
            rivals = yield from self._defences([rival for rival in rivals if rival != cell], lost)
        if not played:
            return (yield from self.tree.compare(self.root, cell, rivals))
        if rivals:
            return played, (yield from self.tree.compare(self.root, rivals[0], rivals))[1]
        return played, max(lost, key=lambda each: each.score or 0)

    def _win(self) -> Search[Scored[int] | None]:
        """The mover's quickest forced win, if one is found."""
        root = self.root
        if root.mine.fours:
            return (yield from self._forced(members(root.gaps(root.mine.fours))[0]))
        line = yield from Fours(self._budget()).shortest_line(root)
        if line:
            return (yield from self._forced(line[0])) or Scored(line[0], win_after(len(line)))
        cell = None if root.theirs.fours else (yield from Threats(self._budget()).first_threat(root))
        if cell is None:
            return None
        return (yield from self._forced(cell)) or Scored(cell, win_after(MOST_THREATS + 1))

    def _forced(self, cell: int) -> Search[Scored[int] | None]:
        """A mark's score if it wins or loses by force. Every mark gets the same search."""
        yield
        if self.root.gaps(self.root.mine.fours) >> cell & 1:
            return Scored(cell, WIN - 1, is_exact=True)
        after = self.root.after(cell)
        if after.mine.fours:
            return Scored(cell, 2 - WIN, is_exact=True)
        blocks = members(after.gaps(after.theirs.fours))
        if len(blocks) > 1:
            return Scored(cell, win_after(1), is_exact=True)
        if blocks and (line := (yield from Fours(self._budget()).shortest_line(after.after(blocks[0])))):
            return Scored(cell, win_after(len(line) + 1))
        if line := (yield from Fours(self._budget()).shortest_line(after)):
            return Scored(cell, 1 - win_after(len(line)))
        if (more := (yield from Attack(self._budget()).threats_needed(after, by_mover=False))) is not None:
            return Scored(cell, win_after(more + 2))
        if (more := (yield from Attack(self._budget()).threats_needed(after, by_mover=True))) is not None:
            return Scored(cell, 1 - win_after(more + 1))
        return None

    def _is_in_danger(self) -> Search[bool]:
        """Whether the opponent would win if it were to move."""
        if self.root.theirs.fours:
            return True
        return (yield from Threats(self._budget()).first_threat(self.root.passed())) is not None

    def _defences(self, cells: list[int], lost: list[Scored[int]]) -> Search[list[int]]:
        """The first few cells that hold. Those that lose by force are added to `lost`."""
        holding: list[int] = []
        for cell in cells:
            found = yield from self._forced(cell)
            if found and (found.score or 0) < 0:
                lost.append(found)
            # A four only puts the danger off by a move.
            elif found or self.root.theirs.fours or not self.root.after(cell).theirs.fours:
                holding.append(cell)
            if len(holding) == DEFENCES:
                break
        return holding

    def _budget(self) -> Budget:
        return Budget(self.effort, NODES_AN_ATTACK)
