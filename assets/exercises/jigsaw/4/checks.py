"""Flood fill finds a group's holes, and the small ones fill themselves.

A picture is given as rows of signs. # is a piece of the group, and * the one that is dropped or asked about.
"""

import game
from game.jigsaw.pieces import Cut
from game.workshop.checking import expect


def numbers(rows, signs):
    return [number for number, sign in enumerate("".join(rows), 1) if sign in signs]


def diagram(rows):
    """The picture as the student sees it: the number of each piece that is not in the group."""
    cells = [f"{sign if sign == '#' else number:>2}" for number, sign in enumerate("".join(rows), 1)]
    width = len(rows[0])
    return "\n".join(" ".join(cells[start : start + width]) for start in range(0, len(cells), width))


def expect_hole(*rows, cut=None):
    """The hole is the * and every o."""
    cut = cut or Cut(len(rows[0]), len(rows), 100, 100)
    taken = frozenset(cut.pieces[number - 1] for number in numbers(rows, "#"))
    (start,) = numbers(rows, "*")
    got = sorted(piece.number for piece in cut.hole_at(cut.pieces[start - 1], taken))
    asked = f"[piece.number for piece in cut.hole_at(cut.pieces[{start - 1}], taken)]"
    expect(got, numbers(rows, "*o"), asked, board=diagram(rows))


def expect_filled(*rows, origin=(0, 0)):
    """Each o flies in from the heap. So do the = pieces, which lie joined; each dot stays."""
    x, y = origin
    groups = [f"{'+'.join(map(str, numbers(rows, '#')))}@{x},{y}"]
    if joined := numbers(rows, "="):
        groups.append(f"{'+'.join(map(str, joined))}@150,-120")
    groups += [f"{number}@h{number - 1}" for number in numbers(rows, "*o.")]
    before = game.start("jigsaw", position=f"{len(rows[0])}x{len(rows)} 100x100 right {' '.join(groups)}")
    piece = before.cut.pieces[numbers(rows, "*")[0] - 1]
    move = f"drop {piece.number} {piece.corner.x + x} {piece.corner.y + y}"
    after = before.play(move)
    group = after.group_of(piece)
    asked = f'puzzle.play("{move}")'
    got = sorted(each.number for each in group.pieces)
    expect(got, numbers(rows, "#*o="), f"{asked}.group_of(piece).pieces", board=diagram(rows))
    expect(tuple(group.origin), origin, f"{asked}.group_of(piece).origin", board=after)
    expect(len(after.groups), 1 + len(numbers(rows, ".")), f"len({asked}.groups)", board=after)
    return after


def check_finds_a_hole():
    expect_hole("###", "#*#", "###")
    expect_hole("#o###", "o*oo#", "#o##.", "##...")
    expect_hole("ooooo", "o###o", "o#.#o", "oo#o*")


def check_starts_afresh():
    cut = Cut(4, 2, 100, 100)
    for rows in (("*#..", "o#.."), (".#*o", ".#oo"), ("*#..", "o#..")):
        expect_hole(*rows, cut=cut)
    expect(
        set(cut.hole_at(cut.pieces[0], frozenset(cut.pieces[:1]))),
        set(),
        "cut.hole_at(piece, frozenset({piece}))",
    )


def check_small_holes_fill():
    expect_filled("o#..", "*#..", "....")
    expect_filled("#####.", "#ooo*.", "#####.", "......")
    expect_filled("oo*oo", "#####", ".....")


def check_large_holes_stay():
    expect_filled("..#..", "..*..")
    expect_filled("..###", "..*oo")


def check_joined_pieces_fly():
    expect_filled("==o*.", "####.", ".....", origin=(-70, 60))


def check_last_pieces_win():
    after = expect_filled("##*o", "##oo")
    expect(after.outcome is not None, True, "puzzle.outcome is not None", board=after)
