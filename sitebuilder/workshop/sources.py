"""The source that the Studio opens: each game's own files, the engine's, and the starters."""

from collections.abc import Mapping, Sequence

from game.workshop.exercises import game_files
from sitebuilder.parts.games import game_sources
from sitebuilder.parts.starters import starter_files
from sitebuilder.project import ASSETS, read_tree

STARTER_ID = "my_game"


def sources(game_ids: Sequence[str]) -> dict[str, object]:
    common = {f"assets/{path}": content for path, content in read_tree(ASSETS, "*/common.toml").items()}
    return {
        "games": {game_id: game_files(game_id) for game_id in game_ids},
        "engine": _as_text(game_sources([]) | common),
        "starters": {
            "program": {"game": None, "files": _as_text(read_tree(ASSETS / "starters/program"))},
            "turns": _starter(real_time=False),
            "real-time": _starter(real_time=True),
        },
    }


def _starter(*, real_time: bool) -> dict[str, object]:
    written, package = starter_files(STARTER_ID, real_time=real_time), f"game/{STARTER_ID}/"
    files = {path.removeprefix(package): text for path, text in written.items() if path.startswith(package)}
    return {"game": STARTER_ID, "files": files | {"texts.toml": written[f"assets/texts/{STARTER_ID}.toml"]}}


def _as_text(files: Mapping[str, bytes]) -> dict[str, str]:
    code = {path: content for path, content in files.items() if path.endswith((".py", ".toml"))}
    return {path: content.decode("utf-8-sig").replace("\r\n", "\n") for path, content in code.items()}
