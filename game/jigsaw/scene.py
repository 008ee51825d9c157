"""Draws the table and what lies on it."""

from collections.abc import Iterable, Iterator
from itertools import chain

import pygame
from pygame import Rect, Surface

from game.engine.draw import Display, mix, place
from game.engine.model import Cell
from game.jigsaw.art import Prints, Sheet, Size, corner, dot, shadow, spans, strip
from game.jigsaw.geometry import Area, Spot
from game.jigsaw.hand import Hand
from game.jigsaw.lens import Lens
from game.jigsaw.pieces import IN_FRAME, Cut, Group, Piece
from game.jigsaw.rules import Puzzle

Copies = list[tuple[Surface, Size]]
"""Pictures, each with the place of its top left corner."""
PIXELS_A_FRAME = 400_000
"""How many are read and written in one frame while tiles are sharpened."""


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
        self._across, self._down = spans(frame.width, cut.columns), spans(frame.height, cut.rows)
        self._piece_size = frame.width // cut.columns, frame.height // cut.rows
        self.covered = Rect()
        """Pictures that lie wholly within this are left out."""

    def table(self, puzzle: Puzzle, preview: bool) -> None:
        """The table with its edge, the frame and the lid of the box."""
        palette, frame = self.palette, self._frame
        self._cover(self.lens.window, palette.sunken)
        self._surround(self.lens.rect_of(puzzle.table.area), palette.line, max(self.canvas.get_size()))
        self._surround(frame, palette.wood_dark, 3 * self.line)
        if self.prints and preview:
            self.canvas.fblits(self._tiles(self.prints.preview, self.cut.pieces, IN_FRAME))
        else:
            self._cover(frame, mix(palette.sunken, palette.page, 0.7))
        self._surround(self.lens.rect_of(puzzle.table.lid(puzzle.edge)), palette.white, 4 * self.line)
        self.canvas.fblits(self._lid(puzzle))

    def sharpening(self, puzzle: Puzzle, preview: bool) -> Iterator[bool]:
        """Draw nothing, but make the tiles that are in sight. It yields after each frame's share."""
        if self.prints is None:
            return
        faces = self.prints.whole if puzzle.outcome else self.prints.faces
        wanted = [(faces, piece, group.origin) for group in puzzle.groups for piece in group.pieces]
        if preview:
            wanted += [(self.prints.preview, piece, IN_FRAME) for piece in self.cut.pieces]
        pixels = 0
        for sheet, piece, origin in wanted:
            for tile, _ in self._tiles(sheet, [piece], origin):
                pixels += sheet.source_pixels + tile.width * tile.height
            if pixels > PIXELS_A_FRAME:
                pixels = 0
                yield True
        yield True
        self._lid(puzzle)
        yield True

    def groups(self, groups: Iterable[Group], *, lifted: bool = False) -> None:
        """Groups from the bottom up, each over its shadow."""
        self.canvas.fblits(chain.from_iterable(self.copies(groups, lifted=lifted)))

    def copies(self, groups: Iterable[Group], *, lifted: bool = False) -> Iterator[Copies]:
        """For each group, what draws it: its shadows, and then its faces."""
        cast = shadow(self._piece_size, self._depth(lifted=lifted))
        for group in groups:
            faces = self._tiles(self.prints.faces, group.pieces, group.origin) if self.prints else []
            yield [(cast, topleft) for _, topleft in faces] + faces

    def ground_of(self, groups: list[Group]) -> Rect:
        """All that some groups on the table may draw on, with their shadows and a little for rounding."""
        if not groups:
            return Rect()
        margin = self._depth(lifted=False) + 3
        return self.lens.rect_of(Area.around(group.area for group in groups)).inflate(2 * margin, 2 * margin)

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
        for face, (x, y) in self._tiles(self.prints.faces, group.pieces, group.origin) if self.prints else []:
            width, height = face.size
            across = (x, y, width, edge), (x, y + height - edge, width, edge)
            for side in (*across, (x, y, edge, height), (x + width - edge, y, edge, height)):
                self.canvas.fill(light, self.lens.window.clip(side), pygame.BLEND_RGB_ADD)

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
        for point in (first.lerp(last, number / count) for number in range(count)):
            if not any(rect.collidepoint(point) for rect in ends):
                place(self.canvas, dot(self.line, colour, self.palette.white), point)

    def _lid(self, puzzle: Puzzle) -> Copies:
        lid = self.lens.rect_of(puzzle.table.lid(puzzle.edge))
        if self.prints is None or not lid.colliderect(self.lens.window) or self.covered.contains(lid):
            return []
        return [(self.prints.lid.tile(Cell(0, 0), lid.size, self.sharp), lid.topleft)]

    def _cover(self, rect: Rect, colour: str) -> None:
        plain, rect = strip(self.lens.window.width, colour), rect.clip(self.canvas.get_clip())
        for top in range(rect.top, rect.bottom, plain.height):
            self.canvas.blit(plain, (rect.left, top), (0, 0, rect.width, rect.bottom - top))

    def _depth(self, *, lifted: bool) -> int:
        """How far a shadow falls."""
        return max(2 * self.line, min(self._piece_size) // 26) * (3 if lifted else 1)

    def _tiles(self, sheet: Sheet, pieces: Iterable[Piece], origin: Spot) -> Copies:
        """The pieces that show, and where. The origin is rounded apart, so a moving group stays rigid."""
        x = self._frame.left + round(origin.x * self.lens.scale)
        y = self._frame.top + round(origin.y * self.lens.scale)
        tiles = []
        for piece in pieces:
            (left, width), (top, height) = self._across[piece.cell.column], self._down[piece.cell.row]
            topleft, size = (x + left, y + top), (width, height)
            if self.lens.window.colliderect(topleft, size) and not self.covered.contains(topleft, size):
                tiles.append((sheet.tile(piece.cell, size, self.sharp), topleft))
        return tiles

    def _surround(self, rect: Rect, colour: str, width: int) -> None:
        """A border just outside a rectangle."""
        outer = rect.inflate(2 * width, 2 * width)
        above, left = (outer.left, outer.top, outer.width, width), (outer.left, rect.top, width, rect.height)
        below, right = (
            (outer.left, rect.bottom, outer.width, width),
            (rect.right, rect.top, width, rect.height),
        )
        for side in (above, below, left, right):
            self.canvas.fill(colour, self.lens.window.clip(side))
