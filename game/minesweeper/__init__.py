"""Minesweeper: open every square that has no mine."""

from game.engine.model import (
    CURSOR,
    Control,
    Deal,
    Effort,
    Hint,
    Name,
    Notation,
    Number,
    Options,
    Preset,
    Ranking,
    Scored,
    Search,
    Toggle,
    TurnGame,
)
from game.engine.model.options import Value
from game.minesweeper.ai import Adviser, Sight
from game.minesweeper.notation import write_cell
from game.minesweeper.plan import CLEARING, LARGEST, SMALLEST, Plan, Size
from game.minesweeper.rules import Board


class Minesweeper(TurnGame[Board]):
    id = "minesweeper"
    ranking = Ranking("seconds", "least", target=180)
    options = (
        Number("width", 16, SMALLEST, LARGEST),
        Number("height", 16, SMALLEST, LARGEST),
        Number("mines", 40, 1, LARGEST * LARGEST - CLEARING),
        Toggle("no_guess", True),
        Toggle("flag_mode", False, icon="flag", keys=("g",), cosmetic=True),
        Name("first", hidden=True),
    )
    presets = (
        Preset("beginner", {"width": 9, "height": 9, "mines": 10}),
        Preset("classic", {"width": 16, "height": 16, "mines": 40}),
        Preset("expert", {"width": 30, "height": 16, "mines": 99}),
    )
    daily = ({"width": 16, "height": 16, "mines": 40, "first": "8,8"},)
    controls = (
        *CURSOR,
        Control("flag", ("f",)),
        Control("zoom_out", ("-",)),
        Control("zoom_in", ("+", "=")),
        Control("zoom", ("0",), icon="zoom-in", place="tools"),
    )
    status = ("mines", "time")
    notation = Notation("[a-z]+[ :(]+[0-9]+[ ,;]+[0-9]+")
    offers_restart = True

    def check_options(self, options: Options) -> None:
        """The mines and the first cell must fit the field."""
        plan = self._plan(options, seed=0)
        if options.word("first"):
            plan.size.read_cell(options.word("first"))

    def deal(self, deal: Deal) -> Board:
        """A closed field. A named seed fixes the first cell, since the mines are laid round it."""
        plan = self._plan(deal.options, deal.seed)
        if first := deal.options.word("first"):
            return Board.waiting(plan, plan.size.read_cell(first))
        return Board.waiting(plan, plan.size.centre if deal.shared else None)

    def read_position(self, position: str, deal: Deal) -> Board:
        return Board.from_position(position)

    def late_deal(self, state: Board, move: str) -> Search[Board] | None:
        """Lay the mines once the first cell is known."""
        if state.is_dealt:
            return None
        verb, square = state.read_move(move)
        state.check_first(verb, square.cell)
        return state.dealt(square.cell)

    def link_options(self, start: Board) -> dict[str, Value]:
        """The first cell, without which the seed would give another field."""
        return {} if start.first is None else {"first": write_cell(start.first)}

    def analyse(self, state: Board, effort: Effort) -> Search[Scored[str]]:
        """The hint's move. The score is the chance that its cell is safe."""
        advice = yield from Adviser(Sight.of(state), effort).advise()
        return Scored(advice.move.move, advice.score, advice.is_exact)

    def hint(self, state: Board, effort: Effort) -> Search[Hint]:
        """A safe cell and its proof, or the best guess and its odds."""
        return (yield from Adviser(Sight.of(state), effort).advise()).move

    def _plan(self, options: Options, seed: int) -> Plan:
        size = Size(options.number("width"), options.number("height"))
        return Plan(size, options.number("mines"), options.is_on("no_guess"), seed)


GAME = Minesweeper()
