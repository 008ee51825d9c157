"""What tutorials do, in one blocking program. It asserts as it goes, and then prints each event."""

import array
import asyncio
import io
import json
import math
import os
import pickle
import sys
import time
import warnings
from dataclasses import dataclass
from pathlib import Path

import pygame
import pygame.gfxdraw
from pygame import mixer
from pygame.locals import *  # noqa: F403

warnings.simplefilter("error")
HERE = Path(__file__).parent


@dataclass
class Score:
    points: int


def raises(kind, function, *arguments):
    try:
        function(*arguments)
    except kind as error:
        return str(error)
    raise AssertionError(f"no {kind}")


def next_event(kind):
    while (event := pygame.event.wait()).type != kind:
        pass
    return event


def modules_and_files():
    import queue
    import wave

    from game.rules import LIVES

    assert (LIVES, wave.ENEMIES, queue.Queue().qsize()) == (3, 5, 0)
    assert (Path.cwd(), sys.argv) == (HERE, ["main.py"])
    with open("best.bin", "wb") as file:  # noqa: PTH123
        pickle.dump(Score(7), file)
    assert pickle.loads((HERE / "Best.BIN").read_bytes()) == Score(7)
    assert os.path.exists("ART\\Glass.png")  # noqa: PTH110
    raises(FileNotFoundError, open, "art\\none.txt")
    assert os.system("cls") != 0


def windows():
    assert pygame.init()[1] == 0
    desktop = pygame.display.Info()
    assert pygame.display.set_mode((0, 0), pygame.FULLSCREEN).get_size() == (
        desktop.current_w,
        desktop.current_h,
    )
    for flags in (pygame.SCALED, pygame.RESIZABLE, pygame.DOUBLEBUF | pygame.HWSURFACE, pygame.NOFRAME):
        assert pygame.display.set_mode((90 + flags % 7, 60), flags, 32, vsync=1).get_height() == 60
        pygame.display.flip()
    pygame.display.toggle_fullscreen()
    pygame.time.set_timer(pygame.USEREVENT + 5, 1)
    pygame.quit()
    assert not mixer.get_init()
    pygame.init()
    pygame.display.set_mode((320, 200))
    pygame.display.set_icon(pygame.image.load("art/glass.png"))
    pygame.mouse.set_cursor(pygame.cursors.diamond)
    pygame.mouse.set_pos(5, 5)
    pygame.event.set_grab(True)
    assert pygame.joystick.get_count() == 0
    assert not pygame.event.peek(pygame.USEREVENT + 5)


def clocks():
    """Only the least time is held, since a busy machine may take any time longer."""
    clock, began = pygame.time.Clock(), pygame.time.get_ticks()
    passed = sum(clock.tick(100) for _ in range(12)) + sum(clock.tick_busy_loop(100) for _ in range(12))
    assert 238 <= passed <= pygame.time.get_ticks() - began + 2
    assert 0 < clock.get_fps() < 125
    assert min(pygame.time.wait(20), pygame.time.delay(20)) >= 20
    spawn, tick = pygame.event.custom_type(), pygame.event.custom_type()
    pygame.time.set_timer(pygame.Event(spawn, kind="bat"), 5, loops=3)
    pygame.time.set_timer(tick, 5)
    time.sleep(0.05)
    assert [event.kind for event in pygame.event.get(spawn)] == ["bat"] * 3
    assert len(pygame.event.get(tick)) >= 10
    pygame.time.set_timer(tick, 0)
    pygame.time.wait(20)
    assert pygame.event.get([spawn, tick]) == []


def pictures():
    load = pygame.image.load
    glass = (HERE / "art/glass.png").read_bytes()
    with (HERE / "art/glass.png").open("rb") as file:
        for source in (
            "Art\\GLASS.PNG",
            HERE / "art" / "glass.png",
            file,
            io.BytesIO(glass),
            "art/glass.webp",
        ):
            picture = load(source)
            assert [tuple(picture.get_at((x, 0))) for x in (0, 1)] == [(200, 100, 51, 255), (13, 77, 201, 9)]
    for name in ("art/keyed.gif", "art/keyed.png"):
        picture = load(name).convert()
        assert picture.get_colorkey() == (255, 255, 255, 255)
        assert pygame.mask.from_surface(picture).count() == 1
    photo = load("art/photo.jpg")
    assert math.dist(photo.get_at((3, 3)), (20, 120, 220, 255)) < 6
    assert not photo.get_flags() & pygame.SRCALPHA
    photo.fill("red")
    assert load("art/photo.jpg").get_at((0, 0)) != pygame.Color("red")
    for name in ("copy.png", "copy.bmp"):
        pygame.image.save(load("art/glass.png"), name)
        assert load(io.BytesIO(Path(name).read_bytes() + b" ")).get_at((1, 0)) == (13, 77, 201, 9)
    assert (
        raises(FileNotFoundError, load, "no.png") == "No file 'no.png' found in working directory '/project'."
    )
    assert raises(pygame.error, load, io.BytesIO(glass[:30])) == "Unsupported image format"


