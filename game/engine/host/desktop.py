"""The host in a desktop window. It stands in for the page, with no dialogs, sounds, saves or scores."""

import asyncio
import os
import time
from typing import Any

import pygame
from pygame.event import Event

from game.engine.draw.sketch import font
from game.engine.host.desktop_keys import Keyboard, fresh_seed
from game.engine.host.desktop_status import status_lines
from game.engine.host.headless import built_in_picture
from game.engine.input import MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON
from game.engine.input.pointer import Motion
from game.engine.model import Game, Text
from game.engine.play.host import Host
from game.engine.play.messages import Status, ToPage

WINDOW_SIZE, STATUS_HEIGHT, MARGIN, SMALLEST_BOARD = (860, 700), 112, 8, 64
BUTTONS = {
    pygame.BUTTON_LEFT: MAIN_BUTTON,
    pygame.BUTTON_MIDDLE: MIDDLE_BUTTON,
    pygame.BUTTON_RIGHT: RIGHT_BUTTON,
}


class DesktopHost(Host):
    """It catches no exception, so a game's mistake reaches the terminal or the debugger."""

    status: Status

    def __init__(self, game: Game[Any], link: dict[str, str]) -> None:
        super().__init__()
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption(str(Text(f"{game.id}.title")))
        pygame.key.set_repeat(300, 50)
        self.window = pygame.display.set_mode(WINDOW_SIZE, pygame.RESIZABLE)
        self.game, self.keyboard = game, Keyboard(game, self.receive)
        self.refusal: Text | None = None
        """Why the game did not open."""
        self._canvas, self._clock = pygame.Surface((0, 0)), pygame.Clock()
        self._pictures_wanted: list[str] = []
        self._is_stale = False
        self._fit()
        seed = fresh_seed()
        self.receive(
            {"type": "open", "game": game.id, "link": link, "save": None, "earlier": [], "seed": seed}
        )

    def send(self, message: ToPage) -> None:
        match message["type"]:
            case "status":
                self.status, self._is_stale = message, True
            case "picture":
                self._pictures_wanted.append(message["name"])
            case "refused":
                self.refusal = message["text"]

    async def next_frame(self) -> float:
        # With no screen SDL quietly draws into memory, and the command would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise SystemExit("There is no screen to open a window on. `igroteka serve` plays in a browser.")
        if self._is_stale:
            self._paint_window()
        self._clock.tick(60)
        await asyncio.sleep(0)
        while self._pictures_wanted:
            name = self._pictures_wanted.pop()
            self.receive({"type": "picture", "name": name, "size": None}, built_in_picture(name))
        for event in pygame.event.get():
            self._take(event)
        return self.now()

    def now(self) -> float:
        return time.perf_counter()

    def canvas(self) -> pygame.Surface:
        if self._canvas.size != self.display.area.size:
            self._canvas = pygame.Surface(self.display.area.size)
        return self._canvas

    def show(self, patches: list[pygame.Rect]) -> None:
        self._is_stale = True

    def _take(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.receive({"type": "close"})
            case pygame.WINDOWSIZECHANGED:
                self._fit()
            case pygame.WINDOWEXPOSED:
                self._is_stale = True
            case pygame.WINDOWFOCUSLOST:
                self.receive({"type": "blur"})
            case pygame.KEYDOWN:
                self.keyboard.press(event, self.status)
            case pygame.KEYUP:
                self.keyboard.release(event)
            case pygame.MOUSEBUTTONDOWN if event.button in BUTTONS and event.pos[1] < self.display.height:
                self._point("down", event.pos, BUTTONS[event.button])
            case pygame.MOUSEBUTTONUP if event.button in BUTTONS:
                self._point("up", event.pos, BUTTONS[event.button])
            case pygame.MOUSEMOTION:
                self._point("move", event.pos)
            case pygame.WINDOWLEAVE:
                self._point("leave", pygame.mouse.get_pos())
            case pygame.MOUSEWHEEL if self.status["zooms"]:
                (x, y), notches, across = pygame.mouse.get_pos(), -event.precise_y, 40 * event.precise_x
                self.receive({"type": "wheel", "x": x, "y": y, "notches": notches, "across": across})

    def _point(self, motion: Motion, point: tuple[int, int], button: int = MAIN_BUTTON) -> None:
        self.receive({
            "type": "pointer", "motion": motion, "finger": 0, "x": point[0], "y": point[1],
            "touch": False, "button": button, "time": self.now(),
        })  # fmt: skip

    def _fit(self) -> None:
        width, height = self.window.width, self.window.height - STATUS_HEIGHT
        self.receive({
            "type": "display", "width": max(width, SMALLEST_BOARD), "height": max(height, SMALLEST_BOARD),
            "density": 1, "dark": False, "calm": False, "language": "en",
        })  # fmt: skip

    def _paint_window(self) -> None:
        palette, top = self.display.palette, self.display.height + MARGIN
        self.window.fill(palette.surface)
        self.window.blit(self._canvas)
        lines = (*status_lines(self.game, self.status), self.keyboard.legend(self.status))
        styles = (17, palette.ink), (15, palette.accent), (12, palette.muted)
        for words, (size, colour) in zip(lines, styles, strict=True):
            drawn = font(size).render(words or " ", True, colour, wraplength=self.display.width - 2 * MARGIN)
            self.window.blit(drawn, (MARGIN, top))
            top += drawn.height + MARGIN // 2
        pygame.display.flip()
        self._is_stale = False
