"""Runs a recording through the rules again."""

import re
from typing import Generic

from game.engine.model import Deal, Options, TickGame, require
from game.engine.model.games import W
from game.engine.play.recording import CHECK_EVERY, MOST_TICKS, RUN, VERSION, Recording, checksum


class Reel(Generic[W]):
    """A world, and a place in its recording. It raises a `Refusal` as soon as the two disagree."""

    def __init__(self, game: TickGame[W], recording: Recording) -> None:
        require(recording.version == VERSION and 0 < recording.ticks <= MOST_TICKS, "recording")
        require(re.fullmatch(f"(?:{RUN})*", recording.runs), "runs")
        runs = list(recording.read_runs())
        require(sum(count for _, count in runs) == recording.ticks, "runs")
        require(all(place < len(recording.chords) for place, _ in runs), "chords")
        require(len(recording.checks) == recording.ticks // CHECK_EVERY, "checks")
        self.game, self.recording, self.length = game, recording, recording.ticks
        self._actions = [recording.chords[place] for place, count in runs for _ in range(count)]
        self.options = game.read_options(recording.options)
        self.deal = Deal(
            Deal.read_seed(recording.seed), Options(self.options), recording.position, recording.shared
        )
        self.world, self.tick = game.begin(self.deal), 0
        game.apply_options(self.world, self.options)
        self._change_options()
        self._bookmarks = {0: (self.world.position, Options(self.options))}
        """The position and the options at each check that has been passed."""

    @property
    def is_at_end(self) -> bool:
        return self.tick == self.length

    def step(self) -> None:
        require(self.world.outcome is None, "ticks")
        self.world.step(self._actions[self.tick])
        self.tick += 1
        is_check = self.tick % CHECK_EVERY == 0
        if is_check:
            require(
                checksum(self.world.position) == self.recording.checks[self.tick // CHECK_EVERY - 1], "checks"
            )
        self._change_options()
        if self.is_at_end:
            require(checksum(self.world.position) == self.recording.last_check, "last_check")
        if is_check:
            self._bookmarks[self.tick] = self.world.position, Options(self.options)

    def approach(self, tick: int) -> None:
        """Jump to the last bookmark up to a tick, unless that tick is nearer from here."""
        mark = max(each for each in self._bookmarks if each <= tick)
        if not mark <= self.tick <= tick:
            position, options = self._bookmarks[mark]
            self.world, self.tick = self.game.read_position(position, self.deal), mark
            self.options = Options(options)
            self.game.apply_options(self.world, self.options)

    def _change_options(self) -> None:
        for tick, changes in self.recording.changes:
            if tick == self.tick:
                self.options = self.game.read_options(self.options | changes)
                self.game.apply_options(self.world, self.options)
