"""What a session needs from the outside world."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from pygame import Rect, Surface

from game.engine.draw import Display
from game.engine.palette import DARK, LIGHT
from game.engine.play.messages import Open, ToPage, ToPython


class Listener(Protocol):
    def handle(self, message: ToPython, picture: Surface | None) -> None: ...


class Host(ABC):
    """Frames, time, a surface to draw on, and the line to the page."""

    opening: Open
    """The message that asked for the current game."""
    paints_in_patches = False
    """Only what has changed is painted. Otherwise a view draws straight on the canvas."""

    def __init__(self) -> None:
        self.display = Display()
        self.listener: Listener | None = None
        """The running session."""

    def receive(self, message: ToPython, picture: Surface | None = None) -> None:
        if message["type"] == "open":
            self.opening = message
        elif message["type"] == "display":
            size, palette = (message["width"], message["height"]), DARK if message["dark"] else LIGHT
            self.display = Display(*size, message["density"], palette, message["calm"], message["language"])
        with self.reporting_crashes():
            if self.listener:
                self.listener.handle(message, picture)
        if message["type"] == "close":
            self.listener = None
            self.send({"type": "closed"})

    def meet(self, session: Listener) -> None:
        """A session is about to open. A host that seats players of its own gives it another dealer here."""

    def since_frame(self, message: ToPython) -> float:
        """The seconds from the last frame's time to a message's, where the host can tell."""
        return 0

    def reporting_crashes(self) -> AbstractContextManager[None]:
        """A host that outlives a game's mistake catches it here."""
        return nullcontext()

    @abstractmethod
    def send(self, message: ToPage) -> None: ...

    @abstractmethod
    async def next_frame(self) -> float:
        """Wait for the next frame, and return its time in seconds."""

    @abstractmethod
    def now(self) -> float:
        """A steady clock, in seconds, for measuring slices of thought."""

    @abstractmethod
    def canvas(self) -> Surface:
        """The surface to draw on, at the display's size."""

    @abstractmethod
    def show(self, patches: list[Rect]) -> None:
        """Put these parts of the canvas on the screen."""
