"""What the computer's thinking costs in the page: the wait, and the longest frame."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import mean
from urllib.parse import quote

from playwright.sync_api import Page

import game
from sitebuilder.bench.frames import ask_hint, take_frames
from sitebuilder.bench.lab import Lab, Row, change_game
from sitebuilder.toolchain.tools import say

THREE_FRAMES = 50
POSITIONS = 12


def thought_rows(lab: Lab) -> Iterator[Row]:
    """Ask for hints, which are the hard level's own search. An earlier site, if given, is asked in turn."""
    say("Measuring thought")
    with ExitStack() as pages:
        page = pages.enter_context(lab.cold("site/#/fifteen"))
        has_earlier = (lab.root / "earlier").is_dir()
        earlier = pages.enter_context(lab.cold("earlier/#/fifteen")) if has_earlier else None
        for game_id in ("reversi", "gomoku", "giveaway"):
            waits, frames, earlier_waits = [], [], []
            for position in _positions(game_id):
                route = f"{game_id}?opponent=human&seed=2&position={quote(position)}"
                waits.append(_wait_for_hint(page, route))
                frames.append(_longest_frame(page))
                earlier_waits += [_wait_for_hint(earlier, route)] if earlier else []
            baseline = mean(earlier_waits) if earlier else None
            yield Row(f"A `hard` move, mean: `{game_id}`", mean(waits), "s", baseline and 0.5, baseline)
            yield Row(f"A `hard` move, longest: `{game_id}`", max(waits), "s")
            yield Row(f"Longest frame in thought: `{game_id}`", max(frames), "ms", THREE_FRAMES)
        yield Row("A first hint: `fifteen`", _wait_for_hint(page, "fifteen?seed=2"), "s")
        yield Row("Longest frame in thought: `fifteen`", _longest_frame(page), "ms", THREE_FRAMES)
        yield _dealing_row(page)


def _positions(game_id: str) -> list[str]:
    """From all stages of two games that the medium level plays against itself. None has only one move."""
    states = []
    for seed in (1, 2):
        state = game.start(game_id)
        while not state.outcome:
            states += [state] if len(state.moves()) > 1 else []
            state = state.play(game.best_move(state, level="medium", seed=seed))
    return [states[len(states) * index // POSITIONS].position for index in range(POSITIONS)]


def _wait_for_hint(page: Page, route: str) -> float:
    change_game(page, route)
    page.wait_for_timeout(300)
    take_frames(page)
    start = time.perf_counter()
    ask_hint(page)
    return time.perf_counter() - start


def _dealing_row(page: Page) -> Row:
    _wait_for_hint(page, "minesweeper?seed=2&width=50&height=50&mines=500")
    take_frames(page)
    page.keyboard.press("KeyH")
    page.wait_for_function("igroteka.snapshot().moves", polling=200)
    page.wait_for_timeout(300)
    return Row("Longest frame in dealing 50×50 with 500 mines", _longest_frame(page), "ms", THREE_FRAMES)


def _longest_frame(page: Page) -> float:
    return max(frame["work"] for frame in take_frames(page))
