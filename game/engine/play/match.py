"""One round being played: what games of turns and games in real time have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pygame import Surface

from game.engine.draw import View
from game.engine.input import Pointer
from game.engine.model import Game, Options, Outcome, Text
from game.engine.model.options import Value
from game.engine.play.host import Host
from game.engine.play.messages import ToPython
from game.engine.play.saves import Round, TickProgress, TurnProgress
from game.engine.speech import Reading
from game.engine.table import Phase


class Match(ABC):
    """Its view knows it only as a `Table`, which also says what the methods here are for."""

    view: View

    def __init__(self, game: Game[Any], host: Host, played: Round) -> None:
        self.game, self.host, self.round = game, host, played
        self.seed, self.options = played.seed, Options(played.options)
        self.origin: Literal["save", "link", "player"] = "player"
        """Who asked for this round."""
        self.is_sequel = False
        """It is the round that it replaced, with more moves made."""
        self.offers_presets = False
        self.note: Text | None = None
        """Words that stay in place of the headline until the next press: a refusal, a pass."""
        self.needs_saving = False
        self.has_just_ended = False
        """By play, as against by redo or by loading."""
        self._running: Phase = "ready"

    @property
    def phase(self) -> Phase:
        return "over" if self.outcome else self._running

    @property
    def can_resume(self) -> bool:
        return self.phase == "paused" or (self.phase == "ready" and self.is_under_way)

    @property
    def people(self) -> tuple[int, ...]:
        return self.game.people(self.options)

    @property
    def side_names(self) -> tuple[Text | str, ...]:
        return self.game.side_names(self.options)

    @property
    def scoring_side(self) -> int:
        """The person's side; with two people or none, the winner's."""
        outcome = self.outcome
        return self.people[0] if len(self.people) == 1 else (outcome and outcome.winner) or 0

    def sound(self, name: str) -> None:
        self.host.send({"type": "sound", "name": name})

    def announce(self, text: Text | None) -> None:
        if text:
            self.host.send({"type": "announce", "text": text})

    def call_out(self, text: Text, point: Sequence[float]) -> None:
        at = point[0] / self.host.display.width, point[1] / self.host.display.height
        self.host.send({"type": "callout", "text": text, "at": at})

    def refuse(self, reason: Text) -> None:
        self.note = reason
        self.sound("common.refuse")

    def request_picture(self, name: str) -> None:
        self.host.send({"type": "picture", "name": name})

    def wake(self) -> None:
        if not self.outcome:
            self._running, self.offers_presets = "playing", False

    def pause(self) -> None:
        if self.phase == "playing":
            self._running, self.needs_saving = "paused", True
        self.view.gestures.cancel()

    def interrupt(self) -> None:
        """The player has looked away. A game that nobody plays goes on."""
        self.needs_saving |= self.phase == "playing"
        if self.people:
            self.pause()

    def obey(self, message: ToPython) -> None:
        match message["type"]:
            case "resume":
                self.wake()
            case "toggle_pause" if self.can_resume:
                self.wake()
            case "pause" | "toggle_pause":
                self.pause()
            case "blur" | "cover":
                self.interrupt()

    def point(self, pointer: Pointer, *, wakes: bool = True) -> None:
        if pointer.motion == "down" and pointer.button in self.view.gestures.buttons:
            self.note = None
            if wakes:
                self.wake()
        if pointer.motion not in ("move", "leave"):
            self.view.redraw()
        self.view.gestures.read(pointer)

    def pass_time(self, seconds: float) -> None:
        """A frame goes by."""
        if self.phase == "playing":
            self.advance(seconds)

    def keep_time(self, since_frame: float) -> None:
        """Input has come, so many seconds after the last frame."""

    def paint(self, canvas: Surface) -> None:
        self.view.paint(canvas)

    def abilities(self) -> dict[str, bool]:
        """What a stand-in lets the page do, where that differs from play."""
        return {}

    def readings(self) -> dict[str, Reading]:
        """What a stand-in has to tell the page about itself."""
        return {}

    def change_options(self, changes: Mapping[str, Value]) -> None:
        """Take live or cosmetic options in mid-game."""
        self.options.update(changes)
        self.round.options = dict(self.options)

    def carry_over(self, replaced: "Match") -> None:
        """Keep what the player had set up in the match that a change of options has replaced."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None: ...
    @property
    @abstractmethod
    def is_under_way(self) -> bool: ...
    @property
    @abstractmethod
    def score(self) -> int: ...
    @property
    @abstractmethod
    def seconds(self) -> float: ...

    @abstractmethod
    def advance(self, seconds: float) -> None:
        """Play for one frame."""

    @abstractmethod
    def progress(self) -> TurnProgress | TickProgress:
        """The play so far, for a save."""

    @abstractmethod
    def restore(self, progress: TurnProgress | TickProgress) -> None:
        """Go on from a save, or raise a `Refusal`."""
