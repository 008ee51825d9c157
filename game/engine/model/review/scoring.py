"""Reviewing a game in which a search can put a score on a move."""

from abc import abstractmethod
from dataclasses import dataclass
from math import copysign

from game.engine.model.gametree import WIN
from game.engine.model.review.notes import Note
from game.engine.model.review.reviewer import MoveReviewer, S
from game.engine.model.search import Scored, Search
from game.engine.model.text import Text

WON = 1000
"""The points of a won game, less one for each move until then. An estimate is at most half of it."""


def in_points(score: float) -> float:
    """A `GameTree`'s score with `WON` for its `WIN`, so that a lost game does not dwarf all other losses."""
    size = WON - (WIN - abs(score)) if abs(score) > WIN / 2 else min(abs(score), WON // 2)
    return size if score >= 0 else -size


@dataclass(frozen=True)
class Comparison:
    """The move that was played and the best one, looked into equally far and scored for the mover."""

    played: Scored[str]
    best: Scored[str]


class ScoringReviewer(MoveReviewer[S]):
    """Turns each move's comparison with the best one into a note."""

    foreseen: float = 0
    """The score of a win or a loss that the last search saw ahead for the side to move, or else 0."""

    @abstractmethod
    def compare(self, before: S, move: str, after: S) -> Search[Comparison]:
        """Score a move and the best move."""

    def result(self, found: Scored[str]) -> int | None:
        """1 if a move is seen to win, -1 to lose and 0 to draw; None if it is not known."""
        score = found.score or 0
        if abs(score) > WON // 2:
            return int(copysign(1, score))
        return 0 if found.is_exact and score == 0 else None

    def explain(self, before: S, found: Comparison, loss: float) -> Text:
        """Why the best move was better."""
        was, now, best = self.result(found.best), self.result(found.played), found.best.move
        if was == now == 1:
            return Text("why.wins_sooner", best=best)
        if was == now == -1:
            return Text("why.holds_longer", best=best)
        if was == 1:
            return Text("why.win_to_loss" if now == -1 else "why.missed_win", best=best)
        if now == -1:
            return Text("why.draw_to_loss" if was == 0 else "why.loses", best=best)
        return Text("why.stronger", best=best)

    def judge(self, before: S, move: str, after: S) -> Search[Note]:
        is_forced = len(before.moves()) == 1
        found = yield from self.compare(before, move, after)
        if self.foreseen < 0 or (self.foreseen and is_forced):  # No choice can change what was foreseen.
            found = Comparison(self._as_foreseen(found.played), self._as_foreseen(found.best))
        score, best_score = found.played.score or 0, found.best.score or 0
        loss = max(0, best_score - score)
        felt = self._felt(found) if loss else 0
        nearer = score + copysign(1, score) if abs(score) > WON // 2 else 0
        self.foreseen = int(nearer if after.turn == before.turn else -nearer)
        text = self.explain(before, found, loss) if loss else Text("why.forced") if is_forced else None
        return Note(
            move,
            found.best.move if loss else move,
            loss,
            self.scale.mark(loss, felt),
            side=before.turn,
            lead=0 - score if before.turn else score,
            text=text,
            is_exact=is_forced or (found.played.is_exact and found.best.is_exact),
            harm=felt / self.scale.mistake,
        )

    def _as_foreseen(self, found: Scored[str]) -> Scored[str]:
        """A search may miss an end that the one before it saw."""
        return found if self.result(found) is not None else Scored(found.move, self.foreseen)

    def _felt(self, found: Comparison) -> float:
        """The part of a loss that bears on the result."""
        low, high = self.scale.span
        best, played = (max(low, min(high, each.score or 0)) for each in (found.best, found.played))
        was, now = self.result(found.best), self.result(found.played)
        drop = best - played
        if was == now:
            return drop if was is None else min(drop, self.scale.mistake)
        if now is None:  # A sure result is given up, but the game may yet come to the same end.
            return drop + self.scale.mistake * (was == 1)
        if was is None and (now != -1 or not drop):  # No loss, or one that was as good as certain already.
            return drop
        return drop + self.scale.blunder
