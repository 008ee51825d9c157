"""Needless guesses and forced ones, told apart by the odds that the player could have known."""

from dataclasses import replace
from math import dist

from game.engine.model import Budget, Cell, Effort, Hint, Search, Text
from game.engine.model.cells import long_name
from game.engine.model.review import MoveReviewer, Note, Scale, in_turn, percent
from game.minesweeper.ai import NODES, Adviser, Sight
from game.minesweeper.ai.onlooker import Odds, Onlooker
from game.minesweeper.rules import Board

NODES_FOR_A_MAP = 3_000
"""A move that is plainly safe needs its odds only for the map, so it gets less than a guess."""
FATAL = 1000
"""The harm of an explosion, which decides the game whether or not the guess was a fair one."""


class NearbyAdviser(Adviser):
    """Prefers a safe cell close to where the player was looking."""

    def __init__(self, sight: Sight, effort: Effort, near: Cell) -> None:
        super().__init__(sight, effort)
        self.near = near

    def difficulty(self, cell: Cell, proof: set[Cell]) -> float:
        return len(proof) + dist(cell, self.near)


class MinesweeperReviewer(MoveReviewer[Board]):
    """A loss is the risk taken beyond the hint's. The lead is the percentage of safe cells that are open."""

    scale = Scale("chance", mistake=0.05, blunder=0.25, span=(0, 100))

    def __init__(self) -> None:
        self._onlooker: Onlooker | None = None
        self._odds: Odds | None = None
        self._nodes_tried = 0
        self._is_counted = False

    def judge(self, before: Board, move: str, after: Board) -> Search[Note]:
        verb, square = before.read_move(move)
        done = 0 if after.field.explosions else after.field.opened / (after.plan.size.area - after.plan.mines)
        fine = Note(move, move, 0, "best", side=0, lead=100 * done, is_exact=True)
        if not before.field.opened:
            return replace(fine, text=Text("why.first_square"))
        cells = [each.cell for each in before.chord_targets(square)] if verb == "chord" else [square.cell]
        onlooker, odds = yield from self._look(before, [] if verb == "flag" else cells)
        fine = replace(fine, odds=odds)
        if verb == "flag":
            is_wrong = not square.is_flagged and odds[square.cell] == 0
            return replace(fine, mark="mistake", text=Text("why.wrong_flag")) if is_wrong else fine
        risk = yield from onlooker.risk(cells, odds, Budget(self.effort(), NODES))
        if not risk:
            return fine
        note = yield from self._judge_guess(before, replace(fine, is_exact=self._is_counted), cells, risk)
        if verb == "chord":
            note = replace(note, text=in_turn(Text("why.trusted_flag"), note.text))
        if after.field.explosions and not note.loss:
            note = replace(note, text=in_turn(note.text, Text("why.bad_luck")))
        return replace(note, harm=FATAL) if after.field.explosions else note

    def _look(self, board: Board, opening: list[Cell]) -> Search[tuple[Onlooker, Odds]]:
        """The odds before a move that opens these cells. A flag changes nothing, so they may be known."""
        onlooker = self._onlooker = self._onlooker or Onlooker(board.plan.size, board.plan.mines)
        if self._odds is None or self._odds.field.opened != board.field.opened:
            yield from onlooker.look_at(board.field)
            self._odds, self._nodes_tried, self._is_counted = None, 0, False
        nodes = NODES_FOR_A_MAP if onlooker.closed_and_safe.issuperset(opening) else NODES
        if self._odds is None or (not self._is_counted and nodes > self._nodes_tried):
            counted = yield from onlooker.odds(Budget(self.effort(), nodes))
            self._nodes_tried, self._is_counted = nodes, counted is not None
            self._odds = onlooker.rough_odds() if counted is None else counted
        yield
        return onlooker, self._odds

    def _judge_guess(self, board: Board, note: Note, cells: list[Cell], risk: float) -> Search[Note]:
        least = min(note.odds.values())
        if risk == least:
            return replace(note, text=self._told(note, "why.forced_guess", risk))
        if least:
            return (yield from self._judge_by_hint(board, note, cells, risk))
        better = yield from self._proof(board, note)
        text = self._told(note, "why.needless_guess", risk)
        # No guess is good while a cell is safe.
        return self._blamed(replace(note, text=text), better, risk, felt=max(risk, self.scale.mistake))

    def _judge_by_hint(self, board: Board, note: Note, cells: list[Cell], risk: float) -> Search[Note]:
        """A forced guess that is not the safest may be worth its risk, as the hint's own sometimes is."""
        adviser = Adviser(Sight.of(board), self.effort())
        move = (yield from adviser.advise()).move.move
        hinted, guess = board.read_move(move)[1].cell, adviser.guess
        # A coin toss must be made some day, so its risk excuses no other guess.
        fair = min(note.odds.values()) if guess.is_coin_toss else note.odds[hinted]
        if risk <= fair or (len(cells) == 1 and cells[0] in guess.cells):
            key = "why.coin_toss" if guess.is_coin_toss else "why.bold_guess"
            return replace(note, text=self._told(note, key, risk))
        key = "why.toss_first" if guess.is_coin_toss else "why.safer_guess"
        better = Hint(move, Text(key, cell=long_name(hinted), percent=percent(note.odds[hinted])))
        text = self._told(note, "why.riskier_guess", risk)
        return self._blamed(replace(note, text=text), better, risk - fair, felt=risk - fair)

    @staticmethod
    def _told(note: Note, key: str, risk: float) -> Text:
        """The words for a guess, unless its odds are rough or it was no guess at all."""
        key = "why.rough_guess" if not note.is_exact else "why.known_mine" if risk == 1 else key
        return Text(key, percent=percent(risk))

    def _blamed(self, note: Note, better: Hint, loss: float, felt: float) -> Note:
        return replace(
            note,
            best=better.move,
            loss=loss,
            mark=self.scale.mark(loss, felt),
            text=in_turn(note.text, better.text),
            evidence=better.evidence,
            harm=felt / self.scale.mistake,
        )

    def _proof(self, board: Board, note: Note) -> Search[Hint]:
        """The safe cell that was easiest to see. Flags matter only if one lies on it."""
        sight, near = Sight.of(board), board.read_move(note.move)[1].cell
        hint = (
            yield from NearbyAdviser(replace(sight, flags=frozenset()), self.effort(), near).advise()
        ).move
        if board.read_move(hint.move)[1].is_flagged:
            hint = (yield from NearbyAdviser(sight, self.effort(), near).advise()).move
        return hint


REVIEWER = MinesweeperReviewer
