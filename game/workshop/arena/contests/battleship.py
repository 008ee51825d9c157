"""Battleship for bots: each sees its own fleet, and the chart of the other's field."""

from dataclasses import dataclass
from typing import Any, cast

from game.battleship.ai import GUNNERS
from game.battleship.field import CELLS, Chart, Mark
from game.battleship.fleet import SIZE, Fleet, Ship
from game.battleship.rules import Battle
from game.engine.model import ARROW_STEPS, Cell, Dice, State, finish
from game.workshop.arena.chance import SecretDice
from game.workshop.arena.contest import TurnContest

NAMES = {cell: cell.name for cell in CELLS}
NAMED = {name: cell for cell, name in NAMES.items()}


@dataclass(frozen=True)
class Waters:
    """What a bot knows. Cells go by their names, `a1` to `j10`."""

    turn: int
    chart: dict[str, str]
    """The rival's field: `miss`, `hit`, `sunk` or `crossed` for each cell that is known."""
    afloat: list[int]
    """The lengths of the rival's ships that are not yet sunk, largest first."""
    sunk: list[list[str]]
    """The cells of each of the rival's sunk ships."""
    fleet: list[list[str]]
    """The cells of each of the bot's own ships."""
    own_chart: dict[str, str]
    """The bot's own field, as the rival has charted it."""

    def moves(self) -> list[str]:
        """The cells that may still be shot, row by row."""
        return [name for name in NAMED if name not in self.chart]

    @property
    def hits(self) -> list[str]:
        """The hits on ships that are still afloat."""
        return [name for name in NAMED if self.chart.get(name) == Mark.HIT.value]

    def neighbours(self, cell: str) -> list[str]:
        """The cells that share a side with this one."""
        centre = Cell.named(cell, SIZE)
        return [NAMES[near] for step in ARROW_STEPS.values() if (near := centre.moved(step)) in NAMES]


class BattleshipContest(TurnContest):
    has_secrets = True

    def start(self, deal: str) -> State:
        return Battle.dealt(SecretDice(0, deal))

    def opening(self, start: State, dice: Dice) -> list[str]:
        return []

    def view(self, now: State, side: int) -> Any:
        fields = cast(Battle, now).fields
        own, chart = fields[side], fields[1 - side].chart
        return {
            "turn": side,
            "chart": _marks(chart),
            "afloat": chart.afloat,
            "sunk": _cells(chart.wrecks),
            "fleet": _cells(own.fleet),
            "own_chart": _marks(own.chart),
        }

    def state_from(self, view: Any) -> Waters:
        return Waters(**view)

    def level_move(self, level: str, state: Waters, dice: Dice) -> str:
        marks = {NAMED[name]: Mark(mark) for name, mark in state.chart.items()}
        wrecks = tuple(Ship.covering(NAMED[name] for name in ship) for ship in state.sunk)
        return finish(GUNNERS[level](Chart(marks, wrecks)).aim(dice)).name


def _marks(chart: Chart) -> dict[str, str]:
    """Row by row, because the chart's own order may follow the hidden fleet's."""
    return {name: chart.marks[cell].value for cell, name in NAMES.items() if cell in chart.marks}


def _cells(ships: Fleet | tuple[Ship, ...]) -> list[list[str]]:
    return [[NAMES[cell] for cell in ship.cells] for ship in ships]


CONTEST = BattleshipContest
