"""What a player did in a game in real time. With the deal, that is enough to replay it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from zlib import crc32

from game.engine.model import TICKS_PER_SECOND, Deal, World
from game.engine.model.options import Value

VERSION = 1
MOST_MINUTES = 60
MOST_TICKS = MOST_MINUTES * 60 * TICKS_PER_SECOND
MOST_CHARACTERS = 60_000
"""Of runs, chords and changes together."""
CHECK_EVERY = 10 * TICKS_PER_SECOND
LETTERS = "abcdefghijklmnopqrstuvwxyz"
RUN = "([A-Z]{0,3}[a-z])([0-9]{0,6})"


@dataclass
class Recording:
    """It is stored in a save, and by itself beside a best result, so it has a version of its own."""

    version: int
    seed: int
    shared: bool
    position: str | None
    options: dict[str, Value]
    """As they were at the first tick."""
    ticks: int = 0
    chords: list[list[str]] = field(default_factory=list)
    """Each different list of actions that a tick has had."""
    runs: str = ""
    """A chord's letter, then for how many ticks if more than one: `a40ba12`."""
    changes: list[tuple[int, dict[str, Value]]] = field(default_factory=list)
    """Options that changed in mid-game, each after so many ticks."""
    checks: list[int] = field(default_factory=list)
    """The world's checksum after every `CHECK_EVERY` ticks, by which a replay knows that it is true."""
    last_check: int = 0
    is_cut: bool = False
    """The game went on past the limit."""

    @classmethod
    def of(cls, deal: Deal) -> "Recording":
        return cls(VERSION, deal.seed, deal.shared, deal.position, dict(deal.options))

    def read_runs(self) -> Iterator[tuple[int, int]]:
        """Each run's place in `chords`, and its ticks."""
        for letters, count in re.findall(RUN, self.runs):
            place = 0
            for letter in letters.lower():
                place = place * len(LETTERS) + LETTERS.index(letter)
            yield place, int(count or 1)


def checksum(position: str) -> int:
    return crc32(position.encode())


def _letters(place: int) -> str:
    """A number in base 26. Only its last digit is in lower case, so that runs need nothing between them."""
    place, last = divmod(place, len(LETTERS))
    letters = LETTERS[last]
    while place:
        place, digit = divmod(place, len(LETTERS))
        letters = LETTERS[digit].upper() + letters
    return letters


class Recorder:
    """Adds to a recording until it is full."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._actions: list[str] = []
        self._count = 0
        """The ticks in a row that have had those actions, and are not yet in `runs`."""
        self._other_characters = len(str(recording.chords)) + len(str(recording.changes))

    @property
    def ticks(self) -> int:
        return self._recording.ticks

    def add_tick(self, actions: list[str], world: World) -> bool:
        """Note what a world was given in the tick that it has just run. True if that filled the recording."""
        recording = self._recording
        if recording.is_cut:
            return False
        if actions not in recording.chords:
            recording.chords.append(actions)
            self._other_characters += len(str(actions)) + len(", ")
        if actions != self._actions:
            recording.runs += self._open_run()
            self._actions, self._count = actions, 0
        self._count += 1
        recording.ticks += 1
        if recording.ticks % CHECK_EVERY == 0:
            recording.checks.append(checksum(world.position))
        is_full = (
            recording.ticks >= MOST_TICKS or len(recording.runs) + self._other_characters >= MOST_CHARACTERS
        )
        if is_full and not world.outcome:
            recording.is_cut, recording.last_check = True, checksum(world.position)
        return recording.is_cut

    def add_changes(self, changes: Mapping[str, Value]) -> None:
        if changes and not self._recording.is_cut:
            self._recording.changes.append((self.ticks, dict(changes)))
            self._other_characters += len(str(self._recording.changes[-1])) + len(", ")

    def so_far(self, position: str) -> Recording:
        """The recording up to now, when the world has this position."""
        recording = self._recording
        last_check = recording.last_check if recording.is_cut else checksum(position)
        return replace(recording, runs=recording.runs + self._open_run(), last_check=last_check)

    def _open_run(self) -> str:
        if not self._count:
            return ""
        return _letters(self._recording.chords.index(self._actions)) + (
            str(self._count) if self._count > 1 else ""
        )
