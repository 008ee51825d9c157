"""Views draw their whole picture in every frame. The painter repaints only the patches that differ."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import zip_longest
from typing import cast

from pygame import Rect, Surface

from game.engine.draw.canvas import Area, Canvas, Step


class Painter:
    """Keeps one screen equal to what a view draws."""

    def __init__(self, *, in_patches: bool) -> None:
        self.in_patches = in_patches
        """Off for good once a view needs real pixels, as `pygame.draw` does."""
        self._shown: list[Step] = []

    def paint(self, screen: Surface, draw: Callable[[Surface], None]) -> list[Rect]:
        """Bring the screen up to date, and give the areas that changed."""
        if self.in_patches:
            # A mistake in the view is not lost: it happens again below, on the real screen.
            with suppress(Exception):
                return self._patch(screen, draw)
            self.in_patches, self._shown = False, []
        screen.set_clip(None)
        draw(screen)
        return [screen.get_rect()]

    def _patch(self, screen: Surface, draw: Callable[[Surface], None]) -> list[Rect]:
        canvas = Canvas(screen)
        draw(cast(Surface, canvas))
        steps, changed = canvas.steps, _differing(self._shown, canvas.steps)
        patches = _merged([area for _, _, area, _ in changed] + canvas.stale, screen.get_rect())
        areas = [area for _, _, area, _ in steps]
        for patch in patches:
            _repaint(screen, patch, [steps[index] for index in patch.collidelistall(areas)])
        screen.set_clip(None)
        self._shown = steps
        return patches


def _differing(before: list[Step], after: list[Step]) -> list[Step]:
    """The steps that have come, gone or changed their place in the order."""
    differing: list[Step] = []
    if len(before) != len(after):
        lone = set(before).symmetric_difference(after)
        before, after = ([step for step in steps if step not in lone] for steps in (before, after))
        differing += lone
    for old, new in zip_longest(before, after):
        if old != new:
            differing += filter(None, (old, new))
    return differing


def _merged(areas: Iterable[Area | Rect], whole: Rect) -> list[Rect]:
    """Patches within the whole that cover the areas, and never overlap."""
    patches: list[Rect] = []
    for area in filter(None, map(whole.clip, areas)):
        while (index := area.collidelist(patches)) >= 0:
            area.union_ip(patches.pop(index))
        patches.append(area)
    return patches


def _repaint(screen: Surface, patch: Rect, steps: list[Step]) -> None:
    last_clip = None
    for paint, arguments, _, clip in steps:
        if clip is not last_clip:
            screen.set_clip(patch.clip(clip))
            last_clip = clip
        paint(screen, *arguments)
