"""What a game declares about itself, so that the engine and the page can do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, TypeVar

from game.engine.model.cells import Cell
from game.engine.model.controls import Control, Repeat
from game.engine.model.dice import Dice
from game.engine.model.errors import BadOption, BadPosition, IllegalMove, MalformedMove
from game.engine.model.notation import Notation
from game.engine.model.options import Needs, Number, Option, Options, Preset, Value
from game.engine.model.outcome import Outcome
from game.engine.model.search import Effort, Scored, Search
from game.engine.model.state import State
from game.engine.model.text import Text
from game.engine.model.world import World

if TYPE_CHECKING:
    from game.engine.model.review import Reviewer

M = TypeVar("M", bound=State | World)
S = TypeVar("S", bound=State)
W = TypeVar("W", bound=World)

SEED = Number("seed", 0, 0, 10**15 - 1)
LONGEST_POSITION = 200_000


@dataclass(frozen=True)
class Deal:
    """Everything that decides how a game begins."""

    seed: int
    options: Options
    position: str | None = None
    shared: bool = False
    """Somebody named the seed, so everyone who has it must get the very same game."""

    @staticmethod
    def read_seed(given: object) -> int:
        """The seed that a program gave or a link spelled."""
        return SEED.read(given)

    def dice(self) -> Dice:
        return Dice.seeded(self.seed)


@dataclass(frozen=True)
class Ranking:
    """How high scores are ordered. Equal scores are ordered by time."""

    unit: Literal["moves", "seconds", "points", "shots", "discs", "length", "lead"]
    best: Literal["least", "most"]
    target: int
    """A good result with the default options: full marks in a course, unless the teacher sets another."""
    lowest: int = 0
    """A score below this is no result."""
    needs: Needs = field(default_factory=dict)
    """The options under which one of a game's `other_rankings` takes the place of its usual one."""


@dataclass(frozen=True)
class Tally:
    """What the engine has counted in a game of turns."""

    side: int
    """The side whose score is wanted."""
    moves: int
    seconds: int


@dataclass(frozen=True)
class Hint:
    """A suggested move, with its reason."""

    move: str
    text: Text
    evidence: tuple[Cell, ...] = ()
    """Cells that the view may mark to show why."""
    then: "tuple[Hint, ...]" = ()
    """The rest of its plan, in a game for one. A player who follows it gets these with no more search."""


class Game(ABC, Generic[M]):
    """A game's declaration. The build exports it, so the menu and forms work before Python has loaded."""

    id: ClassVar[str]
    ranking: ClassVar[Ranking]
    other_rankings: ClassVar[tuple[Ranking, ...]] = ()
    options: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[tuple[Preset, ...]] = ()
    opens_on_presets: ClassVar[bool] = False
    """A new game waits on a choice among the presets."""
    daily: ClassVar[tuple[dict[str, Value], ...]] = ()
    """The options of its daily deal, if it has one. Several sets take turns. Never change them."""
    controls: ClassVar[tuple[Control, ...]] = ()
    status: ClassVar[tuple[str, ...]] = ("moves", "time")
    """The fields beside the board. The engine fills `moves`, `time` and `score`; the view, the rest."""
    status_needs: ClassVar[dict[str, Needs]] = {}
    """For a field that belongs to one mode, the options under which it is shown."""
    music: ClassVar[str | None] = None
    """A tune in `assets/music`, which plays while the game runs and its `music` option is on."""

    def read_options(self, given: Mapping[str, object]) -> Options:
        """Check the given options and fill in the others."""
        declared = {option.name: option for option in self.options}
        for name in given:
            if name not in declared:
                raise BadOption("common.unknown_option", name=name, known=", ".join(declared))
        options = Options({name: option.initial for name, option in declared.items()})
        options.update({name: declared[name].read(value) for name, value in given.items()})
        self.check_options(options)
        return options

    def check_options(self, options: Options) -> None:
        """Raise `BadOption` if values that are each allowed do not go together."""

    def begin(self, deal: Deal) -> M:
        """The game as it begins: at the deal's position, if it has one."""
        if deal.position is None:
            return self.deal(deal)
        if not isinstance(deal.position, str) or len(deal.position) > LONGEST_POSITION:
            raise BadPosition("common.too_long", name="position", limit=LONGEST_POSITION)
        try:
            return self.read_position(deal.position, deal)
        except (IllegalMove, MalformedMove) as refusal:  # The position was given as the moves that reach it.
            raise BadPosition(refusal.text.key, **refusal.text.values) from None

    @abstractmethod
    def deal(self, deal: Deal) -> M:
        """A new game from a seed and options."""

    @abstractmethod
    def read_position(self, position: str, deal: Deal) -> M:
        """The game that a position describes. Raises `BadPosition` with the cause."""

    def options_of(self, start: M) -> dict[str, Value]:
        """Options that a position settles, whatever its link says."""
        return {}

    def people(self, options: Options) -> tuple[int, ...]:
        """The sides that people play. With none, the game is only watched."""
        return (0,)

    def side_names(self, options: Options) -> tuple[Text | str, ...]:
        """What to call each side in a game for two; nothing in a game for one."""
        return ()

    def ranking_of(self, options: Options) -> Ranking:
        """How the results of these options are ordered."""
        return next((each for each in self.other_rankings if options.meet(each.needs)), self.ranking)

    def is_ranked(self, outcome: Outcome, options: Options) -> bool:
        """Whether a result enters the high scores: by default, when the only person playing has won."""
        return self.people(options) == (outcome.winner,)


