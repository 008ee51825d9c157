"""What a frame costs: in play and at rest."""

from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page

from game import catalog
from game.engine.model import TurnGame
from sitebuilder.bench.lab import Lab, Row, change_game
from sitebuilder.toolchain.tools import say

Frames = list[dict[str, float]]
OPTIONS = {
    "reversi": "opponent=human",
    "gomoku": "opponent=human",
    "giveaway": "opponent=human",
    "jigsaw": "pieces=300",
    "aquarium": "carp=100",
}
PATCHED_FRAME, WHOLE_FRAME = 0.7, 2.0
"""The limits where little of the picture changes, and where all of it does."""
HINT_SHOWN = '[data-name="hint"]:has([href="#icon-check"])'


def frame_rows(lab: Lab) -> Iterator[Row]:
    """Play every game, and leave each turn-based one alone for a while."""
    with lab.cold("baseline/") as page:
        page.evaluate("drawFrames(30)")
        take_frames(page)
        page.evaluate("drawFrames(240)")
        bare = _percentile_95(take_frames(page))
    with lab.cold("site/#/fifteen") as page:
        redraws, medians = 0, {}
        for game_id in catalog.GAME_IDS:
            say(f"Measuring {game_id}")
            change_game(page, f"{game_id}?seed=1&{OPTIONS.get(game_id, '')}")
            has_turns = isinstance(catalog.load(game_id), TurnGame)
            frames = (
                _drag(page) if game_id == "jigsaw" else _follow_hints(page) if has_turns else _steer(page)
            )
            limit = WHOLE_FRAME if game_id == "aquarium" else PATCHED_FRAME
            yield Row(f"Work in a frame: `{game_id}`", _percentile_95(frames), "ms", limit, bare)
            if game_id != "aquarium":
                medians[game_id] = median(frame["work"] for frame in frames if frame["drew"])
            if game_id == "jigsaw":
                yield Row(
                    "Work in a frame: `jigsaw`, zooming", _percentile_95(_zoom(page)), "ms", WHOLE_FRAME, bare
                )
            redraws += _redraws_at_rest(page) if has_turns else 0
        heaviest = max(medians, key=lambda name: medians[name])
        yield Row(
            f"Median frame, the heaviest but the aquarium's (`{heaviest}`)",
            medians[heaviest],
            "ms",
            None,
            bare,
        )
        yield Row("Redraws of the turn-based games left alone", redraws, "frames", 0)


def ask_hint(page: Page) -> None:
    page.keyboard.press("KeyH")
    page.wait_for_function(f"document.querySelector('{HINT_SHOWN}')", polling=10)


def _follow_hints(page: Page) -> Frames:
    frames: Frames = []
    for _ in range(8):
        page.wait_for_function("document.querySelector('[data-name=hint][aria-disabled=false]')", polling=50)
        ask_hint(page)
        take_frames(page)
        page.keyboard.press("KeyH")
        page.wait_for_timeout(300)
        frames += take_frames(page)
    return frames


def _drag(page: Page) -> Frames:
    page.wait_for_timeout(2000)
    take_frames(page)
    for piece in range(6):
        page.mouse.move(1330, 400 + piece * 60)
        page.mouse.down()
        page.mouse.move(300 + piece * 100, 500, steps=30)
        page.mouse.up()
    if not page.evaluate("igroteka.snapshot().moves"):
        raise RuntimeError("The benchmark's drags missed the heap of pieces.")
    return take_frames(page)


def _zoom(page: Page) -> Frames:
    page.mouse.move(1330, 500)
    for turn in (-30,) * 25 + (30,) * 25:
        page.mouse.wheel(0, turn)
        page.wait_for_timeout(20)
    page.wait_for_timeout(500)
    return take_frames(page)


def _steer(page: Page) -> Frames:
    page.evaluate("document.querySelector('#curtain button')?.click()")
    take_frames(page)
    for key in ("Space", "ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowLeft") * 3:
        page.keyboard.press(key, delay=100)
        page.wait_for_timeout(250)
    return take_frames(page)


def _redraws_at_rest(page: Page) -> int:
    page.wait_for_timeout(4000)
    take_frames(page)
    page.wait_for_timeout(1500)
    return sum(int(frame["drew"]) for frame in take_frames(page))


def take_frames(page: Page) -> Frames:
    """The frames since the last call."""
    frames: Frames = page.evaluate("probe.frames.splice(0)")
    return frames


def _percentile_95(frames: Frames) -> float:
    """Of the frames that drew; idle ones would flatter the figure."""
    return quantiles((frame["work"] for frame in frames if frame["drew"]), n=20, method="inclusive")[-1]
