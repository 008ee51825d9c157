"""What an exercise's `checks.py` imports.

`asked` is a short piece of code that says what was looked at, and so reads alike in every language.
`board` is shown with a failure: a state, a world, an opened game, a surface or a diagram in text.
"""

import tomllib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import Enum
from numbers import Real
from types import MethodType
from typing import Any, Literal, TypeVar
from zlib import crc32

import pygame

from game import catalog
from game.engine.draw import Display
from game.engine.host.headless import HeadlessHost
from game.engine.model import Cell, Refusal, State, World
from game.engine.model.english import find_english
from game.engine.play.status import status_of
from game.workshop.overlay import LAID

E = TypeVar("E", bound=Exception)
F = TypeVar("F", bound=Callable[[], object])
SLOW_ALLOWANCE = 5
LONGEST_VALUE = 400
SCREEN = Display(400, 400, calm=True)


@dataclass(eq=False)
class Failure(Exception):
    """Why a check did not pass."""

    kind: Literal["differs", "method", "missing", "raised", "error", "endless", "memory"]
    asked: str = ""
    expected: str = ""
    got: str = ""
    board: object = None
    error: BaseException | None = None


def expect(got: object, wanted: object, asked: str, *, board: object = None) -> None:
    _require(got == wanted, got, shown(wanted), asked, board)


def expect_not(got: object, unwanted: object, asked: str, *, board: object = None) -> None:
    _require(got != unwanted, got, f"≠ {shown(unwanted)}", asked, board)


def expect_in(got: object, choices: Collection[object], asked: str, *, board: object = None) -> None:
    _require(got in list(choices), got, " | ".join(map(shown, choices))[:LONGEST_VALUE], asked, board)


def expect_at_least(got: Any, least: float, asked: str, *, board: object = None) -> None:
    _require(isinstance(got, Real) and float(got) >= least, got, f"≥ {shown(least)}", asked, board)


def expect_at_most(got: Any, most: float, asked: str, *, board: object = None) -> None:
    _require(isinstance(got, Real) and float(got) <= most, got, f"≤ {shown(most)}", asked, board)


def expect_between(got: Any, least: float, most: float, asked: str, *, board: object = None) -> None:
    """Both ends count."""
    holds = isinstance(got, Real) and least <= float(got) <= most
    _require(holds, got, f"{shown(least)} … {shown(most)}", asked, board)


def expect_near(got: Any, wanted: float, asked: str, *, within: float = 1e-6, board: object = None) -> None:
    holds = isinstance(got, Real) and abs(float(got) - wanted) <= within
    _require(holds, got, f"{shown(wanted)} ± {shown(within)}", asked, board)


def expect_raises(kind: type[E], act: Callable[[], object], asked: str, *, board: object = None) -> E:
    """Returns the exception. One of another kind is the student's error."""
    try:
        got = act()
    except kind as error:
        return error
    raise Failure("differs", asked, f"raise {kind.__name__}", f"return {shown(got)}", board)


def slow(check: F) -> F:
    """Decorates a check that searches or plays for long, to give it five times the usual time."""
    vars(check)["allowance"] = SLOW_ALLOWANCE
    return check


def expect_text(key: str) -> None:
    """A key as the code spells it, such as `tetris.option.level`. English will do: the others fall back."""
    if find_english(key) is None:
        game_id = LAID.get().game_id
        raise Failure("missing", "texts.toml", f"[en] {key.removeprefix(f'{game_id}.')}")


def shown(value: object) -> str:
    """A value as a student would write it."""
    text = _spelled(value)
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


class OpenedGame(HeadlessHost):
    """The student's game with its real view. Frames pass only in `run`."""

    paints_in_patches = False

    def picture(self, name: str) -> pygame.Surface:
        """A wash of colours stands in for every picture, since the sandbox reads no SVG."""
        corners = pygame.image.frombytes(bytes.fromhex("d9534f f0c040 3f7fbf 4fa86a"), (2, 2), "RGB")
        return pygame.transform.smoothscale(corners.convert(), (320, 240))

    def screenshot(self) -> pygame.Surface:
        picture = pygame.Surface(self.display.area.size)
        self.match.view.paint(picture)
        return picture

    def pixels_of(self, cell: Cell) -> int:
        """A number that differs whenever the picture of a cell does. The lines round it are left out."""
        square = self.match.view.grid.rect(cell).inflate(-4, -4)
        return crc32(pygame.image.tobytes(self.screenshot().subsurface(square), "RGB"))

    def headline(self) -> str:
        """The words over the board, in English. A text that `texts.toml` lacks fails the check."""
        words = status_of(self.match)["headline"]
        if words is None:
            return ""
        expect_text(words.key)
        return str(words)

    def reading(self, name: str) -> object:
        """One figure of the status, or of a side's name plate; None if the page would not show it."""
        value = status_of(self.match)["readings"].get(name) if name in self.match.game.status else None
        return value["figure"] if isinstance(value, dict) else value

    def seat(self, board: State | World) -> None:
        """Go on from this state or world, with a new view. Play need not be able to reach it."""
        match = self.match
        match.options.update(match.game.options_of(board))
        if isinstance(board, State):
            match.history.states, match.history.moves, match.history.made = [board], [], 0
        else:
            match.world = board
        match.view = type(match.view)(match)
        match.view.fit(self.display)
        self.run()


def open_game(
    board: State | World | None = None, /, *, display: Display = SCREEN, **link: object
) -> OpenedGame:
    """Open the game as a link would: with `seed`, `position` and its options by name."""
    game_id = LAID.get().game_id
    options = {name: value for name, value in link.items() if name not in ("seed", "position")}
    catalog.load(game_id).read_options(options)  # A link would pass over an option that is not there.
    opened = OpenedGame(game_id, link, display=display)
    if opened.listener is None:
        text = opened.last("refused")["text"]
        raise Refusal(text["key"], **text["values"])
    if board is not None:
        opened.seat(board)
    return opened


def texts(language: str) -> dict[str, object]:
    """The student's `texts.toml` in one language, by dotted keys such as `option.level`."""
    tables = tomllib.loads((LAID.get().root / "texts.toml").read_text(encoding="utf-8-sig"))
    return dict(flattened(tables.get(language, {})))


def flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _require(holds: object, got: object, expected: str, asked: str, board: object) -> None:
    if not holds:
        raise Failure(
            "method" if isinstance(got, MethodType) else "differs", asked, expected, shown(got), board
        )


def _spelled(value: object) -> str:
    match value:
        case Enum():
            return f"{type(value).__name__}.{value.name}"
        case type():
            return value.__name__
        case MethodType():
            return f"<method {type(value.__self__).__name__}.{value.__name__}>"
        case float():
            return repr(round(value, 6))
        case str() if "\n" in value:  # A diagram.
            return value
        case State():
            return f"{type(value).__name__}({value.position!r})"
        case list():
            return f"[{', '.join(map(_spelled, value[:LONGEST_VALUE]))}]"
        case set() | frozenset() if value:
            return f"{{{', '.join(sorted(map(_spelled, value)))}}}"
    return repr(value)
