"""Tetris: fit the falling pieces into full rows."""

from typing import ClassVar

from game.engine.model import (
    Choice,
    Control,
    Deal,
    Number,
    Options,
    Outcome,
    Ranking,
    Repeat,
    TickGame,
    Toggle,
)
from game.engine.model.options import Needs, Value
from game.tetris import handling
from game.tetris.pieces import Bag
from game.tetris.rules import TOP_LEVEL, Round
from game.tetris.sprint import FINISHED, Sprint

IN_MARATHON: Needs = {"mode": ("marathon",)}
IN_SPRINT: Needs = {"mode": ("sprint",)}


class Tetris(TickGame[Round]):
    id = "tetris"
    world = Round
    ranking = Ranking("points", "most", target=5000, lowest=1)
    other_rankings = (Ranking("seconds", "least", target=180, needs=IN_SPRINT),)
    saves_at = ("drop", "lock")
    status = ("score", "level", "lines", "rows_left", "time")
    status_needs: ClassVar = {
        "score": IN_MARATHON,
        "level": IN_MARATHON,
        "lines": IN_MARATHON,
        "rows_left": IN_SPRINT,
        "time": IN_SPRINT,
    }
    music = "korobeiniki"
    options = (
        Number("level", 1, 1, TOP_LEVEL),
        Choice("mode", ("marathon", "sprint")),
        Choice("pieces", ("bag", "random")),
        Number("previews", 1, 1, 5, cosmetic=True),
        Choice("down_arrow", ("lower", "drop"), cosmetic=True),
        Toggle("ghost", True, cosmetic=True),
        Toggle("music", True, icon="music", keys=("m",), cosmetic=True),
        Number("das", handling.USUAL_DELAY, 0, 1000, personal=True),
        Number("arr", handling.USUAL_INTERVAL, 0, 500, personal=True),
        Choice("soft_drop", tuple(handling.LOWERING), "medium", personal=True),
    )
    daily = ({"level": 1, "pieces": "bag"},)
    controls = (
        Control("drop", ("Space",), icon="arrow-down-to-line", place="pad"),
        Control("hold", ("KeyC",), icon="arrow-left-right", place="pad"),
        Control("rotate_back", ("KeyZ", "z"), icon="rotate-ccw", place="pad"),
        Control("rotate", ("ArrowUp", "KeyX", "KeyW"), icon="rotate-cw", place="pad"),
        Control("left", ("ArrowLeft", "KeyA"), icon="arrow-left", place="pad"),
        Control("down", ("KeyS",), icon="arrow-down", place="pad"),
        Control("right", ("ArrowRight", "KeyD"), icon="arrow-right", place="pad"),
        Control("down", ("ArrowDown",), needs={"down_arrow": ("lower",)}),
        Control("drop", ("ArrowDown",), needs={"down_arrow": ("drop",)}),
        Control("stop", ("End",), icon="square", place="tools"),
    )

    def deal(self, deal: Deal) -> Round:
        """An empty well and a fresh bag."""
        bag = Bag(deal.dice(), by_sevens=deal.options.word("pieces") == "bag")
        kind = Sprint if deal.options.word("mode") == "sprint" else Round
        return kind.new(bag, deal.options.number("level"))

    def read_position(self, position: str, deal: Deal) -> Round:
        """Only a sprint has a goal."""
        return (Sprint if "goal" in position else Round).from_position(position)

    def options_of(self, start: Round) -> dict[str, Value]:
        return {"mode": "sprint" if isinstance(start, Sprint) else "marathon"}

    def repeat_of(self, control: Control, options: Options) -> Repeat | None:
        """Shifting and lowering repeat as the player likes."""
        if control.name in ("left", "right"):
            return handling.shifting(options.number("das"), options.number("arr"))
        return handling.LOWERING[options.word("soft_drop")] if control.name == "down" else control.repeat

    def is_ranked(self, outcome: Outcome, options: Options) -> bool:
        """Nobody wins a marathon, so it counts however it ends. A sprint must be finished."""
        return options.word("mode") == "marathon" or outcome == FINISHED


GAME = Tetris()
