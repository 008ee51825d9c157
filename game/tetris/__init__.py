"""Tetris: fit the falling pieces into full rows."""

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
from game.tetris.pieces import Bag
from game.tetris.rules import TOP_LEVEL, Round

SHIFTING = Repeat(delay=10, interval=2)
LOWERING = Repeat(delay=6, interval=2)


class Tetris(TickGame[Round]):
    id = "tetris"
    world = Round
    ranking = Ranking("points", "most", target=5000, lowest=1)
    saves_at = ("drop", "lock")
    status = ("score", "level", "lines")
    music = "korobeiniki"
    options = (
        Number("level", 1, 1, TOP_LEVEL),
        Choice("pieces", ("bag", "random")),
        Choice("down_arrow", ("lower", "drop"), cosmetic=True),
        Toggle("ghost", True, cosmetic=True),
        Toggle("music", True, icon="music", keys=("m",), cosmetic=True),
    )
    daily = ({"level": 1, "pieces": "bag"},)
    controls = (
        Control("drop", ("Space",), icon="arrow-down-to-line", place="pad"),
        Control("hold", ("KeyC",), icon="arrow-left-right", place="pad"),
        Control("rotate_back", ("KeyZ", "z"), icon="rotate-ccw", place="pad"),
        Control("rotate", ("ArrowUp", "KeyX", "KeyW"), icon="rotate-cw", place="pad"),
        Control("left", ("ArrowLeft", "KeyA"), icon="arrow-left", place="pad", repeat=SHIFTING),
        Control("down", ("KeyS",), icon="arrow-down", place="pad", repeat=LOWERING),
        Control("right", ("ArrowRight", "KeyD"), icon="arrow-right", place="pad", repeat=SHIFTING),
        Control("down", ("ArrowDown",), repeat=LOWERING, needs={"down_arrow": ("lower",)}),
        Control("drop", ("ArrowDown",), needs={"down_arrow": ("drop",)}),
        Control("stop", ("End",), icon="square", place="tools"),
    )

    def deal(self, deal: Deal) -> Round:
        """An empty well and a fresh bag."""
        bag = Bag(deal.dice(), by_sevens=deal.options.word("pieces") == "bag")
        return Round.new(bag, deal.options.number("level"))

    def is_ranked(self, outcome: Outcome, options: Options) -> bool:
        """Nobody wins at Tetris, so a game counts however it ends."""
        return True


GAME = Tetris()
