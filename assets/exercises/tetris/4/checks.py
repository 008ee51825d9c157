"""Bombs: blocks that take their neighbours with them."""

from dataclasses import dataclass

import pygame

import game
from game.engine.model import Cell
from game.tetris import well
from game.tetris.pieces import Shape
from game.workshop.checking import expect, open_game


def world_with(pile, **kinds):
    """`#` is a block and `B` a bomb."""
    kinds |= {"#": well.Block, "B": well.Bomb}
    world = game.start("tetris", seed=1)
    rows = [[None if mark == "." else kinds[mark](Shape.O) for mark in row] for row in pile.split()]
    world.well.rows[-len(rows) :] = rows
    return world


def expect_clearing(before, after, **kinds):
    world = world_with(before, **kinds)
    cleared = world.well.clear()
    rows = ["".join("#" if block else "." for block in row) for row in world.well.rows]
    wanted = after.split()
    while len(rows) > len(wanted) and "#" not in rows[0]:
        del rows[0]
    diagram = before.replace(" ", "\n")
    expect("\n".join(rows), "\n".join(wanted), "well.clear(); well.rows", board=diagram)
    expect(len(cleared), sum("." not in row for row in before.split()), "len(well.clear())", board=diagram)


def check_bomb_is_a_block_with_a_blast():
    expect(issubclass(well.Bomb, well.Block), True, "issubclass(Bomb, Block)")
    expect(list(well.Block(Shape.O).blast(Cell(4, 9))), [], "Block(Shape.O).blast(Cell(4, 9))")
    around = {(column, row) for column in (3, 4, 5) for row in (8, 9, 10)} - {(4, 9)}
    blast = {tuple(cell) for cell in well.Bomb(Shape.O).blast(Cell(4, 9))}
    expect(blast, around, "Bomb(Shape.O).blast(Cell(4, 9))")


def check_cleared_bomb_destroys_neighbours():
    expect_clearing("#########. ####B##### .#########", "###...###. .##...####")
    expect_clearing("####.##### B#########", "..##.#####")
    expect_clearing("####.##### #########B", "####.###..")
    expect_clearing("####.##### ########## #B########", "####.#####")


def check_other_bombs_lie_still():
    expect_clearing(".##B###### ########## #.########", ".######### #.########")


def check_bombs_set_each_other_off():
    expect_clearing(".######### .###B##### .##BB##### ##B#######", ".##...#### .#....#### ......####")


def check_any_block_may_have_a_blast():
    @dataclass(frozen=True)
    class Laser(well.Block):
        def blast(self, cell):
            return [Cell(cell.column, row) for row in range(20)]

    expect_clearing(".######### .######### ######L###", ".#####.### .#####.###", L=Laser)


def check_every_fifth_piece_leaves_a_bomb():
    world = game.start("tetris", seed=1)
    for number in range(1, 17):
        world.well.rows = well.empty_rows(20)
        world.step(["hold", "drop"] if number % 3 == 0 else ["drop"])
        blocks = [block for row in world.well.rows for block in row if block]
        bombs = sum(isinstance(block, well.Bomb) for block in blocks)
        wanted = (4, 0 if number % 5 else 1)
        expect((len(blocks), bombs), wanted, f"len(blocks), len(bombs)  # piece {number}", board=world)
        world = game.start("tetris", position=world.position)


def check_bomb_looks_different():
    plain, bomb = (open_game(world_with(pile)).screenshot() for pile in ("...###....", "...#B#...."))
    is_alike = pygame.image.tobytes(plain, "RGB") == pygame.image.tobytes(bomb, "RGB")
    expect(is_alike, False, "picture(Bomb) == picture(Block)", board=bomb)
