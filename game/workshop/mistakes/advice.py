"""Which sentence, if any, explains an error."""

import ast
import dataclasses
import json
import re
import tomllib
from itertools import islice
from typing import Any

import pygame

from game.workshop.browser.errors import InputCannotWait, LoopCannotWait
from game.workshop.glance import contents, glance
from game.workshop.mistakes import names, syntax
from game.workshop.mistakes.matching import Advice, Rule, closest, first_advice
from game.workshop.mistakes.scene import Scene, definition
from game.workshop.mistakes.values import name_chain, named_values

MOST_KEYS_COMPARED = 1000


def advise(scene: Scene) -> Advice | None:
    if isinstance(scene.error, SyntaxError):
        # With a running call, the spot is that of `eval`, and not of the code that it could not read.
        return None if scene.entry else first_advice(syntax.RULES, scene)
    if scene.file is None:
        return first_advice(ANYWHERE, scene) or ("in_engine", {})
    return first_advice([*ANYWHERE, *NONE, *names.RULES, *CALLS, *PYGAME, *VALUES], scene)


def _none(scene: Scene) -> Advice:
    """Name what was None and, where the code shows it, the call that gave it."""
    values = named_values(scene)
    unknown = []
    for node in _operands(scene) if scene.is_raised_here else []:
        name = ".".join(name_chain(node))
        if name not in values:
            unknown += [] if isinstance(node, ast.Constant) and node.value is not None else [node]
        elif values[name] is None:
            source = _last_assigned(scene, name)
            if isinstance(source, ast.Call):
                return "none_assigned", {"name": name, "call": _called(source)}
            return "none_named", {"name": name}
    match unknown:
        case [ast.Call() as call]:
            return "none_from_call", {"call": _called(call)}
    return "none", {}


def _operands(scene: Scene) -> list[ast.expr]:
    """The expressions whose values the failing step was working on."""
    failing = scene.failing
    for node in ast.walk(scene.tree) if "iterable" in scene.message else ():
        if isinstance(node, ast.For) and failing in (node, node.iter):
            return [node.iter]
        if isinstance(node, ast.Assign) and failing in node.targets:
            return [node.value]
    match failing:
        case ast.Attribute(value) | ast.Subscript(value) if "NoneType' object" in scene.message:
            return [value]
        case ast.Call(function, arguments):
            return [function] if "not callable" in scene.message else arguments
        case ast.BinOp() | ast.Compare() | ast.UnaryOp() | ast.AugAssign():
            return [child for child in ast.iter_child_nodes(failing) if isinstance(child, ast.expr)]
    return []


def _called(call: ast.Call) -> str:
    return f"{ast.unparse(call.func)}()"


def _last_assigned(scene: Scene, name: str) -> ast.expr | None:
    """What the running function last gave that name, above the line that failed."""
    if scene.frame is None or scene.spot is None:
        return None
    lines = {line for _, _, line in scene.frame.f_code.co_lines() if line and line < scene.spot.line}
    assignments = [
        node
        for node in ast.walk(scene.tree)
        if isinstance(node, ast.Assign) and node.lineno in lines and ast.unparse(node.targets[0]) == name
    ]
    return max(assignments, key=lambda node: node.lineno).value if assignments else None


def _too_many(scene: Scene, name: str) -> Advice:
    _, method = definition(name, scene.root) or (None, None)
    if "." in name and isinstance(method, ast.FunctionDef) and not method.decorator_list:
        first = next((argument.arg for argument in method.args.args), None)
        if first != "self":
            return "missing_self", {"name": method.name}
    return "too_many_arguments", {"name": name}


def _too_few(_: Scene, name: str, missing: str) -> Advice:
    wanted = re.findall(r"'(\w+)'", missing)
    if wanted[0] == "self":
        return "called_on_class", {"kind": name.rpartition(".")[0] or name}
    return "too_few_arguments", {"name": name, "missing": ", ".join(wanted)}


def _abstract(_: Scene, kind: str, methods: str) -> Advice:
    return "abstract", {"kind": kind, "methods": methods.replace("'", "")}


def _bad_rect(scene: Scene) -> Advice:
    match scene.failing:
        case ast.Call(ast.Attribute(attr="fill"), [_, _, _]):
            return "colour", {}  # With no brackets of its own, its second number was taken for a rectangle.
    return "rect", {}


def _subscripted(scene: Scene) -> tuple[str, Any] | None:
    """The name and value of what stands before the failing `[...]`."""
    if not scene.is_raised_here or not isinstance(scene.failing, ast.Subscript):
        return None
    name = ".".join(name_chain(scene.failing.value))
    values = named_values(scene)
    return (name, values[name]) if name in values else None


def _bad_index(scene: Scene) -> Advice:
    name, value = _subscripted(scene) or ("", None)
    items = value if type(value) is str else contents(value)
    if items is None:
        return "index", {}
    if len(items) == 0:
        return "index_of_empty", {"name": name}
    return "index_past_end", {"name": name, "length": str(len(items)), "last": str(len(items) - 1)}


