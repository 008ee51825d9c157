"""Decides which round is played: a save, the link's deal, or a new one."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.engine.model import Deal, Game, Refusal
from game.engine.play.host import Host
from game.engine.play.links import Link
from game.engine.play.match import Match
from game.engine.play.messages import Configure, Paste, Stored
from game.engine.play.saves import Round, Save, is_newer


class Dealer:
    def __init__(
        self, game: Game[Any], make_match: Callable[[Any, Host, Round, Any], Match], host: Host
    ) -> None:
        self.game, self.host, self._make_match = game, host, make_match

    def open(self) -> Match:
        opening = self.host.opening
        link = Link.read(opening["link"], self.game)
        saved = None if opening["save"] is None else self.load(opening["save"])
        if opening["save"] is not None and not saved:
            self.host.send({"type": "newer" if is_newer(opening["save"]) else "damaged"})
        match = saved if saved and link.resumes(saved.round) else self._take_back(link, opening["earlier"])
        if match:
            match.change_options(link.looks(match.round))
        else:
            match = self._follow(link, opening["seed"], saved)
        match.offers_presets = self.game.opens_on_presets and link.is_bare and not match.round.started
        return match

    def configure(self, match: Match, message: Configure | Paste) -> Match | None:
        """The next match, or None if this one could take the changes. Bad options raise a `Refusal`."""
        if message["type"] == "paste":
            from game.engine.play import given

            return self._deal(given.pasted_deal(match, message["text"]), message["text"])
        if message["type"] == "replay":
            link = Link.read(message["options"], self.game)
            again = self._follow(link, message["seed"], match)
            # A link to a whole game leaves nothing to play.
            if again.outcome and link.moves:
                return self._follow(replace(link, moves=""), message["seed"], match)
            return again
        kept = {option.name: match.options[option.name] for option in self.game.options if not option.hidden}
        chosen = self.game.read_options(kept | message["options"])
        changes = {name: chosen[name] for name in message["options"] if chosen[name] != match.options[name]}
        of_play = [option for option in self.game.options if option.name in changes and not option.cosmetic]
        if message["type"] == "new":
            return self._deal(Deal(message["seed"], chosen))
        if any(not option.live or match.outcome for option in of_play):
            following = self._deal(Deal(message["seed"], chosen))
            following.carry_over(match)
            return following
        match.round.assisted |= bool(of_play) and match.is_under_way
        match.change_options(changes)
        return None

    def _follow(self, link: Link, fresh_seed: int, replaced: Match | None) -> Match:
        """The round that a link describes."""
        deal = link.deal(fresh_seed, replaced.round if replaced else None)
        if link.moves is None:
            match = self._deal(deal)
        else:
            from game.engine.play import given

            with given.naming_lack_of_seed(self.game, link):
                match = self._deal(deal, link.moves)
            match.is_sequel = replaced is not None and given.goes_on_from(match, replaced)
        match.origin = "link"
        return match

    def _deal(self, deal: Deal, moves: str | None = None) -> Match:
        start, dealt = self.game.begin(deal), Round.of(deal)
        if deal.position is not None:
            dealt.options |= self.game.options_of(start)
        if moves is None:
            return self._make_match(self.game, self.host, dealt, start)
        from game.engine.play import given

        start, progress = given.made(self.game, start, moves)
        dealt.given, dealt.started = moves, bool(progress.moves)
        match = self._make_match(self.game, self.host, dealt, start)
        match.restore(progress)
        return match

    def load(self, stored: Stored) -> Match | None:
        """The match that a save holds, or None if it is damaged."""
        try:
            save = Save.read(stored, self.game)
            start = self.game.read_position(save.progress.position, save.round.deal)
            match = self._make_match(self.game, self.host, save.round, start)
            match.restore(save.progress)
        except Refusal:
            return None
        match.origin = "save"
        return match

    def _take_back(self, link: Link, earlier: list[Stored]) -> Match | None:
        """Going back to a link finds the game that it began, though another has replaced that since."""
        for place, stored in enumerate([] if link.is_bare else earlier):
            if (match := self.load(stored)) and link.resumes(match.round):
                self.host.send({"type": "taken_back", "place": place})
                return match
        return None
