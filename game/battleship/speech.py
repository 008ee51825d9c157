"""Battleship in words."""

from game.battleship.dockyard import Dockyard
from game.battleship.field import cell_text
from game.battleship.fleet import SIZE
from game.battleship.rules import COMPUTER, PERSON, Battle
from game.engine.model import Cell, Text
from game.engine.speech import Reading, TurnSpeech
from game.engine.table import TurnTable


def last_shot(table: TurnTable[Battle], shooter: int) -> Cell | None:
    shots = (Cell.named(move, SIZE) for state, move in reversed(table.past) if state.turn == shooter)
    return next(shots, None)


class BattleshipSpeech(TurnSpeech[Battle]):
    headline_retells = True

    def __init__(self, table: TurnTable[Battle], dockyard: Dockyard) -> None:
        super().__init__(table)
        self.dockyard = dockyard

    def readings(self) -> dict[str, Reading]:
        return {"shots": len(self.state.fields[COMPUTER].shots)}

    def figure(self, side: int) -> int:
        """Its ships afloat."""
        return len(self.state.fields[side].chart.afloat)

    def prompt(self) -> Text | None:
        return Text("battleship.arranging") if self.dockyard.is_open else None

    def headline(self) -> Text | None:
        """How the person's last shot fell, and the computer's answer to it."""
        past = self.table.past
        if self.table.outcome or not past:
            return None
        shooters = (PERSON,) if past[-1][0].turn == PERSON else (PERSON, COMPUTER)
        first, *rest = (
            self._report(side, cell) for side in shooters if (cell := last_shot(self.table, side))
        )
        return Text("battleship.both", first=first, second=rest[0]) if rest else first

    def result_values(self) -> dict[str, str | float | Text]:
        has_lost = self.state.fields[PERSON].is_beaten
        if not self.table.people:
            loser = self.table.side_names[PERSON if has_lost else COMPUTER]
            return {"ending": Text("battleship.fleet_sunk", name=loser)}
        return {"ending": Text("battleship.own_fleet_sunk" if has_lost else "battleship.enemy_fleet_sunk")}

    def of_move(self, before: Battle, move: str) -> Text:
        return self._report(before.turn, Cell.named(move, SIZE))

    def name_of_move(self, before: Battle, move: str) -> Text:
        return cell_text(Cell.named(move, SIZE))

    def of_cell(self, cell: Cell) -> Text:
        """A cell of the sea that is in use."""
        owner = PERSON if self.dockyard.is_open else COMPUTER
        return Text("common.cell", cell=cell_text(cell), piece=self.content_of(owner, cell))

    def content_of(self, owner: int, cell: Cell) -> Text:
        """What the person can see on a cell of either sea."""
        field, lifted = self.state.fields[owner], self.dockyard.lifted if owner == PERSON else None
        if mark := field.chart.marks.get(cell):
            return Text(f"battleship.mark.{mark.value}")
        if lifted and cell in lifted.held.cells:
            way = Text("battleship.down" if lifted.held.is_upright else "battleship.across")
            key = "battleship.in_hand" if field.fleet.has_room(*lifted) else "battleship.in_hand_blocked"
            return Text(key, ship=Text("battleship.ship", decks=lifted.held.decks), way=way)
        if owner == COMPUTER and self.table.people and not self.table.outcome:
            return Text("battleship.unknown")
        ship = field.fleet.ship_at(cell)
        is_there = ship and not (lifted and ship == lifted.home)
        return Text("battleship.ship", decks=ship.decks) if ship and is_there else Text("common.empty")

    def _report(self, shooter: int, cell: Cell) -> Text:
        mark = Text(f"battleship.mark.{self.state.fields[1 - shooter].chart.marks[cell].value}")
        return Text("battleship.report", name=self.table.side_names[shooter], cell=cell_text(cell), mark=mark)
