"""The source that the Studio opens: each game's own files, the engine's, and the starters."""

from collections.abc import Mapping, Sequence

from sitebuilder.parts.games import game_sources
from sitebuilder.parts.starters import starter_files
from sitebuilder.project import ASSETS, GAME, read_tree

STARTER_ID = "my_game"
BESIDE_THE_CODE = ("texts", "sounds")
"""A game's files in these folders of `assets` are `texts.toml` and `sounds.toml` to a student."""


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


def game_files(game_id: str) -> dict[str, str]:
    """A game's own files, by the paths that a student sees."""
    assets = {kind: ASSETS / kind / f"{game_id}.toml" for kind in BESIDE_THE_CODE}
    beside = {f"{kind}.toml": path.read_bytes() for kind, path in assets.items() if path.is_file()}
    return _as_text(read_tree(GAME / game_id) | beside)


def _starter(*, real_time: bool) -> dict[str, object]:
    written, package = starter_files(STARTER_ID, real_time=real_time), f"game/{STARTER_ID}/"
    files = {path.removeprefix(package): text for path, text in written.items() if path.startswith(package)}
    return {"game": STARTER_ID, "files": files | {"texts.toml": written[f"assets/texts/{STARTER_ID}.toml"]}}


def _as_text(files: Mapping[str, bytes]) -> dict[str, str]:
    code = {path: content for path, content in files.items() if path.endswith((".py", ".toml"))}
    return {path: content.decode("utf-8-sig").replace("\r\n", "\n") for path, content in code.items()}
