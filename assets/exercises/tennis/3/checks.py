"""A paddle gets shorter with each return."""

import game
from game.engine.draw import Display
from game.tennis.court import Ball
from game.workshop.checking import expect, expect_raises, open_game


def send_ball(match, aside=0):
    """Let a ball fall on the bottom paddle, so far from its middle."""
    match.serve_in = 0
    match.balls = Ball(match.paddles[0].x + aside, 776), Ball(300, 200)
    for _ in range(6):
        match.step()


def worn(returns):
    match = game.start("tennis", seed=1, opponent="human")
    for _ in range(returns):
        send_ball(match)
    return match


def check_wears_down():
    match = worn(0)
    for returns, reach in enumerate((62, 54, 46, 38, 30, 30)):
        expect(match.paddles[0].reach, reach, f"match.paddles[0].reach  # {returns} × strike", board=match)
        send_ball(match)
    expect(match.paddles[1].reach, 62, "match.paddles[1].reach", board=match)


def check_read_only():
    paddle = worn(0).paddles[0]
    expect(paddle.reach, 62, "paddle.reach")
    expect_raises(AttributeError, lambda: setattr(paddle, "reach", 100), "paddle.reach = 100")


def check_misses_more():
    for returns, aside, points in ((0, 55, (0, 0)), (4, 55, (0, 1)), (4, -55, (0, 1)), (4, 25, (0, 0))):
        match = worn(returns)
        asked = f"match.points  # paddle.reach == {match.paddles[0].reach}, ball.x == paddle.x {aside:+}"
        send_ball(match, aside)
        expect(match.points, points, asked, board=match)


def check_reaches_the_wall():
    for action, start, end in (("left", 70, 38), ("right", 530, 562)):
        match = worn(3)
        match.paddles[0].x = start
        for _ in range(6):
            match.step([action])
        expect(match.paddles[0].x, end, "paddle.x  # paddle.reach == 38", board=match)
        again = game.start("tennis", position=match.position)
        expect(again.paddles[0].reach, 38, 'game.start("tennis", position=saved).paddles[0].reach')


def check_new_after_a_point():
    match = worn(2)
    send_ball(match, 200)
    expect(match.paddles[0].reach, 62, f"paddle.reach  # match.points == {match.points}", board=match)


def check_is_drawn_shorter():
    opened = open_game(worn(0), display=Display(240, 300, calm=True))

    def is_drawn_at(aside):
        picture, on_canvas = opened.screenshot(), opened.match.view.on_canvas
        return picture.get_at(on_canvas((300 + aside, 804))) != picture.get_at(on_canvas((120, 804)))

    expect(is_drawn_at(50), True, "is_drawn_at(paddle.x + 50)  # paddle.reach == 62", board=opened)
    opened.match.world.paddles = worn(4).paddles
    for aside in (-50, -15, 15, 50):
        asked = f"is_drawn_at(paddle.x {aside:+})  # paddle.reach == 30"
        expect(is_drawn_at(aside), abs(aside) < 30, asked, board=opened)
