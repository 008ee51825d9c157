"""The computer's move in Giveaway Checkers: alpha-beta over bitboards, to a depth that the level sets.

A set of squares is the bits of one integer, numbered so that every diagonal step adds or subtracts
4 or 5. The numbers 4, 13, 22 and 31 are left unused, so a step off the side lands on no square.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

from game.engine.model import Cell, Effort, Scored, Search
from game.engine.model.deeptree import DeepTree
from game.engine.model.gametree import WIN, GameTree
from game.giveaway.pieces import DARK_SQUARES, SIZE, Colour, Move
from game.giveaway.rules import Board

Change: TypeAlias = tuple[int, int]
"""A move as the bits that it flips: among the mover's men, and among the opponent's."""
Node: TypeAlias = tuple[int, int, int, list[Change]]
"""The mover's men, the opponent's men, the mover's side, and the captures open to the mover."""


def bits_of(squares: Iterable[Cell]) -> int:
    """Some dark squares as a set of bits."""
    return sum(1 << (9 * square.row + square.column) // 2 for square in squares)


BOARD = bits_of(DARK_SQUARES)
ROWS = [bits_of(square for square in DARK_SQUARES if square.row == row) for row in range(SIZE)]
EDGES = bits_of(square for square in DARK_SQUARES if square.column in (0, SIZE - 1))
STAYS = [BOARD ^ ROWS[colour.far_row] for colour in Colour]
"""For each side, the squares where a man may end a move and stay on the board."""
ROW_DIGITS = [sum(ROWS[row] for row in range(SIZE) if row >> digit & 1) for digit in range(3)]
"""The rows whose numbers have a 1 in each binary digit: three counts add up the rows of all the men."""


def choose_move(board: Board, effort: Effort) -> Search[Scored[str]]:
    names = {change_of(move, board.turn): move.name for move in board.choices}
    root = node_of(board)
    if effort.level == "easy":
        search = Lookahead(effort, nodes=500).analyse(root, depth=1, whim=200)
    elif effort.level == "medium":
        search = Lookahead(effort, nodes=3_000).analyse(root, depth=3, whim=10)
    else:
        is_opening = len(board.men) == len(Board.opening().men)
        search = DeepLookahead(effort, nodes=28_000).analyse(root, whim=10 if is_opening else 0)
    found = yield from search
    return Scored(names[found.move], found.score, found.is_exact)


def node_of(board: Board) -> Node:
    """A board of the rules as a node of the search."""
    mine, theirs = (
        bits_of(man.square for man in board.men_of(colour)) for colour in (board.mover, board.mover.opponent)
    )
    return (mine, theirs, board.turn, captures(mine, theirs, board.turn))


def change_of(move: Move, side: int) -> Change:
    """A move of the rules as a move of the search."""
    start, end = bits_of(move.path[:1]), bits_of(move.path[-1:])
    return start ^ end & STAYS[side], bits_of(man.square for man in move.captured)


def jumpers(men: int, victims: int, empty: int) -> int:
    """Those of the men that can capture."""
    return men & (
        (empty >> 4 & victims) >> 4
        | (empty >> 5 & victims) >> 5
        | (empty << 4 & victims) << 4
        | (empty << 5 & victims) << 5
    )


def captures(mine: int, theirs: int, side: int) -> list[Change]:
    """Every finished chain of jumps."""
    empty = BOARD ^ mine ^ theirs
    men = jumpers(mine, theirs, empty)
    chains: list[Change] = []
    while men:
        start = men & -men
        men ^= start
        free, unfinished = empty | start, [(start, theirs)]
        for here, victims in unfinished:
            known = len(unfinished)
            for step in (4, 5):
                if here << step & victims and here << 2 * step & free:
                    unfinished.append((here << 2 * step, victims ^ here << step))
                if here >> step & victims and here >> 2 * step & free:
                    unfinished.append((here >> 2 * step, victims ^ here >> step))
            if len(unfinished) == known:
                chains.append((start ^ here & STAYS[side], theirs ^ victims))
    return chains


def steps_ahead(men: int, side: int, empty: int) -> tuple[int, int]:
    """The empty squares that the men can step to, along each forward diagonal."""
    return (men >> 4 & empty, men >> 5 & empty) if side else (men << 4 & empty, men << 5 & empty)


@cache  # A search keeps thousands of lists of steps, and so they share the same few.
def step_to(end: int, step: int, side: int) -> Change:
    """The move that ends on a square, along the diagonal of 4 or of 5."""
    return (end << step if side else end >> step) ^ end & STAYS[side], 0


def steps_left(men: int, side: int) -> int:
    """How many steps would take all these men off the board."""
    ones, twos, fours = ROW_DIGITS
    rows = (men & ones).bit_count() + 2 * (men & twos).bit_count() + 4 * (men & fours).bit_count()
    return rows if side else (SIZE - 1) * men.bit_count() - rows


def standing(men: int, side: int, empty: int) -> int:
    """It is good to be near the far row and to have a choice; a man on the edge is hard to give away."""
    one_way, other_way = steps_ahead(men, side, empty)
    choice = one_way.bit_count() + other_way.bit_count()
    return 2 * choice - 2 * steps_left(men, side) - 3 * (men & EDGES).bit_count()


class Lookahead(GameTree[Node, Change]):
    """Alpha-beta that follows every exchange to its end."""

    nodes_per_slice = 80

    def moves(self, node: Node) -> Sequence[Change]:
        """The captures, or else the steps."""
        mine, theirs, side, chains = node
        if chains:
            return chains
        steps: list[Change] = []
        for step, targets in enumerate(steps_ahead(mine, side, BOARD ^ mine ^ theirs), start=4):
            while targets:
                end = targets & -targets
                targets ^= end
                steps.append(step_to(end, step, side))
        return steps

    def play(self, node: Node, move: Change) -> Node:
        """Flip the bits and change sides."""
        theirs, mine, side = node[0] ^ move[0], node[1] ^ move[1], 1 - node[2]
        return mine, theirs, side, captures(mine, theirs, side)

    def verdict(self, node: Node) -> float | None:
        """No men, or no move, wins."""
        mine, theirs, side, chains = node
        if not theirs:
            return -WIN if mine else 0
        return None if chains or any(steps_ahead(mine, side, BOARD ^ mine ^ theirs)) else WIN

    def is_quiet(self, node: Node) -> bool:
        """Nothing is judged while a capture is due."""
        return not node[3]

    def evaluate(self, node: Node) -> float:
        """The mover's standing against the opponent's."""
        mine, theirs, side, _ = node
        empty = BOARD ^ mine ^ theirs
        return standing(mine, side, empty) - standing(theirs, 1 - side, empty)


class DeepLookahead(DeepTree[Node, Change], Lookahead):
    """The hard level's search. Steps in another order often lead to the same board, which it remembers."""

    def key(self, node: Node) -> tuple[int, int, int]:
        """The men and the side to move."""
        return node[:3]
