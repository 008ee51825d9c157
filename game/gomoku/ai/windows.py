"""The board as the computer sees it: not marks, but the places where five could still be made.

A *window* is five cells in a line. It is alive for a side while it holds none of the other side's marks.
Cells and windows are numbered, and a set of either is the bits of one integer, so that a move updates
every window through its cell in a few operations.
"""

from dataclasses import dataclass

from game.gomoku.rules import CELLS, LINE_STEPS, SIZE, WINNING_LENGTH


def members(bits: int) -> list[int]:
    """The numbers in a set, the greatest first."""
    numbers = []
    while bits:
        number = bits.bit_length() - 1
        bits ^= BIT[number]
        numbers.append(number)
    return numbers


def _number_windows() -> list[range]:
    """Each window's cells. Neighbours on a line get consecutive numbers; an unused number parts the lines."""
    windows: list[range] = []
    for step in LINE_STEPS:
        stride = step.row * SIZE + step.column
        for number, cell in enumerate(CELLS):
            if cell.moved(step, -1).is_within(SIZE, SIZE):
                continue
            while cell.moved(step, WINNING_LENGTH - 1).is_within(SIZE, SIZE):
                windows.append(range(number, number + WINNING_LENGTH * stride, stride))
                number, cell = number + stride, cell.moved(step)
            if windows[-1]:
                windows.append(range(0))
    return windows


WINDOWS = _number_windows()
CELLS_IN = [sum(1 << cell for cell in window) for window in WINDOWS]
THROUGH = [0] * len(CELLS)
"""For each cell, the windows that hold it."""
STARTING_AT = [0] * len(CELLS)
REACH = [0] * len(CELLS)
"""For each cell, the cells that share a window with it. They stand twice over, once for each side's marks."""
for _number, _window in enumerate(WINDOWS):
    for _cell in _window:
        THROUGH[_cell] |= 1 << _number
        REACH[_cell] |= CELLS_IN[_number] << len(CELLS) | CELLS_IN[_number]
    if _window:
        STARTING_AT[_window[0]] |= 1 << _number
ALL_WINDOWS = sum(1 << number for number, window in enumerate(WINDOWS) if window)
BIT = [1 << number for number in range(len(WINDOWS))]
"""Each number as a set of one."""
MISSING = [ALL_WINDOWS ^ windows for windows in THROUGH]
"""For each cell, the windows that do not hold it."""
STARTING_ELSEWHERE = [ALL_WINDOWS ^ windows for windows in STARTING_AT]


@dataclass(slots=True)  # Never changed, but a frozen class takes several times as long to make.
class Chances:
    """One side's marks, and its living windows by how many of them they hold."""

    marks: int = 0
    """The cells that it has marked."""
    blanks: int = ALL_WINDOWS
    """With no mark yet."""
    ones: int = 0
    """With one mark."""
    twos: int = 0
    """With two marks."""
    threes: int = 0
    """With three: one more makes a threat that must be answered."""
    fours: int = 0
    """With four: one more wins."""

    def changed(self, marked: int, raised: int, kept: int) -> "Chances":
        """After a mark: the `raised` windows go up a rank, the `kept` ones stay, and the others die."""
        return Chances(
            self.marks | marked,
            self.blanks & kept,
            self.ones & kept | self.blanks & raised,
            self.twos & kept | self.ones & raised,
            self.threes & kept | self.twos & raised,
            self.fours & kept | self.threes & raised,
        )


@dataclass(slots=True)
class Survey:
    """A position from the view of the side to move."""

    mine: Chances
    """The mover's windows."""
    theirs: Chances
    """The opponent's windows."""
    empty: int = (1 << len(CELLS)) - 1
    """The cells with no mark."""
    open_starts: int = ALL_WINDOWS
    """The windows whose first cell is empty."""

    def after(self, cell: int) -> "Survey":
        """Mark a cell that makes no five: the mover's windows through it grow, and the opponent's die."""
        missed, theirs = MISSING[cell], self.theirs
        spoilt = Chances(
            theirs.marks,
            theirs.blanks & missed,
            theirs.ones & missed,
            theirs.twos & missed,
            theirs.threes & missed,
            theirs.fours & missed,
        )
        grown = self.mine.changed(BIT[cell], THROUGH[cell], missed)
        return Survey(spoilt, grown, self.empty ^ BIT[cell], self.open_starts & STARTING_ELSEWHERE[cell])

    def after_both(self, cell: int, reply: int) -> "Survey":
        """The same as `after(cell).after(reply)`, in little more than half the time."""
        missed = MISSING[cell] & MISSING[reply]
        return Survey(
            self.mine.changed(BIT[cell], THROUGH[cell] & MISSING[reply], missed),
            self.theirs.changed(BIT[reply], THROUGH[reply] & MISSING[cell], missed),
            self.empty ^ BIT[cell] ^ BIT[reply],
            self.open_starts & STARTING_ELSEWHERE[cell] & STARTING_ELSEWHERE[reply],
        )

    def gaps(self, windows: int) -> int:
        """The empty cells of some windows."""
        cells = 0
        while windows:  # Not `members`, for this is the searches' busiest loop.
            window = windows.bit_length() - 1
            windows ^= BIT[window]
            cells |= CELLS_IN[window]
        return cells & self.empty

    def open_among(self, windows: int) -> int:
        """The windows that share all their marks with the next one: shapes with room at both ends."""
        return windows & windows >> 1 & self.open_starts

    def inner_gaps(self, open_windows: int) -> int:
        """The empty cells that open windows share with the next ones: a mark there keeps a shape open."""
        cells = 0
        for window in members(open_windows):
            cells |= CELLS_IN[window] & CELLS_IN[window + 1]
        return cells & self.empty

    def passed(self) -> "Survey":
        """The same marks with the other side to move."""
        return Survey(self.theirs, self.mine, self.empty, self.open_starts)

    def defences(self, open_threes: int) -> int:
        """The cells that spoil all of these open threes at once."""
        cells = self.empty
        for window in members(open_threes):
            cells &= CELLS_IN[window] | CELLS_IN[window + 1]
        return cells

    def promise(self, cell: int) -> int:
        """A first guess at a cell's worth: what it builds and what it spoils."""
        hit, mine, theirs = THROUGH[cell], self.mine, self.theirs
        return (
            (mine.blanks & hit).bit_count()
            + 5 * (mine.ones & hit).bit_count()
            + 22 * (mine.twos & hit).bit_count()
            + 36 * (mine.threes & hit).bit_count()
            + 4 * (theirs.ones & hit).bit_count()
            + 17 * (theirs.twos & hit).bit_count()
            + 36 * (theirs.threes & hit).bit_count()
        )


class Ranker:
    """Sorts cells by their promise. That depends only on the marks within reach, so it is remembered."""

    def __init__(self) -> None:
        self._promises: list[dict[int, int]] = [{} for _ in CELLS]

    def likeliest(self, survey: Survey, cells: int) -> list[int]:
        """Some cells, the most promising first."""
        marks = survey.mine.marks << len(CELLS) | survey.theirs.marks
        promises = {}
        while cells:
            cell = cells.bit_length() - 1
            cells ^= BIT[cell]
            known, near = self._promises[cell], marks & REACH[cell]
            promise = known.get(near)
            if promise is None:
                promise = known[near] = survey.promise(cell)
            promises[cell] = promise
        return sorted(promises, key=promises.__getitem__, reverse=True)
