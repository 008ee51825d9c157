"""Lays a student's files over a game's package, so that `import game.tetris` finds theirs."""

import linecache
import shutil
import sys
from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from tempfile import mkdtemp
from types import CodeType, ModuleType
from typing import Self

import game
from game.engine.draw import forget_sprites
from game.engine.model import english

LAID: "ContextVar[Overlay]" = ContextVar("The overlay that is in place")


class Overlay:
    """A context manager. When it ends, the game's own modules are back."""

    root: Path
    """The folder of the student's files."""

    def __init__(self, game_id: str, files: Mapping[str, str | bytes]) -> None:
        self.game_id, self._package, self._files = game_id, f"game.{game_id}", files
        self._compiled: dict[str, CodeType | None] = {}

    def __enter__(self) -> Self:
        self._folder = Path(mkdtemp(prefix="igroteka-"))
        self.root = self._folder / self.game_id
        for name, content in self._files.items():
            _write(self.root / name, content)
        _write(self._folder / "texts/common.toml", (english.ASSETS / "texts/common.toml").read_bytes())
        _write(self._folder / f"texts/{self.game_id}.toml", self._files.get("texts.toml", "[en]"))
        self._displaced = self.forget_modules()
        self._assets = _read_texts_from(self._folder)
        sys.meta_path.insert(0, self)
        self._token = LAID.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        LAID.reset(self._token)
        sys.meta_path.remove(self)
        _read_texts_from(self._assets)
        self.forget_modules()
        sys.modules.update(self._displaced)
        if self._package in self._displaced:
            setattr(game, self.game_id, self._displaced[self._package])
        shutil.rmtree(self._folder, ignore_errors=True)
        linecache.clearcache()

    def forget_modules(self) -> dict[str, ModuleType]:
        """The next import runs the files afresh. Returns what was imported."""
        vars(game).pop(self.game_id, None)
        forget_sprites()
        return {name: sys.modules.pop(name) for name in list(sys.modules) if self._is_ours(name)}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not self._is_ours(name):
            return None
        stem = self.root.joinpath(*name.split(".")[2:])
        for file in (stem / "__init__.py", stem.with_suffix(".py")):
            if file.is_file():
                return spec_from_file_location(name, file, loader=_Loader(name, str(file), self._compiled))
        return None

    def _is_ours(self, module: str) -> bool:
        return f"{module}.".startswith(f"{self._package}.")


class _Loader(SourceFileLoader):
    """Compiles each file once, though every check imports it anew."""

    def __init__(self, name: str, path: str, compiled: dict[str, CodeType | None]) -> None:
        super().__init__(name, path)
        self._compiled = compiled

    def get_code(self, fullname: str) -> CodeType | None:
        if self.path not in self._compiled:
            self._compiled[self.path] = self.source_to_code(self.get_data(self.path), self.path)
        return self._compiled[self.path]


def _read_texts_from(assets: Path) -> Path:
    """Returns the folder that they came from before."""
    before, english.ASSETS = english.ASSETS, assets
    english._english_table.cache_clear()
    return before


def _write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode(errors="replace"))
