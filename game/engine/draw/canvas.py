"""A canvas that notes what a view draws instead of drawing it, so that two frames can be compared."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias
from weakref import ref

from pygame import Rect, Surface

Area: TypeAlias = tuple[int, int, int, int]
Step: TypeAlias = tuple[Callable[..., object], tuple[Any, ...], Area, Area]
"""A drawing function, its arguments after the surface, the area that it covers, and the clip."""

_stills: dict[int, object] = {}


def still(picture: Surface) -> Surface:
    """Promise that a picture is finished: while it stays in one place, it need not be drawn again."""
    key = id(picture)
    _stills[key] = ref(picture, lambda _: _stills.pop(key, None))
    return picture


def retouched(canvas: Surface, area: Rect) -> None:
    """Say that a still picture has changed after all, in this part of the canvas."""
    if isinstance(canvas, Canvas):
        canvas.stale.append(area)


def draw_shape(canvas: Surface, draw: Callable[..., Rect], *arguments: Any) -> Rect:
    """Call a function that draws on a surface and returns the area, such as `pygame.draw.circle`."""
    return canvas.trace(draw, arguments) if isinstance(canvas, Canvas) else draw(canvas, *arguments)


class Canvas:
    """Stands in for the screen. Whatever it cannot note raises, and the `Painter` uses the real one."""

    def __init__(self, screen: Surface) -> None:
        self.steps: list[Step] = []
        self.stale: list[Rect] = []
        """Areas to paint again even if their steps are the same."""
        self._screen = screen
        self.size = self.width, self.height = screen.size
        self.get_size, self.get_rect = screen.get_size, screen.get_rect
        self.set_clip(None)

    def set_clip(self, area: Any) -> None:
        self._window = self.get_rect() if area is None else self.get_rect().clip(area)
        self._clip = _frozen(self._window)

    def blit(self, source: Surface, dest: Any = (0, 0), area: Any = None, special_flags: int = 0) -> Rect:
        width, height = _size_of_still(source)
        part = None
        if area is not None:
            part = _, _, width, height = _frozen(Rect(area))
        covered = int(dest[0]), int(dest[1]), width, height
        self.steps.append((Surface.blit, (source, covered, part, special_flags), covered, self._clip))
        return self._window.clip(covered)

    def blits(self, blit_sequence: Iterable[Any], doreturn: bool = True) -> list[Rect] | None:
        areas = [self.blit(*each) for each in blit_sequence]
        return areas if doreturn else None

    def fblits(self, blit_sequence: Iterable[Any], special_flags: int = 0) -> None:
        copies, clip = list(blit_sequence), self._clip
        sizes = {source: _size_of_still(source) for source in dict(copies)}
        for source, dest in copies:
            width, height = sizes[source]
            covered = int(dest[0]), int(dest[1]), width, height
            self.steps.append((Surface.blit, (source, covered, None, special_flags), covered, clip))

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        area = self._window.copy() if rect is None else Rect(rect)
        if area.width <= 0 or area.height <= 0:
            return Rect(area.topleft, (0, 0))
        covered = _frozen(self._window.clip(area))
        colour = color if isinstance(color, str | int) else tuple(color)
        self.steps.append((Surface.fill, (colour, covered, special_flags), covered, self._clip))
        return Rect(covered)

    def trace(self, draw: Callable[..., Rect], arguments: tuple[Any, ...]) -> Rect:
        """Only drawing a shape tells what it covers. That spoils the screen there, until it is repainted."""
        clip = self._clip

        def draw_whole(screen: Surface) -> Rect:
            # A tighter clip would move a line's ends. None is needed: one patch holds all of a new step.
            patch = screen.get_clip()
            screen.set_clip(clip)
            area = draw(screen, *arguments)
            screen.set_clip(patch)
            return area

        area = draw_whole(self._screen)
        self.steps.append((draw_whole, (), _frozen(area), clip))
        return area


def _size_of_still(picture: Surface) -> tuple[int, int]:
    if id(picture) not in _stills or picture.get_alpha() not in (255, None):
        raise TypeError("This picture may have changed by the time that it is drawn.")
    return picture.size


def _frozen(area: Rect) -> Area:
    return area.x, area.y, area.width, area.height
