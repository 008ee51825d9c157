"""What a course page says of a game's code: its files, their classes, and how the classes are related."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import griffe

from game.engine import model
from sitebuilder.lessons.library import Definition, Expression, Library

COLLECTION = re.compile(r"\b(list|tuple|set|frozenset|dict|deque|Sequence|Mapping)\[")
LONGEST_DATA = 90
PARTS = ("rules", "", "view", "speech", "card", "ai", "main")
"""A game's modules in reading order. The nameless one is the package itself: the declaration."""
FITTINGS = ("Display", "TickTable", "TurnTable", "Tween")
"""Nearly every view holds these, as nearly every rule holds a cell: lines to them would only tangle."""


@dataclass(frozen=True)
class Member:
    """A row of a table: a field, a method or a function."""

    name: str
    detail: str
    """What follows the name: `: int`, or `(move: str) → Board`."""
    summary: str
    anchor: str
    notes: tuple[str, ...] = ()
    """Keys of the words that qualify it: `property`, `abstract`, `class`."""


@dataclass(eq=False)
class Kind:
    """A class."""

    name: str
    summary: str
    anchor: str
    """The id of its description."""
    is_engine: bool
    is_abstract: bool
    source_anchor: str = ""
    line: int = 1
    fields: list[Member] = field(default_factory=list)
    methods: list[Member] = field(default_factory=list)
    bases: list["Kind"] = field(default_factory=list, repr=False)
    parts: dict["Kind", bool] = field(default_factory=dict, repr=False)
    """The classes whose objects it owns, each with whether it owns many."""


@dataclass
class File:
    """A module whose source the page shows."""

    name: str
    summary: str
    code: str
    is_shared: bool = False
    """Whether it lies outside the game's own folder."""
    kinds: list[Kind] = field(default_factory=list)
    functions: list[Member] = field(default_factory=list)
    marks: dict[int, str] = field(default_factory=dict)
    """The id of each line that a link may lead to."""

    @property
    def anchor(self) -> str:
        """The id of its source."""
        return "file-" + re.sub(r"\W", "-", self.name)

    def mark(self, definition: Definition) -> str:
        """The id of the line where a definition begins."""
        line = definition.lineno or 1
        return self.marks.setdefault(line, f"{self.anchor}-{line}")


class Outline:
    """One game's own modules, and the parts of the engine's model that it builds on."""

    def __init__(self, game_id: str, library: Library) -> None:
        self.files: list[File] = []
        self.names: dict[str, str] = {}
        """The id to link a name to, such as `Board` or `Board.play`."""
        self._library = library
        self._folder = library.root / game_id
        self._kinds: dict[str, Kind] = {}
        modules = library.package(game_id)
        self._part_of = _parts(modules)
        self._modules = sorted(modules, key=self._reading_order)
        for module in self._modules:  # Grows, as shared modules come to light.
            self.files.append(self._describe_module(module))

    @property
    def kinds(self) -> list[Kind]:
        """Every class of the diagram."""
        return list(self._kinds.values())

    @property
    def engine_kinds(self) -> list[Kind]:
        """The engine's classes that the diagram names but the tables do not describe."""
        return sorted((kind for kind in self.kinds if not kind.source_anchor), key=lambda kind: kind.name)

    def _reading_order(self, module: griffe.Module) -> tuple[int, bool, str]:
        part, name = self._part_of.get(module.name, "main"), _short_name(module)
        return PARTS.index(part), name != part, name

    def _shows(self, module: griffe.Module) -> bool:
        """Whether a module shows the rules' objects, and so owns none of them."""
        return _draws(module) or self._part_of.get(module.name) in ("view", "speech", "card")

    def _describe_module(self, module: griffe.Module) -> File:
        path = _file_of(module)
        home = self._folder if path.is_relative_to(self._folder) else self._library.root
        file = File(path.relative_to(home).as_posix(), _summary(module), _code_to_show(module))
        file.is_shared = home != self._folder
        self.names[file.name] = file.anchor
        for definition in _definitions(module):
            is_shown = (definition.lineno or 1) <= file.code.count("\n") + 1
            self.names.setdefault(definition.name, file.mark(definition) if is_shown else file.anchor)
            if isinstance(definition, griffe.Class) and _is_public(definition):
                file.kinds.append(self._describe_class(definition, file))
            elif isinstance(definition, griffe.Function) and _is_public(definition):
                file.functions.append(_method(definition, _summary(definition), file))
        return file

    def _describe_class(self, source: griffe.Class, file: File) -> Kind:
        kind = self._kind(source)
        kind.source_anchor = file.mark(source)
        kind.line = source.lineno or 1
        for member in _definitions(source):
            self.names[f"{source.name}.{member.name}"] = file.mark(member)
            if isinstance(member, griffe.Attribute):
                self._note_parts(kind, member)
            if _is_public(member):
                namesakes = (each.members.get(member.name) for each in self._library.lineage(source))
                told = (_summary(each) for each in namesakes if isinstance(each, Definition))
                summary = next(filter(None, told), "")
                if isinstance(member, griffe.Attribute):
                    kind.fields.append(_field(member, summary, file))
                elif isinstance(member, griffe.Function):
                    kind.methods.append(_method(member, summary, file))
        return kind

    def _note_parts(self, owner: Kind, member: griffe.Attribute) -> None:
        if "instance-attribute" not in member.labels or "property" in member.labels:
            return
        annotation = _annotation(member) or _constructor(member.value)
        many = bool(COLLECTION.search(str(annotation))) or isinstance(member.value, griffe.ExprListComp)
        for part in self._library.classes_in(annotation):
            is_commonplace = _is_vocabulary(part) or part.name in FITTINGS
            is_only_shown = self._shows(member.module) and not self._shows(part.module)
            if _is_public(part) and not is_commonplace and not is_only_shown:
                owner.parts[self._kind(part)] = many or self._kind(part) in owner.parts

    def _kind(self, source: griffe.Class) -> Kind:
        if source.path not in self._kinds:
            is_engine = not _file_of(source).is_relative_to(self._folder)
            is_abstract = any("abstractmethod" in member.labels for member in _definitions(source))
            anchor = f"class-{source.name}"
            if any(other.name == source.name for other in self._kinds.values()):
                anchor += f"-{len(self._kinds)}"
            # The page may show nothing else of an engine's class, so an ancestor speaks for a silent one.
            told = map(_summary, self._library.lineage(source) if is_engine else [source])
            summary = next(filter(None, told), "")
            kind = self._kinds[source.path] = Kind(source.name, summary, anchor, is_engine, is_abstract)
            is_shared = source.path.startswith(("game.kits", model.__name__)) and not _is_vocabulary(source)
            is_shared &= not _draws(source.module)
            if is_shared and source.module not in self._modules:
                self._modules.insert(len(self.files) + 1, source.module)
            if is_shared or not is_engine:
                kind.bases = [self._kind(base) for base in self._library.bases(source) if _is_public(base)]
        return self._kinds[source.path]


