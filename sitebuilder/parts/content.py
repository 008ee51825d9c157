"""The texts, sounds, music and pictures of `assets/`, in the forms that the page reads."""

import json
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.catalog import GAME_IDS
from game.workshop.wording import with_english_for_gaps
from sitebuilder.errors import BuildError
from sitebuilder.project import ASSETS, files_under, read_tree

LANGUAGES = ("en", "ru", "zh")


def to_json(value: object) -> bytes:
    """Compact JSON in UTF-8."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def content_files(game_ids: Sequence[str]) -> dict[str, bytes]:
    """The files by logical name, without those of the games that are left out."""
    sounds, music = (_tables(folder, game_ids) for folder in ("sounds", "music"))
    files = {f"pictures/{name}": content for name, content in read_tree(ASSETS / "pictures").items()}
    for language in LANGUAGES:
        files[f"texts/{language}.json"] = to_json(texts_in(language, "texts", game_ids))
    files["sounds.json"] = to_json(
        {f"{namespace}.{name}": sound for namespace, table in sounds.items() for name, sound in table.items()}
    )
    return files | {f"music/{name}.json": to_json(tune) for name, tune in music.items()}


def texts_in(language: str, folder: str, game_ids: Sequence[str] = ()) -> dict[str, object]:
    """The texts of a folder of `assets`, by key."""
    return with_english_for_gaps(_tables(folder, game_ids), language)


def _tables(folder: str, game_ids: Sequence[str]) -> dict[str, dict[str, Any]]:
    paths = files_under(ASSETS / folder, "*.toml")
    return {
        path.stem: _read_toml(path) for path in paths if path.stem in game_ids or path.stem not in GAME_IDS
    }


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise BuildError(f"{path} is not valid TOML: {error}") from None
