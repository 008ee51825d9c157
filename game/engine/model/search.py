"""Long thought in short slices.

A search is a generator that yields every millisecond or two and returns its answer. The frame loop
runs a few slices a frame, so the page stays alive; to cancel a search, it simply stops asking.
"""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar, cast

from game.engine.model.dice import Dice
from game.engine.model.options import Options

T = TypeVar("T")
Search: TypeAlias = Generator[None, None, T]


@dataclass(frozen=True)
class Scored(Generic[T]):
    """A move, and what it is worth to the side that makes it."""

    move: T
    score: float | None = None
    """In the game's own unit, and more is better. None if the search chose without judging."""
    is_exact: bool = False
    """The score is proved, not estimated."""


@dataclass
class Effort:
    """What is asked of one search."""

    level: str
    """`easy`, `medium` or `hard`."""
    dice: Dice
    """For choosing among good moves."""
    hurry: bool = False
    """Set by the frame loop when a slow device has thought for too long."""
    needs_score: bool = False
    """Judge the move even if it is forced."""
    options: Options = field(default_factory=Options)
    """The round's, for a hint that must suit what is shown. Outside a round there are none."""


@dataclass
class Budget:
    """Work counted in nodes, not seconds, so that a level plays alike on every device."""

    effort: Effort
    nodes: int
    """How many are left."""

    def spend(self, nodes: int = 1) -> None:
        self.nodes -= nodes

    @contextmanager
    def lend(self, nodes: int) -> Iterator["Budget"]:
        """A budget for a search within this one, which pays for the nodes that it uses."""
        loan = Budget(self.effort, nodes)
        yield loan
        self.spend(nodes - loan.nodes)

    @property
    def is_spent(self) -> bool:
        """Whether the search should answer with the best that it has."""
        return self.nodes <= 0 or self.effort.hurry


def finish(search: Search[T]) -> T:
    """Run a search to its end in one go."""
    while True:
        try:
            next(search)
        except StopIteration as end:
            return cast(T, end.value)


def instantly(answer: T) -> Search[T]:
    """A search that has its answer already."""
    yield from ()
    return answer
