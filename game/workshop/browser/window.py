"""`pygame.display` and the mouse's cursor. The page scales the picture, so SDL's window is a plain one."""

from typing import Any

import pygame
import worker

from game.workshop.browser import clocks, outbox, waiting
from game.workshop.browser.pace import Pace
from game.workshop.browser.patching import followed_by, replace

DESKTOP = (1280, 720)
LONGEST_SIDE = 8192
LONGEST_CAPTION = 200
CSS_CURSORS = {
    pygame.SYSTEM_CURSOR_IBEAM: "text",
    pygame.SYSTEM_CURSOR_WAIT: "wait",
    pygame.SYSTEM_CURSOR_CROSSHAIR: "crosshair",
    pygame.SYSTEM_CURSOR_WAITARROW: "progress",
    pygame.SYSTEM_CURSOR_SIZENWSE: "nwse-resize",
    pygame.SYSTEM_CURSOR_SIZENESW: "nesw-resize",
    pygame.SYSTEM_CURSOR_SIZEWE: "ew-resize",
    pygame.SYSTEM_CURSOR_SIZENS: "ns-resize",
    pygame.SYSTEM_CURSOR_SIZEALL: "move",
    pygame.SYSTEM_CURSOR_NO: "not-allowed",
    pygame.SYSTEM_CURSOR_HAND: "pointer",
}
_set_mode = pygame.display.set_mode


class Window:
    def __init__(self) -> None:
        self._vsync: Pace | None = None
        self._cursor = pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW)
        self._told: dict[str, Any] = {}

    def set_mode(
        self, size: Any = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
    ) -> pygame.Surface:
        if flags & pygame.OPENGL:
            raise pygame.error("OpenGL is not available in the browser")
        # The blank that SDL shows of a new window is none of the program's pictures.
        worker.ignorePictures(True)
        try:
            screen = _set_mode(size)
        finally:
            worker.ignorePictures(False)
        if max(screen.get_size()) > LONGEST_SIDE:
            pygame.display.quit()
            raise pygame.error(f"Window is too large: a side is at most {LONGEST_SIDE} pixels here")
        self._vsync = Pace() if vsync else None
        self.tell_page()
        return screen

    def after_showing(self) -> None:
        if self._vsync:
            clocks.frames.end_at(self._vsync.next_moment(clocks.SCREEN_RATE))
        else:
            waiting.breathe()

    def set_cursor(self, *arguments: Any) -> None:
        self._cursor = pygame.Cursor(*arguments)
        self.tell_page()

    def get_cursor(self) -> pygame.Cursor:
        return self._cursor

    def tell_page(self) -> None:
        if not (screen := pygame.display.get_surface()):
            return
        shape = CSS_CURSORS.get(self._cursor.data[0]) if self._cursor.type == "system" else None  # type: ignore[arg-type]
        facts: dict[str, Any] = {
            "size": list(screen.get_size()),
            "caption": "".join(pygame.display.get_caption()[:1])[:LONGEST_CAPTION],
            "cursor": (shape or "default") if pygame.mouse.get_visible() else "none",
        }
        if facts != self._told:
            self._told = facts
            outbox.send("window", **facts)


class Wish:
    """A setting that a page cannot honour, such as a grabbed mouse. It is only remembered."""

    def __init__(self) -> None:
        self._is_on = False

    def set(self, is_on: object, /) -> None:
        self._is_on = bool(is_on)

    def get(self) -> bool:
        return self._is_on


def install() -> None:
    worker.setDesktop(*DESKTOP)
    window, grab, relative = Window(), Wish(), Wish()
    display, mouse = pygame.display, pygame.mouse
    replace(
        display,
        set_mode=window.set_mode,
        flip=followed_by(display.flip, window.after_showing),
        update=followed_by(display.update, window.after_showing),
        set_caption=followed_by(display.set_caption, window.tell_page),
        toggle_fullscreen=lambda: 1,
    )
    replace(
        mouse,
        set_visible=followed_by(mouse.set_visible, window.tell_page),
        set_cursor=window.set_cursor,
        get_cursor=window.get_cursor,
        set_relative_mode=relative.set,
        get_relative_mode=relative.get,
    )
    replace(pygame.event, set_grab=grab.set, get_grab=grab.get)
