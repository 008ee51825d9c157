"""Both seas for a screen reader, and the words that place the fleet."""

from collections.abc import Callable
from functools import partial

from game.battleship.dockyard import Lifted
from game.battleship.field import cell_text
from game.battleship.fleet import Ship
from game.battleship.rules import COMPUTER, PERSON, RUSSIAN_COLUMNS
from game.battleship.speech import BattleshipSpeech
from game.engine.input import Cursor, Grid
from game.engine.model import Cell, Refusal, Text
from game.engine.model.spelling import cell_name
from game.engine.spoken import Phrase, SpokenGrid, Verb


class SpokenSeas:
    """The computer's sea comes first, since that is where a typed cell is shot."""

    def __init__(
        self, speech: BattleshipSpeech, cursor: Cursor, set_arranging: Callable[[bool], None]
    ) -> None:
        self.speech, self.table, self.dockyard = speech, speech.table, speech.dockyard
        self._cursor, self._set_arranging = cursor, set_arranging
        self._verbs = {
            "fleet": Verb(0, self.list_fleets),
            "shuffle": Verb(0, self.shuffle),
            "turn": Verb(1, self.turn),
            "across": Verb(2, partial(self.move_ship, is_upright=False)),
            "down": Verb(2, partial(self.move_ship, is_upright=True)),
        }

    def grids(self, own: Grid, enemy: Grid) -> list[SpokenGrid]:
        return [self._spoken(COMPUTER, enemy), self._spoken(PERSON, own)]

    def shoot(self, cell: Cell) -> None:
        self._set_arranging(False)
        self.table.play(cell.name)

    def handle_ship(self, cell: Cell) -> None:
        """Lift one of the person's ships, or set it down."""
        if self.table.state.has_begun or not self.table.awaits_person:
            self.table.refuse(Text("battleship.own_field"))
        elif self.dockyard.lifted:
            self.dockyard.set_down()
        else:
            self._set_arranging(True)
            self.dockyard.lift(cell)
            lifted = self.dockyard.lifted
            self._cursor.placed, self._cursor.is_shown = lifted.held.bow if lifted else cell, True

    def carry(self, cell: Cell) -> None:
        """A ship in hand goes where the cursor goes."""
        self.dockyard.carry(cell)
        if self.dockyard.lifted:
            self._cursor.placed = self.dockyard.lifted.held.bow

    def list_fleets(self) -> list[Phrase]:
        """The person's ships that are afloat, and the lengths of the computer's."""
        own, enemy = self.table.state.fields
        lengths = ", ".join(map(str, enemy.chart.afloat)) or "0"
        afloat = [_whereabouts(ship) for ship in own.fleet if ship not in own.chart.wrecks]
        return [Text("sight.own_ships", count=len(afloat)), *afloat, Text("sight.enemy_ships", decks=lengths)]

    def shuffle(self) -> list[Phrase]:
        self._check_in_time()
        self.dockyard.redeal()
        return [_whereabouts(ship) for ship in self.dockyard.fleet]

    def turn(self, cell: Cell) -> list[Phrase]:
        ship = self._ship_to_move(cell)
        return self._launch(ship, self.dockyard.fleet.room_to_turn(ship))

    def move_ship(self, cell: Cell, bow: Cell, *, is_upright: bool) -> list[Phrase]:
        ship = self._ship_to_move(cell)
        return self._launch(ship, Ship(bow, ship.decks, is_upright and ship.decks > 1))

    def _launch(self, ship: Ship, spot: Ship) -> list[Phrase]:
        self.dockyard.lifted = Lifted(ship, spot)
        is_placed, self.dockyard.lifted = self.dockyard.set_down(), None
        return [_whereabouts(spot)] if is_placed else []

    def _ship_to_move(self, cell: Cell) -> Ship:
        self._check_in_time()
        if ship := self.dockyard.fleet.ship_at(cell):
            return ship
        raise Refusal("sight.no_ship", cell=cell_text(cell))

    def _check_in_time(self) -> None:
        if self.table.state.has_begun or not self.table.awaits_person:
            raise Refusal("battleship.too_late")

    def _spoken(self, owner: int, grid: Grid) -> SpokenGrid:
        is_own = owner == PERSON
        return SpokenGrid(
            grid,
            partial(self.speech.content_of, owner),
            self.handle_ship if is_own else self.shoot,
            cursor=self._cursor if is_own == self.dockyard.is_open else None,
            on_reach=self.carry if is_own else None,
            title=Text("sight.own_sea" if is_own else "sight.enemy_sea"),
            name=cell_text,
            spell=_spelled,
            depends_on=self.dockyard.lifted if is_own else None,
            verbs=self._verbs if is_own else {},
            help=Text("sight.type_battleship"),
        )


def _spelled(typed: str) -> str:
    return cell_name(typed.lower().translate(RUSSIAN_COLUMNS))


def _whereabouts(ship: Ship) -> Text:
    bow, stern = cell_text(ship.cells[0]), cell_text(ship.cells[-1])
    where = Text("sight.run", first=bow, last=stern) if ship.decks > 1 else bow
    return Text("common.cell", cell=where, piece=Text("battleship.ship", decks=ship.decks))
