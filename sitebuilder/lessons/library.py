"""The `game` package as griffe reads it: one module at a time, and without running any."""

from collections.abc import Iterator
from pathlib import Path

import griffe

from sitebuilder.errors import BuildError
from sitebuilder.project import files_under

Definition = griffe.Class | griffe.Function | griffe.Attribute
Expression = griffe.Expr | str | None


class Library:
    """Finds what a name in the games' code stands for."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._modules: dict[Path, griffe.Module] = {}

    def package(self, game_id: str) -> list[griffe.Module]:
        """Every module of a game that has any code."""
        return [
            self._read(file) for file in files_under(self.root / game_id, "**/*.py") if file.stat().st_size
        ]

    def find(self, path: str) -> Definition | None:
        """The definition behind a dotted path, through any imports; None if it is not the project's."""
        package, *middle = path.split(".")
        if package != self.root.name or not middle:
            return None
        place = self.root.joinpath(*middle[:-1])
        for file in (place / "__init__.py", place.with_suffix(".py")):
            member = self._read(file).members.get(middle[-1]) if file.is_file() else None
            if isinstance(member, griffe.Alias):
                return self.find(member.target_path)
            if isinstance(member, Definition):
                return member
        return None

    def classes_in(self, annotation: Expression) -> Iterator[griffe.Class]:
        """The project's classes that an annotation names, looking through type aliases."""
        if isinstance(annotation, griffe.Expr):
            for part in annotation.iterate(flat=True):
                found = self.find(part.canonical_path) if isinstance(part, griffe.ExprName) else None
                if isinstance(found, griffe.Class):
                    yield found
                elif isinstance(found, griffe.Attribute) and not isinstance(found.value, griffe.ExprCall):
                    yield from self.classes_in(found.value)

    def bases(self, kind: griffe.Class) -> list[griffe.Class]:
        """The project's classes that a class inherits from directly."""
        plain = (base.left if isinstance(base, griffe.ExprSubscript) else base for base in kind.bases)
        return [found for base in plain for found in self.classes_in(base)]

    def lineage(self, kind: griffe.Class) -> Iterator[griffe.Class]:
        """A class and all its ancestors, nearest first."""
        yield kind
        for base in self.bases(kind):
            yield from self.lineage(base)

    def _read(self, file: Path) -> griffe.Module:
        if file not in self._modules:
            name = ".".join(file.relative_to(self.root.parent).with_suffix("").parts)
            try:
                code = file.read_text(encoding="utf-8")
                self._modules[file] = griffe.visit(name.removesuffix(".__init__"), file, code)
            except SyntaxError as error:
                raise BuildError(f"{file}, line {error.lineno}: {error.msg}") from None
        return self._modules[file]
