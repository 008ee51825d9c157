"""Plays a game in real time: a fixed tick, whatever the screen's rate."""

from collections.abc import Mapping
from typing import Generic

from game.engine.draw import TickView
from game.engine.input import Keypad
from game.engine.model import TICKS_PER_SECOND, Deal, Outcome, Repeat, Text, TickGame, require
from game.engine.model.games import W
from game.engine.model.options import Value
from game.engine.play.host import Host
from game.engine.play.match import Match
from game.engine.play.messages import ToPython
from game.engine.play.recording import Recorder, Recording
from game.engine.play.saves import Round, TickProgress, TurnProgress

LONGEST_STEP = 0.1
"""Seconds. After a stall the game goes on from where it was, rather than leaping ahead."""


class TickMatch(Match, Generic[W]):
    """Frames pay time in; each 1/60 s of it buys one tick."""

    game: TickGame[W]
    view: TickView[W]

    def __init__(self, game: TickGame[W], host: Host, played: Round, world: W) -> None:
        super().__init__(game, host, played)
        self.world, self.presses = world, 0
        self.recorder = Recorder(Recording.of(Deal(self.seed, self.options, played.position, played.shared)))
        self._keypad = Keypad()
        self._ticks_owed = 0.0
        game.apply_options(world, self.options)

    @property
    def outcome(self) -> Outcome | None:
        return self.world.outcome

    @property
    def is_under_way(self) -> bool:
        return self.round.started and self.world.has_begun

    @property
    def score(self) -> int:
        return self.game.score(self.world, self.scoring_side)

    @property
    def seconds(self) -> float:
        return self.world.seconds

    @property
    def blend(self) -> float:
        return 1.0 if self.outcome else max(0.0, self._ticks_owed)

    @property
    def recording(self) -> Recording:
        return self.recorder.so_far(self.world.position)

    def abilities(self) -> dict[str, bool]:
        return {"watch": self.recorder.ticks > 0}

    def press(self, action: str, repeat: Repeat | None = None) -> None:
        self.wake()
        if action not in self.world.actions:
            self.view.on_control(action)
        elif not self.outcome:
            self._keypad.press(action, repeat)
            self.presses += 1

    def obey(self, message: ToPython) -> None:
        if message["type"] != "control":
            super().obey(message)
        elif message["down"]:
            in_use = (each for each in self.game.controls if self.options.meet(each.needs))
            control = next((each for each in in_use if each.name == message["name"]), None)
            self.press(message["name"], self.game.repeat_of(control, self.options) if control else None)
        else:
            self._keypad.release(message["name"])

    def pause(self) -> None:
        self._keypad.release_all()
        super().pause()

    def change_options(self, changes: Mapping[str, Value]) -> None:
        of_play = (option.name for option in self.game.options if not option.cosmetic)
        self.recorder.add_changes({name: changes[name] for name in of_play if name in changes})
        super().change_options(changes)
        self._keypad.release_all()
        self.game.apply_options(self.world, self.options)

    def advance(self, seconds: float) -> None:
        self._ticks_owed += min(seconds, LONGEST_STEP) * TICKS_PER_SECOND * self.game.pace(self.options)
        # On a fast screen a press borrows the next tick, so that it shows in this very frame.
        while self._ticks_owed >= (0 if self._keypad.pressed else 1) and not self.outcome:
            self._ticks_owed -= 1
            self._tick()
        self.view.redraw()

    def step(self) -> None:
        """Play one tick of a paused game, and show where it ends."""
        if self.phase == "paused":
            self._tick()
            self._ticks_owed = 1.0
            self.view.advance(1 / TICKS_PER_SECOND)
            self.view.redraw()

    def progress(self) -> TickProgress:
        position = self.world.position
        return TickProgress(position, self.presses, self.recorder.so_far(position))

    def restore(self, progress: TurnProgress | TickProgress) -> None:
        require(isinstance(progress, TickProgress), "progress")
        assert isinstance(progress, TickProgress)
        self.presses = progress.presses
        self.recorder = Recorder(
            progress.recording or Recording.of(Deal(self.seed, self.options, progress.world))
        )

    def _tick(self) -> None:
        self.round.started = True
        actions = self.view.orient(self._keypad.take()) + self.view.steer()
        self.world.step(actions)
        if self.recorder.add_tick(actions, self.world) and self.people:
            self.host.send({"type": "notify", "text": Text("replay.full", minutes=int(self.seconds // 60))})
        for event in self.world.events:
            self.view.on_event(event)
            self.announce(self.view.speech.of_event(event))
            self.needs_saving |= event.name in self.game.saves_at and bool(self.people)
        self.has_just_ended = self.outcome is not None
