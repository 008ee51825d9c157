"""Views draw their whole picture in every frame. The painter repaints only the patches that differ."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import zip_longest
from typing import cast

from pygame import Rect, Surface

from game.engine.draw.canvas import Canvas, Step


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
        steps, whole = canvas.steps, screen.get_rect()
        changed = [Rect(area).clip(clip) for _, _, area, clip in _differing(self._shown, steps)]
        patches = _merged(whole.clip(area) for area in changed + canvas.stale)
        areas = [area for _, _, area, _ in steps]
        for patch in patches:
            for index in patch.collidelistall(areas):
                paint, arguments, _, clip = steps[index]
                screen.set_clip(patch.clip(clip))
                paint(screen, *arguments)
        screen.set_clip(None)
        self._shown = steps
        return patches


def _differing(before: list[Step], after: list[Step]) -> set[Step]:
    """The steps that have come, gone or changed their order."""
    differing = set(before).symmetric_difference(after)
    old, new = ([step for step in steps if step not in differing] for steps in (before, after))
    if old != new:
        differing.update(
            step for pair in zip_longest(old, new) if pair[0] != pair[1] for step in pair if step
        )
    return differing


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Patches that cover the areas and never overlap."""
    patches: list[Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(patches)) >= 0:
            area.union_ip(patches.pop(index))
        patches.append(area)
    return patches
