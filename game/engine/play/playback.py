"""Watching a recording: a stand-in for the match, which the player can pause, hurry and wind."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pygame import Surface

from game.engine.input import MAIN_BUTTON, Pointer
from game.engine.model import TICKS_PER_SECOND, Refusal, Text
from game.engine.model.games import W
from game.engine.model.records import from_plain
from game.engine.play.match import Match
from game.engine.play.messages import Stored, ToPython
from game.engine.play.recording import Recording
from game.engine.play.reel import Reel
from game.engine.play.saves import Round
from game.engine.play.ticks import LONGEST_STEP, TickMatch
from game.engine.speech import Reading

SPEEDS: tuple[float, ...] = (1, 2, 4, 0.5)
"""In the order that the button gives them."""
FASTEST_WITH_SOUND = 2
SEEKING_SLICE = 0.025
"""Seconds of each frame. Nothing is drawn meanwhile."""

Show = Callable[[Match | None], None]


def watch(match: TickMatch[Any], stored: Stored | None, show: Show) -> None:
    """Show a stored recording, or with None the match's own. The match waits as it is."""
    try:
        recording = match.recording if stored is None else from_plain(Recording, stored)
        playback = Playback(match, Reel(match.game, recording), show)
    except Refusal:
        match.host.send({"type": "notify", "text": Text("replay.broken")})
    else:
        match.interrupt()
        show(playback)


class Playback(TickMatch[W]):
    """It never ends and is never saved, so nothing that it shows is kept or reported."""

    def __init__(self, waiting: TickMatch[W], reel: Reel[W], show: Show) -> None:
        played = Round.of(replace(reel.deal, options=reel.options))
        super().__init__(waiting.game, waiting.host, played, reel.world)
        self.reel, self.speed, self._show = reel, SPEEDS[0], show
        self._looks = {each.name: waiting.options[each.name] for each in self.game.options if each.cosmetic}
        self._sought: int | None = None
        """The tick that is being wound to."""
        self._running, self.round.started = "playing", True
        self._follow_reel()

    @property
    def outcome(self) -> None:
        return None

    @property
    def blend(self) -> float:
        return 1.0 if self.reel.is_at_end else self._ticks_owed

    def abilities(self) -> dict[str, bool]:
        return {"stop_watching": True}

    def readings(self) -> dict[str, Reading]:
        return {
            "watched": self._second,
            "watch_length": self._last_second,
            "watch_speed": str(self.speed),
        }

    def sound(self, name: str) -> None:
        if self.speed <= FASTEST_WITH_SOUND:
            super().sound(name)

    def wake(self) -> None:
        if self._tick_in_view == self.reel.length:
            self._seek(0)
        super().wake()

    def point(self, pointer: Pointer, *, wakes: bool = True) -> None:
        """A press on the board pauses and plays, as on a film."""
        if pointer.motion == "down" and pointer.button == MAIN_BUTTON:
            self.obey({"type": "toggle_pause"})

    def obey(self, message: ToPython) -> None:
        match message["type"]:
            case "stop_watching":
                self._show(None)
            case "change_speed":
                self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
            case "goto":
                self._seek(message["made"])
            case "step":
                self._seek(self._second + message["by"])
            case "blur" | "cover":
                self.pause()
            case "pause" | "resume" | "toggle_pause":
                super().obey(message)

    def pass_time(self, seconds: float) -> None:
        try:
            if self._sought is not None:
                self._wind(self._sought)
            elif self.phase == "playing":
                self.advance(seconds)
        except Refusal:
            self.host.send({"type": "notify", "text": Text("replay.broken")})
            self._show(None)
        if self._sought is None and self.reel.is_at_end:
            self.pause()
        self._follow_reel()

    def advance(self, seconds: float) -> None:
        self.view.advance(seconds * (self.speed - 1))
        self._ticks_owed += min(seconds, LONGEST_STEP) * TICKS_PER_SECOND * self.speed
        while self._ticks_owed >= 1 and not self.reel.is_at_end:
            self._ticks_owed -= 1
            self.reel.step()
            for event in self.world.events:
                self.view.on_event(event)
                self.announce(self.view.speech.of_event(event))
        self.view.redraw()

    def paint(self, canvas: Surface) -> None:
        if self._sought is None:
            super().paint(canvas)

    @property
    def _tick_in_view(self) -> int:
        return self.reel.tick if self._sought is None else self._sought

    @property
    def _second(self) -> int:
        return self._tick_in_view // TICKS_PER_SECOND

    @property
    def _last_second(self) -> int:
        """Rounded down, as the game's own clock is."""
        return self.reel.length // TICKS_PER_SECOND

    def _seek(self, second: int) -> None:
        is_end = second > 0 and second >= self._last_second
        self._sought = self.reel.length if is_end else max(int(second), 0) * TICKS_PER_SECOND

    def _wind(self, sought: int) -> None:
        self.reel.approach(sought)
        until = self.host.now() + SEEKING_SLICE
        while self.reel.tick < sought and self.host.now() < until:
            self.reel.step()
        if self.reel.tick == sought:
            self._sought, self._ticks_owed = None, 1.0
            self._follow_reel()
            self._show(self)  # A new view, because the old one's trails and sparks belong to another moment.

    def _follow_reel(self) -> None:
        self.world = self.reel.world
        self.options.update(self.reel.options | self._looks)
        if self._sought is not None:
            self.note = Text("replay.seeking")
        elif self.reel.is_at_end:
            self.note = Text("replay.ended_early" if self.reel.recording.is_cut else "replay.ended")
        else:
            self.note = Text("replay.watching")
