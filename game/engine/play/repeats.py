"""Rounds of a deal that the player has already seen. They are ranked apart, as those with help are."""

from dataclasses import replace
from typing import Any

from game.engine.model import Text
from game.engine.play.match import Match
from game.engine.play.turns import TurnMatch


def restarted(match: Match) -> TurnMatch[Any] | None:
    """The round from its very start, late dealing included; None if it is there already."""
    if not (isinstance(match, TurnMatch) and match.game.offers_restart and match.is_under_way):
        return None
    played = match.round
    # As after an undo, only the deal's first ending enters the statistics.
    counted = played.counted or not played.counts
    anew = replace(played, started=False, recorded=False, counted=counted, given=None, as_played=None)
    again = TurnMatch(match.game, match.host, anew, match.history.states[0])
    _rank_apart(again)
    return again


def recognise(match: Match) -> None:
    """The page has met this deal before. That is no news of a round that a save resumed."""
    if match.origin == "link" and match.round.counts and not match.round.assisted:
        _rank_apart(match)


def _rank_apart(match: Match) -> None:
    match.round.assisted = match.needs_saving = True
    match.note = Text(f"{match.game.id}.restarted")
