"""Has a dataclass compile each of its methods at the first use. Only players get this; see trim.py.

Python writes and compiles up to six methods for every dataclass, which is most of a game's import in the
browser. Few of them are ever called.
"""

import dataclasses
from typing import Any

Builder: Any = dataclasses._FuncBuilder  # type: ignore[attr-defined]
add_at_once = Builder.add_fns_to_class


class LateMethod:
    """Stands in a class until it is looked up, and then leaves the real method in its place."""

    def __init__(self, builder: Any, source: str, owner: type, name: str) -> None:
        self.builder, self.source = builder, source
        self.__set_name__(owner, name)

    def __set_name__(self, owner: type, name: str) -> None:
        """Python calls this again for `slots=True`, which makes a second class."""
        self.owner, self.name = owner, name

    def __get__(self, instance: object, kind: type | None = None) -> Any:
        given = {name: value for name, value in self.builder.locals.items() if name in self.source}
        made: dict[str, Any] = {}
        exec(f"def make({','.join(given)}):\n{self.source}\n return {self.name}", self.builder.globals, made)
        method = made["make"](**given)
        method.__qualname__ = f"{self.owner.__qualname__}.{self.name}"
        setattr(self.owner, self.name, method)
        return method if instance is None else method.__get__(instance, kind)


def add_late(builder: Any, owner: type) -> None:
    if vars(owner).keys() & builder.overwrite_errors:
        add_at_once(builder, owner)  # It raises, and says which method may not be replaced.
    for name, source in zip(builder.names, builder.src, strict=True):
        if name not in vars(owner) or name in builder.unconditional_adds:
            setattr(owner, name, LateMethod(builder, source, owner, name))


Builder.add_fns_to_class = add_late
