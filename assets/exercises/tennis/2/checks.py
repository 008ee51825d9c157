"""A moving paddle adds speed to the ball that it returns."""

import game
from game.tennis.court import Ball
from game.workshop.checking import expect, expect_near


def rally(action, *, x=300, speed=6):
    """A ball is about to land on each paddle. One tick passes, with the action if there is one."""
    match = game.start("tennis", seed=1, opponent="human")
    match.serve_in, match.paddles[0].x = 0, x
    match.balls = Ball(x, 776, speed=speed), Ball(300, 24, along=-1, speed=speed)
    match.step([action] if action else [])
    return match


def expect_speed(match, side, wanted, action):
    asked = f"match.step({[action] if action else ''}); match.balls[{side}].speed"
    expect_near(match.balls[side].speed, wanted, asked, within=0.05, board=match)


def check_smashes():
    for action, side in (("right", 0), ("left", 0), ("top_left", 1)):
        match = rally(action)
        expect_speed(match, side, 9, action)
        slope = 0.156 if "left" in action else -0.156
        expect_near(match.balls[side].slope, slope, f"match.balls[{side}].slope", within=0.01, board=match)


def check_still_paddle():
    expect_speed(rally(None), 0, 6, None)
    expect_speed(rally("left", x=62), 0, 6, "left")


def check_keeps_the_limit():
    expect_speed(rally("right", speed=14), 0, 15, "right")


def check_only_returned_balls():
    match = rally("right")
    expect_speed(match, 1, 6, "right")
    match.balls = Ball(310, 785, along=-1, speed=6), Ball(100, 400, speed=6)
    match.step(["right"])
    for side in (0, 1):
        expect_speed(match, side, 6, "right")
    expect(match.balls[0].along, -1, "match.balls[0].along", board=match)
