"""One game between two bots, as its referee sees it. Whoever runs the bots carries the questions to them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from game.engine.model import Outcome, Refusal
from game.workshop.arena.chance import SecretDice, seed_from
from game.workshop.arena.contest import Contest

Facts = dict[str, Any]

MOST_MOVES = 2000
"""Rules that allow an endless game must not hold the tournament up."""


@dataclass(frozen=True)
class Fixture:
    number: int
    round: int
    names: tuple[str, str]
    """Side 0's bot, and side 1's."""


def refusal_facts(answer: str, refusal: Refusal) -> Facts:
    return {"kind": "illegal", "move": answer, "why": asdict(refusal.text)}


class Bout:
    def __init__(
        self, contest: Contest[Any], fixture: Fixture, deal: str, secret: str, skipped: Sequence[int] = ()
    ) -> None:
        """`secret` seeds the bots' own chance. The `skipped` sides lose when their first move is due."""
        self.fixture = fixture
        self.fault: Facts | None = None
        self.times: tuple[list[float], list[float]] = ([], [])
        """Each side's seconds for each of its moves."""
        self._contest, self._deal, self._skipped = contest, deal, skipped
        self._unsent_seeds = {side: seed_from(secret, "bot", side) for side in (0, 1)}
        self._now = contest.start(deal)
        self._moves: list[str] = []
        for move in contest.opening(self._now, SecretDice(0, deal)):
            self._make(move)
        self._opening = len(self._moves)
        self._make_forced_moves()

    @property
    def outcome(self) -> Outcome | None:
        if self.fault:
            return Outcome(1 - self.fault["side"], "fault")
        return self._now.outcome or (Outcome(None, "too_long") if len(self._moves) >= MOST_MOVES else None)

    def questions(self) -> list[Facts]:
        """One for each side that chooses now; none after the end. Only `view` and `seed` are for the bot."""
        return [
            {
                "side": side,
                "at": len(self._moves),
                "isSkipped": side in self._skipped,
                "view": self._contest.view(self._now, side),
                "seed": self._unsent_seeds.pop(side, None),
            }
            for side in (() if self.outcome else self._contest.movers(self._now))
        ]

    def hear(self, replies: Sequence[Facts]) -> None:
        """One `{move, fault, seconds}` for each question, where `fault` is a kind. The first fault loses."""
        moves = []
        for side, reply in zip(self._contest.movers(self._now), replies, strict=True):
            if reply["fault"]:
                self.fault = {"side": side, "kind": reply["fault"]}
                return
            try:
                moves.append(self._contest.read(self._now, side, reply["move"]))
            except Refusal as refusal:
                self.fault = {"side": side, **refusal_facts(reply["move"], refusal)}
                return
            self.times[side].append(reply["seconds"])
        self._make(" ".join(moves))
        self._make_forced_moves()

    def record(self) -> Facts:
        assert self.outcome
        return {
            **asdict(self.fixture),
            **asdict(self.outcome),
            "deal": self._deal,
            "moves": self._moves,
            "opening": self._opening,
            "fault": self.fault,
            "secondsPerMove": [sum(times) / len(times) if times else None for times in self.times],
        }

    def _make(self, entry: str) -> None:
        self._now = self._contest.after(self._now, entry)
        self._moves.append(entry)

    def _make_forced_moves(self) -> None:
        while not self.outcome and (move := self._contest.forced_move(self._now)):
            self._make(move)
