"""The sprint, the pieces to come, and the player's own repeat."""

import json

import pygame
import pytest

import game
from game.engine.draw import Display
from game.engine.host.headless import HeadlessHost
from game.engine.model import BadPosition, Cell, Outcome
from game.tetris.pieces import Piece, Shape
from game.tetris.sprint import Sprint
from game.tetris.well import Block
from sitebuilder.targets.scorm import Assignment


def ready_to_clear(world, rows):
    for row in world.well.rows[-rows:]:
        row[:] = [None] + [Block(Shape.O)] * 9
    world.piece = Piece(Shape.I, Cell(-2, 16), turns=1)


def test_a_sprint_has_the_same_pieces_and_is_won_at_forty_rows_with_no_rise_in_level():
    host = HeadlessHost("tetris", {"seed": 5, "mode": "sprint"})
    world = host.match.world
    assert world.bag == game.start("tetris", seed=5).bag
    readings = host.last("status")["readings"]
    assert [name for name in host.match.game.status if readings[name] is not None] == ["rows_left", "time"]
    for left in range(40, 0, -4):
        assert host.last("status")["readings"]["rows_left"] == left
        assert (world.outcome, world.level) == (None, 1)
        ready_to_clear(world, 4)
        host.press("drop")
        host.run(3, hertz=10)
    finished = host.last("finished")
    assert world.outcome == Outcome(0, "finished")
    assert (finished["ranked"], finished["result"]["won"], finished["result"]["score"]) == (True, True, 2)
    assert finished["result"]["seconds"] == round(world.ticks / 60, 2)
    assert HeadlessHost("tetris", save=host.last("save")["save"]).match.world == world


def test_a_finished_sprint_shows_the_same_next_pieces_after_a_reload():
    host = HeadlessHost("tetris", {"seed": 5, "mode": "sprint"})
    while not host.match.outcome:
        ready_to_clear(host.match.world, 4)
        host.press("drop")
        host.run(10, hertz=10)
    again = HeadlessHost("tetris", save=host.last("save")["save"])
    again.run()
    trays = [each.canvas().subsurface(each.match.view.trays.next) for each in (host, again)]
    assert len({pygame.image.tobytes(tray, "RGB") for tray in trays}) == 1


@pytest.mark.parametrize("action", ["stop", "drop"])
def test_an_unfinished_sprint_is_lost_and_not_ranked(action):
    host = HeadlessHost("tetris", {"mode": "sprint"})
    for _ in range(30):
        host.press(action)
        host.run(hertz=10)
    finished = host.last("finished")
    assert (finished["ranked"], finished["result"]["won"], finished["result"]["ending"]) == (
        False,
        False,
        "lost",
    )


def test_a_position_settles_the_mode():
    sprint, marathon = (game.start("tetris", mode=mode).position for mode in ("sprint", "marathon"))
    assert isinstance(game.start("tetris", position=sprint), Sprint)
    for position, asked, mode in ((sprint, "marathon", "sprint"), (marathon, "sprint", "marathon")):
        assert HeadlessHost("tetris", {"position": position, "mode": asked}).match.options["mode"] == mode


@pytest.mark.parametrize(
    "change",
    [
        {"goal": 0},
        {"lines": 40},
        {"outcome": {"winner": 0, "reason": "finished"}, "piece": None},
        {"points": -1},
    ],
)
def test_a_sprint_that_play_cannot_reach_is_refused(change):
    position = json.loads(game.start("tetris", mode="sprint").position) | change
    with pytest.raises(BadPosition):
        game.start("tetris", position=json.dumps(position))


def test_a_course_sets_a_time_for_a_sprint_and_points_for_a_marathon():
    assert [Assignment.of("tetris", given).target for given in (["mode=sprint"], [])] == [180, 5000]


@pytest.mark.parametrize("pieces", ["bag", "random"])
def test_the_pieces_shown_are_those_that_come_and_looking_changes_nothing(pieces):
    world = game.start("tetris", seed=2, pieces=pieces)
    for _ in range(4):
        before, promised = world.position, world.bag.coming(5)
        assert world.position == before
        assert [world.bag.take() for _ in range(5)] == promised


@pytest.mark.parametrize("size", [(348, 330), (700, 250), (1000, 700)])
def test_five_pieces_and_the_labels_fit_beside_the_well(size):
    host = HeadlessHost("tetris", {"previews": 5}, display=Display(*size))
    view = host.session.view
    boxes = [view.trays.next, view.trays.hold, view.trays.dial, *(box for _, box in view.trays.labels())]
    assert all(host.display.area.contains(box) for box in boxes)
    assert all(
        box.inflate(0, -2).collidelistall([*boxes, view.grid.area]) == [n] for n, box in enumerate(boxes)
    )
    captions = host.last("status")["captions"]
    assert [each["text"]["key"] for each in captions] == [
        "tetris.tray.next",
        "tetris.tray.hold",
        "tetris.status.level",
    ]


def while_held(control, ticks, **options):
    """How far the piece has gone after each tick."""
    host = HeadlessHost("tetris", {"seed": 1, **options}, display=Display(100, 100))
    world = host.match.world
    world.piece = Piece(Shape.O, Cell(0, 0))
    host.tell("control", name=control, down=True)
    gone = []
    for _ in range(ticks):
        host.match._tick()
        gone.append(sum(world.piece.corner))
    return gone


@pytest.mark.parametrize(
    ("control", "options", "gone"),
    [
        ("right", {}, [1] * 10 + [2, 2, 3, 3, 4]),
        ("right", {"das": 50, "arr": 50}, [1, 1, 1, 2, 2, 2, 3]),
        ("right", {"das": 33, "arr": 8}, [1, 1, 3, 5, 7, 8]),
        ("right", {"das": 100, "arr": 0}, [1] * 6 + [8]),
        ("down", {}, [1] * 6 + [2, 2, 3]),
        ("down", {"soft_drop": "fast"}, [1, 1, 1, 2, 3]),
        ("down", {"soft_drop": "instant"}, [18, 18]),
    ],
)
def test_a_held_key_repeats_as_the_player_has_set_it(control, options, gone):
    assert while_held(control, len(gone), **options) == gone


def test_the_players_own_settings_change_in_mid_game_without_counting_as_help():
    host = HeadlessHost("tetris", {"seed": 1})
    host.press("drop")
    host.run()
    match = host.match
    host.tell("configure", options={"das": 80, "arr": 0, "soft_drop": "instant", "previews": 5}, seed=2)
    assert (host.match is match, match.round.assisted, match.options["arr"]) == (True, False, 0)
