"""English wording of a `Text`, for programs and the desktop window. The page has its own."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[2]
# A wheel carries the assets inside the package; a checkout has them beside it.
ASSETS = PACKAGE / "assets" if (PACKAGE / "assets").is_dir() else PACKAGE.parent / "assets"
BLANK = re.compile(r"\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}")


@cache
def _english_table(namespace: str) -> Any:
    paths = (ASSETS / folder / f"{namespace}.toml" for folder in ("texts", "texts/extras"))
    path = next(filter(Path.is_file, paths), None)
    if path is None:
        return {}
    import tomllib

    return tomllib.loads(path.read_text(encoding="utf-8-sig"))["en"]


def find_english(key: str) -> str | None:
    """As in the page, a game's text falls back on the common one of the same name."""
    own, *path = key.split(".")
    for namespace in (own, "common"):
        wording = _english_table(namespace)
        for part in path:
            wording = wording.get(part) if isinstance(wording, dict) else None
        if isinstance(wording, str):
            return wording
    return None


def in_english(key: str, values: Mapping[str, object]) -> str:
    """Fill the key's English text: `{name}` is a value, and `{name|move|moves}` agrees with it."""
    wording = find_english(key)
    if wording is None:
        return f"{key} {dict(values)}"

    def fill(blank: re.Match[str]) -> str:
        name, singular, plural = blank.groups()
        if singular is None:
            return str(values[name])
        return singular if values[name] == 1 else plural

    return BLANK.sub(fill, wording)
