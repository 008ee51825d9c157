"""Plays a game of turns. The history, the clocks, the players and the adviser do the work."""

from collections.abc import Mapping
from typing import Any, Generic

from game.engine.draw import TurnView
from game.engine.input import Pointer
from game.engine.model import Dice, Effort, Hint, Outcome, Refusal, Tally, Text, TurnGame, require
from game.engine.model.games import S
from game.engine.model.options import Value
from game.engine.play.clocks import Clocks
from game.engine.play.hints import Adviser
from game.engine.play.history import History
from game.engine.play.host import Host
from game.engine.play.match import Match
from game.engine.play.messages import ToPython
from game.engine.play.players import Computer, Person, Player
from game.engine.play.saves import Round, TickProgress, TurnProgress
from game.engine.play.thinker import Thinker
from game.engine.spoken import SpokenGrid

REPLY_DELAY = 0.35
"""Seconds before the computer starts on its move, so that the eye can follow the last one."""


class TurnMatch(Match, Generic[S]):
    """Every move passes through `play` as text, so playing exercises the save format."""

    game: TurnGame[S]
    view: TurnView[S]
    players: list[Player[S]]

    def __init__(self, game: TurnGame[S], host: Host, played: Round, start: S) -> None:
        super().__init__(game, host, played)
        self.history, self.clocks, self.adviser = History(start, self._is_decision), Clocks(), Adviser(game)
        self.hint: Hint | None = None
        self.thinker: Thinker[Any] | None = None
        self.is_looking = False
        """An earlier state is only being looked at, as against being played on from after an undo."""
        self._since_move = 0.0
        self._resumes_when_uncovered = False
        self.change_options({})

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def past(self) -> list[tuple[S, str]]:
        return list(zip(self.history.states, self.history.moves[: self.history.made], strict=False))

    @property
    def last_move(self) -> str | None:
        return self.history.last_move

    @property
    def outcome(self) -> Outcome | None:
        if self.clocks.out_of_time and self.history.is_at_end and not self.state.outcome:
            return Outcome(self.clocks.thriftier_side if self.side_names else None, "time")
        return self.state.outcome

    @property
    def has_ended(self) -> bool:
        """It was played to its end, whichever state is being looked at."""
        return self.history.states[-1].outcome is not None or self.clocks.out_of_time

    @property
    def is_under_way(self) -> bool:
        return bool(self.history.moves)

    @property
    def score(self) -> int:
        side = self.scoring_side
        return self.game.score(self.state, Tally(side, self.history.moves_by(side), int(self.seconds)))

    @property
    def seconds(self) -> float:
        return self.clocks.total

    @property
    def awaits_person(self) -> bool:
        return not self.outcome and not self._is_dealing and self._is_decision(self.state)

    def play(self, move: str) -> bool:
        if not self.awaits_person:
            reason = "common.looking_back" if self.history.is_stalled else "common.wait"
            self.refuse(Text("common.game_over" if self.outcome else reason))
            return False
        self.wake()
        try:
            if dealing := self.game.late_deal(self.state, self.state.spelled(move)):
                self.thinker = Thinker(
                    "deal", dealing, self._effort(), lambda start: self._begin(start, move)
                )
            else:
                self._make(move)
        except Refusal as refusal:
            self.refuse(refusal.text)
            return False
        return True

    def arrange(self, start: S) -> None:
        self.round.assisted |= self.is_under_way
        self.round.started = True
        self.history = History(start, self._is_decision)
        self._settle()

    def carry_over(self, replaced: Match) -> None:
        if isinstance(replaced, TurnMatch) and replaced.round.started and not replaced.is_under_way:
            self.arrange(self.game.carry_over(replaced.state, self.state))

    def obey(self, message: ToPython) -> None:
        match message["type"]:
            case "control" if message["down"]:
                is_tool = any(
                    each.name == message["name"] and each.place == "tools" for each in self.game.controls
                )
                self.note = None
                if not (is_tool and self._awaits_first_move):
                    self.wake()
                self.view.on_control(message["name"])
            case "undo" if (made := self.history.undo_point) is not None:
                # Undo in a finished game is only a look; playing on from there is marked by `_branch`.
                self.round.assisted |= not self.has_ended and self._holds_play(made, self.history.made)
                self._go_to(made, is_looking=self.has_ended)
            case "redo":
                self._go_to(self.history.redo_point, is_looking=self.is_looking)
            case "goto":
                self._go_to(message["made"], is_looking=True)
            case "step":
                self._go_to(self.history.made + message["by"], is_looking=True)
            case "cover":
                self._resumes_when_uncovered |= self.phase == "playing"
                self.interrupt()
            case "uncover" if self._resumes_when_uncovered:
                # A game in real time stays paused, so that the player is not dropped back into mid-flight.
                self._resumes_when_uncovered = False
                self.wake()
            case "play_on" if self.history.is_stalled:
                self._branch()
                self.wake()
                self._settle()
            case "hint" if self.hint:
                self.play(self.hint.move)
            case "hint" if self.awaits_person and not self.thinker:
                self.wake()
                effort = self._effort()
                self.thinker = Thinker(
                    "hint", self.adviser.advise(self.state, effort), effort, self._show_hint
                )
            case _:
                super().obey(message)

    def point(self, pointer: Pointer, *, wakes: bool = True) -> None:
        if pointer.motion == "down" and self.phase == "ready" and not self.awaits_person:
            self.wake()  # It only sets the computer going.
        else:
            super().point(pointer, wakes=not self._awaits_first_move)

    def change_options(self, changes: Mapping[str, Value]) -> None:
        super().change_options(changes)
        self.players = [(Person if side in self.people else Computer)(self.game) for side in (0, 1)]
        self.clocks.limit = self.game.time_limit(self.options)
        if self.thinker and self.thinker.purpose != "deal":
            self.thinker = None
        if not self.awaits_person:
            self.hint = self.note = None

    def keep_time(self, since_frame: float) -> None:
        self.clocks.run_to(self.state.turn if self._is_timed else None, since_frame)

    def advance(self, seconds: float) -> None:
        self._since_move += seconds
        if self._is_timed and self.clocks.run(self.state.turn, seconds):
            self.has_just_ended = True
            self._go_to(len(self.history.moves), is_looking=False)
            self._settle()
            self.view.redraw()
        elif self.thinker:
            self.thinker.think(seconds, self.host.now, is_drawing=self.view.needs_drawing)
        elif self.history.is_at_end and not self._is_decision(self.state) and self._since_move >= REPLY_DELAY:
            effort = self._effort(str(self.options.get("level", "hard")))
            search = self.players[self.state.turn].choose(self.state, effort)
            self.thinker = Thinker("move", search, effort, self._reply)

    def spoken_grids(self) -> list[SpokenGrid]:
        return self.view.spoken_grids()

    def progress(self) -> TurnProgress:
        history, clocks = self.history, self.clocks
        seconds = round(clocks.used[0], 3), round(clocks.used[1], 3)
        start = history.states[0].position
        return TurnProgress(start, history.moves, history.made, seconds, clocks.out_of_time, clocks.overtime)

    def restore(self, progress: TurnProgress | TickProgress) -> None:
        require(isinstance(progress, TurnProgress) and 0 <= progress.made <= len(progress.moves), "progress")
        assert isinstance(progress, TurnProgress)
        for move in progress.moves:
            self.history.play(move)
        self.history.made, self.is_looking = progress.made, progress.made < len(progress.moves)
        self.clocks = Clocks(
            self.clocks.limit, list(progress.seconds), progress.out_of_time, progress.overtime
        )

    @property
    def _is_dealing(self) -> bool:
        return self.thinker is not None and self.thinker.purpose == "deal"

    @property
    def _is_timed(self) -> bool:
        has_begun = self.is_under_way or self._is_dealing
        return self.phase == "playing" and has_begun and not (self.is_looking or self.history.is_stalled)

    @property
    def _awaits_first_move(self) -> bool:
        """Until then, panning and setting up leave the game `ready`."""
        return self.phase == "ready" and not self.is_under_way and self.awaits_person

    def _is_decision(self, state: S) -> bool:
        return self.players[state.turn].waits_for_press(state)

    def _holds_play(self, first: int, end: int) -> bool:
        """Whether taking back these moves would be help."""
        return not all(map(self.game.only_tidies, self.history.moves[first:end]))

    def _effort(self, level: str = "hard") -> Effort:
        return Effort(level, Dice.seeded(self.seed * 1009 + self.history.made), options=self.options)

    def _begin(self, start: S, move: str) -> None:
        self.history, self.thinker = History(start, self._is_decision), None
        self.play(move)

    def _make(self, move: str, note: Text | None = None) -> None:
        before, replaces_play = self.state, self._holds_play(self.history.made, len(self.history.moves))
        move = self.history.play(move)
        if replaces_play:
            self._branch()
        self.round.started, self.has_just_ended = True, self.state.outcome is not None
        self._settle(note)
        self.view.on_move(before, move)
        self.view.redraw()
        self.announce(self.view.speech.of_move(before, move))

    def _reply(self, move: str) -> None:
        # A press that is still down was aimed at the board as it stood before.
        self.view.gestures.cancel()
        if move == self.game.forced_move(self.state):
            self._make(move, Text("common.passes", name=self.side_names[self.state.turn]))
        else:
            # Word of a pass outlasts the computer's reply, or it would be gone before it was read.
            self._make(move, self.note if self.note and self.note.key == "common.passes" else None)

    def _go_to(self, made: int, *, is_looking: bool) -> None:
        """The later moves stay until another is made."""
        if made != self.history.made and 0 <= made <= len(self.history.moves):
            self.view.gestures.cancel()
            before, self.history.made = self.state, made
            self.is_looking = is_looking
            # Stepping through somebody else's moves does not set the computer going.
            if self.round.given is None or self.phase != "ready":
                self.wake()
            self._settle()
            self.view.on_jump(before)

    def _branch(self) -> None:
        """Play goes on from an earlier point."""
        self.history.forget_undone()
        self.clocks.forgive()
        self.round.assisted = True

    def _show_hint(self, hint: Hint) -> None:
        self._settle()
        self.round.assisted, self.hint = True, hint
        self.view.on_hint(hint)
        self.view.redraw()

    def _settle(self, note: Text | None = None) -> None:
        """The state has changed: whatever was being thought or said about the old one is void."""
        self.thinker = self.hint = None
        self.note, self._since_move, self.needs_saving = note, 0, True
        self.is_looking &= not self.history.is_at_end
