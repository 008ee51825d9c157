"""The host of a student's game: a mistake is told at their own line, and a paused game can be examined."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
import worker

from game.engine.host.browser import BrowserHost
from game.engine.play.host import Host
from game.engine.play.messages import ToPage, ToPython
from game.engine.play.session import Session
from game.engine.play.ticks import TickMatch
from game.engine.play.turns import TurnMatch
from game.workshop import console, mistakes, objects, wire


class StudioHost(BrowserHost):
    paints_in_patches = False
    """A student's `draw` gets a real surface, and runs exactly once in a frame."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._has_opened = False
        worker.ignorePictures(True)
        objects.offer(self._roots)
        wire.on("step", lambda _facts, _data: self._step())

    async def serve(self, main: Callable[[Host], Awaitable[None]]) -> None:
        while True:  # The page opens the game again if its link is refused.
            await self.next_game()
            await main(self)

    def since_frame(self, message: ToPython) -> float:
        """The page's events and a worker's frames are on different clocks."""
        return 0

    def send(self, message: ToPage) -> None:
        """The page takes keys from the first status on, so the first picture waits for that."""
        super().send(message)
        if message["type"] == "status" and not self._has_opened:
            self._has_opened = True
            worker.ignorePictures(False)
            pygame.display.flip()

    def show(self, patches: list[pygame.Rect]) -> None:
        pygame.display.flip()

    @contextmanager
    def reporting_crashes(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self.listener = None
            console.flush()
            if isinstance(error, SystemExit):
                wire.send("ended")
            else:
                wire.send("error", report=mistakes.report(error, self._folder))

    def _roots(self) -> dict[str, object]:
        if not isinstance(self.listener, Session):
            return {}
        match = self.listener.match
        rules = {"state": match.state} if isinstance(match, TurnMatch) else {}
        rules |= {"world": match.world} if isinstance(match, TickMatch) else {}
        return rules | {"options": match.options, "view": match.view}

    def _step(self) -> None:
        session = self.listener
        with self.reporting_crashes():
            if isinstance(session, Session) and isinstance(session.match, TickMatch):
                session.match.step()
                session.frame(0)
