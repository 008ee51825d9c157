"""What a player can choose. A game declares its options; the page makes the form from them."""

import re
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, TypeAlias

from game.engine.model.errors import BadOption

Value: TypeAlias = bool | int | str
Needs: TypeAlias = dict[str, tuple[Value, ...]]
"""The values that other options must have for something to apply: `{"opponent": ("computer",)}`."""


@dataclass(frozen=True)
class Option(ABC):
    """One setting. Its name is its name in links and in `game.start`."""

    name: str
    _: KW_ONLY
    live: bool = False
    """It can change in mid-game; the result is then ranked apart."""
    cosmetic: bool = False
    """It changes neither the deal nor the ranking, so it can change at any time."""
    hidden: bool = False
    """Links carry it, but the form, the high scores and the next new game leave it out."""
    personal: bool = False
    """It is cosmetic, and suits the player's hands: it is kept in their settings, and never shared."""
    needs: Needs = field(default_factory=dict)
    unless: Needs | None = None
    """It does not apply while other options have all these values."""

    def __post_init__(self) -> None:
        if self.personal:
            object.__setattr__(self, "cosmetic", True)

    @property
    @abstractmethod
    def initial(self) -> Value:
        """The value when nobody has chosen one."""

    @abstractmethod
    def read(self, given: object) -> Value:
        """The value that a program gave or a link spelled. Raises `BadOption` with the limit named."""


@dataclass(frozen=True)
class Choice(Option):
    """One of a few words."""

    values: tuple[str, ...]
    default: str | None = None
    """The first value, unless given."""

    @property
    def initial(self) -> str:
        return self.default or self.values[0]

    def read(self, given: object) -> str:
        """Accept only a listed word. A number may stand for its digits."""
        if str(given) not in self.values:
            raise BadOption(
                "common.not_a_choice", name=self.name, value=str(given), known=", ".join(self.values)
            )
        return str(given)


@dataclass(frozen=True)
class Number(Option):
    """A whole number within limits."""

    default: int
    low: int
    high: int

    @property
    def initial(self) -> int:
        return self.default

    def read(self, given: object) -> int:
        if re.fullmatch("[0-9]{1,16}", str(given)) and self.low <= int(str(given)) <= self.high:
            return int(str(given))
        raise BadOption("common.out_of_range", name=self.name, value=str(given), low=self.low, high=self.high)


@dataclass(frozen=True)
class Toggle(Option):
    """On or off. With an icon, it is also a switch in the toolbar."""

    default: bool
    icon: str | None = None
    """A Lucide icon's name."""
    keys: tuple[str, ...] = ()
    """The keys that flip the switch, named as for a `Control`."""
    place: Literal["tools", "more"] = "tools"
    """A switch that is seldom needed can stand in More instead."""

    @property
    def initial(self) -> bool:
        return self.default

    def read(self, given: object) -> bool:
        """Accept a bool or one of its usual spellings."""
        word = str(given).lower()
        if word not in ("1", "true", "on", "yes", "0", "false", "off", "no"):
            raise BadOption("common.not_a_choice", name=self.name, value=str(given), known="1, 0")
        return word in ("1", "true", "on", "yes")


@dataclass(frozen=True)
class Name(Option):
    """A short text that the player types."""

    longest: int = 20

    @property
    def initial(self) -> str:
        return ""

    def read(self, given: object) -> str:
        text = " ".join(str(given).split())
        if len(text) > self.longest:
            raise BadOption("common.too_long", name=self.name, limit=self.longest)
        return text


@dataclass(frozen=True)
class Preset:
    """A named set of values that one press chooses."""

    name: str
    values: dict[str, Value]


class Options(dict[str, Value]):
    """A checked value for each of a game's options."""

    def number(self, name: str) -> int:
        """The value of a `Number`, or of a `Choice` among numbers."""
        return int(self[name])

    def word(self, name: str) -> str:
        """The value of a `Choice` or a `Name`."""
        return str(self[name])

    def is_on(self, name: str) -> bool:
        return bool(self[name])

    def meet(self, needs: Needs) -> bool:
        """Whether something with these needs applies."""
        return all(self[name] in values for name, values in needs.items())
