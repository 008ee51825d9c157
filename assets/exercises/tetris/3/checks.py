"""No shape twice running."""

from itertools import pairwise

import game
from game.tetris.pieces import Shape
from game.workshop.checking import expect, expect_at_least, expect_not, slow


def dealt(count, **options):
    """The first piece and those after it, by their letters."""
    world = game.start("tetris", **options)
    return world.piece.shape.name + "".join(world.bag.take().name for _ in range(count - 1))


def expect_no_repeat(letters):
    for place, (earlier, later) in enumerate(pairwise(letters)):
        so_far = " ".join(letters[max(0, place - 12) : place + 2])
        expect_not(Shape[later], Shape[earlier], "bag.take()", board=so_far)


def check_random_never_repeats():
    for seed in range(20):
        expect_no_repeat(dealt(40, seed=seed, pieces="random"))


def check_random_is_still_random():
    letters = dealt(1500, seed=1, pieces="random")
    for first in Shape:
        for second in (shape for shape in Shape if shape is not first):
            pair = first.name + second.name
            expect_at_least(letters.count(pair), 10, f"shapes.count({pair!r})  # len(shapes) == 1500")
    sevens = {len(set(letters[start : start + 7])) for start in range(0, 700, 7)}
    expect_not(sevens, {7}, "{len(set(shapes[n : n + 7])) for n in range(0, 700, 7)}")


def check_bags_never_repeat():
    for seed in range(20):
        expect_no_repeat(dealt(70, seed=seed, pieces="bag"))


def check_bags_still_hold_all_seven():
    letters = dealt(350, seed=1, pieces="bag")
    for start in range(0, 350, 7):
        seven = letters[start : start + 7]
        expect("".join(sorted(seven)), "IJLOSTZ", f'"".join(sorted({seven!r}))')


def check_next_piece_is_true():
    for pieces in ("bag", "random"):
        bag = game.start("tetris", seed=2, pieces=pieces).bag
        for _ in range(100):
            promised = bag.next
            expect(bag.take(), promised, "shape = bag.next; bag.take()")


@slow
def check_seed_and_save_keep_the_order():
    for pieces in ("bag", "random"):
        world = game.start("tetris", seed=3, pieces=pieces)
        expect(dealt(30, seed=3, pieces=pieces), dealt(30, seed=3, pieces=pieces), "shapes  # seed=3")
        for _ in range(10):
            saved = game.start("tetris", position=world.position)
            coming = [world.bag.take(), world.bag.take()]
            expect([saved.bag.take(), saved.bag.take()], coming, "[saved.bag.take(), saved.bag.take()]")
