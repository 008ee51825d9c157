"""A reading for the border, and hints that finish it first."""

import game
from game.engine.draw import Display
from game.jigsaw import GAME
from game.jigsaw.pieces import Cut
from game.workshop.checking import expect, expect_in, expect_text, open_game

INNER = {7, 8, 9, 12, 13, 14}
"""Of five columns and four rows."""


def puzzle_with(*groups):
    """Five columns and four rows. The pieces that the groups leave out lie in the heap."""
    used = {number for group in groups for number in group.partition("@")[0].split("+")}
    heaped = [f"{number}@h{number - 1}" for number in range(1, 21) if str(number) not in used]
    return game.start("jigsaw", position=" ".join(["5x4 100x100 right", *groups, *heaped]))


def hinted(puzzle, seed):
    move = game.best_move(puzzle, seed=seed)
    return move, int(move.split()[1])


def check_knows_the_border():
    for columns, rows, inner in ((5, 4, INNER), (3, 4, {5, 8}), (6, 2, set())):
        cut = Cut(columns, rows, 100, 100)
        got = {piece.number for piece in cut.pieces if not cut.is_border(piece)}
        expect(
            got,
            inner,
            f"{{piece.number for piece in cut.pieces if not cut.is_border(piece)}}  # {columns} × {rows}",
        )


def check_counts_the_border():
    opened = open_game(display=Display(200, 160, calm=True), pieces=12)
    for puzzle, wanted in (
        (game.start("jigsaw", seed=1), "0 / 16"),
        (puzzle_with("1+2+7@0,0", "14+19@50,50", "5@0,0"), "3 / 14"),
    ):
        opened.seat(puzzle)
        reading = str(opened.match.view.speech.readings().get("border"))
        expect(
            " / ".join(map(str.strip, reading.split("/"))),
            wanted,
            'speech.readings()["border"]',
            board=puzzle,
        )


def check_is_shown():
    for name in ("border", "joined", "time"):
        expect(name in GAME.status, True, f'"{name}" in Jigsaw.status')
    expect_text("jigsaw.status.border")


def check_hints_border_first():
    puzzle = puzzle_with("1@0,0")
    for laid in range(1, 20):
        move, number = hinted(puzzle, laid)
        if laid < 14:
            expect_in(
                number,
                sorted(set(range(1, 21)) - INNER),
                "next_drop(puzzle, dice).piece.number",
                board=puzzle,
            )
        puzzle = puzzle.play(move)
    expect(len(puzzle.groups), 1, "len(puzzle.groups)  # 19 × next_drop", board=puzzle)


def check_hints_whole_groups():
    # All that the border lacks is in one group, whose first piece is an inner one.
    puzzle = puzzle_with("1+2+3+4+5+6+10+11+16+17+18+19@0,0", "14+15+20@-150,50")
    for seed in range(8):
        expect_in(hinted(puzzle, seed)[1], [14, 15, 20], "next_drop(puzzle, dice).piece.number", board=puzzle)
