"""A game as bots play it: how it begins, who is asked, what they are shown, and what an answer does."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from game.engine.model import LEVEL, Deal, Dice, Effort, Game, Options, State, TurnGame, World, finish
from game.workshop.arena.chance import seed_from

M = TypeVar("M", bound=State | World)

VARIED_ENOUGH = 50
"""An opening goes on until it is one of about so many."""
LONGEST_OPENING = 4


class Contest(ABC, Generic[M]):
    levels: ClassVar[tuple[str, ...]] = LEVEL.values
    """The built-in players that may be entered."""
    has_secrets: ClassVar[bool] = False
    """Its deal decides things that a player may not know, so no two games share one."""
    chosen: ClassVar[dict[str, object]] = {}
    """The options that differ from the game's own defaults."""

    def __init__(self, game: Game[M]) -> None:
        self.game = game
        self.options: Options = game.read_options(self.chosen)

    @abstractmethod
    def start(self, deal: str) -> M:
        """The game before its opening."""

    def opening(self, start: M, dice: Dice) -> list[str]:
        """Moves that the referee makes for both sides, so that two bots do not always play one game."""
        return []

    def forced_move(self, now: M) -> str | None:
        return None

    @abstractmethod
    def movers(self, now: M) -> tuple[int, ...]:
        """The sides that choose now."""

    @abstractmethod
    def view(self, now: M, side: int) -> Any:
        """All that a side may see, as plain data. Nothing else of the game reaches its bot."""

    @abstractmethod
    def read(self, now: M, side: int, answer: str) -> str:
        """The move in the game's own spelling. Raises a `Refusal` unless it is legal."""

    @abstractmethod
    def after(self, now: M, entry: str) -> M:
        """`entry` is the movers' moves, with spaces between them. A world is changed in place."""

    @abstractmethod
    def state_from(self, view: Any) -> Any:
        """What a bot's `move` is given."""

    @abstractmethod
    def level_move(self, level: str, state: Any, dice: Dice) -> str:
        """A built-in player is given the same as any bot."""


class TurnContest(Contest[State]):
    """Any game of turns for two in which both see everything."""

    game: TurnGame[State]
    _tried: tuple[State, str, State] | None = None
    """The last move that was judged, between its two states, so that it need not be made twice."""

    def start(self, deal: str) -> State:
        return self.game.begin(Deal(seed_from(deal), self.options, shared=True))

    def opening(self, start: State, dice: Dice) -> list[str]:
        moves: list[str] = []
        state, ways = start, 1
        while len(moves) < LONGEST_OPENING and (ways < VARIED_ENOUGH or len(moves) % 2):
            choices = sorted(state.moves())
            move = dice.pick(choices)
            state, ways = state.play(move), ways * len(choices)
            if state.outcome:
                break
            moves.append(move)
        return moves

    def forced_move(self, now: State) -> str | None:
        return self.game.forced_move(now)

    def movers(self, now: State) -> tuple[int, ...]:
        return (now.turn,)

    def view(self, now: State, side: int) -> Any:
        return now.position

    def read(self, now: State, side: int, answer: str) -> str:
        move = now.spelled(answer)
        self._tried = (now, move, now.play(move))
        return move

    def after(self, now: State, entry: str) -> State:
        if self._tried and self._tried[0] is now and self._tried[1] == entry:
            return self._tried[2]
        return now.play(entry)

    def state_from(self, view: Any) -> Any:
        return self.game.read_position(view, Deal(0, self.options, view))

    def level_move(self, level: str, state: Any, dice: Dice) -> str:
        return finish(self.game.search(state, Effort(level, dice)))
