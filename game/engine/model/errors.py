"""The ways in which a game says no. Each is a ValueError that carries its reason as a `Text`."""

from game.engine.model.text import Text

LONGEST_QUOTE = 160


class Refusal(ValueError):
    """Something that a player or a program asked for cannot be done."""

    def __init__(self, key: str, /, **values: str | float | Text) -> None:
        super().__init__(key)
        self.text = Text(key, **{name: _shortened(value) for name, value in values.items()})

    def __str__(self) -> str:
        return str(self.text)


class MalformedMove(Refusal):
    """The text is not a move in this game's notation."""


class IllegalMove(Refusal):
    """The move is well written, but the rules forbid it now."""


class BadPosition(Refusal):
    """The position is badly written, or no game could reach it."""


class BadOption(Refusal):
    """The game has no such option, or the option has no such value."""


def _shortened(value: str | float | Text) -> str | float | Text:
    """A reason quotes what was typed, which may be any length."""
    if isinstance(value, str) and len(value) > LONGEST_QUOTE:
        return value[:LONGEST_QUOTE] + "…"
    return value
