"""The class diagram. Graphviz places it: a base stands above its heirs, and an owner above its parts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.workshop.report.outline import Kind, Member

TITLE_FONT, LINE_FONT = (800, 15), (600, 13)
"""Weight and size, as in lesson.css."""
TITLE_HEIGHT, LINE_HEIGHT, PADDING, MARGIN = 30, 16, 9, 4
MOST_LINES = 5
POINTS_PER_INCH = 72
WIDEST, TALLEST = 1150, 1300
"""In pixels. Shrunk to a sheet of A4, such a diagram has letters of about six points."""
MOST_RELATIONS = 60
"""More cannot fit, and would keep Graphviz busy."""

Point = tuple[int, int]
LetterWidths = Mapping[str, Mapping[str, float]]
"""For each weight of the font, as text, each letter's width in ems."""
Graph = dict[str, Any]
"""A graph object of Viz.js: `nodes`, `edges` and their attributes."""
Layout = dict[str, Any]
"""Graphviz's `json0` output, with y growing downwards."""
Graphviz = Callable[[list[Graph]], list[Layout]]


@dataclass(eq=False)
class Box:
    """A class, with its first few fields and methods."""

    kind: Kind
    compartments: list[list[str]]
    width: int
    height: int
    corner: Point = (0, 0)

    @classmethod
    def of(cls, kind: Kind, letters: LetterWidths) -> "Box":
        stored = [each for each in kind.fields if "property" not in each.notes]
        own = [each for each in stored if "class" not in each.notes] or stored
        methods = [each for each in kind.methods if not each.name.endswith("__")]
        compartments = [lines for lines in (_lines(own, ""), _lines(methods, "()")) if lines]
        widths = [_width(line, letters, *LINE_FONT) for lines in compartments for line in lines]
        width = max(_width(kind.name, letters, *TITLE_FONT), 48, *widths) + 2 * PADDING
        height = TITLE_HEIGHT + sum(len(lines) * LINE_HEIGHT + PADDING for lines in compartments)
        return cls(kind, compartments, round(width), height)


@dataclass(eq=False)
class Line:
    """Inheritance or ownership. It leads from the base or the owner."""

    relation: str
    start: Box
    end: Box
    many: bool = False
    path: str = ""
    star: Point = (0, 0)
    """The middle of the sign for many."""


class Diagram:
    """One group of related classes."""

    def __init__(self, boxes: list[Box], lines: list[Line]) -> None:
        self.boxes = boxes
        self.lines = lines
        self.width = self.height = 0

    def halves(self) -> list["Diagram"]:
        """The same lines, shared out among smaller diagrams. A class may stand in several."""
        lines = sorted(self.lines, key=lambda line: self.boxes.index(line.end))
        middle = len(lines) // 2
        # The lines that lead to one class stay together, if they can.
        cut = [line.end for line in lines].index(lines[middle].end) or middle
        drawn = []
        for half in (lines[:cut], lines[cut:]):
            ends = {box for line in half for box in (line.start, line.end)}
            copy = {box: replace(box) for box in self.boxes if box in ends}
            half = [replace(line, start=copy[line.start], end=copy[line.end]) for line in half]
            drawn += _grouped(list(copy.values()), half)
        return drawn

    def graph(self) -> Graph:
        """Empty boxes of the right sizes, since Graphviz does not know the site's font."""
        nodes = [
            {
                "name": box.kind.anchor,
                "attributes": {"width": box.width / POINTS_PER_INCH, "height": box.height / POINTS_PER_INCH},
            }
            for box in self.boxes
        ]
        edges = [
            {
                "tail": line.start.kind.anchor,
                "head": line.end.kind.anchor,
                "attributes": {
                    "id": number,
                    "label": " * " if line.many else "",
                    "weight": 4 if line.relation == "inherits" else 1,
                },
            }
            for number, line in enumerate(self.lines)
        ]
        return {
            "graphAttributes": {"nodesep": 0.22, "ranksep": 0.6},
            "nodeAttributes": {"shape": "box", "fixedsize": True, "label": ""},
            # The arrow leaves a straight piece for the triangle or the diamond.
            "edgeAttributes": {"dir": "back", "arrowsize": 1.3},
            "nodes": nodes,
            "edges": edges,
        }

    def follow(self, layout: Layout) -> None:
        left, top, right, bottom = map(float, layout["bb"].split(","))
        self.width, self.height = (round(abs(span)) + 2 * MARGIN for span in (right - left, bottom - top))
        middles = {node["name"]: _point(node["pos"]) for node in layout["objects"]}
        for box in self.boxes:
            x, y = middles[box.kind.anchor]
            box.corner = x - box.width // 2, y - box.height // 2
        for edge in layout.get("edges", []):
            line = self.lines[int(edge["id"])]
            tip, start, *curve = ("{} {}".format(*_point(each)) for each in edge["pos"].split())
            line.path = f"M{tip}L{start}C{' '.join(curve)}"
            if line.many:
                line.star = _point(edge["lp"])


def diagrams(kinds: list[Kind], letters: LetterWidths) -> list[Diagram]:
    """A diagram for each group of related classes: in reading order, but with the smallest last."""
    box_of = {kind: Box.of(kind, letters) for kind in kinds}
    lines = []
    for kind, box in box_of.items():
        lines += [Line("inherits", box_of[base], box) for base in kind.bases]
        lines += [Line("owns", box, box_of[part], many) for part, many in kind.parts.items() if part != kind]
    return sorted(_grouped(list(box_of.values()), lines), key=lambda each: max(0, 4 - len(each.boxes)))


def arrange(drawn: list[Diagram], lay_out: Graphviz) -> None:
    """Give every box its place and every line its path."""
    for diagram, layout in zip(drawn, lay_out([each.graph() for each in drawn]), strict=True):
        diagram.follow(layout)


def fitted(drawn: list[Diagram], lay_out: Graphviz) -> list[Diagram]:
    """The diagrams, arranged. One that would be too small to read on a sheet of paper is divided."""
    arrange([each for each in drawn if len(each.lines) <= MOST_RELATIONS], lay_out)
    sheets = []
    for each in drawn:
        fits = 0 < each.width <= WIDEST and each.height <= TALLEST
        sheets += [each] if fits or len(each.lines) < 2 else fitted(each.halves(), lay_out)
    return sheets


def _grouped(boxes: list[Box], lines: list[Line]) -> list[Diagram]:
    groups = {box: {box} for box in boxes}
    for line in lines:
        joined = groups[line.start] | groups[line.end]
        groups.update(dict.fromkeys(joined, joined))
    ordered = dict.fromkeys(tuple(each for each in boxes if each in group) for group in groups.values())
    return [Diagram(list(group), [line for line in lines if line.start in group]) for group in ordered]


def _lines(members: list[Member], ending: str) -> list[str]:
    names = [each.name + ending for each in members]
    return names if len(names) <= MOST_LINES else [*names[: MOST_LINES - 1], "…"]


def _width(text: str, letters: LetterWidths, weight: int, size: float) -> float:
    """In pixels, without kerning. A letter of another alphabet counts as a whole em."""
    return size * sum(letters[str(weight)].get(letter, 1) for letter in text)


def _point(text: str) -> Point:
    """Graphviz writes `x,y`, and an arrow's tip as `s,x,y`."""
    *_, x, y = text.split(",")
    return round(float(x)) + MARGIN, round(float(y)) + MARGIN
