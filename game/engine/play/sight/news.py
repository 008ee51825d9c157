"""Says once, and in order, what a sighted player would notice round the board.

A headline that is replaced at once is lost to a screen reader, and one that stays is not read again.
"""

from copy import copy
from typing import Any, cast

from game.engine.model import State, Text
from game.engine.play.status import standing_headline
from game.engine.play.turns import TurnMatch

UNSAID = ("common.thinking", "common.dealing", "common.seeking_hint")
"""What follows these is quicker than saying them."""


class _EarlierTable:
    """The table with an earlier state on it."""

    def __init__(self, match: TurnMatch[Any], state: State) -> None:
        self._match, self.state = match, state

    def __getattr__(self, name: str) -> object:
        return getattr(self._match, name)


def last_moves(match: TurnMatch[Any]) -> list[Text]:
    """The last move as it was told, with those before it if one of two sides has moved several times."""
    history = match.history
    told: list[Text] = []
    for index in reversed(range(history.made)):
        before, move = history.states[index], history.moves[index]
        if told and not (match.side_names and before.turn == history.states[index + 1].turn):
            break
        speech = copy(match.view.speech)
        speech.table = cast(Any, _EarlierTable(match, history.states[index + 1]))
        if move == match.game.forced_move(before) and match.side_names:
            told.append(Text("common.passes", name=match.side_names[before.turn]))
        else:
            told.append(speech.of_move(before, move) or Text("sight.bare_move", move=speech.as_typed(move)))
    return told[::-1]


class News:
    def __init__(self) -> None:
        self._match: TurnMatch[Any] | None = None
        self._note: Text | None = None
        self._headline: Text | None = None
        self._made = 0
        self._end: State | None = None

    def report(self, match: TurnMatch[Any], headline: Text | None) -> None:
        headline = standing_headline(match) if match.note else headline
        if self._match is None:  # The page has read out the first headline by itself.
            self._note, self._headline = match.note, headline
        elif match is not self._match:
            self._headline = None
        else:
            self._tell_of_jump(match)
        self._match, self._made, self._end = match, match.history.made, match.history.states[-1]
        if match.note is not self._note:  # The same refusal twice is two objects, and is said twice.
            self._note = match.note
            match.announce(match.note)
        if headline != self._headline:
            self._headline = headline
            self._tell_of_headline(match, headline)

    def _tell_of_jump(self, match: TurnMatch[Any]) -> None:
        history = match.history
        if history.states[-1] is self._end and history.made != self._made:
            key = "sight.jumped" if history.made else "sight.jumped_to_start"
            for words in (Text(key, made=history.made, count=len(history.moves)), *last_moves(match)):
                match.announce(words)

    def _tell_of_headline(self, match: TurnMatch[Any], headline: Text | None) -> None:
        speech = match.view.speech
        if (
            not headline
            or headline.key in UNSAID
            or (speech.headline_retells and headline == speech.headline())
        ):
            return
        match.announce(headline)
        if match.hint and headline == match.hint.text:
            match.announce(speech.of_hint(match.hint))
