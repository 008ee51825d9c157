"""Three kinds of bonus, each set off by a ball."""

from importlib import import_module

import pygame

import game
from game.engine.draw import Display
from game.tennis.court import Ball
from game.workshop.checking import expect, expect_at_least, expect_between, expect_near, open_game

KINDS = ("Boomerang", "Frost", "Turbo")


def bonus(kind, x=300, y=400):
    return getattr(import_module("game.tennis.bonuses"), kind)(x, y)


def rally(on_court, ball, side=0):
    """One tick passes. The other ball is far from everything."""
    match = game.start("tennis", seed=1, opponent="human")
    match.serve_in, match.bonus = 0, on_court
    match.balls = (ball, Ball(40, 200)) if side == 0 else (Ball(40, 200), ball)
    match.step()
    return match


def check_appear():
    base, found = import_module("game.tennis.bonuses").Bonus, []
    for seed in range(30):
        match = game.start("tennis", seed=seed, opponent="human")
        expect(match.bonus, None, "match.bonus  # match.awaits_start")
        match.step(["start"])
        expect(isinstance(match.bonus, base), True, 'match.step(["start"]); isinstance(match.bonus, Bonus)')
        expect_between(match.bonus.x, 100, 500, "match.bonus.x", board=match)
        expect_between(match.bonus.y, 300, 500, "match.bonus.y", board=match)
        found.append(match.bonus)
    expect(
        sorted({type(each).__name__ for each in found}),
        list(KINDS),
        "{type(bonus) for bonus in bonuses[:30]}",
    )
    expect_at_least(
        len({(each.x, each.y) for each in found}), 10, "len({(bonus.x, bonus.y) for bonus in bonuses[:30]})"
    )
    match = rally(None, Ball(300, 776))
    expect(
        isinstance(match.bonus, base),
        True,
        "isinstance(match.bonus, Bonus)  # paddle.strike(ball)",
        board=match,
    )
    match = rally(bonus("Frost", 123, 456), Ball(300, 776))
    expect((match.bonus.x, match.bonus.y), (123, 456), "match.bonus.x, match.bonus.y  # paddle.strike(ball)")


def check_turbo():
    for side, speed, wanted in ((0, 6, 10), (1, 6, 10), (0, 13, 15)):
        match = rally(bonus("Turbo"), Ball(300, 351, speed=speed), side)
        expect_near(match.balls[side].speed, wanted, f"ball.speed  # {speed} → ?", within=0.05, board=match)
        expect_near(match.balls[1 - side].speed, 5, "other_ball.speed", within=0.05, board=match)
        expect(match.bonus, None, "match.bonus", board=match)


def check_boomerang():
    match = rally(bonus("Boomerang"), Ball(271, 361, 0.6, 0.8))
    for _ in range(3):
        match.step()
    way = round(match.balls[0].across, 3), round(match.balls[0].along, 3)
    expect(way, (-0.6, -0.8), "ball.across, ball.along  # (0.6, 0.8) → ?", board=match)


def check_frost():
    for side, ball in enumerate((Ball(300, 351), Ball(300, 449, along=-1))):
        match = rally(bonus("Frost"), ball)
        for ticks, moved in ((28, [side != 0, side != 1]), (5, [True, True])):
            for _ in range(ticks):
                match.step(["left", "top_left"])
            asked = f"[paddle.x != 300 for paddle in match.paddles]  # match.ticks == {match.ticks}"
            expect([paddle.x != 300 for paddle in match.paddles], moved, asked, board=match)


def check_stays_until_a_point():
    for kind in KINDS:
        match = rally(bonus(kind), Ball(340, 355))
        expect(type(match.bonus).__name__, kind, "type(match.bonus).__name__", board=match)
        again = game.start("tennis", position=match.position)
        expect(type(again.bonus), type(match.bonus), 'type(game.start("tennis", position=saved).bonus)')
    match = rally(bonus("Turbo"), Ball(100, 798))
    expect(match.bonus, None, f"match.bonus  # match.points == {match.points}", board=match)


def check_are_drawn():
    opened = open_game(rally(None, Ball(500, 600)), display=Display(200, 260, calm=True))
    seen = {pygame.image.tobytes(opened.screenshot(), "RGB"): "None"}
    for kind in KINDS:
        opened.match.world.bonus = bonus(kind, 150, 350)
        alike = seen.setdefault(pygame.image.tobytes(opened.screenshot(), "RGB"), kind)
        expect(alike == kind, True, f"picture({kind}) != picture({alike})", board=opened)
