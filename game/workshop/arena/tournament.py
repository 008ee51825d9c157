"""A round robin: who plays whom, from which deal, and what came of it. It runs no bot and keeps no clock."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from game.workshop.arena.bout import Bout, Facts, Fixture
from game.workshop.arena.chance import digest
from game.workshop.arena.contest import Contest
from game.workshop.arena.standings import Standings

BLOCK = 8
"""So many bots play all the later ones before the next block begins, so few have to be alive at once."""
PATIENCE = 3
"""A bot that runs out of time in its first so many games on one side is no longer waited for on that side."""


def pairs(names: list[str]) -> Iterator[tuple[str, str]]:
    for first in range(0, len(names), BLOCK):
        for visitor in range(first + 1, len(names)):
            for resident in range(first, min(first + BLOCK, visitor)):
                yield names[resident], names[visitor]


class Tournament:
    """Games may overlap, but each bot plays its own in the order of their numbers."""

    def __init__(self, contest: Contest[Any], entrants: Mapping[str, str], seed: int, rounds: int) -> None:
        """`entrants` gives each name's source, or its level."""
        self._contest, self._seed = contest, seed
        # A seed is small enough to guess. The rivals' code is not.
        self._secret = digest(seed, sorted(entrants.items()))
        self._timeouts: Counter[tuple[str, int]] = Counter()
        self._proven: set[tuple[str, int]] = set()
        self.standings = Standings(entrants)
        games = (
            (round_number, names)
            for pair in pairs(sorted(entrants))
            for round_number in range(1, rounds + 1)
            for names in (pair, pair[::-1])
        )
        self.fixtures = [Fixture(number, *game) for number, game in enumerate(games, 1)]

    def begin(self, fixture: Fixture) -> Bout:
        secret = digest(self._secret, fixture.number)
        # A bot could keep a note of its own fleet, and be asked to sink it in the next game.
        deal = digest(secret, "deal") if self._contest.has_secrets else digest(self._seed, fixture.round)
        skipped = [side for side, name in enumerate(fixture.names) if self._timeouts[name, side] >= PATIENCE]
        return Bout(self._contest, fixture, deal, secret, skipped)

    def finish(self, bout: Bout) -> Facts:
        """Count a game that has ended, and give its record."""
        self.standings.count(bout)
        for side, name in enumerate(bout.fixture.names):
            if bout.fault and bout.fault["side"] != side:
                continue  # Its rival ended the game, perhaps before it could hang.
            if not bout.fault or bout.fault["kind"] != "timeout":
                self._proven.add((name, side))
            elif (name, side) not in self._proven:
                self._timeouts[name, side] += 1
        return bout.record()
