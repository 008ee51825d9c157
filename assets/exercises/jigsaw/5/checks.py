"""Pieces that are dealt upside down, and a move that turns them."""

import pygame

import game
from game.engine.draw import Display
from game.engine.model import IllegalMove
from game.jigsaw.table import Edge
from game.workshop.checking import expect, expect_in, expect_not, expect_raises, expect_text, open_game

START = "3x2 100x100 right 1@0,0 2@h1 3@h2 4@h3 5@h4 6@h5"
TURNED = "[group.first.number for group in puzzle.groups if group.upside_down]"


def after(*moves):
    puzzle = game.start("jigsaw", position=START)
    for move in moves:
        puzzle = puzzle.play(move)
    return puzzle


def turned(puzzle):
    return sorted(group.first.number for group in puzzle.groups if group.upside_down)


def expect_after(moves, upside_down, groups):
    puzzle = after(*moves)
    expect(turned(puzzle), upside_down, f"{TURNED}  # {', '.join(moves)}", board=puzzle)
    expect(len(puzzle.groups), groups, f"len(puzzle.groups)  # {', '.join(moves)}", board=puzzle)


def check_deals_half():
    expect(turned(game.start("jigsaw", seed=1)), [], f"{TURNED}  # upside_down=False")
    first, second = (game.start("jigsaw", seed=seed, upside_down=True) for seed in (1, 2))
    for puzzle in (first, second):
        expect(len(turned(puzzle)), 12, f"len({TURNED})", board=puzzle)
    expect_not(turned(second), turned(first), f"{TURNED}  # seed=2")
    expect_text("jigsaw.option.upside_down")


def check_stays_upside_down():
    moves = ["turn 2", "turn 6", "drop 6 -150 50"]
    expect_after(moves, [2, 6], 6)
    puzzle = after(*moves)
    again = game.start("jigsaw", position=puzzle.position)
    expect(turned(again), [2, 6], f'{TURNED}  # position="{puzzle.position}"', board=again)
    expect(turned(puzzle.with_heap(Edge.BELOW)), [2, 6], f"{TURNED}  # with_heap(Edge.BELOW)")


def check_does_not_stick():
    expect_after(["turn 2", "drop 2 100 0"], [2], 6)
    expect_after(["turn 1", "drop 2 100 0"], [1], 6)
    expect_after(["drop 2 100 0"], [], 5)


def check_turns():
    expect_after(["turn 3", "turn 3"], [], 6)
    puzzle = after("turn 3")
    area = puzzle.group_of(puzzle.cut.pieces[2]).area
    expect(area, after().group_of(puzzle.cut.pieces[2]).area, "group.area  # turn 3", board=puzzle)
    expect_after(["turn 2", "drop 2 100 0", "turn 2"], [], 5)
    puzzle = after("drop 2 100 0")
    expect_raises(IllegalMove, lambda: puzzle.play("turn 2"), 'puzzle.play("turn 2")', board=puzzle)


def check_hints_finish():
    puzzle = after("turn 1", "turn 5")
    for _ in range(2):
        move = game.best_move(puzzle)
        expect_in(
            move, [f"turn {number}" for number in turned(puzzle)], "game.best_move(puzzle)", board=puzzle
        )
        puzzle = puzzle.play(move)
    for _ in range(6):
        if not puzzle.outcome:
            puzzle = puzzle.play(game.best_move(puzzle))
    expect(len(puzzle.groups), 1, "len(puzzle.groups)  # 8 × game.best_move", board=puzzle)


def check_tap_turns():
    opened = open_game(display=Display(300, 200, calm=True), position=START, upside_down=True)
    opened.run(2)
    face = opened.match.view.lens.rect_of(opened.match.state.cut.pieces[0].home)

    def picture():
        return pygame.image.tobytes(opened.screenshot().subsurface(face.inflate(-10, -10)), "RGB")

    upright = picture()
    opened.tap(face.center)
    opened.run(2)
    expect(turned(opened.match.state), [1], f"{TURNED}  # on_tap", board=opened)
    expect(
        picture() != upright, True, "picture(upside_down=True) != picture(upside_down=False)", board=opened
    )
    opened.tell("hint")
    opened.run(3)
    expect(opened.match.hint and opened.match.hint.move, "turn 1", "table.hint.move", board=opened)
