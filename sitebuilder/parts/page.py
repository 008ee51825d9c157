"""The page's parts: the script, the palette, and the icons."""

import dataclasses
import re
import runpy
from collections.abc import Iterator
from pathlib import Path

from sitebuilder.errors import BuildError
from sitebuilder.parts.content import to_json
from sitebuilder.project import GAME, WEB, read_tree
from sitebuilder.toolchain import node
from sitebuilder.toolchain.bundles import Bundle, borrowing_bundle, lending_bundle

ICON_USE = re.compile(rb"""#icon-([a-z0-9-]+)|\bicon\("([a-z0-9-]+)"[,)]""")
EXTRAS, WORKSHOP = LATER_SCRIPTS = "js/extras/", "js/workshop/"
"""The folders whose scripts join the page after it has started."""


def later_bundle(folder: str) -> Bundle:
    return borrowing_bundle(WEB / folder / "main.js")


def later_script(folder: str, built: object) -> bytes:
    """That folder's script, which knows `built` as `BUILT`."""
    return b"{const BUILT = %b;\n%b}" % (to_json(built), later_bundle(folder).code.encode())


def script(entry: str) -> str:
    """The page's script from this file of web/js, ready to lend the later scripts what they borrow."""
    lent = {name for folder in LATER_SCRIPTS for name in later_bundle(folder).borrowed}
    return lending_bundle(WEB / "js" / entry, sorted(lent))


def palette_variables() -> str:
    """The canvas's colours as CSS variables, so that the page and the boards share one palette."""
    palettes = runpy.run_path(str(GAME / "engine/palette.py"))

    def rule(selector: str, name: str) -> str:
        colours = dataclasses.asdict(palettes[name]).items()
        variables = (
            f"--{field.replace('_', '-')}:{colour}" for field, colour in colours if isinstance(colour, str)
        )
        return f"{selector}{{{';'.join(variables)}}}"

    return rule(":root", "LIGHT") + rule(':root[data-theme="dark"]', "DARK")


def icon_sprite(descriptions: object) -> str:
    """One hidden SVG with every Lucide icon that the page or a game's description names."""
    return _sprite(_icons_used() | set(_icons_named_in(descriptions)))


def further_icon_sprite(folder: str) -> str:
    """The icons that a later script names, and the page lacks."""
    return _sprite(_icons_used(folder) - _icons_used())


def _icons_used(folder: str | None = None) -> set[str]:
    """By one later script, or else by the page itself."""
    files = (
        content
        for path, content in read_tree(WEB).items()
        if (path.startswith(folder) if folder else not path.startswith(LATER_SCRIPTS))
    )
    return {b"".join(use).decode() for content in files for use in ICON_USE.findall(content)}


def _sprite(names: set[str]) -> str:
    icons = node.package("lucide-static") / "icons"
    symbols = "".join(_symbol(icons / f"{name}.svg") for name in sorted(names))
    return f'<svg aria-hidden="true" style="display:none">{symbols}</svg>'


def _icons_named_in(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        if isinstance(name := data.get("icon"), str) and name:
            yield name
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from _icons_named_in(item)


def _symbol(path: Path) -> str:
    if not path.is_file():
        raise BuildError(f"Lucide has no icon called {path.stem!r}. Its icons are in {path.parent}.")
    shapes = re.split(r"</?svg[^>]*>", path.read_text(encoding="utf-8"))[1]
    return f'<symbol id="icon-{path.stem}" viewBox="0 0 24 24">{" ".join(shapes.split())}</symbol>'
