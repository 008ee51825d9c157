"""A failed check as plain data. The page's `school/verdict.js` gives its shape."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game.engine.model import State, World
from game.workshop import mistakes
from game.workshop.checking import SCREEN, Failure, OpenedGame, open_game
from game.workshop.glance import clip

LONGEST_TEXT = 1000
PICTURE_SIDE = 400


def facts_of(failure: Failure) -> dict[str, Any]:
    """The part that runs none of the student's code."""
    diagram = failure.board if isinstance(failure.board, str) else ""
    texts = {"asked": failure.asked, "expected": failure.expected, "got": failure.got, "diagram": diagram}
    return {"kind": failure.kind, **{name: clip(text, LONGEST_TEXT) for name, text in texts.items()}}


def report_of(failure: Failure, root: Path) -> dict[str, Any] | None:
    """Where the student's code raised, or where it was when its time ran out."""
    if failure.error is None or failure.kind not in ("error", "endless"):
        return None
    return mistakes.report(failure.error, root)


def picture_of(board: object) -> pygame.Surface | None:
    if isinstance(board, State | World):
        board = open_game(board, display=replace(SCREEN, width=PICTURE_SIDE, height=PICTURE_SIDE))
    if isinstance(board, OpenedGame):
        board = board.screenshot()
    if not isinstance(board, pygame.Surface) or 0 in board.size:
        return None
    if max(board.size) <= PICTURE_SIDE:
        return board
    return pygame.transform.smoothscale(board, board.get_rect().fit(0, 0, PICTURE_SIDE, PICTURE_SIDE).size)
