"""The class diagram, laid out in layers: a base stands above its heirs, and an owner above its parts."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import accumulate, combinations, pairwise
from statistics import fmean

from sitebuilder.lessons.outline import Kind, Member

LETTER_WIDTH, TITLE_LETTER_WIDTH = 7.3, 8.6
TITLE_HEIGHT, LINE_HEIGHT, PADDING = 30, 16, 9
GAP, LAYER_GAP, MARGIN = 20, 64, 4
STEM = 16
"""The straight piece at each end of a line, which carries its arrowhead or diamond."""
MOST_LINES = 5
SWEEPS = 12


@dataclass(eq=False)
class Box:
    """A class, or with none, the place where a long line passes through a layer."""

    kind: Kind | None = None
    layer: int = 0
    x: float = 0
    """Its middle."""
    y: float = 0
    """Its top."""
    width: float = 0
    height: float = 0
    compartments: list[list[str]] = field(default_factory=list)

    @classmethod
    def of(cls, kind: Kind) -> "Box":
        """A box with room for the class's name and its first few fields and methods."""
        stored = [each for each in kind.fields if "property" not in each.notes]
        own = [each for each in stored if "class" not in each.notes] or stored
        compartments = [lines for lines in (_lines(own, ""), _lines(kind.methods, "()")) if lines]
        longest = max((len(line) for lines in compartments for line in lines), default=0)
        width = max(longest * LETTER_WIDTH, len(kind.name) * TITLE_LETTER_WIDTH, 56) + 2 * PADDING
        height = TITLE_HEIGHT + sum(len(lines) * LINE_HEIGHT + PADDING for lines in compartments)
        return cls(kind, width=round(width), height=height, compartments=compartments)


@dataclass(eq=False)
class Line:
    """Inheritance or ownership. It leads from the base or the owner."""

    relation: str
    start: Box
    end: Box
    many: bool = False
    route: list[Box] = field(default_factory=list)
    """The boxes that it joins and passes through, from the top down."""
    path: str = ""
    tip: tuple[float, float] = (0, 0)
    """Where it meets its end."""


