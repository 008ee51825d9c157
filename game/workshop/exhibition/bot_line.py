"""The way to a bot, which is in a sandbox of its own. The page carries the questions and the answers."""

from typing import Any

from game.engine.model import Refusal
from game.workshop import wire
from game.workshop.arena.bout import refusal_facts


class BotLine:
    """Only the latest question counts, so an answer that an undo or a new game has overtaken is dropped."""

    def __init__(self, contest: Any) -> None:
        self._contest = contest
        self._number = 0
        self._seed: int | None = None
        self._answer: str | None = None
        wire.on("reply", self._hear)

    @property
    def has_answered(self) -> bool:
        return self._answer is not None

    def begin_game(self, seed: int) -> None:
        """The bot forgets the last game before its next move. It gets too little of the seed to deal by."""
        self._seed = seed % 1000

    def ask(self, now: Any, side: int) -> None:
        self._number, self._answer = self._number + 1, None
        wire.send("ask", number=self._number, view=self._contest.view(now, side), seed=self._seed)
        self._seed = None

    def take_move(self, now: Any, side: int) -> str | None:
        """The answer, once it has come. An illegal one is told to the page, which ends the run."""
        answer, self._answer = self._answer, None
        if answer is None:
            return None
        try:
            return str(self._contest.read(now, side, answer))
        except Refusal as refusal:
            wire.send("illegal", **refusal_facts(answer, refusal))
            return None

    def _hear(self, facts: wire.Facts, _data: bytes | None) -> None:
        if facts["number"] == self._number:
            self._answer = facts["move"]
