"""Trying pygame-ce for WebAssembly under Node, so that a bad one stops the build and not a lesson."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from sitebuilder.parts.fonts import canvas_font
from sitebuilder.toolchain.bytecode import run_in_pyodide

# Off screen: Node has no canvas, and not every build of SDL has the dummy display.
DRAW_A_FRAME = """
import os, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.path.insert(0, "/job")
import pygame

pygame.font.init()
frame = pygame.Surface((64, 64), depth=32)
frame.fill("white")
disc = pygame.Surface((64, 64), pygame.SRCALPHA, 32)
pygame.draw.circle(disc, "red", (32, 32), 30)
disc = pygame.transform.smoothscale(disc, (32, 32))
disc.set_alpha(255, pygame.RLEACCEL)
frame.blit(disc, (0, 0))
frame.blit(pygame.font.Font("/job/canvas.ttf", 28).render("15", True, "blue"), (28, 28))

pixels = [frame.get_at((x, y))[:3] for x in range(64) for y in range(64)]
for name in ("white", "red", "blue"):
    wanted = pygame.Color(name)[:3]
    if not any(all(abs(got - part) < 16 for got, part in zip(pixel, wanted)) for pixel in pixels):
        raise RuntimeError(f"The frame has no {name} in it.")
"""
FAILURE = """\
pygame-ce for WebAssembly cannot draw a frame, so no game would start, and no site was written.
Please report the lines above. The Pages workflow compiles its own pygame-ce: see docs/hosting.md."""


def draw_a_frame(pygame: Mapping[str, bytes], library: bytes, pyodide: Path) -> None:
    """Import this pygame on this zipped standard library, draw shapes and text, and check the pixels."""
    with tempfile.TemporaryDirectory() as scratch:
        library_file = Path(scratch) / "library.zip"
        library_file.write_bytes(library)
        files = {**pygame, "canvas.ttf": canvas_font().read_bytes()}
        run_in_pyodide(DRAW_A_FRAME, files, library_file, FAILURE, pyodide)
