"""The edges of a plain program that need no browser. tests/browser/test_programs.py has the rest."""

import io
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image

from game.workshop.browser import pace, paths
from game.workshop.browser.picture_formats import to_png, to_surface

DATA = Path(pygame.__file__).with_name("examples") / "data"
PICTURES = sorted(path.name for path in DATA.iterdir() if path.suffix in (".png", ".gif"))


def as_a_browser_decodes(content):
    picture = Image.open(io.BytesIO(content)).convert("RGBA")
    if content.startswith(b"GIF"):
        picture = Image.composite(picture, Image.new("RGBA", picture.size), picture)
    return to_surface(content, pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA"))


def on_teal(surface):
    ground = pygame.Surface(surface.get_size(), depth=32)
    ground.fill("teal")
    ground.blit(surface, (0, 0))
    return pygame.image.tobytes(ground, "RGB")


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_what_pygame_s_own_decoder_makes(name):
    ours, real = as_a_browser_decodes((DATA / name).read_bytes()), pygame.image.load(DATA / name)
    assert on_teal(ours) == on_teal(real)
    assert ours.get_flags() & pygame.SRCALPHA == real.get_flags() & pygame.SRCALPHA


def test_a_colour_key_never_hides_a_solid_pixel_of_its_colour():
    picture, file = Image.frombytes("P", (2, 1), bytes([0, 1])), io.BytesIO()
    picture.putpalette([0, 0, 0, 0, 0, 0])
    picture.save(file, "PNG", transparency=0)
    assert on_teal(as_a_browser_decodes(file.getvalue())) == bytes([0, 128, 128, 0, 0, 0])


@pytest.mark.parametrize("layout", ["RGB", "RGBA"])
def test_a_saved_png_reads_back(layout):
    pixels = bytes(range(6 * len(layout)))
    picture = Image.open(io.BytesIO(to_png(pygame.image.frombytes(pixels, (3, 2), layout))))
    assert (picture.mode, picture.size, picture.tobytes()) == (layout, (3, 2), pixels)


@pytest.mark.parametrize(
    "name", ["Art/Ёж.png", "art\\ёж.PNG", ".\\ART\\..\\Art/Е\u0308ж.png", Path("art/ёж.png")]
)
def test_a_file_is_found_as_on_windows_or_a_mac(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Art").mkdir()
    Path("Art/Ёж.png").write_bytes(b"found")
    assert paths.read(name) == paths.read(tmp_path / name) == b"found"
    with pytest.raises(FileNotFoundError, match="No file"):
        paths.read(f"{name}/more")


def test_late_timers_do_not_lower_the_frame_rate_and_a_stall_brings_no_rush(monkeypatch):
    now = 0.0
    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: now))
    frames = pace.Pace()
    for _ in range(600):
        now = max(now, frames.next_moment(60)) + 0.007
    assert now == pytest.approx(10.007)
    now = 20.0
    assert [frames.next_moment(60) for _ in range(2)] == pytest.approx([20, 20 + 1 / 60])
