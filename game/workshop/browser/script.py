"""Running `main.py` as `python main.py` would, inside an event loop that is already running."""

import ast
import asyncio
import inspect
import os
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from game.workshop.browser import waiting
from game.workshop.browser.patching import replace

OUR_PACKAGE = __name__.partition(".")[0]


class AwaitRuns(ast.NodeTransformer):
    """Outside functions, `asyncio.run(main())` becomes `await main()`, which needs no JSPI."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Attribute(ast.Name("asyncio"), "run"), [coroutine]):
                return ast.copy_location(ast.Await(coroutine), node)
        return self.generic_visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        has_own_scope = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda | ast.GeneratorExp
        return node if isinstance(node, has_own_scope) else super().generic_visit(node)


def compile_script(path: Path) -> CodeType:
    tree = AwaitRuns().visit(ast.parse(path.read_bytes(), str(path)))
    code: CodeType = compile(tree, str(path), "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    return code


@contextmanager
def own_modules_first(folder: Path) -> Iterator[None]:
    """The student's modules win over those imported before, and the name `game` is free for them."""
    files = [*folder.glob("*.py"), *(path.parent for path in folder.glob("*/__init__.py"))]
    names = {path.stem for path in files} - {*sys.builtin_module_names, "pygame"} | {OUR_PACKAGE}
    ours = str(Path(__file__).parents[3])
    hidden = {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] in names}
    before, path = dict(sys.modules), sys.path[:]
    sys.path[:] = [str(folder), *(entry for entry in path if entry not in ("", ours))]
    try:
        yield
    finally:
        for name in [name for name in sys.modules if name.partition(".")[0] in names]:
            del sys.modules[name]
        sys.modules.update(before | hidden)
        sys.path[:] = path


class Script:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._loop = asyncio.get_running_loop()
        self._end: asyncio.Future[BaseException | None] = self._loop.create_future()
        self._put_off: list[Coroutine[Any, Any, Any]] = []

    async def run(self) -> BaseException | None:
        """What ended it, unless it came to its last line."""
        os.chdir(self._path.parent)
        sys.argv, sys.dont_write_bytecode = [self._path.name], True
        replace(asyncio, run=self._run_coroutine)
        # Pyodide hands a task's sys.exit() to this, and otherwise takes it for a failure of the worker.
        vars(self._loop)["_system_exit_handler"] = lambda code: self._finish(SystemExit(code))
        self._loop.set_exception_handler(_tell_of_failed_task)
        with own_modules_first(self._path.parent):
            self._task = self._loop.create_task(self._run_to_end())
            return await self._end

    async def _run_to_end(self) -> None:
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = str(self._path)
        try:
            if inspect.iscoroutine(rest := eval(compile_script(self._path), vars(main))):
                await rest
            while self._put_off:
                await self._put_off.pop(0)
        except BaseException as error:
            self._finish(error)
        else:
            self._finish(None)

    def _finish(self, error: BaseException | None) -> None:
        if not self._end.done():
            self._end.set_result(error)

    def _run_coroutine(self, main: Coroutine[Any, Any, Any], **options: object) -> Any:
        """`asyncio.run` anywhere else. Without JSPI it starts when the script is through, as in pygbag."""
        if not inspect.iscoroutine(main):
            raise ValueError(f"a coroutine was expected, got {main!r}")
        if not waiting.is_possible():
            return self._put_off.append(main)
        result, error = waiting.result_of(_outcome(main))
        if error:
            raise error
        return result


def _tell_of_failed_task(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not isinstance(context.get("exception"), SystemExit):
        loop.default_exception_handler(context)


async def _outcome(coroutine: Coroutine[Any, Any, Any]) -> tuple[Any, BaseException | None]:
    """An error comes back as a value, because a task would keep a SystemExit from its caller."""
    try:
        return await coroutine, None
    except BaseException as error:
        return None, error
