from collections import Counter
from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from game.engine.host import Display
from game.engine.host.headless import HeadlessHost
from game.engine.model.english import ASSETS
from game.engine.model.picture import BUILT_IN_SIZE
from game.jigsaw import PICTURE, scene
from game.jigsaw.pieces import IN_FRAME

WIDE, UPRIGHT = Display(900, 520, calm=True), Display(390, 640, calm=True)


class SmallPictureHost(HeadlessHost):
    """Gives a small gradient for any built-in picture: drawing the real ones is slow."""

    def _load_picture(self, name):
        corners = pygame.image.frombytes(bytes([255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0]), (2, 2), "RGB")
        picture = pygame.transform.smoothscale(corners.convert(), (160, 120))
        self.tell("picture", name=name, picture=picture if name in PICTURE.built_in else None)


def opened(display=WIDE, **link):
    host = SmallPictureHost("jigsaw", {"pieces": "12", **link}, display=display)
    host.run()
    return host, host.session.view


def centre(view, area):
    return view.lens.point_of(area.centre)


def drag(host, start, end, **pointer):
    for phase, point in (("down", start), ("move", (start + end) / 2), ("move", end), ("up", end)):
        host.point(phase, point, **pointer)
        host.run()


def resize(host, display):
    host.resize(display.width, display.height)
    host.run()


@pytest.mark.parametrize("name", PICTURE.built_in)
def test_a_built_in_picture_has_the_declared_size_and_no_blank_piece(name):
    picture = pygame.image.load(ASSETS / "pictures" / f"{name}.svg")
    assert picture.get_size() == BUILT_IN_SIZE
    for column in range(20):
        for row in range(15):
            piece = pygame.image.tobytes(picture.subsurface((column * 80, row * 80, 80, 80)), "RGBA")
            assert len(set(memoryview(piece).cast("I")[::3])) >= 3, (column, row)


@pytest.mark.parametrize(("display", "touch"), [(WIDE, False), (UPRIGHT, True)])
def test_dragging_each_piece_home_wins(display, touch):
    host, view = opened(display)
    for group in reversed(view.puzzle.groups):
        drag(host, centre(view, group.area), centre(view, group.outline) + Vector2(4, -3), touch=touch)
    assert host.last("finished")["result"]["won"]
    assert host.last("status")["readings"]["joined"] == "12 / 12"


def test_the_keyboard_alone_wins():
    host, view = opened()
    host.press("select")
    for _ in range(12):
        host.press("select")
        for axis, back, forward in ((0, "left", "right"), (1, "up", "down")):
            for _ in range(12):
                if offset := view.hand.held.origin[axis]:
                    host.press(back if offset > 0 else forward)
        host.press("select")
        host.run()
    assert host.match.phase == "over"


def test_the_cursor_reaches_every_piece_and_a_lift_can_be_taken_back():
    host, view = opened(pieces="48")
    seen = set()
    for _ in range(48):
        host.press("next")
        seen.add(view.hand.chosen)
    assert seen == set(view.puzzle.groups)
    start = view.hand.chosen
    host.press("up")
    assert view.hand.chosen.area.top < start.area.top
    for control in ("select", "left", "cancel"):
        host.press(control)
    assert (view.hand.held, host.match.history.made) == (None, 0)


def test_a_tap_or_a_pinch_that_begins_on_a_piece_is_no_move():
    host, view = opened(UPRIGHT)
    on_piece, scale = centre(view, view.puzzle.groups[-1].area), view.lens.scale
    host.tap(on_piece, touch=True)
    host.point("down", on_piece, touch=True)
    host.point("move", on_piece + Vector2(20, 0), touch=True)
    host.point("down", on_piece - Vector2(0, 50), touch=True, finger=1)
    host.point("move", on_piece - Vector2(0, 150), touch=True, finger=1)
    host.point("up", on_piece, touch=True)
    assert view.lens.scale > scale * 1.5
    assert host.match.history.made == 0


def test_zooming_out_comes_back_to_the_whole_view():
    host, view = opened(pieces="300")
    whole = view.lens.scale, view.lens.centre.copy()
    view.on_zoom(Vector2(50, 50), 1.8, Vector2())
    host.press("zoom_out")
    host.press("zoom_out")
    assert (view.lens.scale, view.lens.centre) == (pytest.approx(whole[0]), whole[1])


