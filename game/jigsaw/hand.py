"""The player's hand: what it points at, and what it is carrying."""

from game.engine.model import Cell
from game.jigsaw.edges import sifted
from game.jigsaw.geometry import Spot
from game.jigsaw.notation import Drop
from game.jigsaw.pieces import Group, Piece
from game.jigsaw.rules import Puzzle
from game.jigsaw.selection import Selection


class Hand:
    """Chooses a group, lifts it and carries it. The rules hear nothing until it makes a `Drop`."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        """As much of it as is shown."""
        self.only_edges = False
        self.selection = Selection()
        self.chosen: Group | None = None
        """The group under the keyboard's cursor."""
        self.held: Group | None = None
        """The lifted group, where it is now."""
        self.along: list[Group] = []
        """The rest of the selection, lifted with it."""
        self.grip: Spot | None = None
        """The point of the picture that a pointer holds it by; None when the keys carry it."""

    def look_at(self, puzzle: Puzzle, *, only_edges: bool) -> None:
        """What is shown has changed: let go, and keep the cursor on the same piece if that still shows."""
        self.puzzle, self.only_edges = sifted(puzzle) if only_edges else puzzle, only_edges
        self.let_go()
        self.selection.keep_only(self.puzzle.groups)
        self.chosen = self.chosen and puzzle.group_of(self.chosen.first)
        if self.chosen and self.chosen not in self.puzzle.groups:
            self.choose_loose()

    @property
    def selected(self) -> list[Group]:
        """The groups of the selection, from the bottom up."""
        return [group for group in self.puzzle.groups if group in self.selection] if self.selection else []

    @property
    def lifted(self) -> list[Group]:
        """The groups that are off the table."""
        return [*self.along, self.held] if self.held else []

    def lift(self, group: Group | None) -> None:
        """Take up a group and, if it is selected, all the others that are."""
        self.held = group
        is_selected = group is not None and group in self.selection
        self.along = [other for other in self.selected if other != group] if is_selected else []

    def grab(self, spot: Spot, slack: int, raised: Group | None) -> None:
        """Lift the topmost group under a pointer, or failing that one within the slack."""
        from_the_top = [
            *filter(None, (raised, self.chosen)),
            *reversed([*self.puzzle.groups, *self.selected]),
        ]
        under = (
            group for margin in sorted({0, slack}) for group in from_the_top if group.covers(spot, margin)
        )
        self.chosen = None
        self.lift(next(under, None))
        self.grip = spot.minus(self.held.origin) if self.held else None

    def drag(self, spot: Spot) -> None:
        if self.grip is not None:
            self._carry(spot.minus(self.grip))

    def step(self, direction: Cell) -> None:
        """Carry the group one piece's length, in line with the frame's rows and columns."""
        if self.held:
            cut, (x, y) = self.puzzle.cut, self.held.origin
            column, row = round(x / cut.piece_width), round(y / cut.piece_height)
            target = Cell(column, row).moved(direction)
            self._carry(Spot(target.column * cut.piece_width, target.row * cut.piece_height))

    def drop(self) -> Drop | None:
        """The move that would put the lifted groups down where they are."""
        along = tuple(group.first for group in self.along)
        return Drop(self.held.first, self.held.origin, self.puzzle.edge, along) if self.held else None

    def let_go(self) -> None:
        """Leave the groups where they were lifted from."""
        self.held, self.along, self.grip = None, [], None

    def choose_loose(self) -> None:
        """Put the cursor on the top of the heap, or on the topmost group once the heap is gone."""
        heaped = [group for group in self.puzzle.groups if group.slot is not None]
        self.chosen = (heaped or self.puzzle.groups)[-1]

    def choose_toward(self, direction: Cell) -> None:
        """Move the cursor to the nearest group that lies that way, favouring those straight ahead."""
        if self.chosen is None:
            return
        start = self.chosen.area.centre

        def ahead(group: Group) -> int:
            x, y = group.area.centre.minus(start)
            return x * direction.column + y * direction.row

        def aside(group: Group) -> int:
            x, y = group.area.centre.minus(start)
            return abs(x * direction.row + y * direction.column)

        that_way = (group for group in self.puzzle.groups if ahead(group) > aside(group) / 2)
        self.chosen = min(that_way, key=lambda group: ahead(group) + 2 * aside(group), default=self.chosen)

    def choose_next(self, step: int) -> None:
        """Move the cursor down or up the table, which reaches every group however it is buried."""
        if self.chosen:
            order = sorted(self.puzzle.groups, key=lambda group: (group.area.top, group.area.left))
            self.chosen = order[(order.index(self.chosen) + step) % len(order)]

    @property
    def pieces(self) -> frozenset[Piece]:
        """The pieces that are off the table."""
        return frozenset().union(*(group.pieces for group in self.lifted))

    def _carry(self, origin: Spot) -> None:
        if self.held:
            *self.along, self.held = self.puzzle.table.carry(self.lifted, origin.minus(self.held.origin))
