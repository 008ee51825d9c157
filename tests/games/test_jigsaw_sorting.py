"""Spreading the pieces out, looking at the edges alone, and moving several at once."""

import random
from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from pygame import Rect, Vector2

import game
from game.engine.model import MalformedMove
from game.jigsaw.geometry import Spot
from game.jigsaw.pieces import IN_FRAME
from tests.games.test_jigsaw_view import UPRIGHT, WIDE, SmallPictureHost, centre, drag, opened

COUNTS = (12, 24, 48, 108, 192, 300)
SQUARE = "3x3 100x100 right"


def is_inner(piece, cut):
    return 0 < piece.cell.column < cut.columns - 1 and 0 < piece.cell.row < cut.rows - 1


def assert_spread_well(before, after):
    loose = [Rect(group.area) for group in after.groups if group.is_loose]
    stayed = [group for group in before.groups if not group.is_loose]
    taken = [Rect(piece.home.shifted(group.origin)) for group in stayed for piece in group.pieces]
    taken += [Rect(after.cut.frame), Rect(after.table.lid(after.edge))]
    assert len(after.groups) == len(before.groups)
    assert set(stayed) <= set(after.groups)
    for rect in loose:
        assert len(rect.collidelistall(loose + taken)) == 1
        assert Rect(after.table.area).contains(rect)
    assert game.start("jigsaw", position=after.position).position == after.position


def origins(state):
    return {piece.number: group.origin for group in state.groups for piece in group.pieces}


@pytest.mark.parametrize("picture", ["harbour", "own-900x1600-a", "own-4000x200-a", "own-200x4000-a"])
@pytest.mark.parametrize("pieces", COUNTS)
def test_a_spread_leaves_no_overlap_in_any_window(picture, pieces):
    state = game.start("jigsaw", seed=1, pieces=pieces, picture=picture)
    for window in ("1366 600", "360 700 edges", "1 99999"):
        assert_spread_well(state, state.play(f"spread {window}"))


@pytest.mark.parametrize("pieces", [24, 108])
def test_a_spread_goes_round_pairs_that_lie_all_over_the_table(pieces):
    state, dice = game.start("jigsaw", seed=2, pieces=pieces), random.Random(2)
    table = state.table.area
    for left in state.cut.pieces[:: 4 if pieces > 24 else 6]:
        x, y = dice.randrange(table.left, table.right - 250), dice.randrange(table.top, table.bottom - 150)
        state = state.play(f"drop {left.number} {x} {y}")
        state = state.play(f"drop {left.number + 1} {x + state.cut.piece_width} {y}")
    assert state.joined >= pieces // 3
    assert_spread_well(state, state.play("spread 4 3"))


def test_a_second_spread_moves_little_and_the_first_tells_nothing():
    spreads = [game.start("jigsaw", seed=seed, pieces=48).play("Spread 16, 9") for seed in (1, 2)]
    assert sum(origins(spreads[0])[number] == origins(spreads[1])[number] for number in range(1, 49)) < 6
    before = spreads[0].play("drop 1 0 0")
    again = origins(before.play("spread 16 9"))
    assert sum(origin != again[number] for number, origin in origins(before).items()) <= 1


@pytest.mark.parametrize("move", ["spread", "spread 0 5", "drop 1 0 0 with", "drop 1 0 0 with 25"])
def test_bad_moves_are_refused(move):
    with pytest.raises(MalformedMove):
        game.start("jigsaw").play(move)


@pytest.mark.parametrize("display", [WIDE, UPRIGHT, replace(WIDE, height=260)])
@pytest.mark.parametrize("pieces", [12, 48, 300])
def test_one_press_spreads_all_within_sight_and_can_be_undone(display, pieces):
    host, view = opened(display, pieces=pieces)
    heaped, scale = view.puzzle, view.lens.scale
    for _ in range(2):
        host.press("spread")
    assert host.match.history.made == 1
    assert_spread_well(heaped, view.puzzle)
    assert all(view.lens.sees(group.area) for group in view.puzzle.groups)
    assert view.lens.scale > 0.6 * scale
    host.tell("undo")
    assert view.puzzle == heaped
    assert all(view.lens.sees(group.area) for group in view.puzzle.groups)


