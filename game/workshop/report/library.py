"""A folder of Python as griffe reads it: one module at a time, and without running any."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import griffe

Definition = griffe.Class | griffe.Function | griffe.Attribute
Expression = griffe.Expr | str | None


class _Syntax(griffe.Extension):
    """Keeps the syntax of each class and function, whose insides griffe passes over."""

    def __init__(self) -> None:
        self.nodes: dict[griffe.Object, ast.AST] = {}

    def on_instance(self, *, node: ast.AST | griffe.ObjectNode, obj: griffe.Object, **_: Any) -> None:
        if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            self.nodes[obj] = node


class Library:
    """Finds what a name in the code stands for. A file that does not parse raises its SyntaxError."""

    def __init__(self, root: Path, *, is_package: bool = True) -> None:
        """`root` is a package, such as `game`, or else the folder that a program's imports start from."""
        self.root = root
        self._top = root.parent if is_package else root
        self._modules: dict[Path, griffe.Module] = {}
        self._syntax = _Syntax()

    def package(self, folder: str = "") -> list[griffe.Module]:
        """Every module in a folder that has any code."""
        files = sorted((self.root / folder).glob("**/[!.]*.py"))
        return [self._read(file) for file in files if file.is_file() and file.stat().st_size]

    def syntax(self, definition: griffe.Object) -> ast.AST | None:
        return self._syntax.nodes.get(definition)

    def find(self, name: str, scope: griffe.Object | None = None) -> Definition | None:
        """The definition behind a dotted name, as written in `scope`; None if it is not in the library."""
        paths, tried = self.paths_of(name, scope), set()
        for path in paths:  # Grows, with each import that is followed.
            if path not in tried and len(path) < 1000:
                tried.add(path)
                found = self._look_up(path)
                if isinstance(found, Definition):
                    return found
                paths += found
        return None

    def paths_of(self, name: str, scope: griffe.Object | None) -> list[str]:
        """What a name may mean: one thing, unless it can have come from a `from … import *`."""
        if scope is None:
            return [name]
        first, dot, rest = name.partition(".")
        try:
            return [scope.resolve(first) + dot + rest]
        except griffe.NameResolutionError:
            return [*(f"{module}.{name}" for module in _starred(scope.module)), name]

    def classes_in(
        self, annotation: Expression, scope: griffe.Object, aliases: tuple[Definition, ...] = ()
    ) -> Iterator[griffe.Class]:
        """The library's classes that an annotation names, looking through type aliases."""
        if isinstance(annotation, griffe.Expr):
            for part in annotation.iterate(flat=True):
                found = self.find(part.path, scope) if isinstance(part, griffe.ExprName) else None
                if isinstance(found, griffe.Class):
                    yield found
                elif isinstance(found, griffe.Attribute) and found not in aliases:
                    meaning = None if isinstance(found.value, griffe.ExprCall) else found.value
                    yield from self.classes_in(meaning, found.module, (*aliases, found))

    def bases(self, kind: griffe.Class) -> list[griffe.Class | str]:
        """What a class inherits from directly. A class from outside the library is its dotted path."""
        found: list[griffe.Class | str] = []
        for base in kind.bases:
            plain = base.left if isinstance(base, griffe.ExprSubscript) else base
            if isinstance(plain, griffe.ExprName | griffe.ExprAttribute):
                scope = kind.parent or kind
                known = [each for each in self.classes_in(plain, scope) if each is not kind]
                # In `class Sprite(Sprite)` the class has taken over an imported name.
                found += known or [
                    kind.module.imports.get(str(plain)) or self.paths_of(str(plain), scope)[-1]
                ]
        return [each for each in found if each != kind.path]

    def lineage(self, kind: griffe.Class) -> list[griffe.Class]:
        """A class and all its ancestors in the library, nearest first, and each once."""
        found, waiting = [], [kind]
        while waiting:
            if (each := waiting.pop()) not in found:
                found.append(each)
                waiting += [base for base in reversed(self.bases(each)) if isinstance(base, griffe.Class)]
        return found

    def _look_up(self, path: str) -> Definition | list[str]:
        """The definition at a path, or else the paths that imports lead on to."""
        parts = path.split(".")
        for split in range(len(parts) - 1, 0, -1):
            place = self._top.joinpath(*parts[:split])
            files = (place / "__init__.py", place.with_name(f"{place.name}.py"))
            file = next((each for each in files if each.is_relative_to(self.root) and each.is_file()), None)
            if file:
                module = self._read(file)
                found: griffe.Object = module
                for index, name in enumerate(parts[split:], split + 1):
                    member = found.members.get(name)
                    if isinstance(member, griffe.Alias):
                        return [".".join([member.target_path, *parts[index:]])]
                    if member is None:
                        starred = _starred(module) if found is module else []
                        return [".".join([each, *parts[split:]]) for each in starred]
                    found = member
                return found if isinstance(found, Definition) else []
        return []

    def _read(self, file: Path) -> griffe.Module:
        if file not in self._modules:
            *folders, name = file.relative_to(self._top).with_suffix("").parts
            if name == "__init__" and folders:
                name = folders.pop()
            # Empty packages round the module, for its path and its relative imports.
            parent = None
            for folder in folders:
                parent = griffe.Module(folder, parent=parent)
            code = file.read_text(encoding="utf-8")
            extensions = griffe.Extensions(self._syntax)
            self._modules[file] = griffe.visit(name, file, code, parent=parent, extensions=extensions)
        return self._modules[file]


def _starred(module: griffe.Module) -> list[str]:
    """The modules that it imports everything from."""
    stars = (each for each in module.members.values() if each.name.endswith("*"))
    return [each.target_path for each in stars if isinstance(each, griffe.Alias)]
