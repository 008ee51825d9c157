"""Looking at a student's values without running any of their code: no property, `__repr__` or `__iter__`."""

import contextlib
import inspect
from collections import deque
from collections.abc import Iterator
from enum import Enum
from itertools import islice
from types import (
    BuiltinFunctionType,
    FunctionType,
    GetSetDescriptorType,
    MappingProxyType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any

import pygame

MISSING: Any = object()
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", deque: "[]", set: "{}", frozenset: "{}", dict: "{}"}
PYGAME_FIELDS: dict[type, tuple[str, ...]] = {
    pygame.Rect: ("x", "y", "width", "height"),
    pygame.FRect: ("x", "y", "width", "height"),
    pygame.Vector2: ("x", "y"),
    pygame.Vector3: ("x", "y", "z"),
    pygame.Color: ("r", "g", "b", "a"),
    pygame.Surface: ("width", "height"),
}
SAFE_TO_REPR = {"datetime", "decimal", "fractions", "pathlib", "pathlib._local"}
MOST_ITEMS = 8
MOST_BITS = 256


def is_a(value: object, *kinds: type) -> bool:
    """Unlike `isinstance`, this asks the value nothing."""
    return issubclass(type(value), kinds)


def is_code(value: object) -> bool:
    return is_a(value, type, ModuleType, FunctionType, BuiltinFunctionType, MethodType)


def clip(text: str, room: int) -> str:
    """At most `room` characters, with no lone surrogate, which could not be sent."""
    short = text if len(text) <= room else text[: room - 1] + "…"
    return short.encode(errors="replace").decode()


def attribute(owner: object, name: str) -> object:
    """What is stored under that name; `MISSING` if there is nothing, or if it would have to be computed."""
    found = inspect.getattr_static(owner, name, MISSING)
    if is_a(found, MemberDescriptorType, GetSetDescriptorType):
        with contextlib.suppress(Exception):
            return found.__get__(owner)
        return MISSING
    if name in tuple_names(owner):
        return fields(owner)[name]
    return MISSING if hasattr(type(found), "__get__") else found


def fields(value: object) -> dict[str, object]:
    if is_code(value) or is_a(value, Enum, pygame.sprite.AbstractGroup):
        return {}
    if names := tuple_names(value):
        return dict(zip(names, contents(value) or (), strict=False))
    if is_a(value, pygame.event.EventType):
        event: Any = value
        return {"type": pygame.event.event_name(event.type), **event.dict}
    found: dict[str, object] = {}
    for kind in reversed(type(value).__mro__):
        for name in PYGAME_FIELDS.get(kind) or _slots(kind):
            with contextlib.suppress(AttributeError, pygame.error):
                found[name] = vars(kind)[name].__get__(value)
    stored = attribute(value, "__dict__")
    if type(stored) is dict:
        found |= {name: item for name, item in stored.items() if type(name) is str}
    # A sprite keeps `image` and `rect` under private names, beside a list of its groups.
    return {name.removeprefix("_Sprite__"): item for name, item in found.items() if name != "_Sprite__g"}


def _slots(kind: type) -> list[str]:
    """In the order of their declaration, which the class itself does not keep."""
    members = vars(kind)
    if "__slots__" not in members:
        return []
    order = {name: place for place, name in enumerate(members["__slots__"])}
    names = [name for name, member in members.items() if is_a(member, MemberDescriptorType)]
    return sorted(names, key=lambda name: order.get(name, len(order)))


def tuple_names(value: object) -> tuple[str, ...]:
    return inspect.getattr_static(value, "_fields", ()) if is_a(value, tuple) else ()


class Contents:
    """A collection read through its built-in class, whatever a subclass overrides. A mapping gives pairs."""

    def __init__(self, kind: Any, collection: Any) -> None:
        self.kind = kind
        self._collection = collection

    def __len__(self) -> int:
        return int(self.kind.__len__(self._collection))

    def __iter__(self) -> Iterator[Any]:
        return iter((dict.items if self.kind is dict else self.kind.__iter__)(self._collection))


def contents(value: Any) -> Contents | None:
    if is_a(value, pygame.sprite.AbstractGroup):
        sprites: Any = attribute(value, "spritedict")
        return Contents(list, list(sprites) if is_a(sprites, dict) else [])
    if type(value) is MappingProxyType:
        return Contents(dict, dict(value))
    return next((Contents(kind, value) for kind in BRACKETS if is_a(value, kind)), None)


def glance(value: object, room: int = 100) -> str:
    """Like `repr`, in at most `room` characters."""
    return clip(_describe(value, room, depth=2), room)


def _describe(value: Any, room: int, depth: int) -> str:
    if (plain := _plain(value, room)) is not None:
        return plain
    kind = type(value)
    items = None if tuple_names(value) else contents(value)
    if items is None:
        named = fields(value)
        parts = (f"{name}={_describe(item, room, depth - 1)}" for name, item in named.items())
        return f"{kind.__name__}({_join(parts, len(named), room, depth)})"
    if items.kind is dict:
        parts = (": ".join(_describe(half, room, depth - 1) for half in pair) for pair in items)
    else:
        parts = (_describe(item, room, depth - 1) for item in items)
    inside = _join(parts, len(items), room, depth) + ("," if kind is tuple and len(items) == 1 else "")
    opening, closing = tuple(BRACKETS[items.kind])
    if kind in (list, tuple, dict) or (kind is set and inside):
        return f"{opening}{inside}{closing}"
    return f"{kind.__name__}({opening}{inside}{closing})" if inside else f"{kind.__name__}()"


def _join(parts: Iterator[str], count: int, room: int, depth: int) -> str:
    shown: list[str] = []
    for part in islice(parts, MOST_ITEMS if depth > 0 else 0):
        room -= len(part) + 2
        if shown and room < 20:
            break
        shown.append(part)
    left = count - len(shown)
    return ", ".join([*shown, f"… +{left}" if shown else "…"] if left else shown)


def _plain(value: Any, room: int) -> str | None:
    """The words for a value that has no parts."""
    kind = type(value)
    if is_a(value, Enum):
        return f"{kind.__name__}.{attribute(value, '_name_') or glance(attribute(value, '_value_'))}"
    if value is None or kind in (bool, range) or kind.__module__ in SAFE_TO_REPR:
        return repr(value)
    if is_a(value, int) and int.bit_length(value) > MOST_BITS:
        return f"<int of {int.bit_length(value)} bits>"
    for number in (int, float, complex):
        if is_a(value, number):
            return number.__repr__(value)
    texts: tuple[Any, ...] = (str, bytes, bytearray)
    for text in texts:
        if is_a(value, text):
            return repr(text.__getitem__(value, slice(room)))
    if is_a(value, ModuleType):
        return f"<module {attribute(value, '__name__')}>"
    if is_code(value):
        return f"<{'class' if is_a(value, type) else 'function'} {getattr(value, '__qualname__', '?')}>"
    return None
