"""Playing a game: the frame loop, and the sessions that give every game its pause, history and save."""

from game.engine.play.loop import run
from game.engine.play.ticks import TickSession
from game.engine.play.turns import TurnSession

__all__ = ["TickSession", "TurnSession", "run"]
