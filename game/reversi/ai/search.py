"""The hard level: a deep alpha-beta search that plays the last dozen moves perfectly.

It is the search of `GameTree`, made for one game: positions are bitboards, the likeliest move is tried
first, what was learnt about a position is remembered, and hopeless lines get only a glance.
"""

from collections.abc import Iterator
from sys import maxsize

from game.engine.model import Budget, Effort, Scored, Search
from game.engine.model.gametree import OutOfNodesError
from game.reversi.ai.bitboard import FULL, bits_of, cell_of, flips, legal_moves, single_bits
from game.reversi.ai.patterns import DISC, Judge, stage_of
from game.reversi.ai.weights import WEIGHTS
from game.reversi.rules import CELLS, PASS, Board

NODES = 60_000
NODES_A_SLICE = 60
UNREACHABLE = 10_000
USUAL_DEPTH = 7
"""Positions are judged about this many moves ahead, with the weights for that stage."""
SOLVABLE = 14
"""With this many empty cells, the search tries to reach the end of every line."""
ALWAYS_SOLVED = 12
"""With this many, a search that is asked for a score gets there, whatever it takes."""
NEARLY_FULL = 5
"""With this many, trying every cell is quicker than choosing well among them."""
OPENING_DISCS = 18
"""Until there are so many discs, the dice may prefer a slightly worse move: less so with every disc."""
GLANCE_MARGIN = 6 * DISC
"""A deep search seldom differs from a shallow one by more than this."""

_judges: dict[int, Judge] = {}
"""Each stage's tables, kept once they are unpacked. No search changes them."""


def deep_move(board: Board, effort: Effort) -> Search[Scored[str]]:
    """The best move that a search within the budget can find, scored by the final lead in discs."""
    if len(board.moves()) == 1 and not effort.needs_score:
        return Scored(board.moves()[0])
    if board.must_pass:
        reply = yield from deep_move(board.play(PASS), effort)
        return Scored(PASS, reply.score and -reply.score, reply.is_exact)
    judge = yield from judge_for(stage_of(len(CELLS) - len(board.discs) - USUAL_DEPTH))
    search = DeepSearch(judge, effort)
    return (yield from search.analyse(bits_of(board, board.mover), bits_of(board, board.mover.opposite)))


def judge_for(stage: int) -> Search[Judge]:
    """The judge of one stage of the game."""
    if stage not in _judges:
        _judges[stage] = yield from Judge.load(WEIGHTS[stage])
    return _judges[stage]


def final_score(mine: int, theirs: int) -> int:
    """The mover's lead in a game that has ended."""
    return (mine.bit_count() - theirs.bit_count()) * DISC


