"""What a review says of each move, and which move decided the game."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, TypeAlias

from game.engine.model.cells import Cell
from game.engine.model.text import Text

Mark: TypeAlias = Literal["best", "good", "mistake", "blunder"]


@dataclass(frozen=True)
class Note:
    """One move, judged by what its player could see."""

    move: str
    """In the game's own spelling."""
    best: str
    """A better move in its place, or the move itself if there was none."""
    loss: float
    """How much worse it is than `best`, in the game's own unit: 0 for a best move."""
    mark: Mark
    _: KW_ONLY
    side: int
    """Who made it."""
    lead: float
    """How side 0 stands after it. More is better."""
    text: Text | None = None
    """Why, where there is something to say."""
    odds: Mapping[Cell, float] = field(default_factory=dict, repr=False)
    """Each hidden cell's chance of a mine or a ship, before the move."""
    evidence: tuple[Cell, ...] = ()
    """Cells that a view may mark to show why `best` is better, as for a `Hint`."""
    is_exact: bool = False
    """The loss is proved, not estimated."""
    harm: float = 0
    """How far the move set its side back, counted in the smallest mistakes."""


def turning_point(notes: Sequence[Note]) -> int | None:
    """The index of the move that decided the game, or None if no move did enough harm.

    Between two sides it is the loser's worst move since it last stood level, or else its worst of all.
    """
    suspects = [index for index, note in enumerate(notes) if note.harm >= 1]
    if any(note.side for note in notes) and (end := notes[-1].lead):
        loser = 1 if end > 0 else 0
        last_level = max((index for index, note in enumerate(notes) if note.lead * end <= 0), default=-1)
        suspects = [index for index in suspects if notes[index].side == loser]
        suspects = [index for index in suspects if index > last_level] or suspects
    return max(reversed(suspects), key=lambda index: notes[index].harm, default=None)
