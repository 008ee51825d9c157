"""The base of every game's reviewer."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeAlias, TypeVar

from game.engine.model.dice import Dice
from game.engine.model.review.notes import Mark, Note
from game.engine.model.search import Effort, Search
from game.engine.model.state import State

S = TypeVar("S", bound=State)
Review: TypeAlias = Generator[Note | None, None, None]
"""Like a `Search`, it yields None every millisecond or two. It also yields each note as it is found."""


@dataclass(frozen=True)
class Scale:
    """How a game's losses and leads are measured."""

    unit: Literal["discs", "points", "moves", "chance"]
    """Of a loss. A chance runs from 0 to 1."""
    mistake: float
    """The least loss that is a mistake."""
    blunder: float
    """The least that is a blunder."""
    span: tuple[float, float]
    """The leads that a graph needs room for. Between two sides, a game beyond these is as good as decided."""

    def mark(self, loss: float, felt: float | None = None) -> Mark:
        """The mark for a loss, of which only a part may be `felt`."""
        if loss == 0:
            return "best"
        felt = loss if felt is None else felt
        return "blunder" if felt >= self.blunder else "mistake" if felt >= self.mistake else "good"


class Reviewer(ABC, Generic[S]):
    """Reviews one game, once."""

    scale: Scale

    @abstractmethod
    def review(self, states: Sequence[S], moves: Sequence[str]) -> Review:
        """A note for each move, in order. `states` are the start and the state after each move."""

    @staticmethod
    def effort() -> Effort:
        """The same for every search, and never hurried, so that a game has one review on any device."""
        return Effort("hard", Dice.seeded(0), needs_score=True)


class MoveReviewer(Reviewer[S]):
    """Judges one move at a time. It meets them in order, so it may keep what it has learnt for the next."""

    def review(self, states: Sequence[S], moves: Sequence[str]) -> Review:
        for before, move, after in zip(states, moves, states[1:], strict=False):
            note = yield from self.judge(before, move, after)
            yield note

    @abstractmethod
    def judge(self, before: S, move: str, after: S) -> Search[Note]:
        """The note for the next move."""
