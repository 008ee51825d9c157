"""The engine's messages to the page as plain data, by which the page checks what a student's game sends."""

from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from game.engine.play.messages import ToPage

SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "unknown"}


def message_shapes() -> dict[str, object]:
    """Read by web/js/workshop/run/game-shapes.js."""
    records: dict[str, object] = {}
    return {"message": _shape(ToPage, records), "records": records}


def _shape(kind: Any, records: dict[str, object]) -> list[object]:
    """A word for the kind of shape, then its parts. A record is named, so that it may hold itself."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return ["literal", *arguments]
    if is_typeddict(kind) or is_dataclass(kind):
        if kind.__name__ not in records:
            records[kind.__name__] = {}
            fields = get_type_hints(kind).items()
            records[kind.__name__] = {name: _shape(field, records) for name, field in fields}
        return ["record", kind.__name__]
    inner = [_shape(each, records) for each in arguments if each is not ...]
    if origin in (Union, UnionType):
        return ["union", *inner]
    if origin is dict:
        return ["dict", inner[1]]
    if origin is list or ... in arguments:
        return ["list", inner[0]]
    return ["tuple", *inner] if origin is tuple else [SCALARS[kind]]
