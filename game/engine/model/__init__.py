"""The vocabulary of rules and computer players. Nothing here knows of pygame, clocks or the page."""

from game.engine.model.cells import ARROW_STEPS, DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell
from game.engine.model.controls import ARROWS, CURSOR, EVERY_TICK, Control, Repeat
from game.engine.model.dice import Dice
from game.engine.model.duel import LEVEL, DuelGame, duel_options
from game.engine.model.errors import BadOption, BadPosition, IllegalMove, MalformedMove, Refusal
from game.engine.model.games import Deal, Game, Hint, Ranking, Tally, TickGame, TurnGame
from game.engine.model.notation import CELL, Notation
from game.engine.model.options import Choice, Name, Number, Option, Options, Preset, Toggle
from game.engine.model.outcome import Outcome
from game.engine.model.records import require, require_counts
from game.engine.model.search import Budget, Effort, Scored, Search, finish, instantly
from game.engine.model.state import State
from game.engine.model.text import Text
from game.engine.model.world import TICKS_PER_SECOND, Event, World

__all__ = [
    "ARROWS",
    "ARROW_STEPS",
    "CELL",
    "CURSOR",
    "DIRECTIONS",
    "DOWN",
    "EVERY_TICK",
    "LEFT",
    "LEVEL",
    "RIGHT",
    "TICKS_PER_SECOND",
    "UP",
    "BadOption",
    "BadPosition",
    "Budget",
    "Cell",
    "Choice",
    "Control",
    "Deal",
    "Dice",
    "DuelGame",
    "Effort",
    "Event",
    "Game",
    "Hint",
    "IllegalMove",
    "MalformedMove",
    "Name",
    "Notation",
    "Number",
    "Option",
    "Options",
    "Outcome",
    "Preset",
    "Ranking",
    "Refusal",
    "Repeat",
    "Scored",
    "Search",
    "State",
    "Tally",
    "Text",
    "TickGame",
    "Toggle",
    "TurnGame",
    "World",
    "duel_options",
    "finish",
    "instantly",
    "require",
    "require_counts",
]  # fmt: skip
