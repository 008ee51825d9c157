"""The four corners start in the frame."""

import game
from game.jigsaw.pieces import IN_FRAME
from game.workshop.checking import expect, expect_not


def expect_corners(corners, **options):
    puzzle = game.start("jigsaw", seed=1, **options)
    laid = sorted(group.first.number for group in puzzle.groups if group.origin == IN_FRAME)
    asked = f"[group.first.number for group in puzzle.groups if group.origin == IN_FRAME]  # {options}"
    expect(laid, corners, asked, board=puzzle)


def heap_of(seed):
    """The pieces of the heap, by their slots."""
    puzzle = game.start("jigsaw", seed=seed, pieces=12)
    heaped = sorted((group.slot, group.first.number) for group in puzzle.groups if group.slot is not None)
    return [number for _, number in heaped]


def check_corners_are_laid():
    expect_corners([1, 6, 19, 24], pieces=24)


def check_any_size():
    expect_corners([1, 4, 9, 12], pieces=12)
    expect_corners([1, 8, 41, 48], pieces=48)
    expect_corners([1, 2, 11, 12], pieces=12, picture="own-300x900-a")


def check_rest_is_heaped():
    asked = "[group.first.number for group in puzzle.groups if group.slot is not None]"
    expect(sorted(heap_of(1)), [2, 3, 5, 6, 7, 8, 10, 11], f"sorted({asked})")
    expect_not(heap_of(2), heap_of(1), f"{asked}  # seed=2")


def check_can_be_finished():
    puzzle = game.start("jigsaw", position=game.start("jigsaw", seed=1, pieces=12).position)
    for piece in puzzle.cut.pieces:
        if not puzzle.outcome:
            puzzle = puzzle.play(f"drop {piece.number} {piece.corner.x} {piece.corner.y}")
    expect(len(puzzle.groups), 1, "len(puzzle.groups)", board=puzzle)
