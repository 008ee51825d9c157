"""Positions as text: a plan while the mines wait to be laid, and afterwards a letter for each square."""

import re

from game.engine.model import BadOption, BadPosition, Cell
from game.minesweeper.field import Cover, Minefield
from game.minesweeper.plan import Plan, Size

LETTERS = {
    (False, Cover.CLOSED): ".",
    (False, Cover.FLAGGED): "f",
    (False, Cover.OPEN): "o",
    (True, Cover.CLOSED): "*",
    (True, Cover.FLAGGED): "F",
    (True, Cover.OPEN): "X",
}
"""The letter for a square, by whether it has a mine and by its cover."""
MEANINGS = {letter: meaning for meaning, letter in LETTERS.items()} | {"S": (False, Cover.CLOSED)}
PLAN = "new ([0-9]{1,3})x([0-9]{1,3}) ([0-9]{1,5}) (no_guess|random) ([0-9]{1,15})(?: ([0-9,]+))?"


def write_cell(cell: Cell) -> str:
    """A cell as links and plans spell it: `3,4`."""
    return f"{cell.column},{cell.row}"


def write_plan(plan: Plan, first: Cell | None) -> str:
    """`new 16x16 40 no_guess 7 8,8`: size, mines, kind of deal, seed, and the first cell if it is fixed."""
    kind = "no_guess" if plan.no_guess else "random"
    text = f"new {plan.size.width}x{plan.size.height} {plan.mines} {kind} {plan.seed}"
    return text if first is None else f"{text} {write_cell(first)}"


def read_plan(position: str) -> tuple[Plan, Cell | None]:
    """What `write_plan` was given."""
    parts = re.fullmatch(PLAN, " ".join(position.split()))
    if not parts:
        raise BadPosition("minesweeper.bad_plan")
    width, height, mines, kind, seed, first = parts.groups()
    try:
        plan = Plan(Size(int(width), int(height)), int(mines), kind == "no_guess", int(seed))
        return plan, plan.size.read_cell(first) if first else None
    except BadOption as refusal:
        raise BadPosition(refusal.text.key, **refusal.text.values) from None


def write_field(field: Minefield, first: Cell | None) -> str:
    """The rows, top first, parted by `/`. `S` marks the cell to start from."""
    return "/".join(
        "".join("S" if square.cell == first else LETTERS[square.has_mine, square.cover] for square in row)
        for row in field.rows
    )


def read_field(position: str) -> tuple[Plan, Minefield, Cell | None]:
    """What `write_field` was given, with the plan that it fits. Spaces or new lines may part the rows."""
    rows = position.replace("/", " ").split()
    letters = "".join(rows)
    if len({len(row) for row in rows}) != 1 or not set(letters) <= MEANINGS.keys():
        raise BadPosition("minesweeper.bad_rows")
    try:
        plan = Plan(Size(len(rows[0]), len(rows)), sum(MEANINGS[letter][0] for letter in letters))
    except BadOption as refusal:
        raise BadPosition(refusal.text.key, **refusal.text.values) from None
    drawn = dict(zip(plan.size.cells(), letters, strict=True))
    field = Minefield.laid(plan.size, (cell for cell, letter in drawn.items() if MEANINGS[letter][0]))
    for cover in (Cover.FLAGGED, Cover.OPEN):
        field = field.changed((each for each in field if MEANINGS[drawn[each.cell]][1] is cover), cover)
    marked = [cell for cell, letter in drawn.items() if letter == "S"]
    _check_reachable(field, marked)
    return plan, field, marked[0] if marked else None


def _check_reachable(field: Minefield, marked: list[Cell]) -> None:
    if field.opened:
        starts_well = not marked
    else:
        starts_well = len(marked) == 1 and field[marked[0]].is_empty and not field.flags
    if not starts_well:
        raise BadPosition("minesweeper.bad_start")
    for square in field:
        if square.is_open and square.is_empty and not all(near.is_open for near in field.around(square)):
            raise BadPosition("minesweeper.half_open", cell=write_cell(square.cell))
