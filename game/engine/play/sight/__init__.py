"""Play without sight. It is imported when the page first listens, after the game has been drawn."""

from typing import Any

from game.engine.model import Cell
from game.engine.play.host import Host
from game.engine.play.match import Match
from game.engine.play.messages import Listen, Reach, Status, Typed
from game.engine.play.sight.grids import Grids, reach
from game.engine.play.sight.news import News
from game.engine.play.sight.typed import Interpreter, Vocabulary
from game.engine.play.turns import TurnMatch


class Narrator:
    """Keeps the page's grids true, tells the news, and does what is pressed or typed there."""

    def __init__(self, host: Host) -> None:
        self.host, self._grids, self._news = host, Grids(host), News()
        self._vocabulary = Vocabulary({})
        self._is_relied_on = False
        """The player has worked a grid or typed, so its words come before a smooth animation."""

    def obey(self, match: Match, message: Listen | Reach | Typed) -> None:
        if message["type"] == "listen":
            self._grids, self._vocabulary = Grids(self.host), Vocabulary(message["words"])
        elif isinstance(match, TurnMatch) and (grids := match.spoken_grids()):
            self._is_relied_on = True
            if message["type"] == "typed":
                self._answer(match, message["text"])
            elif message["grid"] < len(grids):
                grid = grids[message["grid"]]
                reach(match, grid, grid.as_seen(Cell(*message["at"])), presses=message["presses"])

    def report(self, match: Match, status: Status, *, is_drawing: bool) -> None:
        if isinstance(match, TurnMatch) and (grids := match.spoken_grids()):
            self._grids.report(match, grids, is_drawing=is_drawing and not self._is_relied_on)
            if not status["can"].get("reviewing"):  # A review speaks for itself.
                self._news.report(match, status["headline"])

    def _answer(self, match: TurnMatch[Any], text: str) -> None:
        self.host.send({"type": "answer", "phrases": Interpreter(match, self._vocabulary).obey(text)})
