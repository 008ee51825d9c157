"""The answers to a player's typed questions."""

from collections.abc import Callable
from typing import Any

from game.engine.model import Cell, Refusal, Text
from game.engine.model.cells import column_letters
from game.engine.play.sight.news import last_moves
from game.engine.play.status import status_of
from game.engine.play.turns import TurnMatch
from game.engine.spoken import Phrase, SpokenGrid

MOST_NAMED_SINGLY = 30


def cell_named(grid: SpokenGrid, name: str) -> Cell:
    if cell := grid.find(name):
        return cell
    last = Cell(grid.grid.columns - 1, grid.grid.rows - 1)
    raise Refusal("sight.which_cell", first=grid.name(Cell(0, 0)), last=grid.name(last))


def check_turn(match: TurnMatch[Any]) -> None:
    if not match.awaits_person:
        reason = "common.wait" if match.history.is_at_end else "common.looking_back"
        raise Refusal("common.game_over" if match.outcome else reason)


def cell(grid: SpokenGrid, name: str) -> list[Phrase]:
    return [grid.words_for(cell_named(grid, name))]


def row(grid: SpokenGrid, number: str) -> list[Phrase]:
    first = grid.find(f"a{number}") if number.isdecimal() else None
    if not first:
        raise Refusal("sight.which_row", last=grid.grid.rows)
    return grid.read_out(Cell(column, first.row) for column in range(grid.grid.columns))


def column(grid: SpokenGrid, name: str) -> list[Phrase]:
    """By its letter or its number."""
    if name.isdecimal() and 1 <= int(name) <= grid.grid.columns:
        name = column_letters(int(name) - 1)
    first = grid.find(f"{name}1") if name.isalpha() else None
    if not first:
        raise Refusal("sight.which_column", last=grid.grid.columns)
    return grid.read_out(Cell(first.column, index) for index in range(grid.grid.rows))


def board(grid: SpokenGrid, _rest: str) -> list[Phrase]:
    return [phrase for index in range(grid.grid.rows) for phrase in row(grid, str(index + 1))]


def moves(match: TurnMatch[Any], grid: SpokenGrid) -> list[Phrase]:
    check_turn(match)
    if own := match.view.speech.of_choices(grid):
        return own
    legal = match.state.moves()
    cells = [found for move in legal if (found := grid.find(move))]
    if len(cells) < len(legal):
        named = [match.view.speech.as_typed(move) for move in legal]
    elif len(cells) <= MOST_NAMED_SINGLY:
        named = [grid.name(each) for each in sorted(cells)]
    else:
        named = grid.list_cells(cells)
    return [Text("sight.moves", count=len(legal)), *named]


def score(match: TurnMatch[Any], _grid: SpokenGrid) -> list[Phrase]:
    """The plates and readings that stand by the board, and whose move it is."""
    status, phrases = status_of(match), list[Phrase]()
    for name in match.game.status:
        reading = status["readings"].get(name)
        if isinstance(reading, dict):
            if reading["figure"] is not None:
                phrases.append(Text("sight.reading", name=reading["name"], value=reading["figure"]))
            if reading["clock"]:
                phrases.append(Text("sight.clock", name=reading["name"], clock=reading["clock"]))
        elif reading is not None:
            phrases.append(Text("sight.reading", name=Text(f"{match.game.id}.status.{name}"), value=reading))
    if status["result"]:
        phrases.append(status["result"]["verdict"])
    elif match.side_names:
        phrases.append(Text("common.turn", name=match.side_names[match.state.turn]))
    return phrases


def last(match: TurnMatch[Any], _grid: SpokenGrid) -> list[Phrase]:
    return [*last_moves(match)] or [Text("sight.no_move_yet")]


def guide(_match: TurnMatch[Any], grid: SpokenGrid) -> list[Phrase]:
    return [grid.help or Text("sight.type_a_cell"), Text("sight.commands")]


OF_GRID: dict[str, Callable[[SpokenGrid, str], list[Phrase]]] = {
    "row": row, "column": column, "cell": cell, "board": board,
}  # fmt: skip
"""Questions about one field. Each is given what was typed after its word."""
OF_GAME: dict[str, Callable[[TurnMatch[Any], SpokenGrid], list[Phrase]]] = {
    "moves": moves, "score": score, "last": last, "help": guide,
}  # fmt: skip
