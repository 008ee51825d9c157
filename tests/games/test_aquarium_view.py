import pygame
import pytest
from pygame import Vector2

from game.engine.host import Display
from game.engine.host.headless import HeadlessHost

WIDE, UPRIGHT = Display(480, 400), Display(240, 440)


def opened(display=WIDE, **link):
    host = HeadlessHost("aquarium", {"seed": "1", "carp": "5", **link}, display=display)
    return host, host.session.view


def pike_on_canvas(view):
    return Vector2(view.tank.on_canvas(view.world.pike.x, view.world.pike.y))


@pytest.mark.parametrize("display", [WIDE, UPRIGHT])
@pytest.mark.parametrize(("key", "way"), [("left", (-1, 0)), ("right", (1, 0)), ("down", (0, 1))])
def test_an_arrow_sends_the_pike_that_way_on_the_screen(display, key, way):
    host, view = opened(display, steer="1")
    view.world.pike.x = 600
    host.press(key)
    host.run(50)
    before = pike_on_canvas(view)
    host.run(5)
    assert (pike_on_canvas(view) - before).normalize() == way


@pytest.mark.parametrize("display", [WIDE, UPRIGHT])
def test_the_pike_swims_to_a_tap_even_in_a_corner(display):
    host, view = opened(display, steer="1")
    corner = view.tank.water.move(3, 3).topleft
    host.tap(corner, touch=True)
    host.run()
    while view.target is not None:
        assert view.world.seconds < 5
        host.run()
    assert pike_on_canvas(view).distance_to(corner) < 50 * view.tank.scale


def test_a_key_takes_over_from_the_mouse():
    host, view = opened(steer="1")
    host.point("move", view.tank.water.bottomright)
    host.press("up")
    host.run(30)
    assert view.world.pike.heading == 270


def test_sectors_and_fast_forward_change_the_show_but_not_the_game():
    plain, plain_view = opened()
    shown, shown_view = opened(sectors="1", fast="1")
    shown.run(11)
    while plain_view.world.ticks < shown_view.world.ticks:
        plain.run()
    assert shown_view.world.ticks >= 39
    assert shown_view.world == plain_view.world
    reds = [
        pygame.mask.from_threshold(each.canvas(), WIDE.palette.red, (1, 1, 1)).count()
        for each in (plain, shown)
    ]
    assert reds[1] > reds[0] + 100


@pytest.mark.parametrize("size", [(374, 600), (700, 260), (1100, 800), (500, 500)])
def test_the_tank_and_the_graph_share_the_canvas(size):
    _, view = opened(Display(*size))
    assert view.display.area.contains(view.tank.frame.union(view.graph.area))
    assert not view.tank.frame.colliderect(view.graph.area)
