"""What the page shows round the board: the readings, the headline, the buttons and the result."""

from functools import cache
from typing import Any

from game.engine.model import Outcome, Text, TurnGame
from game.engine.play.match import Match
from game.engine.play.messages import Ending, Plate, Result, Status
from game.engine.play.turns import TurnMatch
from game.engine.speech import Reading, clock_face


def status_of(match: Match) -> Status:
    outcome = match.outcome
    return {
        "type": "status",
        "phase": match.phase,
        "readings": _readings(match) | match.readings() | match.view.speech.readings() | _left_out(match),
        "headline": match.note or standing_headline(match),
        "options": dict(match.options),
        "can": _abilities(match) | match.abilities() | match.view.abilities(),
        "zooms": match.view.gestures.pinches,
        "captions": match.view.captions,
        "offer": match.offers_presets,
        "result": result_of(match, outcome) if outcome else None,
    }


def result_of(match: Match, outcome: Outcome) -> Result:
    names = match.side_names
    values: dict[str, str | float | Text] = {"score": match.score, **match.view.speech.result_values()}
    if names and outcome.winner is not None:
        values |= {"winner": names[outcome.winner], "loser": names[1 - outcome.winner]}
    name = names[match.scoring_side] if names else ""
    seconds = round(match.seconds, 2)
    return {
        "verdict": _verdict(outcome, names, match.people),
        "reason": outcome.reason,
        "values": values,
        "won": outcome.winner in match.people,
        "ending": _ending(match, outcome),
        "seed": match.seed if match.round.counts else None,
        "score": match.score,
        "seconds": seconds,
        "figures": match.view.speech.result_figures(seconds if match.round.counts else 0),
        "assisted": match.round.assisted,
        "recorded": match.round.recorded,
        "name": name if isinstance(name, str) else "",
    }


def _ending(match: Match, outcome: Outcome) -> Ending:
    if len(match.people) != 1:
        return "played"
    if outcome.winner in match.people:
        return "won"
    if match.side_names:
        return "drawn" if outcome.winner is None else "lost"
    return "played" if match.game.is_ranked(outcome, match.options) else "lost"


def _verdict(outcome: Outcome, names: tuple[Text | str, ...], people: tuple[int, ...]) -> Text:
    """Say who won, as the people at the screen would put it."""
    if not names:
        return Text("common.victory" if outcome.winner in people else "common.the_end")
    if outcome.winner is None:
        return Text("common.draw")
    if len(people) == 1:
        key = "common.you_win" if outcome.winner in people else "common.computer_wins"
        return Text(key, name=names[outcome.winner])
    return Text("common.side_wins", name=names[outcome.winner])


def _readings(match: Match) -> dict[str, Reading | Plate]:
    readings: dict[str, Reading | Plate] = {"time": clock_face(match.seconds)}
    if "score" in match.game.status:
        readings["score"] = match.score
    if isinstance(match, TurnMatch):
        readings["moves"] = match.history.made
        if not match.side_names:
            readings["time"] = match.clocks.reading(0)
    return readings | {f"side{side}": _plate(match, side, name) for side, name in enumerate(match.side_names)}


def _left_out(match: Match) -> dict[str, None]:
    """The fields of the game's other modes."""
    return {name: None for name, needs in match.game.status_needs.items() if not match.options.meet(needs)}


def _plate(match: Match, side: int, name: Text | str) -> Plate:
    turns = match if isinstance(match, TurnMatch) else None
    has_clock = turns and (turns.clocks.limit is not None or "time" not in match.game.status)
    return {
        "name": name,
        "colour": match.view.side_colour(side),
        "figure": match.view.speech.figure(side),
        "player": match.view.speech.player(side),
        "clock": turns.clocks.reading(side) if turns and has_clock else None,
        "active": turns is not None and not turns.outcome and turns.state.turn == side,
    }


def _abilities(match: Match) -> dict[str, bool]:
    can = {"resume": match.can_resume}
    if isinstance(match, TurnMatch):
        history = match.history
        can |= {"undo": history.undo_point is not None, "redo": not history.is_at_end}
        can |= {"play_on": history.is_stalled, "hint": match.awaits_person, "follow": match.hint is not None}
        can |= {"review": can_review(match), "as_played": match.round.as_played is not None}
        if match.game.offers_restart:
            can["restart"] = match.is_under_way
    return can


def can_review(match: TurnMatch[Any]) -> bool:
    """Never in a game that is under way and may yet be ranked, where it would be a free hint."""
    return match.is_under_way and (match.has_ended or not match.round.counts) and _has_reviewer(match.game)


@cache
def _has_reviewer(game: TurnGame[Any]) -> bool:
    return game.reviewer() is not None


def standing_headline(match: Match) -> Text | None:
    """The words that a refusal or a pass stands in front of."""
    return match.view.speech.prompt() or _headline(match)


def _headline(match: Match) -> Text | None:
    if isinstance(match, TurnMatch) and not match.outcome:
        return _turn_headline(match)
    return match.view.speech.headline() or _opening_words(match)


def _opening_words(match: Match) -> Text | None:
    if match.phase != "ready" or not match.people or (match.round.given and match.side_names):
        return None
    if match.round.given and isinstance(match, TurnMatch):
        return Text("common.given", count=match.history.made)
    return Text("common.resumed" if match.is_under_way else f"{match.game.id}.ready")


def _turn_headline(match: TurnMatch[Any]) -> Text | None:
    """What the game is waiting for."""
    if match.hint:
        return match.hint.text
    if match.thinker and match.thinker.purpose != "move":
        return Text("common.dealing" if match.thinker.purpose == "deal" else "common.seeking_hint")
    is_given = bool(match.round.given)
    if (match.is_looking or match.history.is_stalled) and (match.phase != "ready" or is_given):
        return Text("common.looking_back" if match.history.is_stalled else "common.move_replaces")
    if match.phase == "ready" and not match.is_under_way and not match.awaits_person:
        return Text("common.press_to_start")
    if match.phase == "ready" and is_given and not match.awaits_person:
        return Text("common.press_to_go_on")
    if words := match.view.speech.headline() or _opening_words(match):
        return words
    if match.state.turn not in match.people:
        return Text("common.thinking")
    if len(match.people) == 1:
        return Text("common.your_turn") if match.side_names else None
    return Text("common.turn", name=match.side_names[match.state.turn])
