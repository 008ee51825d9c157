"""Everything that the page and Python say to each other. The page's types are generated from this file.

Messages arrive in order, but at any time: neither end may count on an answer coming at once. So the page
says `toggle_pause`, `flip` or `step`, and Python, which knows the present, works out the effect.
"""

from typing import Any, Literal, TypeAlias, TypedDict

from game.engine.input.pointer import Motion
from game.engine.model import Text
from game.engine.model.options import Value
from game.engine.speech import Caption, Reading
from game.engine.table import Phase

Stored: TypeAlias = dict[str, Any]
"""A save as plain data. `saves.py` gives its form, and checks it."""
Ending: TypeAlias = Literal["won", "lost", "drawn", "played"]
"""How a round went for the one person in it. It is only `played` if two played, or if nobody can win."""


class Open(TypedDict):
    type: Literal["open"]
    game: str
    link: dict[str, str]
    save: Stored | None
    earlier: list[Stored]
    """Shelved saves that the link may take back."""
    seed: int
    """A fresh one, in case the game must be dealt."""


class Command(TypedDict):
    type: Literal["close", "snapshot", "transcribe", "recording", "undo", "redo", "hint", "play_on"]


class Again(TypedDict):
    """`restart` begins the same deal anew. `seen` says that the player has met the link's deal before."""

    type: Literal["restart", "seen"]


class Attention(TypedDict):
    """`blur` is a look away from the page. `cover` and `uncover` are a dialog's coming and going."""

    type: Literal["pause", "resume", "toggle_pause", "blur", "cover", "uncover"]


class Configure(TypedDict):
    """`new` deals with these changes, `replay` takes them as a link, and `configure` deals if it must."""

    type: Literal["new", "replay", "configure"]
    options: dict[str, Value]
    seed: int


class Flip(TypedDict):
    """A `configure` that gives a toggle its other value."""

    type: Literal["flip"]
    name: str
    seed: int


class Paste(TypedDict):
    """A `new` that begins with these moves made."""

    type: Literal["paste"]
    text: str


class Step(TypedDict):
    """`step` counts moves. In a review, `mistake` goes to the next one in that direction."""

    type: Literal["step", "mistake"]
    by: int


class GoTo(TypedDict):
    type: Literal["goto"]
    made: int


class Reviewing(TypedDict):
    """`try_again` plays on from the move under review, and `as_played` comes back from that."""

    type: Literal["review", "close_review", "try_again", "as_played"]


class Watch(TypedDict):
    """Show a stored recording, or with None the round's own. `goto` and `step` then count seconds."""

    type: Literal["watch"]
    recording: Stored | None


class Watching(TypedDict):
    type: Literal["change_speed", "stop_watching"]


class Press(TypedDict):
    type: Literal["control"]
    name: str
    down: bool


class Point(TypedDict):
    type: Literal["pointer"]
    motion: Motion
    finger: int
    x: float
    y: float
    touch: bool
    button: int
    time: float


class Wheel(TypedDict):
    type: Literal["wheel"]
    x: float
    y: float
    notches: float
    """Toward the player."""
    across: float


class Resize(TypedDict):
    type: Literal["display"]
    width: int
    height: int
    density: float
    dark: bool
    calm: bool
    language: str


class Picture(TypedDict):
    """Its pixels travel beside the message, as RGBA."""

    type: Literal["picture"]
    name: str
    size: tuple[int, int] | None


class Listen(TypedDict):
    """The page can now show grids, and leaves it to Python to announce each headline."""

    type: Literal["listen"]
    words: dict[str, list[str]]
    """Each typed command's words, in every language."""


class Reach(TypedDict):
    """A screen reader has come to a cell."""

    type: Literal["reach"]
    grid: int
    at: tuple[int, int]
    """The column and the row, from the top left of the screen."""
    presses: bool


class Typed(TypedDict):
    type: Literal["typed"]
    text: str


ToPython: TypeAlias = (
    Open | Command | Attention | Configure | Flip | Step | GoTo | Press | Point | Wheel | Resize | Picture
    | Paste | Reviewing | Listen | Reach | Typed | Again | Watch | Watching
)  # fmt: skip


class Plate(TypedDict):
    """One side's name plate."""

    name: Text | str
    colour: str
    figure: int | str | None
    player: Text | None
    clock: str | None
    active: bool


class Result(TypedDict):
    verdict: Text
    """Who won, unless the game has its own `verdict.<reason>` text."""
    reason: str
    values: dict[str, str | float | Text]
    """For the blanks in the text `result.<reason>`."""
    won: bool
    ending: Ending
    seed: int | None
    """None if the round was set up, and so is not the seed's alone."""
    score: int
    seconds: float
    figures: dict[str, float]
    """The game's own, each worded by its text `figure.<name>` if it has one."""
    assisted: bool
    recorded: bool
    """The round has entered the high scores."""
    name: str
    """The name that was typed for the scoring side, if one was."""


