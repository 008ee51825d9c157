"""A student's bot in a game of turns: against the student, or in their place against a built-in level."""

from collections.abc import Mapping
from typing import Any, cast

from game.engine.model import Effort, Search, Text, TurnGame
from game.engine.model.options import Value
from game.engine.play.host import Host
from game.engine.play.match import Match
from game.engine.play.messages import Plate, Status
from game.engine.play.players import Computer, Player
from game.engine.play.saves import Round
from game.engine.play.turns import TurnMatch
from game.workshop.exhibition.bot_line import BotLine
from game.workshop.exhibition.staging import Exhibition


class Sparring(Exhibition):
    offered: tuple[str, ...] = ("side",)

    def __init__(self, game_id: str, name: str, level: str | None, level_name: str) -> None:
        super().__init__(game_id)
        self.name, self.level, self.level_name = name, level, level_name
        self.has_person = level is None
        self.line = BotLine(self.contest)

    def make_match(self, game: Any, host: Host, played: Round, start: Any) -> Match:
        return TurnSparring(self, host, played, start)

    def bot_side(self, match: Match) -> int:
        """The computer's against a person, and the person's against a level."""
        person = self.game.people(match.options)[0]
        return 1 - person if self.has_person else person

    def side_names(self, match: Match) -> tuple[Text | str, ...]:
        """A person's side keeps the name that the game gives it."""
        side = self.bot_side(match)
        other = self.game.side_names(match.options)[1 - side] if self.has_person else self.level_name
        return (other, self.name) if side else (self.name, other)

    def amend(self, status: Status, match: Match) -> None:
        side = self.bot_side(match)
        plates = [cast(Plate, status["readings"][f"side{each}"]) for each in (side, 1 - side)]
        plates[0]["player"] = Text("arena.your_bot")
        if not self.has_person:
            plates[1]["player"] = Text("common.computer")
        if status["headline"] == Text("common.thinking") and isinstance(match, TurnMatch):
            status["headline"] = Text("common.turn", name=match.side_names[match.state.turn])
        if (result := status["result"]) and result["verdict"].key == "common.computer_wins":
            result["verdict"] = Text("common.side_wins", name=self.name)


class Bot(Player[Any]):
    def __init__(self, game: TurnGame[Any], line: BotLine) -> None:
        super().__init__(game)
        self._line = line

    def choose(self, state: Any, effort: Effort) -> Search[str]:
        if forced := self.game.forced_move(state):
            return forced
        self._line.ask(state, state.turn)
        while (move := self._line.take_move(state, state.turn)) is None:
            yield
        return move


class Level(Computer[Any]):
    def __init__(self, game: TurnGame[Any], level: str) -> None:
        super().__init__(game)
        self._level = level

    def choose(self, state: Any, effort: Effort) -> Search[str]:
        effort.level = self._level
        return super().choose(state, effort)


class TurnSparring(TurnMatch[Any]):
    def __init__(self, sparring: Sparring, host: Host, played: Round, start: Any) -> None:
        self._sparring = sparring
        super().__init__(cast(Any, sparring.game), host, played, start)
        if not self.awaits_person:
            self.wake()

    @property
    def people(self) -> tuple[int, ...]:
        return super().people if self._sparring.has_person else ()

    @property
    def side_names(self) -> tuple[Text | str, ...]:
        return self._sparring.side_names(self)

    def change_options(self, changes: Mapping[str, Value]) -> None:
        super().change_options(changes)
        sparring, side = self._sparring, self._sparring.bot_side(self)
        self.clocks.limit = None
        self.players[side] = Bot(self.game, sparring.line)
        if sparring.level:
            self.players[1 - side] = Level(self.game, sparring.level)
        if not changes or "side" in changes:
            sparring.line.begin_game(self.seed)

    def advance(self, seconds: float) -> None:
        is_bots_turn = isinstance(self.players[self.state.turn], Bot)
        if is_bots_turn and self.thinker and self.thinker.waited and not self._sparring.line.has_answered:
            # Asking again and again would take the processor from the bot.
            self.clocks.run(self.state.turn, seconds)
        else:
            super().advance(seconds)
