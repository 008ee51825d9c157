"""Python: catch rabbits, and keep clear of the mongoose, the wall and your own growing tail."""

from game.engine.model import Choice, Control, Deal, Number, Options, Outcome, Ranking, TickGame
from game.engine.model.options import Needs, Value
from game.snake.animals import Steering
from game.snake.rules import FIELDS, SLOWEST_GROWTH, TICKS_PER_STEP, Meadow

TWO_WAY: Needs = {"steering": (Steering.TWO_WAY.value,)}
FOUR_WAY: Needs = {"steering": (Steering.FOUR_WAY.value,)}


class PythonGame(TickGame[Meadow]):
    id = "snake"
    world = Meadow
    ranking = Ranking("points", "most", target=100)
    saves_at = ("eat",)
    status = ("score", "time", "length")
    options = (
        Choice("speed", tuple(TICKS_PER_STEP), "normal"),
        Choice("steering", tuple(steering.value for steering in Steering)),
        Choice("field", tuple(FIELDS), "medium"),
        Number("growth", 3, 1, SLOWEST_GROWTH),
    )
    daily = ({"field": "medium"},)
    controls = (
        Control("left", ("ArrowLeft", "KeyA"), icon="rotate-ccw", place="pad", needs=TWO_WAY),
        Control("right", ("ArrowRight", "KeyD"), icon="rotate-cw", place="pad", needs=TWO_WAY),
        Control("left", ("ArrowLeft", "KeyA"), icon="arrow-left", place="pad", needs=FOUR_WAY),
        Control("up", ("ArrowUp", "KeyW"), icon="arrow-up", place="pad", needs=FOUR_WAY),
        Control("down", ("ArrowDown", "KeyS"), icon="arrow-down", place="pad", needs=FOUR_WAY),
        Control("right", ("ArrowRight", "KeyD"), icon="arrow-right", place="pad", needs=FOUR_WAY),
    )

    def deal(self, deal: Deal) -> Meadow:
        """A young python and its first rabbits."""
        return Meadow.fresh(
            FIELDS[deal.options.word("field")],
            Steering(deal.options.word("steering")),
            TICKS_PER_STEP[deal.options.word("speed")],
            deal.options.number("growth"),
            deal.dice(),
        )

    def options_of(self, start: Meadow) -> dict[str, Value]:
        """How its python is steered."""
        return {"steering": start.python.steering.value}

    def is_ranked(self, outcome: Outcome, options: Options) -> bool:
        """Every result counts, for nearly every game ends in a crash."""
        return True


GAME = PythonGame()
