"""What a document says of some code: its files, their classes, and how the classes are related."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import griffe

from game.workshop.report.holdings import Holdings, Part
from game.workshop.report.library import Definition, Expression, Library

COLLECTION = re.compile(r"\b(list|tuple|set|frozenset|dict|deque|Sequence|Mapping)\[", re.IGNORECASE)
STARS: dict[object, str] = {griffe.ParameterKind.var_positional: "*", griffe.ParameterKind.var_keyword: "**"}
UNSAID_BASES = ("object", "abc.", "typing.")
"""These only tell Python what sort of class it is."""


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
    is_borrowed: bool
    """Whether it is the engine's or a library's."""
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
    """Some modules, with every class in them. `ProgramOutline` and `GameOutline` choose the modules."""

    unsaid_bases: tuple[str, ...] = UNSAID_BASES

    def __init__(self, modules: list[griffe.Module], folder: Path, library: Library) -> None:
        self.files: list[File] = []
        self.names: dict[str, str] = {}
        """The id to link a name to, such as `Board` or `Board.play`."""
        self._library = library
        self._folder = folder
        self._kinds: dict[str, Kind] = {}
        self._modules = modules
        for module in self._modules:  # Grows, as shared modules come to light.
            self.files.append(self._describe_module(module))

    @property
    def kinds(self) -> list[Kind]:
        """Every class of the diagram."""
        return list(self._kinds.values())

    @property
    def borrowed_kinds(self) -> list[Kind]:
        """The classes that the diagram names but the tables do not describe."""
        return sorted((kind for kind in self.kinds if not kind.source_anchor), key=lambda kind: kind.name)

    def _is_listed(self, definition: Definition) -> bool:
        return True

    def _may_own(self, owner: griffe.Class, part: griffe.Class) -> bool:
        return self._is_listed(part)

    def _is_described(self, borrowed: griffe.Class) -> bool:
        """Whether the module of a class from outside the folder belongs in the document."""
        return False

    def _code_to_show(self, module: griffe.Module) -> str:
        return "\n".join(_file_of(module).read_text(encoding="utf-8").splitlines())

    def _describe_module(self, module: griffe.Module) -> File:
        path = _file_of(module)
        home = self._folder if path.is_relative_to(self._folder) else self._library.root
        file = File(path.relative_to(home).as_posix(), _summary(module), self._code_to_show(module))
        file.is_shared = home != self._folder
        self.names[file.name] = file.anchor
        last_line = file.code.count("\n") + 1
        for definition in _definitions(module):
            is_shown = (definition.lineno or 1) <= last_line
            self.names.setdefault(definition.name, file.mark(definition) if is_shown else file.anchor)
            if isinstance(definition, griffe.Class) and self._is_listed(definition):
                self._describe_class(definition, file)
            elif isinstance(definition, griffe.Function) and self._is_listed(definition):
                file.functions.append(_method(definition, _summary(definition), file))
        return file

    def _describe_class(self, source: griffe.Class, file: File) -> None:
        kind = self._kind(source)
        kind.source_anchor = file.mark(source)
        kind.line = source.lineno or 1
        file.kinds.append(kind)
        lineage, holdings = self._library.lineage(source), Holdings(source, self._library)
        # griffe knows only the fields that `__init__` sets, one to a statement.
        for name, value in holdings.first_values.items():
            if not any(name in each.members for each in lineage):
                source.set_member(
                    name, griffe.Attribute(name, value=ast.unparse(value) or None, lineno=value.lineno)
                )
        for member in _definitions(source):
            self.names[f"{source.name}.{member.name}"] = file.mark(member)
            if isinstance(member, griffe.Attribute) and (declared := self._declared_parts(member, source)):
                holdings.parts.pop(member.name, None)
                self._note_parts(source, declared)
            if self._is_listed(member):
                namesakes = (each.members.get(member.name) for each in lineage)
                told = (_summary(each) for each in namesakes if isinstance(each, Definition))
                summary = next(filter(None, told), "")
                if isinstance(member, griffe.Attribute):
                    kind.fields.append(_field(member, summary, file))
                elif isinstance(member, griffe.Function):
                    kind.methods.append(_method(member, summary, file))
                else:
                    self._describe_class(member, file)
        for parts in holdings.parts.values():
            self._note_parts(source, parts)

    def _declared_parts(self, member: griffe.Attribute, owner: griffe.Class) -> list[Part]:
        if "instance-attribute" not in member.labels or "property" in member.labels:
            return []
        annotation = _annotation(member)
        many = bool(COLLECTION.search(str(annotation)))
        return [(part, many) for part in self._library.classes_in(annotation, owner.module)]

    def _note_parts(self, owner: griffe.Class, parts: Iterable[Part]) -> None:
        """What one field holds. A class that two fields hold is owned many times."""
        owned = self._kind(owner).parts
        earlier = set(owned)
        for part, many in parts:
            if self._may_own(owner, part):
                kind = self._kind(part)
                owned[kind] = many or kind in earlier or owned.get(kind, False)

    def _kind(self, source: griffe.Class) -> Kind:
        if source.path not in self._kinds:
            is_borrowed = not _file_of(source).is_relative_to(self._folder)
            is_abstract = any("abstractmethod" in member.labels for member in _definitions(source))
            # The page may show nothing else of a borrowed class, so an ancestor speaks for a silent one.
            told = map(_summary, self._library.lineage(source) if is_borrowed else [source])
            summary = next(filter(None, told), "")
            kind = Kind(source.name, summary, self._anchor(source.name), is_borrowed, is_abstract)
            self._kinds[source.path] = kind
            is_shared = is_borrowed and self._is_described(source)
            if is_shared and source.module not in self._modules:
                self._modules.insert(len(self.files) + 1, source.module)
            if is_shared or not is_borrowed:
                kind.bases = list(self._bases(source))
        return self._kinds[source.path]

    def _bases(self, source: griffe.Class) -> Iterator[Kind]:
        for base in self._library.bases(source):
            if isinstance(base, griffe.Class):
                yield from [self._kind(base)] if self._is_listed(base) else []
            elif not base.startswith(self.unsaid_bases):
                unread = Kind(base, "", self._anchor(base), is_borrowed=True, is_abstract=False)
                yield self._kinds.setdefault(base, unread)

    def _anchor(self, name: str) -> str:
        is_taken = any(other.name == name for other in self._kinds.values())
        return f"class-{name}" + (f"-{len(self._kinds)}" if is_taken else "")


class ProgramOutline(Outline):
    """A plain program: `main.py`, and then its other files."""

    def __init__(self, library: Library) -> None:
        modules = sorted(library.package(), key=lambda module: module.path != "main")
        super().__init__(modules, library.root, library)


def _file_of(source: griffe.Object) -> Path:
    return Path(str(source.filepath))


def _definitions(holder: griffe.Object) -> Iterator[Definition]:
    return (member for member in holder.members.values() if isinstance(member, Definition))


def _summary(source: griffe.Object) -> str:
    """A docstring's first paragraph."""
    return " ".join(source.docstring.value.split("\n\n")[0].split()) if source.docstring else ""


def _annotation(member: griffe.Attribute) -> Expression:
    """A field's declared type, or the type of the parameter that `__init__` stores in it."""
    constructor = member.parent.members.get("__init__") if member.parent else None
    if member.annotation or not isinstance(constructor, griffe.Function):
        return member.annotation
    return next((each.annotation for each in constructor.parameters if each.name == str(member.value)), None)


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
        STARS.get(each.kind, "") + (f"{each.name}: {each.annotation}" if each.annotation else each.name)
        for each in member.parameters
        if each.name not in ("self", "cls")
    )
    returns = "" if str(member.returns) == "None" else f" → {member.returns}"
    return Member(
        member.name, f"({', '.join(parameters)}){returns}", summary, file.mark(member), _notes(member)
    )
