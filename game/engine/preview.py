"""The picture on a menu card, drawn by the game's own view."""

from dataclasses import replace

import pygame

from game.engine.host import Display
from game.engine.host.headless import HeadlessHost
from game.engine.palette import Palette

OVERSAMPLING = 2


def render(game_id: str, palette: Palette, size: tuple[int, int]) -> pygame.Surface:
    """Open the game, let its view strike a pose, and take the frame."""
    on_card = replace(palette, page=palette.surface)
    display = Display(size[0] * OVERSAMPLING, size[1] * OVERSAMPLING, OVERSAMPLING, on_card, calm=True)
    host = HeadlessHost(game_id, display=display)
    host.run()
    host.session.view.pose()
    host.run()
    host.session.view.paint(host.canvas())
    return pygame.transform.smoothscale(host.canvas(), size)
