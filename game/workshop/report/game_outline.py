"""The outline of a game: in reading order, with what it borrows from the engine, and without the clutter."""

import griffe

from game.engine import model
from game.workshop.report.library import Definition, Library
from game.workshop.report.outline import UNSAID_BASES, Outline

LONGEST_DATA = 90
PARTS = ("rules", "", "view", "speech", "card", "ai", "main")
"""A game's modules in reading order. The nameless one is the package itself: the declaration."""
FITTINGS = ("Display", "TickTable", "TurnTable", "Tween")
"""Nearly every view holds these, as nearly every rule holds a cell: lines to them would only tangle."""


class GameOutline(Outline):
    """One game's own modules, and the parts of the engine's model that it builds on."""

    unsaid_bases = (*UNSAID_BASES, "enum.", "Exception")

    def __init__(self, game_id: str, library: Library) -> None:
        modules = library.package(game_id)
        self._part_of = _parts(modules)
        super().__init__(sorted(modules, key=self._reading_order), library.root / game_id, library)

    def _reading_order(self, module: griffe.Module) -> tuple[int, bool, str]:
        part, name = self._part_of.get(module.path, "main"), _short_name(module)
        return PARTS.index(part), name != part, name

    def _shows(self, module: griffe.Module) -> bool:
        """Whether a module shows the rules' objects, and so owns none of them."""
        return _draws(module) or self._part_of.get(module.path) in ("view", "speech", "card")

    def _is_listed(self, definition: Definition) -> bool:
        return not definition.name.startswith("_")

    def _may_own(self, owner: griffe.Class, part: griffe.Class) -> bool:
        is_commonplace = _is_vocabulary(part) or part.name in FITTINGS
        is_event = any(each.name == model.Event.__name__ for each in self._library.lineage(part)[1:])
        is_only_shown = self._shows(owner.module) and not self._shows(part.module)
        return self._is_listed(part) and not (is_commonplace or is_event or is_only_shown)

    def _is_described(self, borrowed: griffe.Class) -> bool:
        is_shared = borrowed.path.startswith(("game.kits", model.__name__)) and not _is_vocabulary(borrowed)
        return is_shared and not _draws(borrowed.module)

    def _code_to_show(self, module: griffe.Module) -> str:
        """The whole source, except that a long table of data is cut short."""
        lines = super()._code_to_show(module).splitlines()
        if len(lines) > LONGEST_DATA and not any(
            isinstance(each, griffe.Class | griffe.Function) for each in module.members.values()
        ):
            lines[LONGEST_DATA // 3 :] = [f"# … and {len(lines) - LONGEST_DATA // 3} more lines of data"]
        return "\n".join(lines)


def _parts(modules: list[griffe.Module]) -> dict[str, str]:
    """Which of the `PARTS` each module is, or helps: a helper belongs to the first part that imports it."""
    names = {module.path: _short_name(module).partition(".")[0] for module in modules}
    part_of = {path: name for path, name in names.items() if name in PARTS}
    for part in PARTS:
        reached = [module for module in modules if part_of.get(module.path) == part]
        for module in reached:  # Grows.
            for helper in modules:
                is_imported = any(
                    f"{path}.".startswith(f"{helper.path}.") for path in module.imports.values()
                )
                if is_imported and helper.path not in part_of:
                    part_of[helper.path] = part
                    reached.append(helper)
    return part_of


def _short_name(module: griffe.Module) -> str:
    """Its name inside its game's package."""
    return ".".join(module.path.split(".")[2:])


def _draws(module: griffe.Module) -> bool:
    uses = ("pygame", *(f"game.engine.{layer}" for layer in ("table", "speech", "input", "draw", "play")))
    return any(each.startswith(uses) for each in (module.path, *module.imports.values()))


def _is_vocabulary(source: griffe.Class) -> bool:
    """Whether every game may use it, as against a class that only a few games share."""
    return source.path.startswith(model.__name__) and source.name in model.__all__
