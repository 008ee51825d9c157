"""How an error is matched with a sentence. The sentences are in assets/texts/workshop/mistakes.toml."""

import difflib
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.workshop.mistakes.scene import Scene

Advice = tuple[str, dict[str, str]]
"""A sentence's key, and the values for its blanks."""

LATIN_TWINS = str.maketrans("аеорсухіјѕАВЕКМНОРСТУХ", "aeopcyxijsABEKMHOPCTYX")


class Rule(NamedTuple):
    kind: type[BaseException] | tuple[type[BaseException], ...]
    pattern: str
    """Looked for in Python's message. Its named groups fill the blanks, or are passed to the function."""
    answer: str | Callable[..., Advice | None]


def first_advice(rules: Iterable[Rule], scene: Scene) -> Advice | None:
    for kind, pattern, answer in rules:
        if isinstance(scene.error, kind) and (match := re.search(pattern, scene.message)):
            values = match.groupdict()
            if advice := (answer, values) if isinstance(answer, str) else answer(scene, **values):
                return advice
    return None


def closest(word: str, known: Iterable[str]) -> str | None:
    by_lower_case = {name.lower(): name for name in known if name != word}
    near = difflib.get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.75)
    return by_lower_case[near[0]] if near else None


def mixed_alphabets(word: str, known: Iterable[str]) -> Advice | None:
    """Where a known name looks just like this one, but for letters typed on a Russian keyboard."""
    for name in known:
        if name != word and name.translate(LATIN_TWINS) == word.translate(LATIN_TWINS):
            letter = next(max(pair) for pair in zip(word, name, strict=True) if pair[0] != pair[1])
            return "look_alike", {"name": word, "letter": letter}
    return None