def test_a_spread_that_is_undone_with_a_piece_in_the_hand_shows_the_heap():
    host, view = opened()
    for control in ("spread", "next", "select"):
        host.press(control)
    assert view.hand.lifted
    host.tell("undo")
    assert all(view.lens.sees(group.area) for group in view.puzzle.groups)


def test_a_spread_and_its_undoing_are_no_help_but_undoing_a_drop_is():
    host, _ = opened()
    host.press("spread")
    host.tell("undo")
    host.run(61)
    host.play("drop 2 0 -200")
    host.press("spread")
    for number in range(1, 13):
        host.play(f"drop {number} {(number - 1) % 4 * 100} {(number - 1) // 4 * 100}")
    finished = host.last("finished")
    assert (finished["record"], finished["result"]["assisted"], finished["result"]["score"]) == (
        True,
        False,
        1,
    )
    assert SmallPictureHost("jigsaw", save=host.last("save")["save"]).match.state == host.match.state
    host, _ = opened()
    host.play("drop 2 0 -200")
    host.tell("undo")
    assert host.match.round.assisted


def test_hidden_pieces_are_not_drawn_nor_reached_by_pointer_or_keys():
    host, view = opened(pieces=48)
    host.press("spread")
    inner = [group for group in view.puzzle.groups if is_inner(group.first, view.puzzle.cut)]
    host.tell("flip", name="edges", seed=0)
    host.run()
    assert host.last("status")["headline"] == {"key": "jigsaw.hidden", "values": {"count": 24}}
    for group in inner:
        assert host.canvas().get_at(centre(view, group.area)) == pygame.Color(view.palette.sunken)
        host.tap(centre(view, group.area))
        assert not view.hand.selection
    reached = set()
    for control in ("next",) * 30 + ("left", "up", "right", "down") * 3:
        host.press(control)
        reached.add(view.hand.chosen)
    assert reached == set(view.puzzle.groups) - set(inner)
    host.tell("flip", name="edges", seed=0)
    assert (view.hand.puzzle, host.match.round.assisted) == (view.puzzle, False)


def test_hints_build_the_border_and_then_the_rest_comes_back_into_sight():
    host, view = opened(UPRIGHT, pieces=48, edges=1)
    host.play("drop 19 0 -300")
    host.play("drop 20 100 -300")
    host.press("spread")
    assert len(view.hand.puzzle.groups) == 25
    while host.last("status")["headline"]["key"] == "jigsaw.hidden":
        host.tell("hint")
        host.run(2)
        assert view._hinted()[0] in view.hand.puzzle.groups
        host.tell("hint")
    assert (view.puzzle.joined, view.hand.puzzle) == (26, view.puzzle)
    assert all(view.lens.sees(group.area) for group in view.puzzle.groups)


def test_groups_carried_together_keep_their_places_and_stick_only_to_what_lay_still():
    rest = "5@h4 6@h5 7@h6 8@h7 9@h8"
    state = game.start("jigsaw", position=f"{SQUARE} 1@-200,-200 2@-190,-200 3@-150,-50 4@-100,-100 {rest}")
    before = origins(state)
    moved = origins(state.play("drop 1 -9999 -190 with 2 3 3"))
    assert {moved[number].minus(before[number]) for number in (1, 2, 3)} == {
        Spot(state.table.area.left + 200, 10)
    }
    assert state.play("drop 3 150 50 with 1").group_of(state.cut.pieces[0]).pieces == {
        state.cut.pieces[0],
        state.cut.pieces[3],
    }
    assert origins(state.play("drop 1 -45 -145 with 3"))[3] == IN_FRAME


