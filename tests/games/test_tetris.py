import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine.model import Cell, Options, Outcome
from game.tetris.pieces import ANTICLOCKWISE, CLOCKWISE, Piece, Shape, outline
from game.tetris.rules import LOCK_DELAY, REPRIEVES, TICKS_PER_ROW, TOP_LEVEL
from game.tetris.well import HEIGHT, Block, empty_rows


def round_with(picture="", shape=Shape.T, **options):
    """A game whose well has these bottom rows."""
    world = game.start("tetris", seed=1, **options)
    rows = [[Block(Shape.O) if mark == "#" else None for mark in line] for line in picture.split()]
    world.well.rows = empty_rows(HEIGHT - len(rows)) + rows
    world.piece = world.well.entering(shape)
    return world


def pile(world):
    return ["".join("#" if block else "." for block in row) for row in world.well.rows if any(row)]


def wait(world, ticks):
    for _ in range(ticks):
        world.step()


def shapes(count, **options):
    bag = game.start("tetris", seed=3, **options)
    return [bag.piece.shape] + [bag.bag.take() for _ in range(count - 1)]


@pytest.mark.parametrize(("rows", "points"), [(1, 100), (2, 300), (3, 700), (4, 1500)])
def test_rows_score_the_same_at_every_level(rows, points):
    for level in (1, 9):
        world = round_with("#########. " * rows, level=level)
        world.piece = Piece(Shape.I, Cell(7, 16), turns=1)
        world.step(["drop"])
        assert (world.score, world.lines) == (points + 2, rows)
        assert pile(world) == [".........#"] * (4 - rows)


def test_rows_above_move_down_and_keep_their_holes():
    world = round_with("""
        ##........
        #########.
        #.#######.
        #########.
    """)
    world.piece = Piece(Shape.I, Cell(7, 0), turns=1)
    world.step(["drop"])
    assert pile(world) == ["##.......#", "#.########"]


def test_a_longer_drop_earns_more():
    high, low, lowered = round_with(), round_with(), round_with()
    wait(low, 5 * TICKS_PER_ROW[0])
    lowered.step(["down"] * 5)
    for world in (high, low, lowered):
        world.step(["drop"])
    assert (high.score, low.score, lowered.score) == (20, 15, 20)


def test_the_pace_rises_with_every_ten_rows():
    world = round_with("###....###", Shape.I)
    world.lines = 9
    world.step(["drop"])
    assert world.level == 2
    wait(world, TICKS_PER_ROW[1])
    assert world.piece.corner.row == 1
    assert list(TICKS_PER_ROW) == sorted(set(TICKS_PER_ROW), reverse=True)
    world.lines = 1000
    assert world.level == TOP_LEVEL


def test_the_game_ends_when_a_new_piece_does_not_fit():
    world = round_with("....##.... " * 18, Shape.O)
    assert world.outcome is None
    world.step(["drop", "drop"])
    assert (world.outcome, world.score) == (Outcome(None, "full"), 2)


def test_stop_ends_the_game_and_keeps_the_score():
    world = round_with()
    world.step(["drop", "stop", "drop"])
    assert (world.outcome, world.score) == (Outcome(None, "stopped"), 20)
    assert game.catalog.load("tetris").is_ranked(world.outcome, Options(mode="marathon"))


def test_a_bag_gives_each_shape_once_in_seven_and_plain_random_does_not():
    def sevens(**options):
        dealt = shapes(70, **options)
        return [set(dealt[first : first + 7]) for first in range(0, 70, 7)]

    assert sevens() == [set(Shape)] * 10
    assert sevens(pieces="random") != [set(Shape)] * 10
    assert set(shapes(70, pieces="random")) == set(Shape)


def test_the_next_piece_is_the_one_that_comes():
    world = round_with()
    for _ in range(8):
        promised = world.bag.next
        world.step(["drop"])
        assert world.piece.shape is promised


def test_hold_swaps_once_for_each_piece():
    world = round_with(shape=Shape.T)
    following = world.bag.next
    world.step(["hold", "hold"])
    assert (world.held, world.piece.shape) == (Shape.T, following)
    world.step(["drop", "hold"])
    assert world.piece == world.well.entering(Shape.T)


