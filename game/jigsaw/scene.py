"""Draws the table and what lies on it."""

from collections.abc import Iterable, Iterator

import pygame
from pygame import Rect, Surface

from game.engine.draw import Display, mix
from game.engine.model import Cell
from game.jigsaw.art import Prints, Sheet, Size, corner, shadow
from game.jigsaw.geometry import Area, Spot
from game.jigsaw.hand import Hand
from game.jigsaw.lens import Lens
from game.jigsaw.pieces import IN_FRAME, Cut, Group, Piece
from game.jigsaw.rules import Puzzle


class Scene:
    """One frame's drawing, through the lens as it stands."""

    def __init__(
        self, canvas: Surface, display: Display, lens: Lens, cut: Cut, prints: Prints | None, sharp: bool
    ) -> None:
        self.canvas, self.lens, self.cut, self.prints, self.sharp = canvas, lens, cut, prints, sharp
        self.palette = display.palette
        self.line = max(1, round(display.density))
        """The width of a fine line."""
        self._frame = frame = lens.rect_of(cut.frame)
        # The cuts fall on whole pixels, so neighbours neither gape nor overlap.
        self._across = [frame.width * column // cut.columns for column in range(cut.columns + 1)]
        self._down = [frame.height * row // cut.rows for row in range(cut.rows + 1)]

    def table(self, puzzle: Puzzle, preview: bool) -> None:
        """The table's edge, the frame and the lid of the box."""
        palette, frame = self.palette, self._frame
        self._surround(self.lens.rect_of(puzzle.table.area), palette.line, max(self.canvas.get_size()))
        self._surround(frame, palette.wood_dark, 3 * self.line)
        if self.prints and preview:
            self.canvas.fblits(self._tiles(self.prints.preview, self.cut.pieces, IN_FRAME))
        else:
            self.canvas.fill(mix(palette.sunken, palette.page, 0.7), frame.clip(self.lens.window))
        lid = self.lens.rect_of(puzzle.table.lid(puzzle.edge))
        self._surround(lid, palette.white, 4 * self.line)
        if self.prints and lid.colliderect(self.lens.window):
            self.canvas.blit(self.prints.lid.tile(Cell(0, 0), lid.size, self.sharp), lid)

    def groups(self, groups: Iterable[Group], *, lifted: bool = False) -> None:
        """Groups from the bottom up, each over its shadow."""
        if self.prints is None:
            return
        size = self._across[1], self._down[1]
        depth = max(2 * self.line, min(size) // 26) * (3 if lifted else 1)
        cast = shadow(size, depth)
        copies = []
        for group in groups:
            faces = self._tiles(self.prints.faces, group.pieces, group.origin)
            copies += [(cast, topleft) for _, topleft in faces] + faces
        self.canvas.fblits(copies)

    def finished(self, group: Group) -> None:
        """The whole picture, framed, with its seams gone."""
        self._surround(self.lens.rect_of(group.area), self.palette.wood_dark, 6 * self.line)
        if self.prints:
            self.canvas.fblits(self._tiles(self.prints.whole, group.pieces, group.origin))

    def mark(self, area: Area, colour: str) -> None:
        """A frame round an area, with a halo so that it shows on any picture."""
        rect = self.lens.rect_of(area)
        self._surround(rect, self.palette.white, 8 * self.line)
        self._surround(rect.inflate(4 * self.line, 4 * self.line), colour, 4 * self.line)

    def selection(self, hand: Hand) -> None:
        """The selected groups that lie on the table, above the others and each in a thin frame."""
        carried = hand.pieces
        for group in hand.selected:
            if group.pieces.isdisjoint(carried):
                self.groups([group])
                self.box(group.area)

    def hand(self, hand: Hand) -> None:
        """What is lifted, the box that is being drawn, and the keyboard's cursor."""
        self.groups(hand.along, lifted=True)
        if box := hand.selection.box:
            self.box(box)
        if raised := hand.held or hand.chosen:
            self.groups([raised], lifted=raised is hand.held)
            if hand.chosen:
                self.mark(raised.area, self.palette.focus)

    def box(self, area: Area) -> None:
        """A frame thin enough for the smallest pieces."""
        rect = self.lens.rect_of(area)
        self._surround(rect, self.palette.accent, 2 * self.line)
        self._surround(rect.inflate(-2 * self.line, -2 * self.line), self.palette.white, self.line)

    def hint(self, group: Group, target: Group, *, is_lifted: bool) -> None:
        """Mark where a group belongs and, until it is lifted, the group itself and the way there."""
        self.mark(target.area, self.palette.accent)
        if not is_lifted:
            self._trail(group.area, target.area, self.palette.accent)
            self.groups([group])
            self.mark(group.area, self.palette.accent)

    def gleam(self, group: Group, strength: float) -> None:
        """Brighten the edges of pieces that have just stuck."""
        light, edge = [round(200 * strength)] * 3, 2 * self.line
        for _, (x, y, width, height) in self._in_sight(group.pieces, group.origin):
            across = (x, y, width, edge), (x, y + height - edge, width, edge)
            for strip in (*across, (x, y, edge, height), (x + width - edge, y, edge, height)):
                self.canvas.fill(light, self.lens.window.clip(strip), pygame.BLEND_RGB_ADD)

    def round_off(self) -> None:
        """Give the window round corners, like the other games' boards."""
        radius = 14 * self.line
        for column, row in Cell.every(2, 2):
            x, y = column * (self.canvas.width - radius), row * (self.canvas.height - radius)
            self.canvas.blit(corner(radius, self.palette.page, (1 - column, 1 - row)), (x, y))

    def _trail(self, start: Area, end: Area, colour: str) -> None:
        ends = self.lens.rect_of(start), self.lens.rect_of(end)
        first, last = (pygame.Vector2(rect.center) for rect in ends)
        count = int(first.distance_to(last) / (16 * self.line))
        for dot in (first.lerp(last, number / count) for number in range(count)):
            if not any(rect.collidepoint(dot) for rect in ends):
                pygame.draw.aacircle(self.canvas, self.palette.white, dot, 4 * self.line)
                pygame.draw.aacircle(self.canvas, colour, dot, 3 * self.line)

    def _tiles(self, sheet: Sheet, pieces: Iterable[Piece], origin: Spot) -> list[tuple[Surface, Size]]:
        return [
            (sheet.tile(piece.cell, rect.size, self.sharp), rect.topleft)
            for piece, rect in self._in_sight(pieces, origin)
        ]

    def _in_sight(self, pieces: Iterable[Piece], origin: Spot) -> Iterator[tuple[Piece, Rect]]:
        """The pieces that show, and where. The origin is rounded apart, so a moving group stays rigid."""
        x = self._frame.left + round(origin.x * self.lens.scale)
        y = self._frame.top + round(origin.y * self.lens.scale)
        for piece in pieces:
            column, row = piece.cell
            left, top = self._across[column], self._down[row]
            rect = Rect(x + left, y + top, self._across[column + 1] - left, self._down[row + 1] - top)
            if rect.colliderect(self.lens.window):
                yield piece, rect

    def _surround(self, rect: Rect, colour: str, width: int) -> None:
        """A border just outside a rectangle."""
        outer = rect.inflate(2 * width, 2 * width)
        above, left = (outer.left, outer.top, outer.width, width), (outer.left, rect.top, width, rect.height)
        below, right = (
            (outer.left, rect.bottom, outer.width, width),
            (rect.right, rect.top, width, rect.height),
        )
        for strip in (above, below, left, right):
            self.canvas.fill(colour, self.lens.window.clip(strip))
