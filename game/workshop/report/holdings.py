"""What a class keeps in its fields, told from what its methods do. Students' code has no annotations."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import griffe

from game.workshop.report.library import Library

ADDERS = {"add", "append", "appendleft", "extend", "insert", "put", "setdefault"}
GATHERERS = re.compile(r"list|tuple|set|frozenset|dict|deque|sorted|Group|(Layered|Render|Ordered)\w+")
PICKERS = {"choice", "GroupSingle"}
Function = ast.FunctionDef | ast.AsyncFunctionDef

Part = tuple[griffe.Class, bool]
"""A class, and whether there are many of it."""


@dataclass(frozen=True)
class Store:
    """A place where code puts a value into a name."""

    name: str
    """`x` or `self.x`."""
    value: ast.expr
    is_into: bool
    """Whether the value goes into a collection of that name."""


class Holdings:
    """The fields that one class's methods set, and the objects that they make for each."""

    def __init__(self, source: griffe.Class, library: Library) -> None:
        self.first_values: dict[str, ast.expr] = {}
        """By field."""
        self.parts: dict[str, list[Part]] = {}
        """By field. What the class adds to itself, being a collection, is under the empty name."""
        self._source = source
        self._library = library
        self._stores: dict[ast.AST, list[Store]] = {}
        syntax = library.syntax(source)
        for method in ast.iter_child_nodes(syntax) if syntax else ():
            if isinstance(method, Function) and method.args.args and not _is_static(method):
                self._read(method)
            elif isinstance(method, ast.Assign):
                for store in _stores(method):
                    self._note(store.name, store, method)

    def _read(self, method: Function) -> None:
        for store in self._stores_in(method):
            owner, _, name = store.name.partition(".")
            if owner == method.args.args[0].arg and "." not in name:
                self._note(name, store, method)
                if name and not store.is_into:
                    self.first_values.setdefault(name, store.value)

    def _note(self, name: str, store: Store, code: ast.AST) -> None:
        made = self._made([store.value], code, self._source, set())
        self.parts.setdefault(name, []).extend((part, many or store.is_into) for part, many in made)

    def _stores_in(self, code: ast.AST) -> list[Store]:
        if code not in self._stores:
            stores = (store for node in ast.walk(code) for store in _stores(node))
            self._stores[code] = sorted(stores, key=lambda store: store.value.lineno)
        return self._stores[code]

    def _made(
        self, values: Iterable[ast.expr | None], code: ast.AST, scope: griffe.Object, seen: set[ast.AST]
    ) -> Iterator[Part]:
        """The objects that these expressions, which stand in `code`, make and give."""

        def inside(*inner: ast.expr | None, many: bool = False) -> list[Part]:
            return [(part, many or several) for part, several in self._made(inner, code, scope, seen)]

        for value in values:
            if value is None or value in seen:
                continue
            seen.add(value)
            match value:
                case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Dict(_, items):
                    yield from inside(*items, many=True)
                case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item) | ast.DictComp(_, item):
                    yield from inside(item, many=True)
                case ast.IfExp(_, one, other):
                    yield from inside(one, other)
                case ast.BinOp(one, _, other):
                    yield from (part for part in inside(one, other) if part[1])
                case ast.BoolOp(_, items):
                    yield from inside(*items)
                case ast.Starred(item) | ast.Await(item):
                    yield from inside(item)
                case ast.Name(name):
                    for store in self._stores_in(code):
                        yield from inside(store.value, many=store.is_into) if store.name == name else ()
                case ast.Call(function, arguments):
                    name = _dotted(function)
                    if made := self._called(name, scope, seen):
                        yield from made
                    elif GATHERERS.fullmatch(name.rpartition(".")[2]):
                        yield from inside(*arguments, many=True)
                    elif name.rpartition(".")[2] in PICKERS:
                        yield from ((part, False) for part, _ in inside(*arguments))

    def _called(self, name: str, scope: griffe.Object, seen: set[ast.AST]) -> list[Part]:
        """What a call makes: a class's object, or whatever a function makes and returns."""
        if not name:
            return []
        if name.startswith("self.") and isinstance(scope, griffe.Class):
            members = (each.members.get(name[5:]) for each in self._library.lineage(scope))
            found = next((each for each in members if each is not None), None)
        else:
            found = self._library.find(name, scope.module)
        if isinstance(found, griffe.Class):
            return [(found, False)]
        if not isinstance(found, griffe.Function) or not found.parent:
            return []
        if "classmethod" in found.labels and isinstance(found.parent, griffe.Class) and name[:5] != "self.":
            return [(found.parent, False)]
        code = self._library.syntax(found)
        returned = [node.value for node in ast.walk(code) if isinstance(node, ast.Return)] if code else []
        return list(self._made(returned, code, found.parent, seen)) if code else []


def _stores(node: ast.AST) -> Iterator[Store]:
    match node:
        case ast.Assign(targets, value):
            for target in targets:
                yield from _assignments(target, value)
        case ast.AnnAssign(target, _, ast.expr() as value):
            yield from _assignments(target, value)
        case ast.AugAssign(target, ast.Add(), ast.List() | ast.ListComp() as value):
            yield Store(_dotted(target), value, is_into=True)
        case ast.Call(ast.Attribute(target, method), arguments) if method in ADDERS:
            yield from (Store(_dotted(_collection(target)), each, is_into=True) for each in arguments)


def _assignments(target: ast.expr, value: ast.expr) -> Iterator[Store]:
    if not isinstance(target, ast.Tuple | ast.List):
        yield Store(_dotted(_collection(target)), value, is_into=isinstance(target, ast.Subscript))
        return
    values: list[ast.expr] = [ast.copy_location(ast.Name(""), value)] * len(target.elts)
    if isinstance(value, ast.Tuple | ast.List) and len(value.elts) == len(values):
        values = value.elts
    for pair in zip(target.elts, values, strict=True):
        yield from _assignments(*pair)


def _collection(target: ast.expr) -> ast.expr:
    """`self.grid`, for `self.grid[y][x]`."""
    return _collection(target.value) if isinstance(target, ast.Subscript) else target


def _dotted(node: ast.expr) -> str:
    """`a.b.c`; nothing for any other kind of expression."""
    if isinstance(node, ast.Attribute):
        return (owner := _dotted(node.value)) and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _is_static(method: Function) -> bool:
    return any(_dotted(each) == "staticmethod" for each in method.decorator_list)
