"""Repainting only what has changed gives the picture that a full redraw gives, pixel for pixel."""

import random

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalog
from game.engine.draw import Display, draw_shape, retouched, still
from game.engine.draw.painter import Painter
from game.engine.host.headless import HeadlessHost
from game.engine.model import Dice, Effort, TurnGame, finish

SIZE = 40, 30


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def picture(colour, size=(9, 7)):
    made = pygame.Surface(size, pygame.SRCALPHA)
    made.fill(colour)
    made.set_at((1, 1), "black")
    return still(made)


GROUND = picture("white", SIZE)
PICTURES = picture((255, 0, 0, 128)), picture((0, 0, 255, 90)), picture("green")


class Screens:
    """The browser's canvas, which is given only the patches, beside one that is drawn whole."""

    def __init__(self):
        self.painter = Painter(in_patches=True)
        self.screen, self.seen, self.whole = (pygame.Surface(SIZE) for _ in range(3))

    def paint(self, draw):
        def frame(canvas):
            canvas.blit(GROUND)
            draw(canvas)
            canvas.set_clip(None)

        patches = self.painter.paint(self.screen, frame)
        for patch in patches:
            self.seen.blit(self.screen, patch, patch)
        frame(self.whole)
        assert pixels(self.seen) == pixels(self.whole)
        return patches


along = st.sampled_from([-5, -0.5, 0, 6, 11.7, 24, 36, 50])
points = st.tuples(along, along)
boxes = st.tuples(along, along, along, along)
colours = st.sampled_from(["red", (9, 90, 200), pygame.Color("orange")])
pictures = st.sampled_from(PICTURES)
calls = st.one_of(
    st.tuples(st.just("blit"), pictures, points),
    st.tuples(st.just("blit"), pictures, points, boxes, st.sampled_from([0, pygame.BLEND_RGB_MULT])),
    st.tuples(st.sampled_from(["blits", "fblits"]), st.lists(st.tuples(pictures, points), max_size=2)),
    st.tuples(st.just("fill"), colours, boxes, st.sampled_from([0, pygame.BLEND_RGB_SUB])),
    st.tuples(st.just("set_clip"), st.sampled_from([None, (5, 5, 20, 12)])),
    st.tuples(st.just("shape"), st.just(pygame.draw.line), colours, points, points, st.integers(1, 4)),
    st.tuples(st.just("shape"), st.just(pygame.draw.aacircle), colours, points, st.integers(1, 9)),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(calls, min_size=6, max_size=6), st.lists(st.lists(st.integers(0, 5), max_size=6), max_size=5))
def test_any_frames_come_out_as_if_drawn_whole(choices, frames):
    screens = Screens()
    for frame in frames:

        def draw(canvas, frame=frame):
            for name, *arguments in (choices[index] for index in frame):
                draw_shape(canvas, *arguments) if name == "shape" else getattr(canvas, name)(*arguments)

        screens.paint(draw)
    assert screens.painter.in_patches


def test_only_what_moved_is_repainted():
    screens = Screens()

    def with_red_at(x):
        return screens.paint(lambda canvas: canvas.fblits([(PICTURES[0], (x, 0)), (PICTURES[2], (20, 20))]))

    assert with_red_at(0) == [(0, 0, *SIZE)]
    assert with_red_at(0) == []
    assert with_red_at(3) == [(0, 0, 12, 7)]


def test_a_change_of_order_or_number_is_a_change():
    screens, (red, blue, _) = Screens(), PICTURES
    for pile in ([red, blue], [blue, red], [blue, red, red]):
        assert screens.paint(lambda canvas, pile=pile: canvas.fblits((each, (4, 4)) for each in pile))


def test_a_still_picture_can_be_retouched():
    screens, sheet = Screens(), picture("green", SIZE)
    screens.paint(lambda canvas: canvas.blit(sheet))
    dab = sheet.fill("red", (3, 4, 5, 6))
    assert screens.paint(lambda canvas: (retouched(canvas, dab), canvas.blit(sheet))) == [dab]


def scratch_used_twice(canvas):
    scratch = pygame.Surface((5, 5))
    for x, colour in ((0, "red"), (10, "blue")):
        scratch.fill(colour)
        canvas.blit(scratch, (x, 0))


def sprite_faded_for_a_moment(canvas):
    PICTURES[2].set_alpha(100)
    canvas.blit(PICTURES[2])
    PICTURES[2].set_alpha(255)


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: pygame.draw.circle(canvas, "red", (9, 9), 5),
        lambda canvas: canvas.subsurface(2, 2, 5, 5).fill("red"),
        lambda canvas: canvas.set_at((3, 3), "red"),
        lambda canvas: pygame.transform.scale(pygame.Surface((1, 1)), SIZE, canvas),
        scratch_used_twice,
        sprite_faded_for_a_moment,
    ],
)
def test_a_view_may_do_whatever_pygame_can(draw):
    screens = Screens()
    screens.paint(lambda _: None)
    screens.paint(draw)
    screens.paint(lambda _: None)


def test_a_views_mistake_is_raised_at_its_own_line():
    def draw(canvas):
        canvas.fill("no such colour")

    with pytest.raises(ValueError, match="color") as raised:
        Screens().paint(draw)
    assert raised.traceback[-1].name == "draw"


class WatchedHost(HeadlessHost):
    """Keeps what a browser would show: nothing but the patches that it was given."""

    seen = pygame.Surface((0, 0))
    patched = 0

    def show(self, patches):
        if self.seen.size != self.canvas().size:
            self.seen = pygame.Surface(self.canvas().size)
        for patch in patches:
            self.seen.blit(self.canvas(), patch, patch)
            self.patched += patch.width * patch.height
        super().show(patches)


class WholeHost(HeadlessHost):
    paints_in_patches = False


def fumble(hosts, game, dice):
    """Do one thing that a player might, to both."""
    here, there = ((dice.uniform(0, 420), dice.uniform(0, 330)) for _ in range(2))
    kind, control = (
        dice.randrange(10),
        dice.choice([each.name for each in game.controls if each.name != "stop"]),
    )
    for host in hosts:
        if kind < 4 and isinstance(game, TurnGame) and host.match.awaits_person:
            host.play(finish(game.search(host.match.state, Effort("easy", Dice.seeded(1)))))
        elif kind < 6:
            host.press(control)
            host.tell("resume")
        elif kind < 9:
            host.point("down" if kind < 8 else "move", here)
            host.point("move", there if kind == 6 else here)
            host.run()
            host.point("up", there if kind == 6 else here)
        else:
            host.tell("wheel", x=here[0], y=here[1], notches=-2, across=0)
            host.tell("undo")


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_every_game_looks_as_if_drawn_whole(game_id):
    game, dice = catalog.load(game_id), random.Random(1)
    link = {"seed": 1, "size": 3} if game_id == "fifteen" else {"seed": 1}
    hosts = watched, whole = [
        kind(game_id, link, display=Display(420, 330)) for kind in (WatchedHost, WholeHost)
    ]
    pictures = set()
    for frame in range(160):
        if frame % 8 == 0:
            fumble(hosts, game, dice)
        for host in hosts:
            if frame == 119:
                host.run(30)
                host.resize(400, 340)
            host.run()
        seen = hash(pixels(watched.seen))
        assert seen == hash(pixels(whole.canvas())), f"frame {frame}"
        pictures.add(seen)
    assert len(pictures) > 20
    if game_id != "aquarium":  # Its fish move all over, so it is quicker drawn whole.
        assert watched.session.painter.in_patches
        assert watched.patched < 0.35 * 420 * 330 * watched.frames_shown
