"""A finished game of the arena, played again from its record. No bot's code is here."""

from abc import abstractmethod
from copy import deepcopy
from typing import Any, TypedDict, cast

from game.engine.input import Pointer
from game.engine.model import Outcome, Text, TurnGame
from game.engine.play.host import Host
from game.engine.play.match import Match
from game.engine.play.messages import Plate, Status, ToPython
from game.engine.play.saves import Round
from game.engine.play.ticks import TickMatch
from game.engine.play.turns import TurnMatch
from game.workshop import wire
from game.workshop.exhibition.staging import Exhibition

SECONDS_A_MOVE = 0.7
STEPS_BETWEEN_COPIES = 100
"""A world cannot go back, so it is played forward from a copy."""


class Record(TypedDict):
    names: list[str]
    deal: str
    moves: list[str]
    winner: int | None
    reason: str


class Replay(Exhibition):
    def __init__(self, game_id: str, record: Record) -> None:
        super().__init__(game_id)
        self.record, self.pace = record, 1.0
        self._told: tuple[int, bool] | None = None
        wire.on("pace", lambda facts, _data: setattr(self, "pace", facts["pace"]))

    def make_match(self, game: Any, host: Host, played: Round, start: Any) -> Match:
        kind = TurnReplay if isinstance(game, TurnGame) else TickReplay
        return kind(self, host, played)

    def amend(self, status: Status, match: Match) -> None:
        assert isinstance(match, Replayed)
        status["can"] = {"resume": match.can_resume}
        status["readings"].pop("time", None)
        for side, name in enumerate(self.game.side_names(match.options)):
            is_a_colour = isinstance(name, Text) and not name.key.startswith("common.")
            plate = cast(Plate, status["readings"][f"side{side}"])
            plate["player"], plate["clock"] = cast(Text, name) if is_a_colour else None, None
        if isinstance(match, TurnReplay) and not match.outcome:
            to_move = Text("common.turn", name=match.side_names[match.state.turn])
            status["headline"] = match.view.speech.headline() or to_move
        if (place := (match.made, match.phase == "playing")) != self._told:
            self._told = place
            wire.send("showing", made=place[0], is_playing=place[1])


class Replayed(Match):
    """Nobody plays: it can only be run, paused and stepped through."""

    replay: Replay

    @property
    @abstractmethod
    def made(self) -> int:
        """How many of the record's moves are on the board."""

    @abstractmethod
    def seek(self, made: int) -> None: ...

    @property
    def people(self) -> tuple[int, ...]:
        return ()

    @property
    def side_names(self) -> tuple[Text | str, ...]:
        return tuple(self.replay.record["names"])

    @property
    def verdict(self) -> Outcome | None:
        """The referee's, once every move is made. After a fault the rules have none of their own."""
        record = self.replay.record
        return Outcome(record["winner"], record["reason"]) if self.made == len(record["moves"]) else None

    def obey(self, message: ToPython) -> None:
        match message["type"]:
            case "goto":
                self._stop_at(message["made"])
            case "step":
                self._stop_at(self.made + message["by"])
            case "toggle_pause" | "resume" if self.outcome:
                self.seek(0)
                self.wake()
            case "toggle_pause" | "resume" | "pause":
                Match.obey(self, message)

    def point(self, pointer: Pointer, *, wakes: bool = True) -> None:
        """The board takes no presses."""

    def _stop_at(self, made: int) -> None:
        self.seek(max(0, min(made, len(self.replay.record["moves"]))))
        self._running = "paused"


class TurnReplay(Replayed, TurnMatch[Any]):
    def __init__(self, replay: Replay, host: Host, played: Round) -> None:
        self.replay, self._waited = replay, 0.0
        super().__init__(cast(Any, replay.game), host, played, replay.contest.start(replay.record["deal"]))
        for move in replay.record["moves"]:
            self.history.play(move)
        self.history.made = 0

    @property
    def made(self) -> int:
        return self.history.made

    @property
    def outcome(self) -> Outcome | None:
        return self.verdict

    def advance(self, seconds: float) -> None:
        self._waited += seconds * self.replay.pace
        if self._waited >= SECONDS_A_MOVE:
            self.seek(self.made + 1)

    def seek(self, made: int) -> None:
        before, is_next = self.state, made == self.made + 1
        self.history.made, self._waited = made, 0
        if is_next:
            move = self.history.moves[made - 1]
            self.view.on_move(before, move)
            self.announce(self.view.speech.of_move(before, move))
        else:
            self.view.on_jump(before)
        self.view.redraw()


class TickReplay(Replayed, TickMatch[Any]):
    """A move is one step of both sides. It is shown whole in the last tick before the next."""

    def __init__(self, replay: Replay, host: Host, played: Round) -> None:
        self.replay, self._made = replay, 0
        self._contest: Any = replay.contest
        super().__init__(cast(Any, replay.game), host, played, self._contest.start(replay.record["deal"]))
        self._copies = {0: deepcopy(self.world)}

    @property
    def made(self) -> int:
        return self._made

    @property
    def outcome(self) -> Outcome | None:
        return self.verdict if self._is_between_steps else None

    def advance(self, seconds: float) -> None:
        for _ in range(round(self.replay.pace)):
            super().advance(seconds)

    def seek(self, made: int) -> None:
        self._made = max(kept for kept in self._copies if kept <= made)
        self.world = deepcopy(self._copies[self._made])
        while self._made < made or not self._is_between_steps:
            self._steer()
            self.world.step()
        self._ticks_owed = 1.0
        self.view.redraw()

    @property
    def _is_between_steps(self) -> bool:
        return bool(self.world.outcome or self._contest.is_step_due(self.world))

    def _tick(self) -> None:
        if not self.outcome:
            self._steer()
            super()._tick()

    def _steer(self) -> None:
        if not self._is_between_steps:
            return
        if self._made % STEPS_BETWEEN_COPIES == 0 and self._made not in self._copies:
            self._copies[self._made] = deepcopy(self.world)
        for side, move in enumerate(self.replay.record["moves"][self._made].split()):
            self._contest.steer(self.world, side, move)
        self._made += 1
