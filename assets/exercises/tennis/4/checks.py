"""Round posts, off which the balls bounce."""

from math import hypot

import game
from game.engine.draw import Display
from game.tennis import court
from game.workshop.checking import expect, expect_at_most, expect_between, expect_near, open_game


def meet(x, y, across, along, turns):
    """A ball at a place, and flying a way, meets a post at (300, 400)."""
    ball = court.Ball(x, y, across, along, speed=7)
    asked = f"Post(300, 400).reflect(Ball({x}, {y}, across={across}, along={along}))"
    expect(court.Post(300, 400).reflect(ball), turns, asked)
    expect(ball.speed, 7, f"{asked}; ball.speed")
    expect_near(hypot(ball.across, ball.along), 1, f"{asked}; hypot(ball.across, ball.along)")
    return ball, asked


def expect_flight(ball, asked, across, along):
    expect_near(ball.across, across, f"{asked}; ball.across", within=0.01)
    expect_near(ball.along, along, f"{asked}; ball.along", within=0.01)


def check_mirrors():
    expect_flight(*meet(300, 350, 0, 1, True), 0, -1)
    expect_flight(*meet(300, 450, 0.6, -0.8, True), 0.6, 0.8)
    expect_flight(*meet(250, 400, 0.6, 0.8, True), -0.6, 0.8)
    expect_flight(*meet(314, 352, 0, 1, True), 0.5376, -0.8432)


def check_pushes_out():
    for along in (1, -1):
        ball, asked = meet(300, 355, 0, along, along > 0)
        expect_between(
            hypot(ball.x - 300, ball.y - 400), 52.99, 62, f"{asked}; hypot(ball.x - 300, ball.y - 400)"
        )
        expect_flight(ball, asked, 0, -1)


def check_clear_ball():
    for x, y in ((300, 345), (260, 360)):
        ball, asked = meet(x, y, 0, 1, False)
        expect((ball.x, ball.y), (x, y), f"{asked}; ball.x, ball.y")
        expect_flight(ball, asked, 0, 1)


def check_never_too_flat():
    for x, y in ((335, 364), (266, 364)):
        ball, asked = meet(x, y, 0, 1, True)
        expect_at_most(round(abs(ball.slope), 6), 2.5, f"{asked}; abs(ball.slope)")


def check_stand_on_the_court():
    for first, second in ((150, 450), (450, 150)):
        match = game.start("tennis", seed=1, opponent="human")
        match.serve_in, match.balls = 0, (court.Ball(first, 335), court.Ball(second, 465, along=-1))
        for _ in range(5):
            match.step()
        for side, along in enumerate((-1, 1)):
            expect_near(
                match.balls[side].along, along, f"match.balls[{side}].along", within=0.01, board=match
            )


def check_are_drawn():
    opened = open_game(display=Display(240, 300, calm=True))
    picture, on_canvas = opened.screenshot(), opened.match.view.on_canvas
    grass = picture.get_at(on_canvas((150, 300)))
    for x in (150, 450):
        colours = [picture.get_at(on_canvas((x, y))) for y in range(355, 392, 2)]
        expect(any(colour != grass for colour in colours), True, f"is_drawn(Post({x}, 400))", board=opened)
