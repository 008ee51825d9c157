"""What board games for two have in common: the opponent, the sides and the level."""

from typing import ClassVar, TypeVar

from game.engine.model.controls import CURSOR, Control
from game.engine.model.games import Ranking, TurnGame
from game.engine.model.options import Choice, Needs, Option, Options
from game.engine.model.state import State
from game.engine.model.text import Text

S = TypeVar("S", bound=State)

AGAINST_COMPUTER: Needs = {"opponent": ("computer",)}
OPPONENT = Choice("opponent", ("computer", "human"), live=True)
LEVEL = Choice("level", ("easy", "medium", "hard"), "medium", live=True, needs=AGAINST_COMPUTER)


def duel_options(sides: tuple[str, str]) -> tuple[Option, ...]:
    """The opponent, the person's side and the level, all of which can change in mid-game."""
    return (OPPONENT, Choice("side", sides, live=True, needs=AGAINST_COMPUTER), LEVEL)


class DuelGame(TurnGame[S]):
    """A board game for two people, or for a person and the computer."""

    sides: ClassVar[tuple[str, str]]
    """The sides' names, first mover first."""
    ranking: ClassVar[Ranking] = Ranking("moves", "least", target=20)
    controls: ClassVar[tuple[Control, ...]] = CURSOR
    status: ClassVar[tuple[str, ...]] = ("side0", "side1", "moves", "time")
    lists_moves: ClassVar[bool] = True

    def people(self, options: Options) -> tuple[int, ...]:
        """Both sides, or the one that the person chose."""
        return (self.sides.index(options.word("side")),) if options.meet(AGAINST_COMPUTER) else (0, 1)

    def side_names(self, options: Options) -> tuple[Text | str, ...]:
        """The sides as the `side` option words them."""
        return tuple(Text(f"{self.id}.choice.side.{side}") for side in self.sides)
