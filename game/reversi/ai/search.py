"""The hard level: a deep alpha-beta search that plays the last dozen moves perfectly.

It is the search of `GameTree`, made for one game: positions are bitboards, the likeliest move is tried
first, what was learnt about a position is remembered, and hopeless lines get only a glance.
"""

from contextlib import suppress
from sys import maxsize

from game.engine.model import Budget, Effort, Scored, Search
from game.engine.model.gametree import OutOfNodesError
from game.reversi.ai.bitboard import FULL, bits_of, cell_of, flips, legal_moves, single_bits
from game.reversi.ai.notes import UNREACHABLE, Notes
from game.reversi.ai.patterns import DISC, Choice, Judge, stage_of
from game.reversi.ai.weights import WEIGHTS
from game.reversi.rules import CELLS, PASS, Board

NODES = 32_000
NODES_A_SLICE = 150
USUAL_DEPTH = 10
"""Positions are judged about this many moves ahead, with the weights for that stage."""
LATE = 20
"""With this many empty cells, thought pays best, and gets half as many nodes again."""
SOLVABLE = 14
"""With this many, the search tries to reach the end of every line, and gets three times the nodes."""
ALWAYS_SOLVED = 12
"""With this many, a search that is asked for a score gets there, whatever it takes."""
NEARLY_FULL = 5
"""With this many, trying every cell is quicker than choosing well among them."""
OPENING_DISCS = 18
"""Until there are so many discs, the dice may prefer a slightly worse move: less so with every disc."""
CLEAR_LEAD = 4 * DISC
"""A move that is this far ahead of all others is played without more thought."""
LEAST_THOUGHT = 0.2
"""But not before this share of the nodes is spent."""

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


def judge_error(depth: int) -> int:
    """A search this deep seldom finds a move better than it looked to the judge by more than this."""
    return (2 + depth) * 5 * DISC // 4