def test_after_a_resize_every_group_is_in_sight():
    host, view = opened()
    for far in (Vector2(-5000, -5000), Vector2(5000, 5000)):
        drag(host, centre(view, view.puzzle.groups[0].area), far)
        host.press("fit")
    assert host.match.history.made == 2
    for display in (UPRIGHT, replace(WIDE, height=200)):
        resize(host, display)
        assert all(view.lens.sees(group.area) for group in view.puzzle.groups)


def test_a_piece_held_at_the_edge_pans_a_zoomed_table():
    host, view = opened(pieces="48")
    start = centre(view, view.puzzle.groups[-1].area)
    view.on_zoom(start, 2, Vector2())
    host.point("down", start)
    host.point("move", (3, 260))
    before = view.hand.held.origin
    host.run(10)
    assert view.hand.held.origin.x < before.x - 20


def pixels(host):
    return pygame.image.tobytes(host.canvas(), "RGB")


def drawn_afresh(host, view):
    view.fit(view.display)
    host.run()
    return pixels(host)


@pytest.mark.parametrize("display", [WIDE, UPRIGHT])
def test_the_tabletop_is_retouched_to_what_it_would_be_afresh(display):
    host, view = opened(replace(display, calm=False), pieces="48", preview="1")
    for group in view.puzzle.groups[:-4:-1]:
        host.point("down", centre(view, group.area))
        host.point("move", centre(view, group.outline) + Vector2(2, 1))
        host.run()
        assert pixels(host) == drawn_afresh(host, view)
        host.point("up", centre(view, group.outline) + Vector2(2, 1))
        host.run(20)
        assert pixels(host) == drawn_afresh(host, view)
    host.tell("undo")
    host.run(20)
    assert (host.match.history.made, pixels(host)) == (2, drawn_afresh(host, view))


def test_a_zoom_is_sharpened_over_several_frames_to_the_picture_drawn_at_once(monkeypatch):
    host, view = opened(pieces="48", preview="1")
    view.on_zoom(Vector2(600, 260), 1.5, Vector2())
    host.run()
    rough, scalings, smoothscale = pixels(host), Counter(), pygame.transform.smoothscale

    def counted(picture, size):
        scalings[view.now] += 1
        return smoothscale(picture, size)

    monkeypatch.setattr(scene, "PIXELS_A_FRAME", 200_000)
    monkeypatch.setattr(pygame.transform, "smoothscale", counted)
    host.run(30)
    assert max(scalings.values()) < scalings.total() / 4
    sharpened = pixels(host)
    view.on_picture("harbour", host.picture("harbour"))
    assert rough != sharpened == drawn_afresh(host, view)


@pytest.mark.parametrize("step", [1.1, 1 / 1.1])
def test_a_moving_zoom_shows_each_piece_where_it_will_be(step):
    host, view = opened()
    heap = centre(view, view.puzzle.heap.area)
    view.on_zoom(heap, 2.5 if step < 1 else 1, Vector2())
    host.run(30)
    for _ in range(6):
        view.on_zoom(heap, step, Vector2(3, 0))
        host.run()
    moving = host.canvas().copy()
    host.run(40)
    alike = pygame.mask.from_threshold(moving, "black", (60, 60, 60), host.canvas()).count()
    assert 0.94 < alike / (WIDE.width * WIDE.height) < 1


def test_a_followed_hint_can_be_undone_and_then_nothing_redraws():
    host, view = opened(replace(UPRIGHT, calm=False))
    dealt = view.puzzle
    for command in ("hint", "hint"):
        host.tell(command)
        host.run(3)
    assert view.puzzle.groups[-1].origin == IN_FRAME
    host.tell("undo")
    host.run(30)
    shown = host.frames_shown
    host.run(30)
    assert (view.puzzle, host.frames_shown) == (dealt, shown)


@pytest.mark.parametrize("picture", ["own-4000x200-a", "own-200x4000-a", "own-9999x1-a"])
def test_a_built_in_picture_stands_in_for_a_lost_one(picture):
    host, view = opened(picture=picture, preview="1", pieces="300")
    assert view.prints is not None
    assert host.last("picture")["name"] == PICTURE.initial