class Status(TypedDict):
    type: Literal["status"]
    phase: Phase
    readings: dict[str, Reading | Plate]
    headline: Text | None
    options: dict[str, Value]
    can: dict[str, bool]
    zooms: bool
    captions: list[Caption]
    offer: bool
    """The round waits on a choice among the presets."""
    result: Result | None


class Moves(TypedDict):
    type: Literal["moves"]
    moves: list[str]
    made: int
    first: int
    """The side that made the first."""


class Remark(TypedDict):
    """A review's note on one move."""

    move: Text | str
    better: Text | str | None
    mark: Literal["best", "good", "mistake", "blunder"]
    side: int
    lead: float
    harm: float
    why: Text | None
    has_odds: bool


class Reviewed(TypedDict):
    """Where a review stands, and the notes that are new."""

    type: Literal["review"]
    count: int
    """Of the game's moves."""
    at: int
    """The index of the move in question, or `count` for the end."""
    move: Text | str | None
    first: int
    """The index of the first of these remarks."""
    remarks: list[Remark]
    turning_point: int | None
    span: tuple[float, float]
    """The leads that the graph has room for."""
    viewer: int
    """The side whose lead goes up."""
    opener: int | None
    """The side that moved first, in a game whose list numbers the moves in pairs."""


class Finished(TypedDict):
    type: Literal["finished"]
    result: Result
    options: dict[str, Value]
    seed: int
    origin: str | None
    """The start of a round that does not count."""
    given: str | None
    """The moves that were made for the player."""
    ranked: bool
    record: bool
    """It is to enter the high scores now."""
    count: bool
    """It is to enter the statistics now."""


class Snapshot(TypedDict):
    """The answer to `snapshot`."""

    type: Literal["snapshot"]
    phase: Phase
    moves: int
    score: int
    position: str
    people: tuple[int, ...]
    seed: int
    origin: str | None
    """The position that the round began from, if a link gave one."""
    link: dict[str, Value]
    """What a link needs, besides the seed and the options, to give this deal."""


class Transcribed(TypedDict):
    """The answer to `transcribe`: the game so far."""

    type: Literal["transcribed"]
    link: dict[str, Value]
    """What a link needs besides the options."""
    text: str
    count: int
    is_too_long: bool
    """It has more moves than a link or a paste may have."""


class Recorded(TypedDict):
    """The answer to `recording`."""

    type: Literal["recorded"]
    recording: Stored


class Configured(TypedDict):
    """The answer to each `Configure`, `Flip` and `Paste`."""

    type: Literal["configured"]
    refusal: Text | None


class Save(TypedDict):
    type: Literal["save"]
    save: Stored


class Dealt(TypedDict):
    """The saves that follow are of a new round."""

    type: Literal["dealt"]
    from_link: bool
    is_sequel: bool
    """The link's moves go on from the round that it replaces."""


class TakenBack(TypedDict):
    type: Literal["taken_back"]
    place: int


class Notice(TypedDict):
    """`damaged` and `newer` are said of the save. `closed` answers `close`, and is a game's last word."""

    type: Literal["damaged", "newer", "closed"]


class Words(TypedDict):
    """`announce` is for screen readers, `notify` for all. `refused` says why a link opens no game."""

    type: Literal["announce", "notify", "refused"]
    text: Text


class Callout(TypedDict):
    type: Literal["callout"]
    text: Text
    at: tuple[float, float]
    """As shares of the canvas."""


class Request(TypedDict):
    type: Literal["sound", "picture"]
    name: str


class Crashed(TypedDict):
    type: Literal["crashed"]
    details: str


class GridPlan(TypedDict):
    title: Text | None
    size: tuple[int, int]
    area: tuple[float, float, float, float]
    """Its left, top, width and height, as shares of the canvas."""
    cursor: tuple[int, int] | None
    """Where the game's own cursor is, if it is on this grid."""
    shows_cursor: bool
    help: Text | None


class Grids(TypedDict):
    """The board for a screen reader. It and `cells` come only after `listen`."""

    type: Literal["grids"]
    grids: list[GridPlan]


class Cells(TypedDict):
    type: Literal["cells"]
    grid: int
    changes: list[tuple[int, int, Text]]
    """A column, a row, and what the cell there is now called."""


class Answer(TypedDict):
    """The answer to `typed`. A move has an empty one."""

    type: Literal["answer"]
    phrases: list[Text | str]


ToPage: TypeAlias = (
    Status | Moves | Finished | Snapshot | Configured | Save | Dealt | TakenBack | Notice | Words | Callout
    | Request | Crashed | Transcribed | Reviewed | Grids | Cells | Answer | Recorded
)  # fmt: skip
