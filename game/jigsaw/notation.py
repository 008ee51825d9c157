"""Moves and positions as text."""

import re
from dataclasses import dataclass
from typing import Self

from game.engine.model import BadPosition, MalformedMove, require
from game.engine.model.spelling import bare
from game.jigsaw.geometry import Spot
from game.jigsaw.pieces import FEWEST_ROWS, LONGEST_LENGTH, MOST_PIECES, SHORTEST_LENGTH, Cut, Group, Piece
from game.jigsaw.table import Edge, Table

COUNT, PLACE, EDGE = "[0-9]{1,3}", "-?[0-9]{1,6}", "right|below"
DROP = re.compile(f"drop ({COUNT}) ({PLACE}) ({PLACE})(?: ({EDGE}))?(?: with((?: {COUNT})+))?")
SPREAD = re.compile("spread ([1-9][0-9]{0,4}) ([1-9][0-9]{0,4})( edges)?")
HEADING = re.compile(f"({COUNT})x({COUNT}) ({COUNT})x({COUNT}) ({EDGE})")
GROUP = re.compile(rf"({COUNT}(?:\+{COUNT})*)@(?:({PLACE}),({PLACE})|h({COUNT}))")


@dataclass(frozen=True)
class Drop:
    """A move: a piece is put down, with all that is joined to it."""

    piece: Piece
    """The piece that was carried."""
    origin: Spot
    """The origin that its group is given."""
    edge: Edge | None = None
    """Where the player saw the heap, if that is not where the last move left it."""
    along: tuple[Piece, ...] = ()
    """A piece of each other group that was carried the same way."""

    @classmethod
    def read(cls, move: str, cut: Cut) -> Self:
        """The drop that a text such as `drop 7 120 -40` stands for: piece 7's corner goes to (120, -40)."""
        parts = DROP.fullmatch(move)
        if not parts:
            raise MalformedMove("jigsaw.not_a_drop", move=move)
        piece, *along = (_read_piece(number, cut) for number in (parts[1], *(parts[5] or "").split()))
        corner = Spot(int(parts[2]), int(parts[3]))
        return cls(piece, corner.minus(piece.corner), Edge(parts[4]) if parts[4] else None, tuple(along))

    def __str__(self) -> str:
        x, y = self.origin.plus(self.piece.corner)
        text = f"drop {self.piece.number} {x} {y}" + (f" {self.edge.value}" if self.edge else "")
        return " ".join([text, "with", *(str(piece.number) for piece in self.along)]) if self.along else text


@dataclass(frozen=True)
class Spread:
    """A move: the loose pieces are laid out round the frame, to suit a window of some shape."""

    width: int
    """Only its ratio to the height matters."""
    height: int
    edge_first: bool = False
    """The edge pieces get the nearest places."""

    @property
    def edge(self) -> Edge:
        """The heap's side in such a window, which tells where the lid lies."""
        return Edge.suiting(self.width, self.height)

    def __str__(self) -> str:
        return f"spread {self.width} {self.height}" + (" edges" if self.edge_first else "")


def read_move(move: str, cut: Cut) -> Drop | Spread:
    """The move that a text stands for."""
    if parts := SPREAD.fullmatch(move):
        return Spread(int(parts[1]), int(parts[2]), bool(parts[3]))
    return Drop.read(move, cut)


def write_position(cut: Cut, edge: Edge, groups: tuple[Group, ...]) -> str:
    """The cut, the heap's side, and the groups from the bottom up: `2x2 115x87 right 1+2@0,0 4@h0 3@h2`."""
    heading = f"{cut.columns}x{cut.rows} {cut.piece_width}x{cut.piece_height} {edge.value}"
    return " ".join([heading, *map(_write_group, groups)])


def read_position(position: str) -> tuple[Table, Edge, list[Group]]:
    """The parts that `write_position` was given. Raises `BadPosition` with the cause."""
    text = re.sub(" ?([x+@,]) ?", r"\1", bare(position))
    # In a link that was written by hand, `+` has become a space: `1 2@0,0`.
    words = re.sub("(?<=[ +])([0-9]{1,3}) (?=[0-9])", r"\1+", text).split()
    heading = HEADING.fullmatch(" ".join(words[:3]))
    if not heading:
        raise BadPosition("jigsaw.bad_heading")
    cut, edge = Cut(*map(int, heading.groups()[:4])), Edge(heading[5])
    require(min(cut.columns, cut.rows) >= FEWEST_ROWS and cut.columns * cut.rows <= MOST_PIECES, words[0])
    require(all(SHORTEST_LENGTH <= int(length) <= LONGEST_LENGTH for length in heading.group(3, 4)), words[1])

    listed = [number for word in words[3:] for number in word.partition("@")[0].split("+")]
    if sorted(listed) != sorted(str(piece.number) for piece in cut.pieces):
        raise BadPosition("jigsaw.wrong_pieces", last=len(cut.pieces))
    table = Table(cut)
    groups = [_read_group(word, table, edge) for word in words[3:]]
    slots = [group.slot for group in groups if group.slot is not None]
    if len(set(slots)) < len(slots):
        raise BadPosition("jigsaw.shared_slot")
    return table, edge, groups


def _read_piece(number: str, cut: Cut) -> Piece:
    if not 1 <= int(number) <= len(cut.pieces):
        raise MalformedMove("jigsaw.not_a_piece", piece=number, last=len(cut.pieces))
    return cut.pieces[int(number) - 1]


def _write_group(group: Group) -> str:
    numbers = "+".join(map(str, sorted(piece.number for piece in group.pieces)))
    x, y = group.origin
    return f"{numbers}@{x},{y}" if group.slot is None else f"{numbers}@h{group.slot}"


def _read_group(word: str, table: Table, edge: Edge) -> Group:
    parts = GROUP.fullmatch(word)
    if not parts:
        raise BadPosition("common.bad_part", part=word)
    numbers, x, y, slot = parts.groups()
    pieces = [table.cut.pieces[int(number) - 1] for number in numbers.split("+")]
    if slot is not None:
        require(len(pieces) == 1 and int(slot) < len(table.cut.pieces), word)
        return table.heaps[edge].lay(pieces[0], int(slot))
    group = Group.of(frozenset(pieces), Spot(int(x), int(y)))
    require(table.cut.hold_together(group.pieces) and table.keep(group) == group, word)
    return group
