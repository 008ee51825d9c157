"""The bot's side of a game: loads its file, calls its `move`, and tells what went wrong.

It shares a Python with the bot, so nothing here is trusted. Its alarm only finds the line of an endless loop.
"""

import inspect
import io
import random
import reprlib
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import Any

from game.engine.model import Dice
from game.workshop.arena.contests import contest_for
from game.workshop.arena.printout import Printout

Facts = dict[str, Any]
Alarm = Callable[[float, Callable[[], None]], AbstractContextManager[None]]
"""Calls the function after so many seconds, inside whatever code is running."""

MODULE = "__bot__"
LONGEST_ANSWER = 200


class OutOfTime(BaseException):
    """It is no `Exception`, so that few bots catch it."""


class Unplayable(Exception):
    """Stands for an answer that is no legal move, so that it can be told as an error is."""


class Seat:
    def __init__(self, game_id: str, entrant: Path | str, alarm: Alarm) -> None:
        """`entrant` is a bot's file, or a built-in level."""
        self._game_id, self._entrant, self._alarm = game_id, entrant, alarm
        self._contest = contest_for(game_id)
        self._code: CodeType | None = None
        self._move: Any = None
        self._printout = Printout(0)
        self._error: BaseException | None = None
        self._last_call: FrameType | None = None

    def load(self, facts: Facts) -> Facts:
        """Begin a game, given `{seed, seconds, room}`."""
        self._printout = Printout(facts["room"])
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self._printout.stream(), self._printout.stream()
        fault = self._attempt(partial(self._load, facts["seed"]), facts["seconds"])[1]
        return self._reply(None, fault or (None if self._move else "no_move"))

    def move(self, facts: Facts) -> Facts:
        """Answer `{view, seconds}`."""
        state = self._contest.state_from(facts["view"])
        answer, fault = self._attempt(partial(self._call, state), facts["seconds"])
        if fault:
            return self._reply(None, fault)
        if isinstance(answer, str):
            return self._reply(answer[:LONGEST_ANSWER].encode(errors="replace").decode(), None)
        # Its `__repr__` is the bot's code too.
        shown, fault = self._attempt(partial(reprlib.repr, answer), facts["seconds"])
        return self._reply(shown and shown[:LONGEST_ANSWER], fault or "illegal")

    def explain(self, _: Facts) -> Facts:
        """The error report for the last fault, or else for the `return` of the last move."""
        from game.workshop import mistakes  # It needs pygame, which most bots never wait for.

        error, frame = self._error, self._last_call
        if error is None and frame:
            error = Unplayable().with_traceback(TracebackType(None, frame, frame.f_lasti, frame.f_lineno))
        if error is None or isinstance(self._entrant, str):
            return {"report": None}
        return {"report": mistakes.report(error, self._entrant.parent)}

    def _load(self, seed: int) -> None:
        self._move = self._last_call = None
        if isinstance(self._entrant, str):
            # A contest of its own, because a level may remember things too.
            self._move = partial(contest_for(self._game_id).level_move, self._entrant, dice=Dice.seeded(seed))
            return
        path = str(self._entrant)
        self._code = self._code or compile(self._entrant.read_bytes(), path, "exec", dont_inherit=True)
        module = sys.modules[MODULE] = ModuleType(MODULE)
        module.__file__ = path
        random.seed(seed)
        exec(self._code, vars(module))
        move: Any = vars(module).get("move")
        with suppress(TypeError, ValueError):  # It must be a function that can be given a state.
            inspect.signature(move).bind(None)
            self._move = move

    def _call(self, state: object) -> object:
        self._last_call = None
        sys.setprofile(self._note_call)
        try:
            return self._move(state)
        finally:
            sys.setprofile(None)

    def _note_call(self, frame: FrameType, event: str, _: object) -> None:
        """A frame that is kept remembers the line at which it returned."""
        if event == "call":
            self._last_call = frame
            sys.setprofile(None)

    def _attempt(self, work: Callable[[], Any], seconds: float) -> tuple[Any, str | None]:
        """The work's result, or the kind of its fault."""
        self._error = None
        try:
            with self._limit(seconds):
                return work(), None
        except BaseException as error:
            self._error = error
            kinds: dict[type, str] = {OutOfTime: "timeout", MemoryError: "memory"}
            return None, kinds.get(type(error), "crash")

    @contextmanager
    def _limit(self, seconds: float) -> Iterator[None]:
        rung: list[OutOfTime] = []

        def ring() -> None:
            if not rung:
                rung.append(OutOfTime())
                raise rung[0]

        try:
            with self._alarm(seconds, ring):
                yield
        finally:
            if rung:  # Even if the bot caught it, and went on to answer.
                raise rung[0]

    def _reply(self, move: str | None, fault: str | None) -> Facts:
        return {"move": move, "fault": fault, "printed": self._printout.take()}
