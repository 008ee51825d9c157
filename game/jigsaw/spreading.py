"""Laying the loose pieces out round the frame, so that none covers another."""

from collections.abc import Iterator
from itertools import islice, product

from game.jigsaw.geometry import Area, Spot
from game.jigsaw.notation import Spread
from game.jigsaw.pieces import Group
from game.jigsaw.table import Table


def spread_out(table: Table, groups: tuple[Group, ...], spread: Spread) -> list[Group]:
    """The groups in their order, with the loose ones moved. Nothing sticks."""
    loose = [group for group in groups if group.is_loose]
    edge = [group for group in loose if spread.edge_first and table.cut.reaches_edge(group.pieces)]
    inner = [group for group in loose if not (spread.edge_first and table.cut.reaches_edge(group.pieces))]
    free = _free_places(table, [group for group in groups if not group.is_loose], spread)
    laid = _shared_out(edge, free) | _shared_out(inner, free)
    return [
        group.moved_to(laid[group].minus(group.first.corner)) if group in laid else group for group in groups
    ]


def _shared_out(loose: list[Group], free: Iterator[Spot]) -> dict[Group, Spot]:
    """The next places. A piece that lies in one of them keeps it, since the player may remember it there."""
    places = list(islice(free, len(loose)))
    lying_at = {group.origin.plus(group.first.corner): group for group in loose}
    kept = {lying_at[place]: place for place in places if place in lying_at}
    moving = (group for group in loose if group not in kept)
    return kept | dict(zip(moving, (place for place in places if place not in lying_at), strict=False))


def _free_places(table: Table, staying: list[Group], spread: Spread) -> Iterator[Spot]:
    """Corners for pieces, in the order in which a window of the spread's shape meets them as it grows."""
    lid = table.lid(spread.edge)
    centre = Area.around((table.cut.frame, lid)).centre

    def distance(place: Area) -> tuple[int, int]:
        x, y = map(abs, place.centre.minus(centre))
        return max((2 * x + place.width) * spread.height, (2 * y + place.height) * spread.width), x + y

    outlines = [(group.area, group) for group in staying]
    for place in sorted(_places(table), key=distance):
        room = place.grown(table.cut.gap)
        near = (group for outline, group in outlines if outline.overlaps(room))
        if not lid.overlaps(room) and not any(group.overlaps(room) for group in near):
            yield Spot(place.left, place.top)


def _places(table: Table) -> Iterator[Area]:
    """Rows across the table above and below the frame, and shorter ones on both sides of it."""
    cut, whole = table.cut, table.area
    width, height, gap = cut.piece_width, cut.piece_height, cut.gap
    clear = cut.frame.grown(2 * gap)

    def centred(start: int, room: int, length: int) -> range:
        spare = (room + gap) % (length + gap)
        return range(start + spare // 2, start + room - length + 1, length + gap)

    above = range(clear.top - height, whole.top - 1, -height - gap)
    below = range(clear.bottom, whole.bottom - height + 1, height + gap)
    left = range(clear.left - width, whole.left - 1, -width - gap)
    right = range(clear.right, whole.right - width + 1, width + gap)
    across = product(centred(whole.left, whole.width, width), (*below, *above))
    beside = product((*right, *left), centred(-gap, cut.frame.height + 2 * gap, height))
    return (Area(x, y, width, height) for x, y in (*across, *beside))
