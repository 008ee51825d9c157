"""The values of the names on the line that failed."""

import ast
from collections.abc import Iterator
from itertools import islice
from types import FrameType, ModuleType

from game.workshop.glance import MISSING, attribute, is_a, is_code
from game.workshop.mistakes.scene import Scene

MOST_VALUES = 12
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def named_values(scene: Scene) -> dict[str, object]:
    """In reading order. Of a chain such as `self.piece.x`, as much as can be had without running anything."""
    if scene.frame is None or scene.spot is None:
        return {}
    if scene.file is None and not scene.spot.text:
        # The browser has the engine only as compiled code, so all that the call was holding is shown.
        return dict(islice(scene.frame.f_locals.items(), MOST_VALUES))
    lines = {scene.spot.line}
    if isinstance(scene.failing, ast.expr):
        lines.update(range(scene.failing.lineno, (scene.failing.end_lineno or 0) + 1))
    hidden = _out_of_reach(scene.tree, scene.frame, lines)
    found: dict[str, object] = {}
    for node in sorted(_read_on(scene.tree, lines), key=lambda node: (node.lineno, node.col_offset)):
        first, *rest = name_chain(node)
        name, value = first, MISSING if first in hidden else _look_up(first, scene.frame)
        for part in rest:
            inner = MISSING if value is MISSING else attribute(value, part)
            if inner is MISSING or (is_code(inner) and not is_a(value, ModuleType)):
                break
            name, value = f"{name}.{part}", inner
        if value is not MISSING and not is_code(value) and len(found) < MOST_VALUES:
            found[name] = value
    return found


def name_chain(node: ast.AST) -> list[str]:
    """`a.b.c` as its names; empty for any other expression."""
    names: list[str] = []
    while isinstance(node, ast.Attribute):
        names.insert(0, node.attr)
        node = node.value
    return [node.id, *names] if isinstance(node, ast.Name) else []


def _read_on(tree: ast.AST, lines: set[int]) -> Iterator[ast.expr]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.AugAssign) and node.lineno in lines and name_chain(node.target):
            yield node.target
            waiting.append(node.value)
        elif (
            isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load) and name_chain(node)
        ):
            if node.lineno in lines:
                yield node
        else:
            waiting.extend(ast.iter_child_nodes(node))


def _look_up(name: str, frame: FrameType) -> object:
    code = frame.f_code
    if name in frame.f_locals or name in (*code.co_varnames, *code.co_cellvars, *code.co_freevars):
        return frame.f_locals.get(name, MISSING)
    return frame.f_globals.get(name, MISSING)


def _out_of_reach(tree: ast.AST, frame: FrameType, lines: set[int]) -> set[str]:
    """A comprehension's variables are gone with it, and others of that name must not stand in for them."""
    if frame.f_code.co_name.endswith(("comp>", "genexpr>")):
        return set()
    return {
        name.id
        for node in ast.walk(tree)
        if isinstance(node, COMPREHENSIONS)
        and node.lineno <= max(lines)
        and min(lines) <= (node.end_lineno or 0)
        for loop in node.generators
        for name in ast.walk(loop.target)
        if isinstance(name, ast.Name)
    }
