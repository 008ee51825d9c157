"""A game's moves as one text: read as people and programs write it, and written in the game's notation."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from game.engine.model.errors import IllegalMove, MalformedMove, Refusal
from game.engine.model.games import S, TurnGame
from game.engine.model.spelling import OPENING, plain

MOST_MOVES = 5000
LONGEST_TRANSCRIPT = 200_000
DEEPEST_VARIATION = 10

TAG = r'\[\s*(\w+)\s+"((?:[^"\\]|\\.)*)"\s*\]'
COMMENT = r"\{[^{}]*\}|(?m:^%.*)|\$[0-9]+"
VARIATION = r"\((?!-?[0-9]+(?:, ?-?[0-9]+)*\))[^()]*\)"
"""Anything in round brackets, except numbers: `open (3, 4)` is a move."""
MOVE_NUMBER = r"(?<![\w.:-])[0-9]+\.(?: ?\.\.\.?)?"
RESULTS = ("1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2-1/2", "*")


@dataclass(frozen=True)
class Transcript:
    """A text taken apart into its tags and its moves. Comments and variations are dropped."""

    tags: dict[str, str]
    """By their names in lower case."""
    text: str

    @classmethod
    def read(cls, given: str) -> "Transcript":
        if len(given) > LONGEST_TRANSCRIPT:
            raise MalformedMove("common.too_long", name="moves", limit=LONGEST_TRANSCRIPT)
        whole, tags = plain(given).replace("⁄", "/"), {}
        for found in re.finditer(f"{TAG}|{COMMENT}", whole):
            if found[1] and found[1].lower() in tags:
                raise MalformedMove("common.many_games")
            if found[1]:
                tags[found[1].lower()] = re.sub(r"\\(.)", r"\1", found[2])
        text = re.sub(f"{TAG}|{COMMENT}", " ", whole).lstrip(OPENING + "\t")
        for _ in range(DEEPEST_VARIATION):
            text = re.sub(VARIATION, " ", text)
        # In a list of numbers, only a text that begins with one has numbered its moves.
        if re.match(rf"{MOVE_NUMBER}\s*\w", text):
            text = re.sub(MOVE_NUMBER, "\n", text)
        return cls(tags, text.strip().rstrip(" \n\"'`)>,;!?."))

    def words(self, game: TurnGame[S], start: S) -> list[str]:
        """The moves as they were written, with whatever else stands among them."""
        pattern = game.notation.move
        text = re.sub(rf"(?:^|[\s,;])(?:{'|'.join(map(re.escape, RESULTS))})$", "", self.text)
        if pattern is None:
            words = [word.strip() for word in re.split(_separators(start.moves()), text) if word.strip()]
        else:
            words = re.findall(rf"(?i){pattern}|\w[^ ,;]*", " ".join(text.split()))
            # A count of discs, such as 33-31, is a result too.
            if words and re.fullmatch("[0-9]+[-:][0-9]+", words[-1]) and not re.fullmatch(pattern, words[-1]):
                words.pop()
        if len(words) > MOST_MOVES:
            raise MalformedMove("common.too_many_moves", limit=MOST_MOVES)
        return words

    def moves(self, game: TurnGame[S], start: S) -> list[str]:
        """The moves in the game's own spelling, with any passes that were left out put in."""
        return played_out(game, start, self.words(game, start))[1]


def played_out(game: TurnGame[S], start: S, words: Iterable[str]) -> tuple[list[S], list[str]]:
    """Every state from the start on, and the moves between them. A refusal names the move."""
    states, moves = [start], []
    for number, word in enumerate(words, start=1):
        try:
            while (forced := game.forced_move(states[-1])) and not _spells(states[-1], word, forced):
                moves.append(forced)
                states.append(states[-1].play(forced))
            moves.append(states[-1].spelled(word))
            states.append(states[-1].play(moves[-1]))
        except Refusal as refusal:
            kind = MalformedMove if isinstance(refusal, MalformedMove) else IllegalMove
            raise kind("common.bad_move", number=number, move=word, cause=refusal.text) from None
    return states, moves


def write(game: TurnGame[S], states: Sequence[S], moves: Sequence[str], tags: Mapping[str, str]) -> str:
    """The text that gives these moves back. Each was made in the state of the same index."""
    if game.notation.style == "joined":
        text = "".join(
            move.upper()
            for state, move in zip(states, moves, strict=False)
            if move != game.forced_move(state)
        )
    elif game.notation.style == "numbered":
        text = " ".join(_numbered(moves, states[0].turn))
    else:
        text = (f"{_comma(moves)} " if any(" " in move for move in moves) else " ").join(moves)
    escaped = {name: re.sub(r'["\\]', r"\\\g<0>", value) for name, value in tags.items()}
    return "\n".join([*(f'[{name} "{value}"]' for name, value in escaped.items()), text]).strip()


def for_link(moves: Sequence[str]) -> str:
    """The value of `moves=`."""
    return _comma(moves).join(moves)


def _comma(moves: Sequence[str]) -> str:
    """A student's game may have commas in its moves."""
    return ";" if any("," in move for move in moves) else ","


def _separators(legal: Sequence[str]) -> str:
    spaces = "" if any(" " in move for move in legal) else r"\s"
    return f"[{_comma(legal)};\n{spaces}]"


def _spells(state: S, word: str, move: str) -> bool:
    with suppress(Refusal):
        return state.spelled(word) == move
    return False


def _numbered(moves: Sequence[str], first_side: int) -> list[str]:
    words = ["1..."] if first_side and moves else []
    for ply, move in enumerate(moves, start=first_side):
        words += [move] if ply % 2 else [f"{ply // 2 + 1}.", move]
    return words
