"""A student's bot in Two Snakes. The field waits for its answer before each step."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from game.engine.model import ARROW_STEPS, Cell, Dice, Text
from game.engine.play.host import Host
from game.engine.play.match import Match
from game.engine.play.saves import Round
from game.engine.play.ticks import TickMatch
from game.twosnakes import GAME
from game.twosnakes.drivers import Hunter, Outlook, Person
from game.twosnakes.rules import Arena
from game.workshop.exhibition.sparring import Sparring


@dataclass
class Told(Hunter):
    """Goes where it is told. It is no `Person`, so that no key or swipe reaches its snake."""

    way: Cell | None = None

    def choose(self, outlook: Outlook, dice: Dice) -> Cell:
        return self.way or outlook.snake.heading


class SnakeSparring(Sparring):
    offered = ("speed",)

    @property
    def fixed_options(self) -> Mapping[str, str]:
        return {"orange": Person.option, "green": self.level or Hunter.option}

    def make_match(self, game: Any, host: Host, played: Round, start: Any) -> Match:
        return SnakeMatch(self, host, played, start)


class SnakeMatch(TickMatch[Arena]):
    def __init__(self, sparring: SnakeSparring, host: Host, played: Round, world: Arena) -> None:
        self._sparring, self._driver, self._has_asked = sparring, Told(), False
        super().__init__(GAME, host, played, world)
        self._side = sparring.bot_side(self)
        self._contest: Any = sparring.contest
        self._is_held_up = False
        world.snakes[self._side].driver = self._driver
        sparring.line.begin_game(self.seed)

    @property
    def people(self) -> tuple[int, ...]:
        return super().people if self._sparring.has_person else ()

    @property
    def side_names(self) -> tuple[Text | str, ...]:
        return self._sparring.side_names(self)

    @property
    def blend(self) -> float:
        return 1.0 if self._is_held_up else super().blend

    def _tick(self) -> None:
        line = self._sparring.line
        if not self._has_asked:
            self._has_asked = True
            line.ask(self.world, self._side)
        if self._contest.is_step_due(self.world):
            move = line.take_move(self.world, self._side)
            self._is_held_up = move is None
            if move is None:
                return
            self._driver.way, self._has_asked = ARROW_STEPS[move], False
        super()._tick()
