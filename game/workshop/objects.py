"""A paused game's objects, as the page's tree asks for them: one page of one branch at a time.

A branch is named by the keys that lead to it, so it is found again after a tick has replaced its owners.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from game.workshop import wire
from game.workshop.glance import MISSING, Contents, clip, contents, fields, glance, tuple_names

PAGE = 50
MOST_NAME = 60


class Child(NamedTuple):
    key: str
    """Names it among its siblings."""
    label: str
    value: object


def offer(get_roots: Callable[[], dict[str, object]]) -> None:
    def answer(facts: dict[str, Any], _data: object) -> None:
        wire.send("objects", id=facts["id"], **branch(get_roots(), facts["path"], facts["start"]))

    wire.on("objects", answer)


def branch(roots: dict[str, object], path: list[str], start: int) -> dict[str, Any]:
    children, total = _named(roots), len(roots)
    ancestors: list[object] = []
    for key in path:
        owner = next((child.value for child in children if child.key == key), MISSING)
        ancestors.append(owner)
        children, total = _children(owner), _count(owner)
    return {
        "rows": [_row(child, ancestors) for child in islice(children, start, start + PAGE)],
        "total": total,
    }


def _row(child: Child, ancestors: list[object]) -> dict[str, Any]:
    items = contents(child.value)
    is_cycle = any(child.value is ancestor for ancestor in ancestors)
    return {
        "key": child.key,
        "name": child.label,
        "kind": clip(type(child.value).__name__, MOST_NAME),
        "length": None if items is None else len(items),
        "value": glance(child.value),
        "opens": not is_cycle and _count(child.value) > 0,
        "isCycle": is_cycle,
    }


def _count(value: object) -> int:
    return len(fields(value)) + len(_items(value) or ())


def _items(value: object) -> Contents | None:
    """A named tuple's items are its fields already."""
    return None if tuple_names(value) else contents(value)


def _named(values: dict[str, object]) -> Iterator[Child]:
    return (Child(f".{clip(name, 200)}", clip(name, MOST_NAME), value) for name, value in values.items())


def _children(value: object) -> Iterator[Child]:
    yield from _named(fields(value))
    items = _items(value)
    if items is None:
        return
    if items.kind is not dict:
        yield from (Child(str(index), f"[{index}]", item) for index, item in enumerate(items))
        return
    seen: Counter[str] = Counter()
    for key, item in items:
        label = f"[{glance(key, MOST_NAME)}]"
        seen[label] += 1  # Different keys may look alike.
        yield Child(f"{label}{seen[label]}", label, item)