def test_inputs_apply_in_the_order_pressed():
    first, second = round_with(shape=Shape.O), round_with(shape=Shape.O)
    first.step(["left", "drop"])
    second.step(["drop", "left"])
    assert (pile(first)[0], pile(second)[0]) == ("...##.....", "....##....")


def test_the_ghost_is_where_a_drop_lands():
    world = round_with("...#...... ...##.....", Shape.S)
    ghost = world.ghost
    world.step(["drop"])
    assert all(world.well.rows[row][column] == Block(Shape.S) for column, row in ghost.cells)


def test_a_landed_piece_locks_after_the_delay():
    world = round_with()
    world.step(["down"] * 30)
    wait(world, LOCK_DELAY - 2)
    assert not pile(world)
    world.step()
    assert pile(world) == ["....#.....", "...###...."]


@pytest.mark.parametrize(
    ("fidget", "ticks"),
    [(("left", "right"), 181), (("rotate", "rotate_back"), 301), (("rotate", "rotate"), 231)],
)
def test_moves_put_off_the_lock_but_not_for_ever(fidget, ticks):
    world = round_with()
    world.step(["down"] * 30)
    while not pile(world) and world.ticks < 2000:
        wait(world, 9)
        world.step([fidget[world.ticks // 10 % 2]])
    assert REPRIEVES * 10 <= world.ticks == ticks


@pytest.mark.parametrize("shape", Shape)
def test_turning_back_undoes_each_kick(shape):
    for turns in range(4):
        piece = Piece(shape, Cell(3, 8), turns)
        assert len(outline(shape, turns)) == 4
        for attempt, turned in enumerate(piece.rotations(CLOCKWISE)):
            assert turned.rotations(ANTICLOCKWISE)[attempt] == piece


def test_a_piece_kicks_off_the_wall():
    world = round_with(shape=Shape.I)
    world.step(["rotate", *["left"] * 9, "rotate", "drop"])
    assert pile(world) == ["####......"]


def test_the_last_kick_spins_a_t_into_a_slot_three_rows_deep():
    world = round_with("""
        ##........
        #.........
        #.########
        #..#######
        #.########
    """)
    world.piece = Piece(Shape.T, Cell(1, 15))
    world.step(["rotate", "drop"])
    assert (world.lines, pile(world)) == (3, ["##........", "#........."])


PRESSES = st.lists(
    st.sampled_from(["left", "right", "rotate", "rotate_back", "down", "drop", "hold"]), max_size=6
)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 999), st.integers(1, TOP_LEVEL), st.lists(PRESSES, min_size=5, max_size=20))
def test_a_piece_never_overlaps_the_well_and_no_block_is_lost(seed, level, script):
    world, locked = game.start("tetris", seed=seed, level=level), 0
    for presses in script * 15:
        world.step(presses)
        locked += sum(event.name == "lock" for event in world.events)
        assert world.outcome or world.well.fits(world.piece)
        assert "".join(pile(world)).count("#") == locked - 10 * world.lines


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.integers(0, 999), st.sampled_from(["bag", "random"]), st.lists(PRESSES, min_size=5, max_size=20))
def test_a_saved_game_resumes_exactly(seed, pieces, script):
    world = game.start("tetris", seed=seed, pieces=pieces, level=12)
    for presses in script:
        world.step(presses)
    resumed = game.start("tetris", position=world.position)
    for presses in script * 5:
        world.step(presses)
        resumed.step(presses)
    assert resumed == world == game.start("tetris", position=world.position)


def test_left_alone_it_ends_alike_every_time():
    first, second = (game.start("tetris", seed=5, level=10) for _ in range(2))
    wait(first, 3000)
    wait(second, 3000)
    assert first.outcome == Outcome(None, "full")
    assert first == second


@pytest.mark.parametrize(
    ("part", "value"),
    [
        ("well", {"rows": [[None] * 10] * 19}),
        ("well", {"rows": [[None] * 10] * 19 + [[{"shape": "I"}] * 10]}),
        ("piece", None),
        ("piece", {"shape": "T", "corner": [9, 0], "turns": 0}),
        ("piece", {"shape": "T", "corner": [3, 0], "turns": -1}),
        ("first_level", 0),
        ("lines", -500),
    ],
)
def test_an_impossible_position_is_refused(part, value):
    damaged = json.loads(round_with().position) | {part: value}
    with pytest.raises(ValueError, match=part):
        game.start("tetris", position=json.dumps(damaged))
