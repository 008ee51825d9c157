"""The table of a tournament."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.workshop.arena.bout import Bout, Facts


@dataclass
class Standing:
    name: str
    wins: int = 0
    draws: int = 0
    losses: int = 0
    faults: int = 0
    moves: int = 0
    seconds: float = 0

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    def row(self) -> Facts:
        return {
            "name": self.name,
            "points": self.points,
            "games": self.wins + self.draws + self.losses,
            "wins": self.wins,
            "draws": self.draws,
            "losses": self.losses,
            "faults": self.faults,
            "secondsPerMove": self.seconds / self.moves if self.moves else None,
        }


class Standings:
    def __init__(self, names: Iterable[str]) -> None:
        self._standings = {name: Standing(name) for name in names}

    def count(self, bout: Bout) -> None:
        assert bout.outcome
        for side, name in enumerate(bout.fixture.names):
            standing = self._standings[name]
            standing.wins += bout.outcome.winner == side
            standing.draws += bout.outcome.winner is None
            standing.losses += bout.outcome.winner == 1 - side
            standing.faults += bout.fault is not None and bout.fault["side"] == side
            standing.moves += len(bout.times[side])
            standing.seconds += sum(bout.times[side])

    def table(self) -> list[Facts]:
        """Best first. Time decides nothing, because it differs from run to run."""
        ranked = sorted(self._standings.values(), key=lambda each: (-each.points, each.faults, each.name))
        return [standing.row() for standing in ranked]
