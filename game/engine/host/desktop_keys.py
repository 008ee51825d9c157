"""The desktop window's keys. They have the page's names, so a game declares its controls once."""

import random
from collections.abc import Callable
from typing import Any, NamedTuple

import pygame
from pygame.event import Event

from game.engine.model import Game, Options, Text, Toggle, TurnGame
from game.engine.play.messages import Status, ToPython

PLACES = {
    **{getattr(pygame, f"KSCAN_{each}"): (f"Key{each}", each) for each in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    **{getattr(pygame, f"KSCAN_{each}"): (f"Digit{each}", each) for each in "0123456789"},
    pygame.KSCAN_COMMA: ("Comma", ","), pygame.KSCAN_PERIOD: ("Period", "."),
    pygame.KSCAN_MINUS: ("Minus", "-"), pygame.KSCAN_EQUALS: ("Equal", "="),
    pygame.KSCAN_SLASH: ("Slash", "/"), pygame.KSCAN_SEMICOLON: ("Semicolon", ";"),
}  # fmt: skip
"""Each place's name, and its character on a US keyboard."""
MEANINGS = {
    "Return": "Enter", "Keypad Enter": "Enter", "Left Shift": "Shift", "Right Shift": "Shift",
    "Left": "ArrowLeft", "Right": "ArrowRight", "Up": "ArrowUp", "Down": "ArrowDown",
    "Keypad 4": "ArrowLeft", "Keypad 6": "ArrowRight", "Keypad 8": "ArrowUp", "Keypad 2": "ArrowDown",
}  # fmt: skip
"""Where SDL's name is not the page's."""
LAST_LATIN = "ɏ"


def fresh_seed() -> int:
    return random.getrandbits(32)


def key_names(event: Event) -> list[str]:
    """The names that a key answers to. The first that is in use wins."""
    place, us_character = PLACES.get(event.scancode, ("", ""))
    name = pygame.key.name(event.key, use_compat=False)
    character = event.unicode if event.unicode.strip() and event.unicode.isprintable() else name
    if len(character) > 1:
        names = [MEANINGS.get(name, name)]
    else:
        names = [place, (character if "" < character <= LAST_LATIN else us_character).lower()]
    has_control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    held = {"Ctrl+": has_control, "Alt+": event.mod & pygame.KMOD_LALT}
    held["Shift+"] = has_control and event.mod & pygame.KMOD_SHIFT
    return ["".join(filter(held.get, held)) + name for name in names if name]


class Binding(NamedTuple):
    keys: tuple[str, ...]
    message: ToPython
    label: str | None = None
    """The key of its text. With none, the legend leaves it out."""


class Keyboard:
    def __init__(self, game: Game[Any], tell: Callable[[ToPython], None]) -> None:
        self.game, self._tell = game, tell
        self._held: dict[int, str | None] = {}
        """Each key that is down, and the control that it holds."""

    def press(self, event: Event, status: Status) -> None:
        names, bindings = key_names(event), self._bindings(status)
        may_repeat = isinstance(self.game, TurnGame) and "".join(names).startswith(("Arrow", "Ctrl"))
        if event.scancode in self._held and not may_repeat:
            return
        message = next((each.message for name in names for each in bindings if name in each.keys), None)
        self._held[event.scancode] = message["name"] if message and message["type"] == "control" else None
        if message:
            self._tell(message)

    def release(self, event: Event) -> None:
        name = self._held.pop(event.scancode, None)
        if name and name not in self._held.values():
            self._tell({"type": "control", "name": name, "down": False})

    def legend(self, status: Status) -> str:
        return "     ".join(
            f"{each.keys[0].removeprefix('Key').title()}: {Text(each.label)}"
            for each in self._bindings(status)
            if each.label
        )

    def _bindings(self, status: Status) -> list[Binding]:
        """What the page offers only as a button gets a spare key: F5, F6 and so on."""
        game, options, seed = self.game, Options(status["options"]), fresh_seed()
        spare = ((f"F{number}",) for number in range(5, 99))
        found = []
        for number, preset in enumerate(game.presets if status["offer"] else (), 1):
            choose: ToPython = {"type": "new", "options": preset.values, "seed": seed}
            found.append(Binding((str(number), f"Digit{number}"), choose, f"{game.id}.preset.{preset.name}"))
        for control in game.controls:
            if options.meet(control.needs) and (control.keys or control.place):
                press: ToPython = {"type": "control", "name": control.name, "down": True}
                is_listed = control.place in ("tools", "more") or not control.keys
                label = f"{game.id}.control.{control.name}" if is_listed else None
                found.append(Binding(control.keys or next(spare), press, label))
        for option in game.options:
            applies = options.meet(option.needs) and not (option.unless and options.meet(option.unless))
            if isinstance(option, Toggle) and (option.keys or option.icon) and applies:
                flip: ToPython = {"type": "flip", "name": option.name, "seed": seed}
                found.append(Binding(option.keys or next(spare), flip, f"{game.id}.option.{option.name}"))
        found += [
            Binding(("Enter", "Space"), {"type": "resume"}),
            Binding(("F2", "Alt+r"), {"type": "new", "options": {}, "seed": seed}, "page.new_game"),
            Binding(("F3", "Escape"), {"type": "toggle_pause"}, "page.pause"),
            Binding(("Alt+x",), {"type": "close"}),
        ]
        if isinstance(game, TurnGame):
            found += [
                Binding(("h",), {"type": "hint"}, "page.hint_twice"),
                Binding(("Ctrl+z",), {"type": "undo"}, "page.undo"),
                Binding(("Ctrl+y", "Ctrl+Shift+z"), {"type": "redo"}, "page.redo"),
            ]
        return found