def drawing():
    disc = pygame.sprite.Sprite()
    disc.image = pygame.Surface((21, 21), pygame.SRCALPHA)
    pygame.gfxdraw.filled_circle(disc.image, 10, 10, 10, (0, 0, 255))
    disc.image = pygame.transform.rotozoom(pygame.transform.smoothscale(disc.image, (40, 40)), 0, 1)
    disc.rect = disc.image.get_rect()
    other = pygame.sprite.Sprite()
    other.image, other.rect = disc.image, disc.rect.move(34, 34)
    assert pygame.sprite.collide_rect(disc, other)
    assert not pygame.sprite.collide_mask(disc, other)
    own = (HERE / "Own Face.ttf").read_bytes()
    fonts = [
        *(pygame.font.Font(name, 30) for name in (None, "freesansbold.ttf", "own face.TTF", io.BytesIO(own))),
        *(pygame.font.SysFont(name, 30, True, True) for name in (None, "Comic Sans MS", ["a", b"b"])),
        pygame.font.Font(pygame.font.match_font("arial"), 30),
    ]
    assert all(pygame.mask.from_surface(font.render("Score", True, "red")).count() > 50 for font in fonts)
    assert (
        pygame.font.SysFont("nothing, ownface", 30).size("Score")
        == fonts[2].size("Score")
        != fonts[1].size("Score")
    )
    arial = pygame.font.SysFont("arial", 30)
    assert len({pygame.image.tobytes(arial.render(each, True, "red"), "RGBA") for each in "ЖёЯ\uffff"}) == 4
    raises(FileNotFoundError, pygame.font.Font, "no.ttf", 30)
    raises(pygame.error, pygame.font.Font, "main.py", 30)


def sounds():
    wav, ogg, mp3 = (mixer.Sound(f"house_lo.{ending}") for ending in ("WAV", "ogg", "mp3"))
    assert [round(sound.get_length()) for sound in (wav, ogg, mp3)] == [7, 7, 7]
    beep = mixer.Sound(buffer=array.array("h", [9000, 9000, -9000, -9000] * 1323))
    assert beep.get_length() == 0.06
    raises(pygame.error, mixer.Sound, "main.py")
    raises(FileNotFoundError, mixer.Sound, "no.wav")
    channel = ogg.play(-1, fade_ms=20)
    assert (channel.get_busy(), channel.get_sound(), ogg.get_num_channels()) == (True, ogg, 1)
    assert [bool(mp3.play(-1)) for _ in range(8)] == [True] * 7 + [False]
    mp3.stop()
    done, began = pygame.event.custom_type(), time.monotonic()
    channel.set_endevent(done)
    channel.queue(beep)
    channel.fadeout(30)
    next_event(done), next_event(done)
    assert time.monotonic() - began >= 0.09
    assert not mixer.get_busy()
    mixer.music.set_endevent(done)
    mixer.music.load("house_lo.mp3")
    mixer.music.play(start=mp3.get_length() - 0.05)
    mixer.music.pause()
    time.sleep(0.1)
    assert not mixer.music.get_busy()
    mixer.music.unpause()
    next_event(done)
    assert mixer.music.get_pos() == -1
    mixer.music.load("tune.mid")
    mixer.music.play(-1)
    mixer.music.load("house_lo.ogg")
    mixer.music.set_volume(0.5)
    for _ in range(5000):
        mixer.music.play(-1)
    assert (mixer.music.get_busy(), mixer.music.get_volume()) == (True, 0.5)


async def asked():
    await asyncio.sleep(0)
    return await asyncio.to_thread(input, "Again? ")


def play():
    pygame.display.set_caption("Textbook <b>")
    pygame.mouse.set_visible(False)
    pygame.display.get_surface().fill("blue")
    pygame.display.flip()
    pygame.event.clear()
    print("playing")
    while True:
        for event in pygame.event.get():
            facts = {name: value for name, value in event.dict.items() if name != "window"}
            if event.type == KEYDOWN:  # noqa: F405
                facts |= {
                    "name": pygame.key.name(event.key),
                    "just": pygame.key.get_just_pressed()[event.key],
                }
                pygame.key.set_repeat(*((1, 30) if event.unicode in ("!", "r") else ()))
            facts["left_held"] = pygame.key.get_pressed()[pygame.K_LEFT]
            print(json.dumps({"type": pygame.event.event_name(event.type), **facts}))
            if event.type == pygame.QUIT:
                pygame.quit()
                sys.exit("Bye")


if __name__ == "__main__":
    for part in (modules_and_files, windows, clocks, pictures, drawing, sounds):
        part()
    print(input("Name? "), asyncio.run(asked()))
    play()
