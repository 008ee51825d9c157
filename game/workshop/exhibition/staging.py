"""What every exhibition does to a game's ordinary session."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from game.engine.describe import describe
from game.engine.model import Game
from game.engine.play.dealer import Dealer
from game.engine.play.host import Host
from game.engine.play.match import Match
from game.engine.play.messages import Status
from game.engine.play.reporter import Reporter
from game.engine.play.saves import Round
from game.engine.play.session import Session
from game.workshop.arena.contests import contest_for


class Exhibition(ABC):
    """The game keeps its own view and words. Only who sits at it changes."""

    offered: tuple[str, ...] = ()
    """The options that the page may change, besides those of looks."""
    has_person = False

    def __init__(self, game_id: str) -> None:
        self.contest = contest_for(game_id)
        self.game: Game[Any] = self.contest.game

    @property
    def fixed_options(self) -> Mapping[str, str]:
        """Those that differ from the game's defaults."""
        return {}

    @abstractmethod
    def make_match(self, game: Any, host: Host, played: Round, start: Any) -> Match: ...

    def amend(self, status: Status, match: Match) -> None:
        """Correct what the engine says of a game between a person and the computer."""

    def declaration(self) -> dict[str, Any]:
        """For the page: the game, less the options and controls that have no use here."""
        whole, in_force = describe(self.game), self.game.read_options(self.fixed_options)
        options = [each for each in whole["options"] if each["name"] in self.offered or each["cosmetic"]]
        controls = [each for each in whole["controls"] if self.has_person and in_force.meet(each["needs"])]
        return whole | {
            "options": [each | {"needs": {}} for each in options],
            "controls": [each | {"needs": {}} for each in controls],
            "presets": [],
            "opensOnPresets": False,
        }

    def take_over(self, session: Session) -> None:
        host = session.host
        host.opening["link"] |= self.fixed_options
        session.dealer = _Dealer(self.game, self.make_match, host)
        session.reporter = _Reporter(host, self)


class _Dealer(Dealer):
    def open(self) -> Match:
        match = super().open()
        match.offers_presets = False
        return match


class _Reporter(Reporter):
    def __init__(self, host: Host, exhibition: Exhibition) -> None:
        super().__init__(host)
        self._exhibition = exhibition

    def status(self, match: Match) -> Status:
        status = super().status(match)
        self._exhibition.amend(status, match)
        return status
