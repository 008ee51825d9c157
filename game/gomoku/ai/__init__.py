"""The computer's move in Five in a Row: a glance, a short look ahead, or a deep one that follows threats."""

from collections.abc import Sequence

from game.engine.model import Dice, Effort, Scored, Search, finish
from game.engine.model.deeptree import DeepTree
from game.engine.model.gametree import WIN, GameTree
from game.gomoku.ai.threats import MOST_THREATS, Fours, Threats
from game.gomoku.ai.windows import Chances, Ranker, Survey, members
from game.gomoku.rules import CELLS, SIZE, Board, Sign

CENTRE = [cell for cell in CELLS if max(abs(cell.column - SIZE // 2), abs(cell.row - SIZE // 2)) <= 1]
OPENING_MARKS = 6
"""With fewer marks than this on the board, even the hard level plays loosely, so that games differ."""


def choose_move(board: Board, effort: Effort) -> Search[Scored[str]]:
    """No score is exact but that of a five, for the searches try only the likeliest cells."""
    if not board.marks:
        return Scored(effort.dice.pick(CENTRE).name, None if effort.level == "easy" else 0)
    survey = yield from survey_of(board)
    if fives := survey.gaps(survey.mine.fours):
        return Scored(CELLS[effort.dice.pick(members(fives))].name, WIN - 1, is_exact=True)
    if blocks := survey.gaps(survey.theirs.fours):
        found = Scored(effort.dice.pick(members(blocks)))
        if effort.needs_score and effort.level != "easy":
            found = Scored(found.move, (yield from look_ahead(board, survey, effort)).score)
    elif effort.level == "easy":
        found = Scored(glance(survey, effort.dice))
    else:
        found = yield from look_ahead(board, survey, effort)
    return Scored(CELLS[found.move].name, found.score)


def look_ahead(board: Board, survey: Survey, effort: Effort) -> Search[Scored[int]]:
    """The search of the medium or the hard level."""
    if effort.level == "medium":
        return Lookahead(effort, nodes=3_000).analyse(survey, depth=2, whim=40)
    whim = 12 if len(board.marks) < OPENING_MARKS else 0
    return DeepLookahead(effort, nodes=30_000).attack_or_defend(survey, whim)


def survey_of(board: Board) -> Search[Survey]:
    """Replay the marks, crosses and noughts by turns."""
    cells = [
        [mark.cell.row * SIZE + mark.cell.column for mark in board.marks if mark.sign is sign]
        for sign in Sign
    ]
    survey = Survey(Chances(), Chances())
    for ply in range(len(board.marks)):
        survey = survey.after(cells[ply % 2][ply // 2])
    yield
    return survey


def likeliest(survey: Survey, cells: int) -> list[int]:
    """Some cells, the most promising first."""
    return sorted(members(cells), key=survey.promise, reverse=True)


def glance(survey: Survey, dice: Dice) -> int:
    """Any of the few cells that look best. It often lets an open three go by, as a beginner does."""
    return dice.pick(likeliest(survey, survey.empty)[:5])


def win_after(threats: int) -> int:
    """The score of a win that takes so many threats, each with its reply, before the fifth mark."""
    return WIN - 1 - 2 * threats


class Lookahead(GameTree[Survey, int]):
    """Alpha-beta over the most promising cells."""

    nodes_per_slice = 25
    breadth = 10
    """How many cells to try when nothing is forced."""

    def __init__(self, effort: Effort, nodes: int) -> None:
        super().__init__(effort, nodes)
        self._ranker = Ranker()

    def moves(self, node: Survey) -> Sequence[int]:
        """The block of a four, the answers to an open three, or else the best few cells."""
        self.budget.spend(2)
        return self._ranker.likeliest(node, self.candidates(node))[: self.breadth]

    def candidates(self, node: Survey) -> int:
        """The cells worth a thought."""
        mine, theirs = node.mine, node.theirs
        if theirs.fours:
            return node.gaps(theirs.fours)
        if open_threes := node.open_among(mine.threes):
            return node.gaps(open_threes) & node.gaps(open_threes << 1)
        if open_threes := node.open_among(theirs.threes):
            return node.defences(open_threes) | node.gaps(mine.threes) or node.gaps(open_threes)
        self.budget.spend(3)
        shapes = mine.threes | theirs.threes | mine.twos | theirs.twos
        if shapes.bit_count() < 12:
            shapes |= mine.ones | theirs.ones
            self.budget.spend(4)
        return node.gaps(shapes) or node.empty

    def play(self, node: Survey, move: int) -> Survey:
        return node.after(move)

    def verdict(self, node: Survey) -> float | None:
        """A game is as good as over a move or two before the fifth mark."""
        if node.mine.fours:
            return WIN - 1
        if node.theirs.fours:
            return 2 - WIN if node.gaps(node.theirs.fours).bit_count() > 1 else None
        if node.open_among(node.mine.threes):
            return WIN - 3
        return None if node.empty else 0

    def is_quiet(self, node: Survey) -> bool:
        """A four must be blocked before anything is judged."""
        return not node.theirs.fours

    def evaluate(self, node: Survey) -> float:
        """Count living windows. The mover's are worth more, since the mover uses them first."""
        mine, theirs = node.mine, node.theirs
        return (
            2 * (mine.ones.bit_count() - theirs.ones.bit_count())
            + 9 * mine.twos.bit_count()
            + 10 * node.open_among(mine.twos).bit_count()
            + 26 * mine.threes.bit_count()
            - 8 * theirs.twos.bit_count()
            - 6 * node.open_among(theirs.twos).bit_count()
            - 20 * theirs.threes.bit_count()
        )


class DeepLookahead(DeepTree[Survey, int], Lookahead):
    """Alpha-beta that also asks, in every position, whether the mover wins by fours."""

    nodes_per_slice = 80
    first_breadth = 16
    """How many cells to try for the move itself."""
    guarded_breadth = 6
    """How many are enough when the opponent has an attack ready, and each must be checked against it."""

    def __init__(self, effort: Effort, nodes: int) -> None:
        super().__init__(effort, nodes)
        self._root: Survey | None = None
        self._safe_cells: list[int] = []
        self._wins_by_fours: dict[tuple[int, int], int | None] = {}

    def attack_or_defend(self, root: Survey, whim: int) -> Search[Scored[int]]:
        """Force a win if that can be done; otherwise choose among the moves that leave the opponent none."""
        if root.theirs.fours:  # The block is forced, and is only being scored.
            return (yield from self.analyse(root))
        with self.budget.lend(4_000) as loan:
            if line := (yield from Fours(loan).shortest_line(root)):
                return Scored(line[0], win_after(len(line)))
        if (cell := (yield from self._first_threat(root, 2_000))) is not None:
            return Scored(cell, win_after(MOST_THREATS + 1))
        self._root = root
        yield from self._find_safe_cells(root)
        if len(self._safe_cells) > 1 and (yield from self._first_threat(root.passed(), 1_000)) is not None:
            yield from self._keep_cells_that_stop_threes(root)
        return (yield from self.analyse(root, whim=whim))

    def moves(self, node: Survey) -> Sequence[int]:
        """At the root, the safe cells if there are any."""
        return self._safe_cells if node is self._root and self._safe_cells else super().moves(node)

    def verdict(self, node: Survey) -> float | None:
        """Besides the plain endings, a short win by fours."""
        verdict = super().verdict(node)
        return self._win_by_fours(node) if verdict is None else verdict

    def key(self, node: Survey) -> tuple[int, int]:
        """The marks of both sides."""
        return node.mine.marks, node.theirs.marks

    def settle(self, node: Survey, ply: int, low: float, high: float) -> float:
        """Where the estimate is enough for the mover already, a win by fours would change nothing."""
        if node.mine.threes and self.is_quiet(node) and Lookahead.verdict(self, node) is None:
            estimate = self.evaluate(node)
            if estimate >= high:
                self.budget.spend()
                self._has_guessed = True
                return estimate
        return super().settle(node, ply, low, high)

    def _win_by_fours(self, node: Survey) -> int | None:
        """The score of a short win by fours, if the mover has one."""
        if not node.mine.threes:
            return None
        key = self.key(node)
        if key not in self._wins_by_fours:
            self.budget.spend()
            with self.budget.lend(20) as loan:
                line = finish(Fours(loan).winning_line(node))
            self._wins_by_fours[key] = win_after(len(line)) if line else None
        return self._wins_by_fours[key]

    def _find_safe_cells(self, root: Survey) -> Search[None]:
        with self.budget.lend(10_000) as loan:
            fours = Fours(loan)
            for cell in likeliest(root, self.candidates(root)):
                yield
                if not (yield from fours.winning_line(root.after(cell))):
                    self._safe_cells.append(cell)
                if len(self._safe_cells) == self.first_breadth or loan.is_spent:
                    break

    def _keep_cells_that_stop_threes(self, root: Survey) -> Search[None]:
        """If none is found, all the cells stay: the opponent may not see the win."""
        kept, reserve = [], self.budget.nodes * 2 // 3
        for cell in self._safe_cells:
            after = root.after(cell)
            # A four only puts the danger off by a move.
            if not after.theirs.fours and (yield from self._first_threat(after, 1_000)) is None:
                kept.append(cell)
            if len(kept) == self.guarded_breadth or self.budget.nodes < reserve:
                break
        self._safe_cells = kept or self._safe_cells

    def _first_threat(self, survey: Survey, nodes: int) -> Search[int | None]:
        with self.budget.lend(nodes) as loan:
            return (yield from Threats(loan).first_threat(survey))
