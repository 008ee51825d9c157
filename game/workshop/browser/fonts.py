"""`pygame.font`. pygame's own font stands in for every system font that is not beside the code."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import pygame
import pygame.sysfont

from game.workshop.browser import paths
from game.workshop.browser.patching import replace

DEFAULT = Path(pygame.__file__).with_name(pygame.font.get_default_font())
ENDINGS = {".ttf", ".ttc", ".otf"}


class Font(pygame.font.Font):
    def __init__(self, filename: Any = None, size: int = 20) -> None:
        super().__init__(None if filename is None else _on_disk(filename), size)
        # pygame notices a font that did not open only at its first use.
        try:
            self.size("a")
        except pygame.error:
            raise pygame.error(f"Cannot read the font {filename!r}: use a TrueType (.ttf) file") from None


def _on_disk(file: Any) -> str:
    """In WebAssembly pygame opens only paths."""
    if not hasattr(file, "read"):
        path = Path(paths.find(file))
        if not path.is_file() and str(file).lower() == DEFAULT.name:
            return str(DEFAULT)
        if path.is_file():
            return str(path)
    return _copy(paths.read(file))


@cache
def _copy(content: bytes) -> str:
    with NamedTemporaryFile(delete=False) as copy:
        copy.write(content)
    return copy.name


class SystemFonts:
    def __init__(self, folder: Path) -> None:
        self._files = {_plain(path.stem): path for path in (DEFAULT, *paths.with_endings(folder, ENDINGS))}

    def names(self) -> list[str]:
        return list(self._files)

    def match(self, name: Any, bold: bool = False, italic: bool = False) -> str:
        wishes = [name] if isinstance(name, str | bytes) else name
        names = (_plain(part) for wish in wishes for part in _text(wish).split(","))
        return str(next((self._files[each] for each in names if each in self._files), DEFAULT))

    def open(
        self,
        name: Any,
        size: int,
        bold: bool = False,
        italic: bool = False,
        constructor: Callable[..., Any] | None = None,
    ) -> Any:
        path = self.match(name) if name else None
        is_bold_already = path == str(DEFAULT)
        make: Callable[..., Any] = constructor or pygame.sysfont.font_constructor
        return make(path, size, bold and not is_bold_already, italic)


def _text(name: str | bytes) -> str:
    return name.decode() if isinstance(name, bytes) else name


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def install(folder: Path) -> None:
    fonts = SystemFonts(folder)
    for module in (pygame.font, pygame.sysfont):
        replace(module, Font=Font, SysFont=fonts.open, match_font=fonts.match, get_fonts=fonts.names)
    replace(pygame.font, FontType=Font)
    replace(pygame, Font=Font)
