"""Stands in for a module that Python imports at start-up but the games never use; see trim.py."""

__all__ = ()


def __getattr__(name: str) -> type:
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*arguments: object, **options: object) -> None:
        raise ImportError(f"{__name__} is left out of this site. Import it under game/ to bring it back.")

    # A class serves as a base, an annotation or a default value; only calling it fails.
    return type(name, (), {"__new__": refuse})
