"""Two Snakes for bots: both are asked at each step, and shown a picture of the field."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from game.engine.model import ARROW_STEPS, Cell, Dice, IllegalMove, MalformedMove
from game.engine.model.spelling import bare
from game.kits.snakes import rules as kit
from game.twosnakes.drivers import Hunter, Outlook, Person, Wanderer
from game.twosnakes.rules import COLOURS, FIELD, LAST_TICK, TICKS_PER_STEP, Arena
from game.workshop.arena.chance import SecretDice
from game.workshop.arena.contest import Contest

WAY_NAMES = {step: name for name, step in ARROW_STEPS.items()}
SPEED = "normal"


@dataclass(frozen=True)
class Snake:
    body: tuple[Cell, ...]
    """From the head to the tip of the tail."""
    heading: str
    """The direction of its last step."""

    @property
    def head(self) -> Cell:
        return self.body[0]

    @property
    def length(self) -> int:
        return len(self.body)


@dataclass(frozen=True)
class Picture:
    """What a bot sees before a step. A cell is `(column, row)`, from 0 at the top left."""

    turn: int
    me: Snake
    rival: Snake
    apple: Cell | None
    steps_left: int
    """Until the lengths decide."""
    columns: int = FIELD.columns
    rows: int = FIELD.rows

    def moves(self) -> list[str]:
        """Straight on and the two turns, whether or not they are safe."""
        return _ways(ARROW_STEPS[self.me.heading])

    def ahead(self, move: str, start: tuple[int, int] | None = None) -> Cell:
        """The cell that is one step that way from the bot's head, or from `start`."""
        return Cell(*(start or self.me.head)).moved(_step(move))

    def is_free(self, cell: tuple[int, int]) -> bool:
        """Whether a cell is inside the wall, with no snake on it."""
        place = Cell(*cell)
        return place in FIELD and place not in self._taken

    @cached_property
    def _taken(self) -> frozenset[Cell]:
        return frozenset(self.me.body + self.rival.body)


class SnakesContest(Contest[Arena]):
    levels = (Wanderer.option, Hunter.option)
    has_secrets = True
    chosen: ClassVar[dict[str, object]] = {**dict.fromkeys(COLOURS, Person.option), "speed": SPEED}

    @cached_property
    def _drivers(self) -> dict[str, Wanderer | Hunter]:
        return {Wanderer.option: Wanderer(), Hunter.option: Hunter()}

    def start(self, deal: str) -> Arena:
        orange, green = (Person(f"{colour}_") for colour in COLOURS)
        return Arena.fresh(orange, green, TICKS_PER_STEP[SPEED], SecretDice(0, deal))

    def movers(self, now: Arena) -> tuple[int, ...]:
        return (0, 1)

    def view(self, now: Arena, side: int) -> Any:
        """A turn that a person has queued is not in it."""
        return {
            "turn": side,
            "snakes": [[list(snake.body), WAY_NAMES[snake.heading]] for snake in now.snakes],
            "apple": now.apple and now.apple.cell,
            "steps_left": LAST_TICK // now.ticks_per_step - now.ticks // now.ticks_per_step,
        }

    def read(self, now: Arena, side: int, answer: str) -> str:
        move = WAY_NAMES[_step(bare(answer))]
        if move not in _ways(now.snakes[side].heading):
            raise IllegalMove("bots.turned_back", move=move)
        return move

    def is_step_due(self, world: Arena) -> bool:
        """Whether the snakes move in the next tick."""
        return (world.ticks + 1) % world.ticks_per_step == 0

    def steer(self, world: Arena, side: int, move: str) -> None:
        snake = world.snakes[side]
        snake.turns.clear()
        snake.steer(ARROW_STEPS[move])

    def after(self, now: Arena, entry: str) -> Arena:
        for side, move in enumerate(entry.split()):
            self.steer(now, side, move)
        for _ in range(now.ticks_per_step - now.ticks % now.ticks_per_step):
            now.step()
        return now

    def state_from(self, view: Any) -> Picture:
        snakes = [Snake(tuple(map(Cell._make, body)), heading) for body, heading in view["snakes"]]
        side, apple = view["turn"], view["apple"] and Cell(*view["apple"])
        return Picture(side, snakes[side], snakes[1 - side], apple, view["steps_left"])

    def level_move(self, level: str, state: Picture, dice: Dice) -> str:
        own, rival = (
            kit.Snake(deque(snake.body), ARROW_STEPS[snake.heading], trail=snake.body[-1])
            for snake in (state.me, state.rival)
        )
        return WAY_NAMES[self._drivers[level].choose(Outlook(FIELD, own, rival, state.apple), dice)]


def _ways(heading: Cell) -> list[str]:
    return [WAY_NAMES[way] for way in (heading, kit.anticlockwise(heading), kit.clockwise(heading))]


def _step(move: str) -> Cell:
    if move not in ARROW_STEPS:
        raise MalformedMove("common.unknown_action", name=str(move), known=", ".join(ARROW_STEPS))
    return ARROW_STEPS[move]


CONTEST = SnakesContest
