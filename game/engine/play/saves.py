"""The stored form of a game in progress. Changing these fields means a new version, with a migration."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.model import BadPosition, Deal, Game, Options, require, require_counts
from game.engine.model.games import M
from game.engine.model.options import Value
from game.engine.model.records import from_plain
from game.engine.play.messages import Stored
from game.engine.play.recording import Recording

VERSION = 2


def _second_version(stored: Stored) -> Stored:
    played, progress = stored["round"], stored["progress"]
    return stored | {
        "round": played | {"counted": played["recorded"], "given": None, "as_played": None},
        "progress": progress | {"recording": None} if "world" in progress else progress,
    }


MIGRATIONS: dict[int, Callable[[Stored], Stored]] = {1: _second_version}
"""For each earlier version, what makes a save of it into one of the next."""


def is_newer(stored: Stored) -> bool:
    return type(stored.get("version")) is int and stored["version"] > VERSION


def migrated(stored: Stored) -> Stored:
    while type(version := stored.get("version")) is int and version in MIGRATIONS:
        try:
            stored = MIGRATIONS[version](stored) | {"version": version + 1}
        except (LookupError, TypeError, ValueError, AttributeError):
            raise BadPosition("common.bad_part", part="version") from None
    return stored


@dataclass
class Round:
    """What is known of one game from its deal to its end, apart from the play itself."""

    seed: int
    shared: bool
    position: str | None
    """The position that a link gave, if it did."""
    dealt: dict[str, Value]
    """The options at the deal."""
    options: dict[str, Value]
    started: bool = False
    """The player has put something into it, so it is worth keeping."""
    assisted: bool = False
    """A hint, an undo or a change of level was used."""
    recorded: bool = False
    """Its result has entered the high scores."""
    counted: bool = False
    """Its first ending has entered the statistics."""
    given: str | None = None
    """The moves that a link or a paste made, as they were written there."""
    as_played: str | None = None
    """The save of the game that was reviewed, as JSON, while this round is a try from that review."""

    @classmethod
    def of(cls, deal: Deal) -> "Round":
        return cls(deal.seed, deal.shared, deal.position, dict(deal.options), dict(deal.options))

    @property
    def deal(self) -> Deal:
        return Deal(self.seed, Options(self.dealt), self.position, self.shared)

    @property
    def counts(self) -> bool:
        """Whether its result may be ranked, graded and counted: the player made every move from a deal."""
        return self.position is None and self.given is None and self.as_played is None


@dataclass
class TurnProgress:
    """A game of turns: the literal start and every move, so that loading replays it through the rules."""

    start: str
    moves: list[str]
    made: int
    """How many of the moves stand; the rest can be redone."""
    seconds: tuple[float, float]
    out_of_time: bool
    overtime: bool

    @property
    def position(self) -> str:
        return self.start


@dataclass
class TickProgress:
    """A game in real time."""

    world: str
    presses: int
    recording: Recording | None
    """None if the page had no room for it, or the game was saved before there were recordings."""

    @property
    def position(self) -> str:
        return self.world


@dataclass
class Save:
    version: int
    game: str
    over: bool
    """For the menu, which marks games in progress without loading Python."""
    round: Round
    progress: TurnProgress | TickProgress

    @classmethod
    def read(cls, stored: Stored, game: Game[M]) -> "Save":
        """Check stored data. Options that the game has gained since take their defaults."""
        save = from_plain(cls, migrated(stored))
        require(save.version == VERSION and save.game == game.id, "version")
        Deal.read_seed(save.round.seed)
        if isinstance(save.progress, TurnProgress):
            require_counts("seconds", *save.progress.seconds)
        else:
            require_counts("presses", save.progress.presses)
            require_counts("recording", save.progress.recording.ticks if save.progress.recording else 0)
        save.round.dealt = game.read_options(save.round.dealt)
        save.round.options = game.read_options(save.round.options)
        return save
