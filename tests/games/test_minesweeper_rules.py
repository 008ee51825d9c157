import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine.model import BadOption, BadPosition, Cell, Deal, IllegalMove, MalformedMove, Outcome, finish
from game.minesweeper import GAME

CORNERS = """
    S....
    .....
    ...*.
    .....
    *...*
"""


def at(position):
    return game.start("minesweeper", position=position)


def played(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def unshared(seed=1, **options):
    return GAME.begin(Deal(seed, GAME.read_options(options)))


def test_the_default_field_is_16_by_16_with_40_mines():
    state = game.start("minesweeper", seed=1).play("open 8 8")
    assert [len(row) for row in state.position.split("/")] == [16] * 16
    assert state.position.count("*") == state.mines_left == 40


def test_numbers_count_all_eight_neighbours_and_do_not_wrap():
    field = at("***../*.*../***../...../....S").field
    assert [field[Cell(*cell)].number for cell in [(1, 1), (3, 1), (4, 1), (3, 3), (0, 4)]] == [8, 3, 0, 1, 0]


def test_an_empty_cell_opens_its_region_and_the_rim():
    assert at(CORNERS).play("open 0 0").position == "ooooo/ooooo/ooo*./ooo../*...*"


def test_a_region_opens_through_a_wrong_flag():
    state = at("o*.../**..f/...../..***/..*..").play("open 3 0")
    assert state.position == "o*ooo/**ooo/..ooo/..***/..*.."
    assert state.mines_left == 7


def test_a_flag_counts_guards_its_square_and_comes_off():
    state = played(at(CORNERS), "open 0 0", "flag 3 2")
    assert state.mines_left == 2
    with pytest.raises(IllegalMove, match="flagged"):
        state.play("open 3 2")
    assert state.play("flag 3 2").play("open 3 2").outcome == Outcome(None, "exploded")


def test_the_last_safe_cell_wins_and_flags_the_mines():
    state = at("ooooo/ooooo/ooooo/ooooo/*.*oo").play("open 1 4")
    assert (state.outcome, state.mines_left, state.moves()) == (Outcome(0, "cleared"), 0, [])
    assert state.position.endswith("FoFoo")


def test_a_chord_needs_exactly_its_flags():
    state = at(CORNERS).play("open 0 0")
    with pytest.raises(IllegalMove, match="0 flags"):
        state.play("chord 3 1")
    assert played(state, "flag 3 2", "chord 3 1").field[Cell(4, 2)].is_open
    with pytest.raises(IllegalMove, match="2 flags"):
        played(state, "flag 3 2", "flag 3 3", "chord 2 2")


def test_a_chord_on_a_wrong_flag_loses_even_when_the_open_count_is_reached():
    state = at("ooooo/ooooo/ooooo/ooooo/oo*f*").play("chord 2 3")
    assert state.field.opened + state.plan.mines == 25
    assert state.outcome == Outcome(None, "exploded")
    assert at("ooooo/ooooo/ooooo/ooooo/oooXo").outcome == Outcome(None, "exploded")


@pytest.mark.parametrize("move", ["", "open", "open 5 0", "open -1 0", "dig 1 1", "open 1 1 1", "open ١ ١"])
def test_malformed_moves_name_the_limits(move):
    with pytest.raises(MalformedMove, match="from 0 to 4"):
        at(CORNERS).play(move)


@pytest.mark.parametrize("no_guess", [True, False])
@pytest.mark.parametrize("cell", [Cell(0, 0), Cell(4, 2), Cell(2, 2)])
def test_the_first_cell_and_its_neighbours_are_safe(cell, no_guess):
    for seed in range(10):
        state = unshared(seed, width=5, height=5, mines=6 if no_guess else 16, no_guess=no_guess)
        assert state.play(f"open {cell.column} {cell.row}").field[cell].is_empty


def test_a_named_seed_fixes_the_first_cell():
    state = game.start("minesweeper", seed=3)
    assert state.moves() == ["open 8 8"]
    with pytest.raises(IllegalMove, match="open 8 8"):
        state.play("open 0 0")
    assert len(game.start("minesweeper").moves()) == 256


def test_a_link_carries_the_cell_that_the_player_chose():
    start = finish(GAME.late_deal(unshared(7), "open 2 11"))
    assert at(start.position).position == start.position
    linked = game.start("minesweeper", seed=7, **GAME.link_options(start))
    assert linked.play("open 2 11").position == start.play("open 2 11").position


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ({"width": 4}, "5 to 50"),
        ({"height": 51}, "5 to 50"),
        ({"mines": 248, "no_guess": False}, "1 to 247"),
        ({"mines": 65}, "at most 64"),
        ({"first": "16,0"}, "15,15"),
    ],
)
def test_impossible_options_name_the_limit(options, limit):
    with pytest.raises(BadOption, match=limit):
        game.start("minesweeper", **options)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("", "rows of equal length"),
        ("new", "not yet dealt"),
        ("new 99x5 3 random 1", "cannot be 99×5"),
        ("new 5x5 3 random 1 7,7", "cannot be “7,7”"),
        ("S..../....*", "cannot be 5×2"),
        ("S..../...../...../...../.....", "from 1 to 16 mines"),
        ("S*.../...../...../...../.....", "one S with no mine beside it"),
        ("...../...../...../...../....*", "one S with no mine beside it"),
        ("o..../...../...../...../....*", "empty square 0,0 is open"),
        ("S..../...../...../...../...?*", "sign “[?]”"),
    ],
)
def test_bad_positions_are_refused(position, cause):
    with pytest.raises(BadPosition, match=cause):
        at(position)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(0, 999), st.lists(st.integers(0, 999), max_size=15))
def test_moves_lists_exactly_what_play_accepts_and_positions_come_back(seed, picks):
    state = unshared(seed, width=6, height=5, mines=5)
    every = [f"{verb} {x} {y}" for verb in ("open", "flag", "chord") for x in range(6) for y in range(5)]
    for pick in picks:
        if not (moves := state.moves()):
            break
        for move in set(every).difference(moves):
            with pytest.raises(IllegalMove):
                state.play(move)
        copy, move = at(state.position), moves[pick % len(moves)]
        state = state.play(move)
        assert copy.play(move).field == state.field == at(state.position).field


def test_a_wrong_first_move_is_told_the_marked_square_by_its_name_and_as_a_move():
    with pytest.raises(IllegalMove) as refusal:
        game.start("minesweeper", seed=1).play("open 0 0")
    assert "i9" in str(refusal.value)
    assert "open 8 8" in str(refusal.value)