def _bad_key(scene: Scene) -> Advice | None:
    if len(scene.error.args) != 1:
        return None
    key = scene.error.args[0]
    _, value = _subscripted(scene) or ("", None)
    if isinstance(value, dict) and type(key) in (str, int):
        keys = [known for known in islice(dict.keys(value), MOST_KEYS_COMPARED) if type(known) in (str, int)]
        spellings = {str(known): known for known in keys}
        near = str(key) if str(key) in spellings else closest(str(key), spellings)
        if near is not None:
            return "misspelt_key", {"key": glance(key), "near": glance(spellings[near])}
    return "missing_key", {"key": glance(key)}


ANYWHERE = [
    Rule(MemoryError, "", "memory"),
    Rule(RecursionError, "", "recursion"),
    Rule(LoopCannotWait, "", "loop_cannot_wait"),
    Rule(InputCannotWait, "", "input_cannot_wait"),
    Rule(tomllib.TOMLDecodeError, "", "toml"),
    Rule(TypeError, r"abstract class (?P<kind>\w+) with.* abstract methods? (?P<methods>.+)", _abstract),
]
NONE = [Rule((TypeError, AttributeError), r"\bNoneType\b", _none)]
CALLS = [
    Rule(TypeError, r"^(?P<name>[\w.<>]+)\(\) takes .*positional arguments? but \d+ .*given", _too_many),
    Rule(TypeError, r"^(?P<name>[\w.<>]+)\(\) missing \d+ required .*arguments?: (?P<missing>'.+)", _too_few),
    Rule(
        TypeError,
        r"^(?P<name>[\w.<>]+)\(\) got an unexpected keyword argument '(?P<word>\w+)'",
        "unknown_argument",
    ),
    Rule(TypeError, r"^(?P<kind>[A-Z]\w*)\(\) takes no arguments$", "no_init"),
    Rule(TypeError, "'(?:builtin_function_or_method|method|function)'", "not_called"),
    Rule(TypeError, r"'(?P<kind>[\w.]+)' object is not callable", "not_callable"),
]
PYGAME = [
    Rule(
        pygame.error, "(?i)display surface quit|surface is not initialized|module quit since", "display_quit"
    ),
    Rule(pygame.error, "(?i)not (?:been )?initiali[sz]ed", "not_initialised"),
    Rule(pygame.error, "(?i)no video mode|display mode not set|no convert format", "no_window"),
    Rule((ValueError, TypeError), "(?i)invalid colou?r|color (?:argument|component|sequence)", "colour"),
    Rule((ValueError, TypeError), "(?i)rect argument|rect ?style|invalid rect", _bad_rect),
    Rule(
        TypeError,
        "(?i)invalid destination position|pair of numbers|must be (?:a sequence of )?two numbers",
        "point",
    ),
    Rule(TypeError, r"must be pygame\.(?:surface\.)?Surface, not (?P<kind>[\w.]+)", "not_a_surface"),
    Rule(TypeError, "text must be a unicode", "render_text"),
]
VALUES = [
    Rule(ZeroDivisionError, "", "zero_division"),
    Rule(IndexError, "from (?:an )?empty", "take_from_empty"),
    Rule(IndexError, "index out of range", _bad_index),
    Rule(KeyError, "", _bad_key),
    Rule(json.JSONDecodeError, "", "json"),
    Rule(ValueError, r"invalid literal for int\(\) with base 10: (?P<text>.+)", "not_an_int"),
    Rule(ValueError, "could not convert string to float: (?P<text>.+)", "not_a_float"),
    Rule(ValueError, "values to unpack", "unpack"),
    Rule(ValueError, "not in (?:list|deque)", "not_in_list"),
    Rule(dataclasses.FrozenInstanceError, r"field '(?P<name>\w+)'", "frozen"),
    Rule(AttributeError, r"property '(?P<name>\w+)' of .* has no setter", "no_setter"),
    Rule(AttributeError, "^can't set attribute$", "named_tuple"),
    Rule(TypeError, "'(?P<kind>tuple|str)' object does(?: not|n't) support item", "unchangeable"),
    Rule(TypeError, r'concatenate str \(not "(?:int|float)"', "text_plus_number"),
    Rule(TypeError, "'(?:int|float)' and 'str'|'str' and '(?:int|float)'", "text_as_number"),
    Rule(TypeError, "'str' object cannot be interpreted as an int|non-int of type 'str'", "text_as_number"),
    Rule(
        TypeError, "'float' object cannot be interpreted as an int|indices must be .*not '?float", "needs_int"
    ),
    Rule(TypeError, "'int' object is not iterable", "loop_over_number"),
    Rule(TypeError, r"'(?P<kind>[\w.]+)' object is not subscriptable", "not_subscriptable"),
    Rule(TypeError, "unhashable type: 'list'", "list_as_key"),
    Rule(RuntimeError, "changed size during iteration|mutated during iteration", "changed_in_loop"),
]
