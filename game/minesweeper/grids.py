"""The minefield for a screen reader. Its squares are named as in a spreadsheet: `d5` is column 4, row 5."""

from functools import partial

from game.engine.input import Cursor
from game.engine.model import Cell, Text
from game.engine.spoken import SpokenGrid, Verb
from game.minesweeper.rules import move_at
from game.minesweeper.speech import MinesweeperSpeech
from game.minesweeper.window import Window


def spoken_field(speech: MinesweeperSpeech, window: Window, cursor: Cursor) -> SpokenGrid:
    """The field, and the three verbs that can be typed before a square's name."""
    table, state = speech.table, speech.state

    def play(verb: str, cell: Cell) -> None:
        window.reveal(cell)
        table.play(move_at(verb, cell))

    def press(cell: Cell) -> None:
        is_flagging = table.options.is_on("flag_mode") and state.field.opened
        play("chord" if state.field[cell].is_open else "flag" if is_flagging else "open", cell)

    def row_depends_on(row: int) -> object:
        return (
            state.field.rows[row],
            state.field.explosions,
            state.first and state.first.row == row and state.first,
        )

    return SpokenGrid(
        window.grid,
        speech.content_of,
        press,
        cursor=cursor,
        on_reach=window.reveal,
        row_depends_on=row_depends_on,
        verbs={verb: Verb(1, partial(play, verb)) for verb in ("open", "flag", "chord")},
        help=Text("sight.type_minesweeper"),
    )
