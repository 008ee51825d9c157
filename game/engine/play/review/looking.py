"""The review on the screen: a stand-in for the match, which can be stepped through but not played."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import asdict, replace
from typing import Any

from pygame import Surface

from game.engine.draw.notes import draw_note
from game.engine.input import Pointer
from game.engine.model import ARROW_STEPS, Cell, Text
from game.engine.model.options import Value
from game.engine.model.review import Note, percent
from game.engine.play.clocks import Clocks
from game.engine.play.messages import Remark, ToPython
from game.engine.play.review.judgement import Judgement
from game.engine.play.turns import TurnMatch
from game.engine.spoken import SpokenGrid
from game.engine.table import Phase

HEADLINE = Text("review.headline")
REMARKS_A_FRAME = 200


def with_odds(grid: SpokenGrid, note: Note) -> SpokenGrid:
    def content(cell: Cell) -> Text:
        if cell not in note.odds:
            return grid.content(cell)
        return Text("review.cell_odds", piece=grid.content(cell), percent=percent(note.odds[cell]))

    return replace(grid, content=content, describe=None, depends_on=id(note), row_depends_on=None)


class HiddenClocks(Clocks):
    """They know only the times at the end, which would mislead beside an earlier position."""

    def reading(self, side: int) -> str:
        return ""


class ReviewMatch(TurnMatch[Any]):
    """It has its own view, history and clocks, so nothing done here reaches the match that was played.

    The board shows the state before the move in question, as its player saw it.
    """

    def __init__(self, played: TurnMatch[Any], judgement: Judgement, made: int | None) -> None:
        self.played, self.judgement = played, judgement
        super().__init__(played.game, played.host, deepcopy(played.round), played.history.states[0])
        history = self.history
        history.states, history.moves = list(played.history.states), list(played.history.moves)
        history.made = len(history.moves) if made is None else made
        self.clocks, self.note = HiddenClocks(**asdict(played.clocks)), HEADLINE
        self._seeks_turning_point = made is None
        """The player has not stepped yet, so the review may go there when it is found."""
        self._mistakes: list[int] = []
        self._remarks_sent = 0
        self._told_at: int | None = None
        self._looked_at: object = None

    @property
    def people(self) -> tuple[int, ...]:
        return self.played.people

    @property
    def side_names(self) -> tuple[Text | str, ...]:
        return self.played.side_names

    @property
    def phase(self) -> Phase:
        return "over" if self.played.has_ended else "ready"

    @property
    def awaits_person(self) -> bool:
        return False

    @property
    def try_point(self) -> int | None:
        """Where a try would begin: at a person's next decision from here, or else at their last."""
        made, count = self.history.made, len(self.history.moves)
        nearest = (*range(made, count), *reversed(range(made)))
        return next((each for each in nearest if self._is_decision(self.history.states[each])), None)

    def abilities(self) -> dict[str, bool]:
        return {
            "reviewing": True, "resume": False, "play_on": False,
            "try_again": bool(self.people) and self.try_point is not None,
            "next_mistake": bool(self._mistakes),
        }  # fmt: skip

    def play(self, move: str) -> bool:
        self._say_no()
        return False

    def arrange(self, start: Any) -> None:
        self._say_no()

    def change_options(self, changes: Mapping[str, Value]) -> None:
        self.players = self.played.players

    def point(self, pointer: Pointer, *, wakes: bool = True) -> None:
        """A field that pans and zooms still does."""
        if self.view.gestures.pinches:
            super().point(pointer, wakes=False)
            self.note = HEADLINE
        elif pointer.motion == "down":
            self._say_no()

    def obey(self, message: ToPython) -> None:
        match message["type"]:
            case "goto":
                self._look_at(message["made"])
            case "step":
                self._look_at(self.history.made + message["by"])
            case "undo" | "redo":
                self._look_at(self.history.made + (1 if message["type"] == "redo" else -1))
            case "mistake" if self._mistakes:
                self._look_at(self._mistake_beyond(message["by"]))
            case "control" if message["down"] and self._only_looks(message["name"]):
                self.view.on_control(message["name"])
            case "blur" | "cover" | "uncover":
                self.played.obey(message)

    def pass_time(self, seconds: float) -> None:
        judgement = self.judgement
        if not judgement.is_done:
            was_pending = self._note is None
            judgement.think(self.host.now)
            if was_pending and self._note:
                self.view.redraw()
        if self._seeks_turning_point and judgement.turning_point is not None:
            self._look_at(judgement.turning_point)
        self._tell_page()

    def paint(self, canvas: Surface) -> None:
        made, note = self.history.made, self._note
        move = None if self.history.is_at_end else self.history.moves[made]
        if self._looked_at != (sight := (made, note is None, self.view.display)):
            self._looked_at = sight
            self.view.bring_into_sight([] if move is None else [note.best if note else move, move])
        self.view.paint(canvas)
        if move is not None:
            draw_note(canvas, self.view, move, note)

    def spoken_grids(self) -> list[SpokenGrid]:
        """The odds that are drawn are also heard."""
        grids, note = self.view.spoken_grids(), self._note
        found = self.view.locate(note.move) if note and note.odds else None
        return [with_odds(each, note) if note and found and each.grid == found[0] else each for each in grids]

    @property
    def _note(self) -> Note | None:
        notes, made = self.judgement.notes, self.history.made
        return notes[made] if made < len(notes) else None

    def _say_no(self) -> None:
        self.note = Text("review.only_looking")

    def _only_looks(self, control: str) -> bool:
        """The zoom, and a cursor, which reads the cells out."""
        return control.startswith("zoom") or control in ARROW_STEPS

    def _look_at(self, made: int) -> None:
        self._seeks_turning_point = False
        self._go_to(max(0, min(made, len(self.history.moves))), is_looking=True)
        self.note = HEADLINE
        self.view.redraw()

    def _mistake_beyond(self, direction: int) -> int:
        """The next one that way, and after the last the first."""
        mistakes = self._mistakes if direction > 0 else self._mistakes[::-1]
        return next((each for each in mistakes if (each - self.history.made) * direction > 0), mistakes[0])

    def _tell_page(self) -> None:
        """The new notes, and where the review stands, if there is anything new."""
        judgement, made, first = self.judgement, self.history.made, self._remarks_sent
        fresh = range(first, min(len(judgement.notes), first + REMARKS_A_FRAME))
        if not fresh and made == self._told_at:
            return
        self._remarks_sent, self._told_at = fresh.stop, made
        self._mistakes += [index for index in fresh if self._is_own_mistake(judgement.notes[index])]
        self.host.send({
            "type": "review", "count": len(judgement.moves), "at": made,
            "move": None if self.history.is_at_end else self._name(made, judgement.moves[made]),
            "first": first, "remarks": [self._remark(index) for index in fresh],
            "turning_point": judgement.turning_point, "span": judgement.reviewer.scale.span,
            "viewer": self.people[0] if self.people else 0,
            "opener": self.history.states[0].turn if self.game.lists_moves else None,
        })  # fmt: skip

    def _is_own_mistake(self, note: Note) -> bool:
        """The computer's are marked too, but they are not what the player has come to see."""
        return note.mark in ("mistake", "blunder") and (note.side in self.people or not self.people)

    def _name(self, index: int, move: str) -> Text | str:
        return self.view.speech.name_of_move(self.history.states[index], move)

    def _remark(self, index: int) -> Remark:
        note = self.judgement.notes[index]
        return {
            "move": self._name(index, note.move),
            "better": None if note.best == note.move else self._name(index, note.best),
            "mark": note.mark, "side": note.side, "lead": note.lead, "harm": note.harm, "why": note.text,
            "has_odds": bool(note.odds),
        }  # fmt: skip
