"""Big balls and long paddles."""

from game.tennis.court import BOTTOM, LENGTH, Ball, Paddle
from game.workshop.checking import expect


def ball_width():
    return 100 - Ball(200, 400).gap_to(Ball(300, 400))


def check_big_balls():
    expect(ball_width(), 44, "2 * BALL_RADIUS")


def check_long_paddles():
    paddle = Paddle(BOTTOM)
    for _ in range(100):
        paddle.slide(-1)
    expect(2 * paddle.x, 200, "2 * PADDLE_REACH")


def check_same_thickness():
    ball = Ball(0, 0)
    Paddle(BOTTOM).carry(ball)
    expect(2 * (LENGTH - ball.y) - ball_width(), 18, "2 * PADDLE_RADIUS")
