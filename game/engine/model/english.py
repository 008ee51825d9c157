"""English wording of a `Text`, for programs that play through the Python contract."""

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
    path = ASSETS / "texts" / f"{namespace}.toml"
    if not path.is_file():
        return {}
    import tomllib

    return tomllib.loads(path.read_text(encoding="utf-8"))["en"]


def in_english(key: str, values: Mapping[str, object]) -> str:
    """Fill the key's English text: `{name}` is a value, and `{name|move|moves}` agrees with it."""
    namespace, *path = key.split(".")
    wording = _english_table(namespace)
    for part in path:
        wording = wording.get(part, {})
    if not isinstance(wording, str):
        return f"{key} {dict(values)}"

    def fill(blank: re.Match[str]) -> str:
        name, singular, plural = blank.groups()
        if singular is None:
            return str(values[name])
        return singular if values[name] == 1 else plural

    return BLANK.sub(fill, wording)