@pytest.mark.parametrize("touch", [False, True])
def test_tapped_pieces_are_dragged_as_one_move(touch):
    host, view = opened()
    host.press("spread")
    first, second, third = view.puzzle.groups[:3]
    before = origins(view.puzzle)
    for group in (first, second, third, third):
        host.tap(centre(view, group.area), touch=touch)
    assert host.last("status")["headline"]["values"] == {"count": 2}
    drag(host, centre(view, second.area), centre(view, second.area) + Vector2(25, 0), touch=touch)
    shifts = {number: origin.minus(before[number]) for number, origin in origins(view.puzzle).items()}
    assert {number for number in shifts if shifts[number].x} == {first.first.number, second.first.number}
    assert shifts[first.first.number] == shifts[second.first.number]
    assert (host.match.history.made, len(view.hand.selection)) == (2, 0)


def test_a_quick_finger_may_wobble_and_a_tap_on_the_table_lets_go():
    host, view = opened(UPRIGHT)
    start = centre(view, view.puzzle.groups[-1].area)
    drag(host, start, start + Vector2(5, 0), touch=True)
    assert (host.match.history.made, len(view.hand.selection)) == (0, 1)
    host.tap(centre(view, view.puzzle.cut.frame), touch=True)
    assert not view.hand.selection


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("way", ["held", "asked", "plain"])
def test_a_box_selects_what_shows_and_a_plain_drag_still_pans(way, touch):
    host, view = opened(pieces=48, edges=1)
    heap, middle = view.lens.rect_of(view.puzzle.heap.area).inflate(6, 6), view.lens.centre.copy()
    if way == "asked":
        host.press("box")
    host.point("down", (heap.right + 20, heap.top), touch=touch)
    host.run(40 if way == "held" else 1)
    for motion in ("move", "up"):
        host.point(motion, heap.bottomleft, touch=touch)
        host.run()
    is_box = way != "plain"
    assert (len(view.hand.selection), view.lens.centre == middle) == (24 * is_box, is_box)
    assert not view.hand.selection.awaits_box


@pytest.mark.parametrize("seed", range(4))
def test_no_jumble_of_presses_leaves_the_hand_on_a_hidden_or_stale_group(seed):
    host, view = opened(replace(UPRIGHT, calm=False), pieces=12)
    dice = random.Random(seed)
    for _ in range(400):
        spot = centre(view, dice.choice(view.puzzle.groups).area) + Vector2(dice.choice((0, 0, 90)), 0)
        match dice.choice(("key", "key", "pointer", "pointer", "message", "edges", "wait")):
            case "key":
                host.press(dice.choice(host.match.game.controls).name)
            case "pointer":
                host.point(
                    dice.choice(("down", "move", "up")), spot, touch=True, finger=dice.randrange(5) // 4
                )
            case "message":
                host.tell(dice.choice(("undo", "redo", "hint", "hint", "blur")))
            case "edges":
                host.tell("flip", name="edges", seed=0)
            case "wait":
                host.run(2, hertz=3)
        shown = view.hand.puzzle
        assert view.hand.chosen in (None, *shown.groups)
        assert len(view.hand.selection) == sum(len(group.pieces) for group in view.hand.selected)
        assert len(shown.groups) > 1 or view.puzzle.outcome


def test_the_keys_select_by_marks_and_by_a_box_and_carry_all():
    host, view = opened(pieces=48)
    for control in ("spread", "next", "mark", "next", "mark", "cancel"):
        host.press(control)
    assert not view.hand.selection
    for control in ("mark", "box", "next", "next", "select"):
        host.press(control)
    selected, before = [group.first.number for group in view.hand.selected], origins(view.puzzle)
    assert len(selected) >= 3
    for control in ("select", "down", "select"):
        host.press(control)
    after = origins(view.puzzle)
    assert {number for number in after if after[number] != before[number]} == set(selected)
    assert all(after[a].minus(after[b]) == before[a].minus(before[b]) for a, b in combinations(selected, 2))
