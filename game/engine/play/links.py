"""What a link asks for, and whether a save already is that game."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.model import Deal, Game, Options
from game.engine.model.games import M
from game.engine.model.options import Value
from game.engine.play.saves import Round


@dataclass(frozen=True)
class Link:
    """The checked query of a game's route."""

    seed: int | None
    position: str | None
    moves: str | None
    """As the link writes them."""
    options: Options
    """With defaults for those that the link leaves out."""
    named: frozenset[str]
    """The options that it spells out."""
    cosmetic: frozenset[str]
    """The game's options that make no other deal."""
    hidden: frozenset[str]
    """The game's options that only links carry."""

    @classmethod
    def read(cls, query: Mapping[str, Value], game: Game[M]) -> "Link":
        """Raises `BadOption` for a name or value that the game does not have."""
        given = dict(query)
        seed, position, moves = (given.pop(name, None) for name in ("seed", "position", "moves"))
        cosmetic = frozenset(option.name for option in game.options if option.cosmetic)
        hidden = frozenset(option.name for option in game.options if option.hidden)
        seed_number = None if seed is None else Deal.read_seed(seed)
        return cls(
            seed_number,
            None if position is None else str(position),
            None if moves is None else str(moves),
            game.read_options(given),
            frozenset(given),
            cosmetic,
            hidden,
        )

    @property
    def is_bare(self) -> bool:
        """Whether it asks for no deal in particular."""
        return (
            self.seed is None and self.position is None and self.moves is None and self.named <= self.cosmetic
        )

    def resumes(self, saved: Round) -> bool:
        """Whether the saved round is the game that this link asks for."""
        if not self.is_bare and self.moves != saved.given:
            return False
        # A link made from the player's own game spells out what their first move settled.
        is_own = saved.started and not saved.shared and self.seed == saved.seed
        same_seed = self.seed is None or is_own or (saved.shared and self.seed == saved.seed)
        if self.moves is not None:
            is_own, same_seed = False, (self.seed or 0) == saved.seed
        of_deal = self.options.keys() - self.cosmetic - (self.hidden if is_own else set())
        same_options = all(saved.dealt[name] == self.options[name] for name in of_deal)
        return self.is_bare or (same_seed and same_options and self.position == saved.position)

    def looks(self, saved: Round | None) -> Options:
        """The cosmetic options: as the link spells them, or else as the player left them."""
        kept = saved.options if saved else self.options
        return Options({name: (self.options if name in self.named else kept)[name] for name in self.cosmetic})

    def deal(self, fresh_seed: int, saved: Round | None) -> Deal:
        """A new game as the link describes it."""
        options = Options(self.options | self.looks(saved))
        if self.moves is not None:
            # Moves fit one deal only. They also settle what a shared deal would have to fix beforehand.
            return Deal(self.seed or 0, options, self.position)
        return Deal(
            fresh_seed if self.seed is None else self.seed, options, self.position, self.seed is not None
        )
