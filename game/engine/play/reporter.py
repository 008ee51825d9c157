"""Tells the page what has changed in a match: its ending, its save, its status and its moves."""

from typing import TYPE_CHECKING

from game.engine.model import Outcome
from game.engine.model.records import to_plain
from game.engine.play.host import Host
from game.engine.play.match import Match
from game.engine.play.messages import Result, Status, ToPage
from game.engine.play.saves import VERSION, Save
from game.engine.play.status import result_of, status_of
from game.engine.play.ticks import TickMatch
from game.engine.play.turns import TurnMatch

if TYPE_CHECKING:
    from game.engine.play.sight import Narrator

SAVE_EVERY = 5.0
"""Seconds of play between saves, besides those that the match asks for."""


class Reporter:
    def __init__(self, host: Host) -> None:
        self.host = host
        self._unsaved_seconds = 0.0
        self._last_sent: dict[str, ToPage] = {}
        self._narrator: Narrator | None = None

    def start_narrating(self) -> "Narrator":
        from game.engine.play.sight import Narrator  # Late, so that the first frame does not wait for it.

        self._narrator = self._narrator or Narrator(self.host)
        return self._narrator

    def introduce(self, match: Match) -> None:
        """A match has been seated."""
        if match.origin != "save":
            self.host.send(
                {"type": "dealt", "from_link": match.origin == "link", "is_sequel": match.is_sequel}
            )
        self.save(match)

    def report(
        self, match: Match, seconds_passed: float = 0, shown: Match | None = None, *, is_drawing: bool = False
    ) -> None:
        """What is kept is the match's. What is seen is its stand-in's, while one is shown."""
        shown = shown or match
        if shown.phase == "playing":
            self._unsaved_seconds += seconds_passed
        if match.has_just_ended and match.outcome:
            self._finish(match, match.outcome)
        if match.needs_saving or self._unsaved_seconds >= SAVE_EVERY:
            self.save(match)
        self._report_sight(shown, is_drawing)

    def _report_sight(self, match: Match, is_drawing: bool) -> None:
        status = self.status(match)
        if self._narrator:
            self._narrator.report(match, status, is_drawing=is_drawing)
        self._send_if_changed(status)
        if isinstance(match, TurnMatch) and match.game.lists_moves:
            moves, made, first = list(match.history.moves), match.history.made, match.history.states[0].turn
            self._send_if_changed({"type": "moves", "moves": moves, "made": made, "first": first})

    def status(self, match: Match) -> Status:
        return status_of(match)

    def save(self, match: Match) -> None:
        match.needs_saving, self._unsaved_seconds = False, 0
        save = Save(VERSION, match.game.id, match.outcome is not None, match.round, match.progress())
        self.host.send({"type": "save", "save": to_plain(save)})

    def snapshot(self, match: Match) -> None:
        if isinstance(match, TurnMatch):
            moves, position = match.history.made, match.state.position
            link = match.game.link_options(match.history.states[0])
        else:
            assert isinstance(match, TickMatch)
            moves, position, link = match.presses, match.world.position, {}
        self.host.send({
            "type": "snapshot", "phase": match.phase, "moves": moves, "score": match.score,
            "position": position, "people": match.people, "seed": match.seed,
            "origin": match.round.position, "link": link,
        })  # fmt: skip

    def transcribe(self, match: Match) -> None:
        from game.engine.play.given import transcribe

        assert isinstance(match, TurnMatch)
        self.host.send(transcribe(match))

    def send_recording(self, match: Match) -> None:
        assert isinstance(match, TickMatch)
        self.host.send({"type": "recorded", "recording": to_plain(match.recording)})

    def _finish(self, match: Match, outcome: Outcome) -> None:
        ranked = match.round.counts and match.game.is_ranked(outcome, match.options)
        ranked &= match.score >= match.game.ranking_of(match.options).lowest
        record = ranked and not match.round.recorded
        match.round.recorded |= record
        match.has_just_ended, match.needs_saving = False, True
        result, origin = result_of(match, outcome), match.round.position
        if isinstance(match, TurnMatch) and not match.round.counts:
            origin = origin or match.history.states[0].position
        count = self._is_to_count(match, result)
        match.round.counted |= count
        match.sound("common.win" if result["won"] else "common.end")
        self.host.send({
            "type": "finished", "result": result, "options": match.options, "seed": match.seed,
            "origin": origin, "given": match.round.given, "ranked": ranked, "record": record, "count": count,
        })  # fmt: skip

    def _is_to_count(self, match: Match, result: Result) -> bool:
        """Only a round's first ending counts, so undo turns no loss into a win."""
        is_empty = result["ending"] == "played" and match.score < match.game.ranking_of(match.options).lowest
        return match.round.counts and bool(match.people) and not (match.round.counted or is_empty)

    def _send_if_changed(self, message: ToPage) -> None:
        if self._last_sent.get(message["type"]) != message:
            self._last_sent[message["type"]] = message
            self.host.send(message)