class Diagram:
    """One group of related classes, with a place for every box and a path for every line."""

    def __init__(self, kinds: list[Kind]) -> None:
        box_of = {kind: Box.of(kind) for kind in kinds}
        self.boxes = list(box_of.values())
        self.lines: list[Line] = []
        for kind, box in box_of.items():
            self.lines += [Line("inherits", box_of[base], box) for base in kind.bases]
            self.lines += [
                Line("owns", box, box_of[part], many) for part, many in kind.parts.items() if part != kind
            ]
        self._assign_layers()
        self._layers = self._fill_layers()
        self._links = [link for line in self.lines for link in pairwise(line.route)]
        self._untangle()
        self.width, self.height = self._place()
        for line in self.lines:
            self._trace(line)

    def _assign_layers(self) -> None:
        below: dict[Box, list[Box]] = defaultdict(list)

        def leads(upper: Box, lower: Box) -> bool:
            return upper is lower or any(leads(box, lower) for box in below[upper])

        # Ownership that would close a circle is drawn upwards; inheritance never is.
        for line in sorted(self.lines, key=lambda line: line.relation):
            line.route = [line.end, line.start] if leads(line.end, line.start) else [line.start, line.end]
            below[line.route[0]].append(line.route[1])
        for _ in self.boxes:
            for upper, lower in (line.route for line in self.lines):
                lower.layer = max(lower.layer, upper.layer + 1)
        for box in sorted(self.boxes, key=lambda box: -box.layer):
            if len(below[box]) > sum(line.route[1] is box for line in self.lines):
                box.layer = min(lower.layer for lower in below[box]) - 1

    def _fill_layers(self) -> list[list[Box]]:
        everything = list(self.boxes)
        for line in self.lines:
            upper, lower = line.route
            line.route[1:1] = [Box(layer=layer) for layer in range(upper.layer + 1, lower.layer)]
            everything += line.route[1:-1]
        used = sorted({box.layer for box in everything})
        return [[box for box in everything if box.layer == layer] for layer in used]

    def _untangle(self) -> None:
        """Sweep down and up, sorting each layer by where its neighbours are; keep the fewest crossings."""
        tries = []
        for layer in self._layers:
            _spread(layer, [0.0] * len(layer))
        for sweep in range(SWEEPS):
            way = -1 if sweep % 2 else 1
            for layer in self._layers[::way]:
                wishes = {box: self._wish(box, (box.layer - way,)) for box in layer}
                layer.sort(key=wishes.__getitem__)
                _spread(layer, [wishes[box] for box in layer])
            tries.append((self._crossings(), [list(layer) for layer in self._layers]))
        self._layers = min(tries, key=lambda attempt: attempt[0])[1]

    def _crossings(self) -> int:
        return sum(
            one[0].layer == other[0].layer and (one[0].x - other[0].x) * (one[1].x - other[1].x) < 0
            for one, other in combinations(self._links, 2)
        )

    def _wish(self, box: Box, layers: tuple[int, ...]) -> float:
        """The middle of a box's neighbours in those layers."""
        ends = [end.x for link in self._links if box in link for end in link if end.layer in layers]
        return fmean(ends) if ends else box.x

    def _place(self) -> tuple[int, int]:
        for layer in self._layers * SWEEPS:
            _spread(layer, [self._wish(box, (box.layer - 1, box.layer + 1)) for box in layer])
        everything = [box for layer in self._layers for box in layer]
        left = min(box.x - box.width / 2 for box in everything) - MARGIN
        top: float = MARGIN
        for layer in self._layers:
            for box in layer:
                box.x, box.y = round(box.x - left), top
            top += max(box.height for box in layer) + LAYER_GAP
        return round(max(box.x + box.width / 2 for box in everything) + MARGIN), round(
            top - LAYER_GAP + MARGIN
        )

    def _port(self, line: Line, end: int) -> float:
        """Where a line meets its top (0) or bottom (-1) box. Heirs share one arrow; others fan out."""
        box, next_along = line.route[end], -2 if end else 1
        meeting = [each for each in self.lines if each.route[end] is box]
        meeting.sort(key=lambda each: each.route[next_along].x)
        ports = {each: "heirs" if each.relation == "inherits" and not end else each for each in meeting}
        order = list(dict.fromkeys(ports.values()))
        return round(box.x + box.width * ((order.index(ports[line]) + 1) / (len(order) + 1) - 0.5))

    def _trace(self, line: Line) -> None:
        """Run straight down through each layer, and curve only in the gaps, so as to cross no box."""
        upper, *passed, lower = line.route
        columns = [self._port(line, 0), *(box.x for box in passed), self._port(line, -1)]
        line.path = f"M{columns[0]} {upper.y + upper.height}"
        for (old_x, new_x), box in zip(pairwise(columns), [*passed, lower], strict=True):
            leave, arrive = box.y - LAYER_GAP + STEM, box.y - STEM / 2
            middle = (leave + arrive) / 2
            line.path += f"V{leave}C{old_x} {middle} {new_x} {middle} {new_x} {arrive}"
        line.path += f"V{lower.y}"
        line.tip = (
            (columns[-1], lower.y - 2) if line.end is lower else (columns[0], upper.y + upper.height + 16)
        )


def diagrams(kinds: list[Kind]) -> list[Diagram]:
    """A diagram for each group of related classes: in reading order, but with the smallest last."""
    groups = {kind: {kind} for kind in kinds}
    for kind in kinds:
        for other in (*kind.bases, *kind.parts):
            joined = groups[kind] | groups[other]
            groups.update(dict.fromkeys(joined, joined))
    ordered = dict.fromkeys(tuple(each for each in kinds if each in group) for group in groups.values())
    return [Diagram(list(group)) for group in sorted(ordered, key=lambda group: max(0, 4 - len(group)))]


def _lines(members: list[Member], ending: str) -> list[str]:
    names = [member.name + ending for member in members]
    return names if len(names) <= MOST_LINES else [*names[: MOST_LINES - 1], "…"]


def _spread(layer: list[Box], wishes: list[float]) -> None:
    """Put boxes in order, as near their wishes as they can be: boxes that collide move as one block."""
    offsets = [0, *accumulate((one.width + other.width) / 2 + GAP for one, other in pairwise(layer))]
    blocks: list[list[float]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        blocks.append([wish - offset])
        while len(blocks) > 1 and fmean(blocks[-2]) > fmean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    starts = [fmean(block) for block in blocks for _ in block]
    for box, start, offset in zip(layer, starts, offsets, strict=True):
        box.x = start + offset
