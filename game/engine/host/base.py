"""What the engine needs from the outside world."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

import pygame

from game.engine.palette import DARK, LIGHT, Palette

Message: TypeAlias = dict[str, Any]
"""Plain data with a `type`. docs/architecture.md lists the types."""


@dataclass(frozen=True)
class Display:
    """The room that a view has, and how the player likes it."""

    width: int = 640
    height: int = 480
    density: float = 1
    """Canvas pixels in a CSS pixel: multiply by it to get a size that a finger can hit."""
    palette: Palette = LIGHT
    calm: bool = False
    """The player has asked for reduced motion."""
    language: str = "en"

    @classmethod
    def from_message(cls, message: Message) -> "Display":
        """The display that the page has measured."""
        palette = DARK if message["dark"] else LIGHT
        size = message["width"], message["height"]
        return cls(*size, message["density"], palette, message["calm"], message["language"])

    @property
    def area(self) -> pygame.Rect:
        """The whole canvas."""
        return pygame.Rect(0, 0, self.width, self.height)


class Listener(Protocol):
    """The running game, as the host sees it."""

    def handle(self, message: Message) -> None:
        """Act on a message from the page."""


class Host(ABC):
    """Frames, time, a surface to draw on, and messages to and from the page."""

    def __init__(self) -> None:
        self.display = Display()
        self.opening: Message = {}
        """The `open` message that asked for the current game."""
        self.listener: Listener | None = None

    @abstractmethod
    async def next_frame(self) -> float:
        """Wait for the next frame, and return its time in seconds."""

    @abstractmethod
    def now(self) -> float:
        """A steady clock, in seconds, for measuring slices of thought."""

    @abstractmethod
    def send(self, kind: str, /, **content: object) -> None:
        """Tell the page something."""

    @abstractmethod
    def canvas(self) -> pygame.Surface:
        """The surface to draw on, at the display's size."""

    @abstractmethod
    def show(self) -> None:
        """Put what was drawn on the screen."""