class TurnGame(Game[S]):
    """A game of moves. It gets undo, redo, hints, clocks and the computer's turn from the engine."""

    lists_moves: ClassVar[bool] = False
    """The page shows a move list, and a link can share the position."""
    notation: ClassVar[Notation] = Notation()
    """How its moves are copied and pasted."""
    offers_restart: ClassVar[bool] = False
    """One press plays the same deal again, ranked apart. It needs the texts `restart` and `restarted`."""

    def analyse(self, state: S, effort: Effort) -> Search[Scored[str]]:
        """Find a good move and its score, from the arguments alone and only what the mover can see."""
        return Scored((yield from self.search(state, effort)))

    def search(self, state: S, effort: Effort) -> Search[str]:
        """The move alone. A game overrides either this or `analyse`."""
        if type(self).analyse is TurnGame.analyse:
            raise NotImplementedError(f"{type(self).__name__} needs a `search` or an `analyse` method.")
        return (yield from self.analyse(state, effort)).move

    def hint(self, state: S, effort: Effort) -> Search[Hint]:
        """Find a move to suggest, and words for it."""
        move = yield from self.search(state, effort)
        return Hint(move, Text("common.hint", move=move))

    def reviewer(self) -> "Reviewer[S] | None":
        """A new reviewer for one game, or None if there is no review. Play never imports it."""
        from game.engine.model.review.finding import reviewer_for

        return reviewer_for(self)

    def score(self, state: S, tally: Tally) -> int:
        """The figure that the high scores rank: seconds or own moves, by the ranking's unit."""
        return tally.seconds if self.ranking.unit == "seconds" else tally.moves

    def time_limit(self, options: Options) -> int | None:
        """The seconds that each side may use, if they are limited."""
        return None

    def forced_move(self, state: S) -> str | None:
        """A move that is no decision, such as a pass: the engine makes it for the player."""
        return None

    def only_tidies(self, move: str) -> bool:
        """Whether a move brings the end no nearer, so that undoing it is no help."""
        return False

    def late_deal(self, state: S, move: str) -> Search[S] | None:
        """Dealing that had to wait for this move. Its answer becomes the start, and takes the move."""
        return None

    def carry_over(self, arranged: S, start: S) -> S:
        """A new deal's start, keeping what the player arranged before changing an option."""
        return start

    def link_options(self, start: S) -> dict[str, Value]:
        """Options that a link needs, besides the seed and the chosen ones, to give this very start."""
        return {}


class TickGame(Game[W]):
    """A game in real time. It gets the fixed tick, key repeat, pause and saves from the engine."""

    status: ClassVar[tuple[str, ...]] = ("score", "time")
    world: type[W]
    saves_at: ClassVar[tuple[str, ...]] = ()
    """The events that a player would hate to lose with a killed tab. Each is saved at once."""

    def read_position(self, position: str, deal: Deal) -> W:
        """A world's position is its fields as JSON."""
        return self.world.from_position(position)

    def score(self, world: W, side: int) -> int:
        """The figure that the high scores rank, for one side."""
        return world.score

    def apply_options(self, world: W, options: Options) -> None:
        """Tell a running world that its live options have changed."""

    def repeat_of(self, control: Control, options: Options) -> Repeat | None:
        """How a held control repeats, where the options have a say in it."""
        return control.repeat

    def pace(self, options: Options) -> int:
        """How many ticks to run in the time of one: more than 1 is fast-forward."""
        return 1
