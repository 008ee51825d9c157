import json
from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine.model import Dice, Outcome
from game.tennis import GAME
from game.tennis.ai import Computer
from game.tennis.court import (
    BALL_RADIUS,
    BOTTOM,
    FIRST_SPEED,
    FLATTEST_SLOPE,
    LENGTH,
    PADDLE_REACH,
    PADDLE_SPEED,
    TOP,
    TOP_SPEED,
    WIDTH,
    Ball,
)
from game.tennis.rules import SERVE_WAIT

UP, DOWN = -1, 1
seeded = settings(derandomize=True, deadline=None, max_examples=60)
slopes = st.floats(-FLATTEST_SLOPE, FLATTEST_SLOPE)


def ball(x, y, slope=0.0, forward=DOWN, speed=FIRST_SPEED):
    flying = Ball(x, y, speed=speed)
    flying.head(slope, forward)
    return flying


def rally(first, second=None, **options):
    match = game.start("tennis", seed=1, opponent="human", **options)
    match.balls, match.serve_in = (first, second or ball(WIDTH - 20, LENGTH - 100, forward=UP)), 0
    return match


def until(match, *names, actions=()):
    for _ in range(600):
        match.step(actions)
        if found := [event for event in match.events if event.name in names]:
            return found[0]
    raise AssertionError(f"no {names} in ten seconds")


def test_start_launches_both_balls_from_the_centred_paddles():
    match = game.start("tennis", seed=1)
    assert [each.x for each in (*match.paddles, *match.balls)] == [WIDTH / 2] * 4
    match.step(["start"])
    match.step()
    rising, falling = match.balls
    assert rising.along < 0 < falling.along
    assert rising.speed == falling.speed > FIRST_SPEED
    assert min(abs(rising.slope), abs(falling.slope)) > 0.2


def test_the_first_serve_waits_for_start():
    match = game.start("tennis", seed=1)
    for _ in range(3 * SERVE_WAIT):
        match.step(["left"])
    assert match.awaits_start
    assert until(match, "serve", actions=["start"])
    assert not match.awaits_start


def test_after_a_point_the_balls_ride_their_paddles_and_launch_by_themselves():
    match = game.start("tennis", seed=1)
    match.points = (0, 1)
    until(match, "serve", actions=["left"])
    assert (match.ticks, match.balls[BOTTOM].x) == (SERVE_WAIT, PADDLE_REACH)


@seeded
@given(st.integers(0, 10**6), st.floats(PADDLE_REACH, WIDTH - PADDLE_REACH))
def test_served_balls_never_meet(seed, server_x):
    match = game.start("tennis", seed=seed, opponent="human")
    match.paddles[BOTTOM].x = server_x
    match.step(["start"])
    assert until(match, "clash", "hit", "point").name != "clash"


def test_a_paddle_moves_at_one_speed_however_hard_it_is_pressed():
    match = game.start("tennis", seed=1, opponent="human")
    match.step(["right", "left", "left", "top_right"])
    assert [paddle.x - WIDTH / 2 for paddle in match.paddles] == [-PADDLE_SPEED, PADDLE_SPEED]


def test_a_wall_is_a_mirror():
    match = rally(ball(40, 300, slope=-0.7))
    until(match, "wall")
    assert match.balls[0].slope == pytest.approx(0.7)
    assert match.balls[0].along > 0


def test_balls_are_mirrors_to_each_other():
    match = rally(ball(250, 300, slope=0.5), ball(350, 300, slope=-0.5))
    until(match, "clash")
    assert [each.slope for each in match.balls] == pytest.approx([-0.5, 0.5])
    assert all(each.along > 0 for each in match.balls)


@pytest.mark.parametrize("offset", [-45, 0, 20])
def test_the_angle_off_a_paddle_depends_only_on_the_place(offset):
    leaving = set()
    for slope, speed in [(-2, 5), (0, 15), (1, 9)]:
        arriving = ball(WIDTH / 2 + offset, LENGTH - 20, slope, speed=speed)
        assert rally(arriving).paddles[BOTTOM].strike(arriving)
        leaving.add((arriving.across, arriving.along))
    ((across, along),) = leaving
    assert along < 0
    assert (across > 0, across < 0) == (offset > 0, offset < 0)


def test_a_miss_scores_and_puts_everything_back():
    match = rally(ball(30, LENGTH - 40, speed=TOP_SPEED))
    until(match, "point", actions=["right"])
    fresh = game.start("tennis")
    assert (match.points, match.score) == ((0, 1), -1)
    assert (match.paddles, match.balls, match.serve_in) == (fresh.paddles, fresh.balls, SERVE_WAIT)


