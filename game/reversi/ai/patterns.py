"""Judging a position by its patterns.

A pattern is a few cells that belong together, such as an edge or a corner. Each way to fill them has a
weight, learnt in self-play by `tools/fit_reversi.py`. The weights of all the patterns on a board add up to
the disc lead that the side to move can expect at the end.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from operator import getitem, itemgetter
from struct import Struct

from game.engine.model import Cell, Search
from game.reversi.ai.bitboard import BITS, flips, legal_moves
from game.reversi.rules import CELLS, SIZE

DISC = 4
"""Scores are counted in quarters of a disc."""
LETTERS = "".join(chr(code) for code in range(ord("#"), ord("~") + 1) if chr(code) != "\\")
"""A weight is stored as one of these, from the lowest weight to the highest."""
HEAVIEST = len(LETTERS) // 2
STAGES = 4
FILLINGS_A_SLICE = 3**7
REMEMBERED_FLIPS = 2048


def stage_of(empty_cells: int) -> int:
    """Which set of weights suits a position: 0 near the end, and up to 3 in the opening."""
    return max(0, min(STAGES - 1, (empty_cells - 4) // 12))


@dataclass(frozen=True)
class Pattern:
    """Some cells that are judged together.

    A filling is numbered in base 3, first cell lowest: 0 is empty, 1 the mover's disc, 2 the other's.
    """

    names: str
    """The cells in one of the places where the pattern lies."""

    @cached_property
    def images(self) -> list[tuple[Cell, ...]]:
        """The cells under each of the board's eight turns and reflections, the unchanged one first."""
        cells = [Cell.named(name, SIZE) for name in self.names.split()]
        lines = (range(SIZE), range(SIZE)[::-1])
        return [
            tuple(Cell(columns[x], rows[y]) if upright else Cell(rows[y], columns[x]) for x, y in cells)
            for upright, columns, rows in product((True, False), lines, lines)
        ]

    @property
    def places(self) -> list[tuple[Cell, ...]]:
        """The different places where it lies."""
        return list({frozenset(image): image for image in self.images}.values())

    def mirror_fillings(self) -> list[int]:
        """The number of each filling's mirror image, which shares its weight; its own if it has none."""
        cells = self.images[0]
        mirror = next((image for image in self.images if image != cells and set(image) == set(cells)), cells)
        numbers = [0]
        for cell in mirror:
            worth = 3 ** cells.index(cell)
            numbers += [number + digit for digit in (worth, 2 * worth) for number in numbers]
        return numbers

    def read_weights(self, letters: Iterator[str]) -> Search[bytearray]:
        """Take this pattern's weights from the stored letters, which list each mirror pair once."""
        values = {letter: index for index, letter in enumerate(LETTERS)}
        weights = bytearray()
        for filling, mirror in enumerate(self.mirror_fillings()):
            if filling % FILLINGS_A_SLICE == 0:
                yield
            weights.append(weights[mirror] if mirror < filling else values[next(letters)])
        return weights


PATTERNS = (
    Pattern("a1 b1 c1 d1 e1 f1 g1 h1"),
    Pattern("a2 b2 c2 d2 e2 f2 g2 h2"),
    Pattern("a3 b3 c3 d3 e3 f3 g3 h3"),
    Pattern("a4 b4 c4 d4 e4 f4 g4 h4"),
    Pattern("a1 b2 c3 d4 e5 f6 g7 h8"),
    Pattern("b1 c2 d3 e4 f5 g6 h7"),
    Pattern("c1 d2 e3 f4 g5 h6"),
    Pattern("d1 e2 f3 g4 h5"),
    Pattern("e1 f2 g3 h4"),
    Pattern("a1 b1 c1 a2 b2 c2 a3 b3 c3"),
    Pattern("a1 b1 c1 d1 e1 f1 b2 c2"),
)
PLACES = [place for pattern in PATTERNS for place in pattern.places]
RAISED_BY = HEAVIEST * len(PLACES)
"""To fit a byte, every weight is kept raised by `HEAVIEST`. So their sum is too high by this."""
FIELDS = Struct(f"<{len(PLACES)}H")
"""One long number has 16 bits for each place: enough to say where its weight is among all of a stage's."""

Choice = tuple[int, int, int, int]
"""The judge's score of the position after a move, the move, and that position's `mine` and `theirs`."""


class Judge:
    """Scores positions with the weights of one stage of the game.

    All the fillings' numbers are worked out at once, as the fields of one long number. What any row
    of discs adds to that number is looked up in a table.
    """

    def __init__(self, weights: bytes, starts: int, rows: Sequence[list[int]]) -> None:
        self._weights = weights
        self._starts = starts
        self._rows = [*rows, *rows]
        self._new_discs = {bit: 2 * self._worth(bit) for bit in BITS.values()}
        self._flipped_discs = lru_cache(REMEMBERED_FLIPS)(self._worth)

    @classmethod
    def load(cls, stored: str) -> "Search[Judge]":
        """Make the tables from one stage's letters."""
        letters = iter(stored)
        weights = b""
        starts: list[int] = []
        for pattern in PATTERNS:
            starts += [len(weights)] * len(pattern.places)
            weights += yield from pattern.read_weights(letters)
        rows = [[0] for _ in range(SIZE)]
        for cell in CELLS:
            yield
            worth = sum(
                3 ** place.index(cell) << 16 * field for field, place in enumerate(PLACES) if cell in place
            )
            rows[cell.row] += [total + worth for total in rows[cell.row]]
        return cls(weights, int.from_bytes(FIELDS.pack(*starts), "little"), rows)

    def score(self, mine: int, theirs: int) -> int:
        """The expected final lead of the side to move, whose discs are `mine`."""
        fields = FIELDS.unpack(self._fillings(mine, theirs).to_bytes(FIELDS.size, "little"))
        return sum(itemgetter(*fields)(self._weights)) - RAISED_BY

    def choices(self, mine: int, theirs: int) -> list[Choice]:
        """Every legal move, best first, which means with the lowest score for the other side.

        The search spends most of its time here. So the fillings are worked out only once, and each move
        adds the little that it changes.
        """
        weights, new_discs, flipped_discs = self._weights, self._new_discs, self._flipped_discs
        unpack, size = FIELDS.unpack, FIELDS.size
        before = self._fillings(theirs, mine)
        choices = []
        moves = legal_moves(mine, theirs)
        while moves:
            move = moves & -moves
            moves ^= move
            flipped = flips(mine, theirs, move)
            # To the next mover, a flipped disc's digit goes from 1 to 2, and the new disc's from 0 to 2.
            after = before + flipped_discs(flipped) + new_discs[move]
            score = sum(itemgetter(*unpack(after.to_bytes(size, "little")))(weights)) - RAISED_BY
            choices.append((score, move, theirs ^ flipped, mine | flipped | move))
        choices.sort()
        return choices

    def _fillings(self, mine: int, theirs: int) -> int:
        # Every disc counts once and theirs once more, which gives the digits 1 and 2.
        counted = (mine | theirs) << 64 | theirs
        return sum(map(getitem, self._rows, counted.to_bytes(2 * SIZE, "little")), self._starts)

    def _worth(self, discs: int) -> int:
        """What raising the digits of these discs by one adds to the fillings."""
        return sum(map(getitem, self._rows, discs.to_bytes(SIZE, "little")))