class DeepSearch:
    """One search. `mine` are the discs of the side to move, and a score is that side's final lead.

    As in `GameTree`, a score is exact only between `low` and `high`.
    """

    def __init__(self, judge: Judge, effort: Effort) -> None:
        self.judge = judge
        self.dice = effort.dice
        self.budget = Budget(effort, NODES)
        self._unbooked = 0
        self._lead: float | None = None
        # The transposition table: for a position, the depth searched, the score's bounds and the best move.
        self._table: dict[int, tuple[int, int, int, int]] = {}

    def analyse(self, mine: int, theirs: int) -> Search[Scored[str]]:
        """Look ever further ahead while the budget lasts."""
        moves = self.dice.shuffled(single_bits(legal_moves(mine, theirs)))
        discs = (mine | theirs).bit_count()
        empty = len(CELLS) - discs
        if empty <= ALWAYS_SOLVED and self.budget.effort.needs_score:
            self.budget.nodes = maxsize
        whim = max(0, OPENING_DISCS - discs) * DISC // 3
        liking = {move: self.dice.below(whim) for move in moves}
        depths = [*range(1, empty - 7), empty] if empty <= SOLVABLE else range(1, empty + 1)
        try:
            for depth in depths:
                yield from self._bring_best_forward(mine, theirs, moves, liking, depth)
        except OutOfNodesError:
            return Scored(cell_of(moves[0]).name, self._lead)
        return Scored(cell_of(moves[0]).name, self._lead, is_exact=True)

    def _bring_best_forward(
        self, mine: int, theirs: int, moves: list[int], liking: dict[int, int], depth: int
    ) -> Search[None]:
        """Promote a move as soon as it proves better, since the budget may not last to learn by how much."""
        best = -UNREACHABLE
        for move in list(moves):
            flipped = flips(mine, theirs, move)
            after = (theirs ^ flipped, mine | flipped | move, depth - 1)
            bar = best - liking[move]
            if move == moves[0] or -(yield from self._negamax(*after, -bar - 1, -bar)) > bar:
                moves.remove(move)
                moves.insert(0, move)
                score = -(yield from self._negamax(*after, -UNREACHABLE, -bar))
                best = max(best, score + liking[move])
                self._lead = (best - liking[move]) / DISC

    def _try(self, after: tuple[int, int, int], low: int, high: int, is_first: bool) -> Search[int]:
        """What a move is worth. Of a later move, first ask only whether it beats `low`, which is cheap."""
        if not is_first and high - low > 1:
            score = -(yield from self._negamax(*after, -low - 1, -low))
            if not low < score < high:
                return score
        return -(yield from self._negamax(*after, -high, -low))

    def _negamax(self, mine: int, theirs: int, depth: int, low: int, high: int) -> Search[int]:
        """A position's score, `depth` discs ahead."""
        if self._unbooked >= NODES_A_SLICE:
            yield from self._pause()
        empty = FULL ^ (mine | theirs)
        to_the_end = depth >= empty.bit_count()
        if to_the_end and depth <= NEARLY_FULL:
            return self._finish(mine, theirs, single_bits(empty), low, high)
        self._unbooked += 1
        if depth == 0:
            return self.judge.score(mine, theirs)
        key = mine << 64 | theirs
        known_depth, at_least, at_most, best_move = self._table.get(key, (-1, 0, 0, 0))
        if known_depth >= depth:
            if at_least >= high or at_least == at_most:
                return at_least
            if at_most <= low:
                return at_most
        moves = legal_moves(mine, theirs)
        if not moves:
            if not legal_moves(theirs, mine):
                return final_score(mine, theirs)
            return -(yield from self._negamax(theirs, mine, depth, -high, -low))
        if depth >= 3 and high - low == 1 and not to_the_end:
            verdict = yield from self._glance(mine, theirs, depth, low, high)
            if verdict is not None:
                return verdict

        best = -UNREACHABLE
        for move, after_mine, after_theirs in self._in_order(
            mine, theirs, moves, best_move, depth, to_the_end
        ):
            if depth == 1:
                self._unbooked += 1
                score = -self.judge.score(after_mine, after_theirs)
            else:
                after = (after_mine, after_theirs, depth - 1)
                score = yield from self._try(after, max(low, best), high, best == -UNREACHABLE)
            if score > best:
                best, best_move = score, move
                if best >= high:
                    break
        at_least, at_most = best if best > low else -UNREACHABLE, best if best < high else UNREACHABLE
        self._table[key] = (depth, at_least, at_most, best_move)
        return best

    def _glance(self, mine: int, theirs: int, depth: int, low: int, high: int) -> Search[int | None]:
        """Settle for a shallow search if it lands far outside the bounds (known as ProbCut)."""
        shallow = depth // 4 * 2 + depth % 2
        guess = self.judge.score(mine, theirs)
        if guess >= high:
            bar = high + GLANCE_MARGIN
            return high if (yield from self._negamax(mine, theirs, shallow, bar - 1, bar)) >= bar else None
        bar = low - GLANCE_MARGIN
        return low if (yield from self._negamax(mine, theirs, shallow, bar, bar + 1)) <= bar else None

    def _in_order(
        self, mine: int, theirs: int, moves: int, favourite: int, depth: int, to_the_end: bool
    ) -> Iterator[tuple[int, int, int]]:
        """Each move with the position after it, likeliest first. Often the first is the only one needed."""
        if favourite:
            flipped = flips(mine, theirs, favourite)
            yield favourite, theirs ^ flipped, mine | flipped | favourite
        ranked = []
        for move in single_bits(moves ^ favourite):
            flipped = flips(mine, theirs, move)
            after_mine, after_theirs = theirs ^ flipped, mine | flipped | move
            if depth == 1:
                yield move, after_mine, after_theirs
                continue
            self._unbooked += 1
            rank = self.judge.score(after_mine, after_theirs)
            if to_the_end:  # A move that leaves few replies is quick to check.
                rank += 4 * DISC * legal_moves(after_mine, after_theirs).bit_count()
            ranked.append((rank, move, after_mine, after_theirs))
        for _, move, after_mine, after_theirs in sorted(ranked):
            yield move, after_mine, after_theirs

    def _finish(
        self, mine: int, theirs: int, empty: list[int], low: int, high: int, passed: bool = False
    ) -> int:
        """The exact score of a nearly full board."""
        self._unbooked += 1
        best = -UNREACHABLE
        for move in empty:
            if flipped := flips(mine, theirs, move):
                if len(empty) == 1:
                    return final_score(mine | flipped | move, theirs ^ flipped)
                rest = empty.copy()
                rest.remove(move)
                score = -self._finish(theirs ^ flipped, mine | flipped | move, rest, -high, -low)
                if score >= high:
                    return score
                if score > best:
                    best, low = score, max(low, score)
        if best > -UNREACHABLE:
            return best
        return final_score(mine, theirs) if passed else -self._finish(theirs, mine, empty, -high, -low, True)

    def _pause(self) -> Search[None]:
        """Book the work done, and let the page draw."""
        self.budget.spend(self._unbooked)
        self._unbooked = 0
        yield
        if self.budget.is_spent:
            raise OutOfNodesError
