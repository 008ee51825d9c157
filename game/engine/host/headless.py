"""A host with no page and no real time: tests and menu pictures run a game's own `main` in it."""

import json
import os
from collections.abc import Generator, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import coroutine
from typing import Any, cast

import pygame

from game.engine.draw import Display
from game.engine.model.english import ASSETS
from game.engine.play.host import Host
from game.engine.play.messages import Stored, ToPage


@coroutine
def _suspend() -> Generator[None, None, None]:
    yield


@cache
def built_in_picture(name: str) -> pygame.Surface | None:
    path = ASSETS / "pictures" / f"{name}.svg"
    return pygame.image.load(path).convert() if path.is_file() else None


class HeadlessHost(Host):
    """Opens a game as the page would, and runs its frames only when asked."""

    paints_in_patches = True

    def __init__(
        self,
        game_id: str,
        link: Mapping[str, object] | None = None,
        *,
        save: Stored | None = None,
        earlier: Sequence[Stored] = (),
        display: Display | None = None,
    ) -> None:
        super().__init__()
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_surface() is None:
            pygame.display.set_mode((1, 1))
        self.display = display or Display()
        self.sent: list[dict[str, Any]] = []
        """Every message for the page, oldest first."""
        query = {name: str(value) for name, value in (link or {}).items()}
        self.receive(
            {"type": "open", "game": game_id, "link": query, "save": save, "earlier": [*earlier], "seed": 1}
        )
        self.frames_shown = 0
        self._seconds = 0.0
        self._clock_readings = 0
        self._canvas = pygame.Surface((0, 0))
        self._pictures_wanted: list[str] = []
        self._main = import_module(f"game.{game_id}.main").main(self)
        self.run(1)

    @property
    def session(self) -> Any:
        return self.listener

    @property
    def match(self) -> Any:
        return self.session.match

    def run(self, frames: int = 1, *, hertz: float = 60) -> None:
        """Let frames pass."""
        for _ in range(frames):
            while self._pictures_wanted:
                name = self._pictures_wanted.pop()
                self.receive({"type": "picture", "name": name, "size": None}, self.picture(name))
            self._seconds += 1 / hertz
            try:
                self._main.send(None)
            except StopIteration:
                return

    def picture(self, name: str) -> pygame.Surface | None:
        return built_in_picture(name)

    def tell(self, kind: str, /, **content: object) -> None:
        """Send the game a message, as the page would."""
        self.receive(cast(Any, {"type": kind, **content}))

    def resize(self, width: int, height: int) -> None:
        self.tell("display", width=width, height=height, density=1, dark=False, calm=False, language="en")

    def play(self, move: str) -> bool:
        """Make a person's move, as the view would."""
        is_made = bool(self.match.play(move))
        self.session.reporter.report(self.match)
        return is_made

    def press(self, control: str) -> None:
        """Press and release one of the game's controls."""
        self.tell("control", name=control, down=True)
        self.tell("control", name=control, down=False)

    def point(
        self, motion: str, point: Any, *, touch: bool = False, button: int = 0, finger: int = 0
    ) -> None:
        """Move the mouse or a finger: `motion` is `down`, `move`, `up` or `cancel`."""
        place = {"x": point[0], "y": point[1], "time": self._seconds}
        self.tell("pointer", motion=motion, finger=finger, touch=touch, button=button, **place)

    def tap(self, point: Any, *, touch: bool = False, button: int = 0) -> None:
        self.point("down", point, touch=touch, button=button)
        self.point("up", point, touch=touch, button=button)

    def last(self, kind: str) -> dict[str, Any]:
        return [message for message in self.sent if message["type"] == kind][-1]

    async def next_frame(self) -> float:
        await _suspend()
        return self._seconds

    def now(self) -> float:
        """A millisecond passes at each reading, so a frame holds the same slices on every machine."""
        self._clock_readings += 1
        return self._clock_readings / 1000

    def send(self, message: ToPage) -> None:
        """Keep the message as the page would read it."""
        self.sent.append(json.loads(json.dumps(message, default=vars)))
        if message["type"] == "picture":
            self._pictures_wanted.append(message["name"])

    def canvas(self) -> pygame.Surface:
        if self._canvas.get_size() != self.display.area.size:
            self._canvas = pygame.Surface(self.display.area.size)
        return self._canvas

    def show(self, patches: list[pygame.Rect]) -> None:
        self.frames_shown += 1
