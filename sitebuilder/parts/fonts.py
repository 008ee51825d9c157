"""Nunito from Fontsource: web fonts for the page, and one small TrueType file for the canvas."""

import json
import string
import tempfile
from collections.abc import Callable
from functools import cache
from itertools import product
from pathlib import Path

from sitebuilder.toolchain import node
from sitebuilder.toolchain.cache import cached_folder, fingerprint

WEIGHTS = (600, 800)
ALPHABETS = ("latin", "cyrillic")
CANVAS_CHARACTERS = {
    "latin": string.printable + "×−·",
    "cyrillic": "".join(map(chr, range(ord("А"), ord("я") + 1))) + "Ёё",
}


def font_name(alphabet: str, weight: int) -> str:
    return f"fonts/nunito-{alphabet}-{weight}.woff2"


def web_fonts() -> dict[str, bytes]:
    """The page's fonts by logical name."""
    return {
        font_name(alphabet, weight): _source(alphabet, weight, "woff2").read_bytes()
        for alphabet in ALPHABETS
        for weight in WEIGHTS
    }


def font_faces(url_of: Callable[[str], str]) -> str:
    """The CSS that declares them. A browser fetches only the alphabets that a page uses."""
    ranges = json.loads((node.package("@fontsource/nunito") / "unicode.json").read_bytes())
    return "".join(
        f'@font-face{{font-family:"Nunito";font-weight:{weight};font-display:swap;'
        f'src:url({url_of(font_name(alphabet, weight))}) format("woff2");unicode-range:{ranges[alphabet]}}}'
        for alphabet in ALPHABETS
        for weight in WEIGHTS
    )


@cache
def letter_widths() -> dict[str, dict[str, float]]:
    """For each weight, each letter's width in ems."""
    from fontTools import ttLib

    widths: dict[str, dict[str, float]] = {}
    for weight, alphabet in product(WEIGHTS, ALPHABETS):
        font = ttLib.TTFont(_source(alphabet, weight, "woff"))
        em, glyphs = font["head"].unitsPerEm, font.getBestCmap()
        widths.setdefault(str(weight), {}).update(
            {chr(code): font["hmtx"][glyph][0] / em for code, glyph in glyphs.items()}
        )
    return widths


def canvas_font() -> Path:
    """Nunito 800 with only the Latin and Cyrillic characters that a board shows."""
    sources = [_source(alphabet, 800, "woff") for alphabet in ALPHABETS]
    key = fingerprint(*sources, *CANVAS_CHARACTERS.values())
    return cached_folder("font", key, _make_canvas_font) / "canvas.ttf"


def _make_canvas_font(folder: Path) -> None:
    from fontTools import merge, subset, ttLib

    with tempfile.TemporaryDirectory() as scratch:
        parts = []
        for alphabet, characters in CANVAS_CHARACTERS.items():
            font = ttLib.TTFont(_source(alphabet, 800, "woff"))
            subsetter = subset.Subsetter(subset.Options(drop_tables=["GDEF", "GPOS", "GSUB", "STAT"]))
            subsetter.populate(text=characters)
            subsetter.subset(font)
            font.flavor = None
            parts.append(f"{scratch}/{alphabet}.ttf")
            font.save(parts[-1])
        merged = merge.Merger().merge(parts)
        # The source's dates, so that every machine makes the same bytes.
        merged.recalcTimestamp = False
        merged["head"].created = merged["head"].modified = font["head"].created
        merged.save(folder / "canvas.ttf")


def _source(alphabet: str, weight: int, extension: str) -> Path:
    return node.package("@fontsource/nunito") / f"files/nunito-{alphabet}-{weight}-normal.{extension}"
