"""A game's words: what stands round the board, and what a screen reader says. The page translates them."""

from typing import ClassVar, Generic, TypeAlias, TypedDict

from game.engine.input import Picker
from game.engine.model import Cell, Event, Hint, Text
from game.engine.model.games import S, W
from game.engine.spoken import Phrase, SpokenGrid
from game.engine.table import Table, TickTable, TurnTable

Reading: TypeAlias = int | str | Text | None
"""One figure of the status, such as the time. None hides it."""


class Caption(TypedDict):
    """A word that the page writes over the canvas."""

    text: Text
    box: tuple[float, float, float, float]
    """Left, top, width and height, in CSS pixels."""


def clock_face(seconds: float) -> str:
    """A time as `3:07`."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


class Speech:
    """Asked in every frame, so keep it cheap."""

    table: Table

    def readings(self) -> dict[str, Reading]:
        """Those of the game's `status` that the engine cannot fill."""
        return {}

    def figure(self, side: int) -> int | str | None:
        """The figure on a side's name plate."""
        return None

    def player(self, side: int) -> Text | None:
        """Who plays a side, where that needs saying."""
        player = Text("common.you" if side in self.table.people else "common.computer")
        return player if len(self.table.people) == 1 and player != self.table.side_names[side] else None

    def prompt(self) -> Text | None:
        """What a half-made move needs. It goes before any other headline but a refusal."""
        return None

    def headline(self) -> Text | None:
        """Words in place of the engine's "Your move"."""
        return None

    def result_values(self) -> dict[str, str | float | Text]:
        """Values for the blanks in the `result` texts, besides `score`, `winner` and `loser`."""
        return {}

    def result_figures(self, seconds: float) -> dict[str, float]:
        """Up to eight, for the result and its high score. `seconds` is 0 unless it timed the whole game."""
        return {}


class TurnSpeech(Speech, Generic[S]):
    table: TurnTable[S]
    headline_retells: ClassVar[bool] = False
    """Its headline only repeats what `of_move` has said, so it is not read out."""

    def __init__(self, table: TurnTable[S]) -> None:
        self.table = table

    @property
    def state(self) -> S:
        return self.table.state

    def of_move(self, before: S, move: str) -> Text | None:
        """What to read out when a move has been made."""
        names = self.table.side_names
        return Text("common.moved", name=names[before.turn], move=move) if names else None

    def name_of_move(self, before: S, move: str) -> Text | str:
        """A short name for a move, in a review."""
        return Text("page.pass") if move == "pass" else move

    def as_typed(self, move: str) -> Phrase:
        """A move as the player would type it."""
        return move

    def of_hint(self, hint: Hint) -> Text | None:
        """What to read out after a hint's own words."""
        return None

    def of_choices(self, grid: SpokenGrid) -> list[Phrase]:
        """The legal moves in short, for a game that has too many to list."""
        return []


class BoardSpeech(TurnSpeech[S]):
    def __init__(self, table: TurnTable[S], picker: Picker[S]) -> None:
        super().__init__(table)
        self.picker = picker

    def prompt(self) -> Text | None:
        return Text("common.tap_again", cell=self.picker.aimed.name) if self.picker.aimed else None

    def name_at(self, cell: Cell) -> Text | None:
        """What to call what stands on a cell."""
        return None

    def how_to_type(self) -> Text | None:
        """How a move is typed, if it is more than a cell's name."""
        return None

    def of_cell(self, cell: Cell, piece: Text | None, is_marked: bool) -> Text:
        """What to read out when the cursor reaches a cell, which may be marked as a target."""
        key = "common.cell_open" if is_marked else "common.cell"
        return Text(key, cell=cell.name, piece=piece or Text("common.empty"))


class TickSpeech(Speech, Generic[W]):
    table: TickTable[W]

    def __init__(self, table: TickTable[W]) -> None:
        self.table = table

    @property
    def world(self) -> W:
        return self.table.world

    def of_event(self, event: Event) -> Text | None:
        """What to read out when something has happened."""
        return None
