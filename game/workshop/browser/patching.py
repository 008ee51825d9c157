"""Putting our own function in the place of a library's."""

from collections.abc import Callable
from types import ModuleType
from typing import Any


def replace(module: ModuleType, **replacements: object) -> None:
    vars(module).update(replacements)


def followed_by(function: Callable[..., Any], then: Callable[[], None]) -> Callable[..., Any]:
    def both(*arguments: object, **options: object) -> Any:
        result = function(*arguments, **options)
        then()
        return result

    return both
