"""`pygame.event`. As on a desktop, what the player did reaches SDL only when the program pumps."""

import math
import time
from typing import Any

import pygame
import worker

from game.workshop.browser import timers, waiting
from game.workshop.browser.patching import followed_by, replace

LOOK_AGAIN_SECONDS = 0.004
_sdl = dict(vars(pygame.event))


def pump() -> None:
    waiting.listen()
    # This forgets the keys that were just pressed, so the new ones must come after it.
    _sdl["pump"]()
    _deliver()
    if worker.hasInput():
        _spell_out()
        while worker.hasInput():
            _deliver()
            # The last part too: `get(KEYDOWN)` gives SDL's own events before posted ones.
            _spell_out()
    timers.post_due()


def _deliver() -> None:
    if worker.deliverInput():
        pygame.event.post(pygame.event.Event(pygame.QUIT))


def _spell_out() -> None:
    """pygame looks up a key's `unicode` as the event is read, and by then the key may have typed another."""
    for event in _sdl["get"](None, False):
        pygame.event.post(event)


def get(eventtype: Any = None, pump: bool = True, exclude: Any = None) -> Any:
    _pump_if(pump)
    return _sdl["get"](eventtype, False, exclude)


def peek(eventtype: Any = None, pump: bool = True) -> Any:
    _pump_if(pump)
    return _sdl["peek"](eventtype, False)


def clear(eventtype: Any = None, pump: bool = True) -> None:
    _pump_if(pump)
    _sdl["clear"](eventtype, False)


def poll() -> Any:
    pump()
    return _sdl["poll"]()


def wait(timeout: int = 0) -> Any:
    gives_up_at = time.monotonic() + timeout / 1000 if timeout > 0 else math.inf
    while (event := poll()).type == pygame.NOEVENT and time.monotonic() < gives_up_at:
        waiting.until(time.monotonic() + LOOK_AGAIN_SECONDS)
    return event


def _pump_if(is_wanted: bool) -> None:
    if is_wanted:
        pump()


def install() -> None:
    replace(pygame.event, pump=pump, get=get, peek=peek, clear=clear, poll=poll, wait=wait)
    # pygame's WebAssembly build leaves this out, and after a second `init` its events would go unfiltered.
    replace(pygame.display, quit=followed_by(pygame.display.quit, _sdl["_internal_mod_quit"]))
    replace(pygame.time, set_timer=timers.set_timer)
