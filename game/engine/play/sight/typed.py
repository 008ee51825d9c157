"""What a typed line means: a question, one of the game's own verbs, or a move."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from game.engine.model import Cell, MalformedMove, Refusal, Text
from game.engine.model.spelling import CLOSING, OPENING, plain
from game.engine.play.sight import answers
from game.engine.play.sight.grids import reach
from game.engine.play.turns import TurnMatch
from game.engine.spoken import Phrase, SpokenGrid, Verb

LONGEST_LINE = 200
MOST_PHRASES = 250
ORDERS = ("hint", "undo", "redo")
"""Words that press the button of that name."""


def _folded(text: str) -> str:
    return " ".join(plain(text).lower().replace("ё", "е").split())


def _is_alphabetic(sign: str) -> bool:
    """Chinese puts no spaces between its words, so its signs do not run on as letters do."""
    return sign.isalpha() and sign < "\u2e80"


class Vocabulary:
    """The commands' words in every language."""

    def __init__(self, words: Mapping[str, Sequence[str]]) -> None:
        meanings = {_folded(word): command for command, spellings in words.items() for word in spellings}
        self._meanings = sorted(meanings.items(), key=lambda pair: -len(pair[0]))

    def split(self, line: str, known: Sequence[str]) -> tuple[str | None, str]:
        """The command that a line begins with, and the rest of the line."""
        line = _folded(line)
        line = line.lstrip(OPENING).rstrip(CLOSING + ".") or line
        line = re.sub("第 ?([0-9a-z]+) ?([行列])", r"\2\1", line)  # Chinese may put the number first.
        for word, command in (*self._meanings, *zip(known, known, strict=True)):
            rest = line[len(word) :]
            runs_on = _is_alphabetic(word[-1]) and _is_alphabetic(rest[:1])
            if command in known and line.startswith(word) and not runs_on:
                return command, rest.lstrip(" ,:")
        return None, line


class Interpreter:
    """Obeys one line. Its answer is for the player alone; what a move does is announced as any move is."""

    def __init__(self, match: TurnMatch[Any], vocabulary: Vocabulary) -> None:
        self.match, self.vocabulary, self.grids = match, vocabulary, match.spoken_grids()

    def obey(self, line: str) -> list[Phrase]:
        match = self.match
        if match.phase == "paused" or not match.awaits_person:
            match.wake()
        try:
            if len(line) > LONGEST_LINE:
                raise Refusal("sight.too_long", limit=LONGEST_LINE)
            phrases = [*(self._obey(line) or ())] if line.strip() else []
        except Refusal as refusal:
            match.sound("common.refuse")
            return [refusal.text]
        if len(phrases) > MOST_PHRASES:
            phrases[MOST_PHRASES:] = [Text("sight.cut_short")]
        return phrases

    def _obey(self, line: str) -> Sequence[Phrase] | None:
        verbs = {word: (grid, verb) for grid in self.grids for word, verb in grid.verbs.items()}
        known = [*verbs, *answers.OF_GRID, *answers.OF_GAME, *ORDERS, *(["my"] if self.grids[1:] else [])]
        command, rest = self.vocabulary.split(line, known)
        if command is None or self._is_legal(line):
            self._move(line)
        elif command in verbs:
            return self._use(command, *verbs[command], rest)
        elif command in ORDERS and not rest:
            self._order(command)
        else:
            return self._answer(command, rest, line)
        return None

    def _use(self, word: str, grid: SpokenGrid, verb: Verb, rest: str) -> Sequence[Phrase] | None:
        self.match.note = None
        if verb.cells and re.fullmatch(r"\W*\d[\W\d]*", rest):
            self.match.play(f"{word} {rest}")  # Numbers alone are the rules' own spelling.
            return None
        return verb.act(*self._cells(grid, rest, verb.cells))

    def _answer(self, command: str | None, rest: str, line: str) -> list[Phrase]:
        grid = self.grids[0]
        if command == "my":
            grid, (command, rest) = self.grids[1], self.vocabulary.split(rest, [*answers.OF_GRID])
        if command in answers.OF_GRID:
            return answers.OF_GRID[command](grid, rest)
        if command in answers.OF_GAME and not rest:
            return answers.OF_GAME[command](self.match, grid)
        raise Refusal("sight.unknown", line=line.strip())

    def _is_legal(self, line: str) -> bool:
        """A student's game may have a move that is spelled like a command. The move wins."""
        state = self.match.state
        return not _refusal_of(lambda: state.spelled(line)) and state.spelled(line) in state.moves()

    def _move(self, line: str) -> None:
        match, grid = self.match, self.grids[0]
        match.note = None
        is_cell = re.fullmatch("[a-z]{1,2}[-, ]*[0-9]+", grid.spell(line))
        is_word = not re.search(r"\d", line)
        # A late deal can take long, so only what may be a cell's name or a stray word is tried here first.
        if not (is_cell or is_word) or not isinstance(
            _refusal_of(lambda: match.state.play(line)), MalformedMove
        ):
            match.play(line)
        elif is_cell:
            reach(match, grid, answers.cell_named(grid, line), presses=True)
        else:
            raise Refusal("sight.unknown", line=line.strip())

    def _cells(self, grid: SpokenGrid, typed: str, count: int) -> list[Cell]:
        names = re.findall(r"[^\W\d]+[- ]?\d+|[^\s,;:-]+", typed)
        if len(names) != count:
            raise Refusal("sight.needs_cells", count=count)
        return [answers.cell_named(grid, name) for name in names]

    def _order(self, order: str) -> None:
        match, history = self.match, self.match.history
        if order == "hint" and match.hint:  # The button would now play it, which a question must not do.
            match.announce(match.hint.text)
            match.announce(match.view.speech.of_hint(match.hint))
        elif order == "hint" and not match.awaits_person:
            answers.check_turn(match)
        elif (order == "undo" and history.undo_point is None) or (order == "redo" and history.is_at_end):
            raise Refusal(f"sight.nothing_to_{order}")
        else:
            match.obey(cast(Any, {"type": order}))


def _refusal_of(attempt: Callable[[], object]) -> Refusal | None:
    try:
        attempt()
    except Refusal as refusal:
        return refusal
    return None
