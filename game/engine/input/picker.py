"""Picking a move on a board. This knows no rules: it is told the legal moves, and offers the chosen one."""

import re
from collections.abc import Callable
from typing import Generic, TypeAlias

from pygame import Vector2

from game.engine.model import Cell, Text
from game.engine.model.games import S
from game.engine.table import TurnTable

Route: TypeAlias = tuple[Cell, ...]


class Picker(Generic[S]):
    """A move's text names the cells to pick, in order: `f5`, or `c3:e5:c7`. A piece can also be carried."""

    def __init__(self, table: TurnTable[S], size: int, explain: Callable[[Route], None]) -> None:
        self._table, self._size, self._explain = table, size, explain
        self.path: Route = ()
        """The cells picked so far, of a move that needs more."""
        self.aimed: Cell | None = None
        """The cell that another tap would play."""
        self.carried_to: Vector2 | None = None
        """Where the picked piece is, while it is being dragged."""
        self._known_routes: tuple[S | None, dict[Route, str]] = (None, {})
        self._known_targets: tuple[object, set[Cell]] = (None, set())

    def route(self, move: str | None) -> Route:
        """The cells that a move names."""
        return tuple(Cell.named(name, self._size) for name in re.findall("[a-z][0-9]+", move or ""))

    def routes(self) -> dict[Route, str]:
        """The moves that a person may make now, by their cells."""
        state = self._table.state
        if not self._table.awaits_person:
            return {}
        if self._known_routes[0] is not state:
            self._known_routes = state, {self.route(move): move for move in state.moves()}
        return self._known_routes[1]

    def targets(self) -> set[Cell]:
        """The cells that can be picked next."""
        asked = self.routes(), self.path
        if self._known_targets[0] != asked:
            self._known_targets = asked, {route[len(self.path)] for route in self._onward_routes()}
        return self._known_targets[1].copy()

    def movable(self) -> set[Cell]:
        """The cells of the pieces that can be carried."""
        return {route[0] for route in self.routes() if len(route) > 1}

    def forget(self) -> None:
        """Drop a half-made move."""
        self.path, self.aimed, self.carried_to = (), None, None

    def pick(self, cell: Cell, *, needs_confirming: bool = False) -> None:
        """Add a cell to the move, and play it once it is whole, or once only one move can be meant."""
        path, routes = (*self.path, cell), self.routes()
        ways_there = [route for route in self._onward_routes() if route[-1] == cell]
        if path in routes and needs_confirming and cell != self.aimed:
            self.aimed = cell
        elif path in routes:
            self._table.play(routes[path])
        elif cell in self.targets():
            self._follow(path)
        elif self.path[-1:] == (cell,):
            self._follow(self.path[:-1])
        elif cell in self.movable() and self.carried_to is None:
            self._follow((cell,))
        elif self.path and len(ways_there) == 1:
            self._table.play(routes[ways_there[0]])
        elif self.path and ways_there:
            self._table.refuse(Text("common.which_way", cell=cell.name))
        else:
            self.reject(path)

    def carry(self, start: Cell, point: Vector2) -> None:
        """Drag the piece on a cell, if it can move."""
        if self.path[-1:] != (start,) and start in self.movable():
            self._follow((start,))
        if self.path[-1:] == (start,):
            self.carried_to = point

    def reject(self, path: Route) -> None:
        """No move follows these cells."""
        self._explain(path)
        self.forget()

    def _onward_routes(self) -> list[Route]:
        picked = len(self.path)
        return [route for route in self.routes() if len(route) > picked and route[:picked] == self.path]

    def _follow(self, path: Route) -> None:
        self.path = path
        if path:
            onward = ", ".join(sorted(cell.name for cell in self.targets()))
            self._table.announce(Text("common.picked", cell=path[-1].name, targets=onward))