def glance_error(depth: int) -> int:
    """A search this deep seldom differs from one of half the depth by more than this."""
    return (3 + depth) * DISC // 2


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
        self._table: dict[int, Notes] = {}  # The transposition table.

    def analyse(self, mine: int, theirs: int) -> Search[Scored[str]]:
        """Look ever further ahead, until the budget is spent or one move is clearly best."""
        choices = self.dice.shuffled(self.judge.choices(mine, theirs))
        discs = (mine | theirs).bit_count()
        empty = len(CELLS) - discs
        self.budget.nodes = nodes = self._nodes_for(empty)
        whim = max(0, OPENING_DISCS - discs) * DISC // 3
        liking = {choice: self.dice.below(whim) for choice in choices}
        depths = [*range(1, empty - 7), empty] if empty <= SOLVABLE else range(1, empty + 1)
        is_exact = False
        with suppress(OutOfNodesError):
            for depth in depths:
                best = yield from self._bring_best_forward(choices, liking, depth)
                is_exact = depth == empty
                may_stop = empty > LATE and depth > 2 and self.budget.nodes < nodes * (1 - LEAST_THOUGHT)
                if may_stop and (yield from self._all_below(best - CLEAR_LEAD, choices[1:], depth - 2)):
                    break
        _, move, _, _ = choices[0]
        return Scored(cell_of(move).name, self._lead, is_exact)

    def _nodes_for(self, empty: int) -> int:
        if empty <= ALWAYS_SOLVED and self.budget.effort.needs_score:
            return maxsize
        if empty <= SOLVABLE:
            return NODES * 3
        return NODES * 3 // 2 if empty <= LATE else NODES

    def _bring_best_forward(
        self, choices: list[Choice], liking: dict[Choice, int], depth: int
    ) -> Search[int]:
        """Promote a move as soon as it proves better, since the budget may not last to learn by how much."""
        best = -UNREACHABLE
        for choice in list(choices):
            bar = best - liking[choice]
            if choice is choices[0] or (yield from self._try(choice, depth, bar, bar + 1)) > bar:
                choices.remove(choice)
                choices.insert(0, choice)
                score = yield from self._try(choice, depth, bar, UNREACHABLE)
                best = max(best, score + liking[choice])
                self._lead = (best - liking[choice]) / DISC
        return best - liking[choices[0]]

    def _all_below(self, bar: int, choices: list[Choice], depth: int) -> Search[bool]:
        """Whether none of these moves scores more than the bar."""
        for choice in choices:
            if (yield from self._try(choice, depth, bar, bar + 1)) > bar:
                return False
        return True

    def _try(self, choice: Choice, depth: int, low: int, high: int) -> Search[int]:
        """What a move is worth, `depth` discs ahead with its own."""
        their_lead, _, mine, theirs = choice
        if depth == 1 and (mine | theirs).bit_count() < len(CELLS) - NEARLY_FULL:
            return -their_lead
        return -(yield from self._negamax(mine, theirs, depth - 1, -high, -low))

    def _negamax(self, mine: int, theirs: int, depth: int, low: int, high: int) -> Search[int]:
        """A position's score, `depth` discs ahead."""
        if self._unbooked >= NODES_A_SLICE:
            yield from self._pause()
        free = FULL ^ (mine | theirs)
        empty = free.bit_count()
        if empty <= NEARLY_FULL:
            return self._finish(mine, theirs, single_bits(free), low, high)
        notes = self._notes_on(mine, theirs)
        if not notes.choices:
            if not legal_moves(theirs, mine):
                return final_score(mine, theirs)
            return -(yield from self._negamax(theirs, mine, depth, -high, -low))
        if notes.depth >= depth:
            if notes.at_least >= high or notes.at_least == notes.at_most:
                return notes.at_least
            if notes.at_most <= low:
                return notes.at_most
        if depth == 1:
            return notes.guess
        to_the_end = depth >= empty
        if to_the_end and notes.depth < depth:
            self._unbooked += notes.put_quickest_first()
        elif depth >= 3 and high - low == 1 and not to_the_end:
            verdict = yield from self._glance(mine, theirs, notes.guess, depth, low)
            if verdict is not None:
                return verdict

        best, favourite, bar = -UNREACHABLE, 0, low
        margin = UNREACHABLE if to_the_end else judge_error(depth)
        for index, (their_lead, _, after_mine, after_theirs) in enumerate(notes.choices):
            if index and margin - their_lead <= bar:
                score = margin - their_lead  # It looks too bad to be worth a search.
            else:
                # Of a later move, first ask only whether it beats the bar, which is cheap.
                top = bar + 1 if index else high
                score = -(yield from self._negamax(after_mine, after_theirs, depth - 1, -top, -bar))
                if top <= score < high:
                    score = -(yield from self._negamax(after_mine, after_theirs, depth - 1, -high, -bar))
            if score > best:
                best = score
                if best > bar:
                    favourite, bar = index, best
                    if best >= high:
                        break
        notes.record(depth, best, low, high, favourite)
        return best

    def _notes_on(self, mine: int, theirs: int) -> Notes:
        """Look a position up, or judge its moves if it is new. Each look and each move is a node."""
        self._unbooked += 1
        key = mine << 64 | theirs
        notes = self._table.get(key)
        if notes is None:
            choices = self.judge.choices(mine, theirs)
            self._unbooked += len(choices)
            notes = self._table[key] = Notes(choices)
        return notes

    def _glance(self, mine: int, theirs: int, guess: int, depth: int, low: int) -> Search[int | None]:
        """Settle for a shallow search if it lands far above or below `low` (known as ProbCut)."""
        shallow = depth // 4 * 2 + depth % 2
        if guess > low:
            bar = low + glance_error(depth)
            return low + 1 if (yield from self._negamax(mine, theirs, shallow, bar, bar + 1)) > bar else None
        bar = low - glance_error(depth)
        return low if (yield from self._negamax(mine, theirs, shallow, bar, bar + 1)) <= bar else None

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
