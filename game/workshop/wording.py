"""Tables of texts, as the page looks them up: by dotted key, in one language."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

ENGLISH_PLURAL = re.compile(r"\{(\w+)\|([^|}]*)\|([^|}]*)\}")
PLURAL_SHAPES = {"en": r"{\1|\2|\3}", "ru": r"{\1|\2|\3|\3}", "zh": r"{\1|\3}"}
"""An English singular and plural, spread over the forms that the page picks from in each language."""


def with_english_for_gaps(texts: Mapping[str, dict[str, Any]], language: str) -> dict[str, object]:
    """`texts` has a table for each namespace, and that has one for each language."""
    english, own = (
        dict(_flattened({namespace: table.get(wanted, {}) for namespace, table in texts.items()}))
        for wanted in ("en", language)
    )
    return own | {
        key: ENGLISH_PLURAL.sub(PLURAL_SHAPES[language], text) if isinstance(text, str) else text
        for key, text in english.items()
        if key not in own
    }


def _flattened(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