def _parts(modules: list[griffe.Module]) -> dict[str, str]:
    """Which of the `PARTS` each module is, or helps: a helper belongs to the first part that imports it."""
    names = {module.name: _short_name(module).partition(".")[0] for module in modules}
    part_of = {path: name for path, name in names.items() if name in PARTS}
    for part in PARTS:
        reached = [module for module in modules if part_of.get(module.name) == part]
        for module in reached:  # Grows.
            for helper in modules:
                is_imported = any(
                    f"{path}.".startswith(f"{helper.name}.") for path in module.imports.values()
                )
                if is_imported and helper.name not in part_of:
                    part_of[helper.name] = part
                    reached.append(helper)
    return part_of


def _short_name(module: griffe.Module) -> str:
    """Its name inside its game's package."""
    return ".".join(module.name.split(".")[2:])


def _draws(module: griffe.Module) -> bool:
    uses = ("pygame", *(f"game.engine.{layer}" for layer in ("table", "speech", "input", "draw", "play")))
    return any(each.startswith(uses) for each in (module.name, *module.imports.values()))


def _code_to_show(module: griffe.Module) -> str:
    """The whole source, except that a long table of data is cut short."""
    lines = _file_of(module).read_text(encoding="utf-8").splitlines()
    if len(lines) > LONGEST_DATA and all(each.is_attribute for each in _definitions(module)):
        lines[LONGEST_DATA // 3 :] = [f"# … and {len(lines) - LONGEST_DATA // 3} more lines of data"]
    return "\n".join(lines)


def _file_of(source: griffe.Object) -> Path:
    return Path(str(source.filepath))


def _definitions(holder: griffe.Object) -> Iterator[Definition]:
    return (member for member in holder.members.values() if isinstance(member, Definition))


def _is_public(definition: Definition) -> bool:
    return not definition.name.startswith("_")


def _is_vocabulary(source: griffe.Class) -> bool:
    """Whether every game may use it, as against a class that only a few games share."""
    return source.path.startswith(model.__name__) and source.name in model.__all__


def _summary(source: griffe.Object) -> str:
    """A docstring's first paragraph."""
    return " ".join(source.docstring.value.split("\n\n")[0].split()) if source.docstring else ""


def _annotation(member: griffe.Attribute) -> Expression:
    """A field's declared type, or the type of the parameter that `__init__` stores in it."""
    constructor = member.parent.members.get("__init__") if member.parent else None
    if member.annotation or not isinstance(constructor, griffe.Function):
        return member.annotation
    return next((each.annotation for each in constructor.parameters if each.name == str(member.value)), None)


def _constructor(value: Expression) -> Expression:
    """What is called to make a value: `Grid` for `Grid(8)`, `Grid.square(8)` or a list of those."""
    if isinstance(value, griffe.ExprListComp):
        return _constructor(value.element)
    if not isinstance(value, griffe.ExprCall):
        return None
    return value.function.first if isinstance(value.function, griffe.ExprAttribute) else value.function


def _notes(member: Definition) -> tuple[str, ...]:
    labels = member.labels
    holds = {
        "abstract": "abstractmethod" in labels,
        "property": "property" in labels,
        "class": bool(labels & {"classmethod", "staticmethod"})
        or ("class-attribute" in labels and "instance-attribute" not in labels),
    }
    return tuple(note for note in holds if holds[note])


def _field(member: griffe.Attribute, summary: str, file: File) -> Member:
    annotation, value = _annotation(member), str(member.value)
    detail = f": {annotation}" if annotation else ""
    if member.value is not None and len(value) <= 40 and value != member.name and "field(" not in value:
        detail += f" = {value}"
    return Member(member.name, detail, summary, file.mark(member), _notes(member))


def _method(member: griffe.Function, summary: str, file: File) -> Member:
    parameters = (
        f"{each.name}: {each.annotation}" if each.annotation else each.name
        for each in member.parameters
        if each.name not in ("self", "cls")
    )
    returns = "" if str(member.returns) == "None" else f" → {member.returns}"
    return Member(
        member.name, f"({', '.join(parameters)}){returns}", summary, file.mark(member), _notes(member)
    )