def test_two_misses_in_one_tick_score_for_both_and_a_tie_plays_on():
    match = rally(ball(30, LENGTH - 1), ball(30, 1, forward=UP), target=1)
    match.step()
    assert (match.points, match.outcome) == ((1, 1), None)
    match.balls, match.serve_in = (ball(30, 1, forward=UP), ball(300, 400)), 0
    match.step()
    assert match.outcome == Outcome(BOTTOM, "target")


def test_speed_rises_to_the_cap():
    flying = ball(0, 0)
    for _ in range(5000):
        flying.speed_up()
    assert flying.speed == TOP_SPEED


@seeded
@given(st.floats(-PADDLE_REACH, PADDLE_REACH), st.floats(-1, 1), st.floats(60, 75))
def test_no_ball_tunnels_through_a_paddle_at_top_speed(offset, slope, distance):
    match = rally(ball(WIDTH / 2 + offset - slope * distance, LENGTH - distance, slope, speed=TOP_SPEED))
    assert until(match, "hit", "point").name == "hit"


@seeded
@given(st.floats(-24, 24), st.floats(100, 130))
def test_no_ball_tunnels_through_the_other_at_top_speed(offset, distance):
    match = rally(ball(300, 300, speed=TOP_SPEED), ball(300 + offset, 300 + distance, 0, UP, TOP_SPEED))
    assert until(match, "clash", "hit", "point").name == "clash"


@seeded
@given(st.floats(13, 120), st.floats(300, 760), slopes, slopes, st.sampled_from([UP, DOWN]), st.booleans())
def test_crowded_balls_at_top_speed_neither_stick_nor_escape_nor_go_flat(x, y, one, other, forward, squeeze):
    match = rally(ball(x, y, one, DOWN, TOP_SPEED), ball(x + 22, y - 22, other, forward, TOP_SPEED))
    match.paddles[BOTTOM].x = 130
    touching = 0
    while not match.serve_in and match.ticks < 150:
        match.step(["left"] if squeeze else [])
        match.check()
        gap = match.balls[0].gap_to(match.balls[1])
        touching = touching + 1 if gap < 0.01 else 0
        assert gap > -BALL_RADIUS
        assert touching < 10
        for each in match.balls:
            assert BALL_RADIUS <= each.x <= WIDTH - BALL_RADIUS
            assert hypot(each.across, each.along) == pytest.approx(1)
            assert abs(each.along) > 0.37


@settings(seeded, max_examples=8)
@given(st.integers(0, 999), st.sampled_from(["easy", "hard"]), st.integers(0, 500))
def test_a_saved_match_resumes_exactly(seed, level, ticks):
    match = game.start("tennis", seed=seed, level=level)
    for _ in range(ticks):
        match.step()
    resumed = game.start("tennis", position=match.position)
    for tick in range(400):
        for each in (match, resumed):
            each.step(["left" if tick % 50 < 25 else "right"])
    assert resumed.position == match.position


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "medium"), ("medium", "hard")])
def test_each_level_beats_the_one_below(weaker, stronger):
    match = game.start("tennis", seed=1, level=stronger, target=5)
    player = Computer(weaker, Dice.seeded(2))
    while not match.outcome:
        direction = player.steer(*match.paddles, match.balls)
        match.step(["start", *{-1: ["left"], 0: [], 1: ["right"]}[direction]])
    assert match.outcome.winner == TOP


def test_the_opponent_can_change_in_mid_match():
    match = game.start("tennis", seed=1)
    match.step(["top_left"])
    assert match.paddles[TOP].x == WIDTH / 2
    GAME.apply_options(match, GAME.read_options({"opponent": "human"}))
    match.step(["top_left"])
    assert match.paddles[TOP].x == WIDTH / 2 - PADDLE_SPEED


@pytest.mark.parametrize(
    ("part", "value"),
    [
        ("target", 0),
        ("points", [-1, 0]),
        ("outcome", {"winner": 0, "reason": "target"}),
        ("paddles", [{"side": 0, "x": 300}] * 2),
        ("balls", [{"x": 50, "y": 50, "across": 1, "along": 0, "speed": 5}] * 2),
        ("balls", [{"x": 50, "y": 50, "across": 0, "along": 1, "speed": 10**9}] * 2),
        ("computer", {"level": "best", "dice": {"counter": 1}, "spot": 0, "wait": 0}),
    ],
)
def test_an_impossible_position_is_refused(part, value):
    damaged = json.loads(game.start("tennis").position) | {part: value}
    with pytest.raises(ValueError, match=part):
        game.start("tennis", position=json.dumps(damaged))
