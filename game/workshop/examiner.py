"""Runs an exercise's checks on the files that are laid over its game, each from a clean start."""

import io
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib import import_module
from types import ModuleType

from game.workshop.checking import LONGEST_VALUE, Failure
from game.workshop.exercises import CHECK_PREFIX
from game.workshop.overlay import Overlay

CHECKS_FILE = "<checks.py>"

TimeLimit = Callable[[float], AbstractContextManager[object]]
"""Given a multiple of the usual time, it interrupts what runs for longer, and then raises `OutOfTime`."""


class OutOfTime(BaseException):
    pass


class Examiner:
    def __init__(self, overlay: Overlay, checks_source: str, time_limit: TimeLimit) -> None:
        self._overlay, self._time_limit = overlay, time_limit
        self._lines = checks_source.split("\n")
        self._checks = compile(checks_source, CHECKS_FILE, "exec", dont_inherit=True)
        self._unloadable: Failure | None = None

    def run(self, name: str, on_loaded: Callable[[], object] = lambda: None) -> Failure | None:
        """Code that cannot be imported fails every check alike, and is tried only once."""
        if self._unloadable:
            return self._unloadable
        self._overlay.forget_modules()
        checks = ModuleType("checks")

        def load() -> None:
            import_module(f"game.{self._overlay.game_id}")
            exec(self._checks, vars(checks))

        sys.modules["checks"] = checks  # A dataclass looks its module up.
        try:
            self._unloadable = self.attempt(load)
            if self._unloadable:
                return self._unloadable
            on_loaded()
            check = getattr(checks, CHECK_PREFIX + name)
            return self.attempt(check, getattr(check, "allowance", 1))
        finally:
            sys.modules.pop("checks", None)

    def attempt(self, act: Callable[[], object], allowance: float = 1) -> Failure | None:
        """Run anything that may reach the student's code."""
        try:
            with _no_console(), self._time_limit(allowance):
                act()
        except Failure as failure:
            return failure
        except OutOfTime as error:
            return Failure("endless", self._asked(error.__context__ or error), error=error.__context__)
        except MemoryError as error:
            traceback.clear_frames(error.__traceback__)
            return Failure("memory")
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # sys.exit() too.
            return self._explain(error)
        return None

    def _explain(self, error: BaseException) -> Failure:
        files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            files.append(error.filename or "")
        asked, got = self._asked(error), "".join(traceback.format_exception_only(error)).strip()
        if any(file.startswith(str(self._overlay.root)) for file in files):
            return Failure("error", asked, got=got[:LONGEST_VALUE], error=error)
        if name := _missing_name(error):
            return Failure("missing", asked, expected=name, error=error)
        return Failure("raised", asked, got=got[:LONGEST_VALUE], error=error)

    def _asked(self, error: BaseException) -> str:
        """The line of the checks that was running."""
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == CHECKS_FILE and line]
        return self._lines[lines[-1] - 1].strip() if lines else ""


def _missing_name(error: BaseException) -> str | None:
    """What the checks looked for in the student's modules and classes, and did not find."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return "/".join(error.name.split(".")[2:]) + ".py"
    if isinstance(error, ImportError) and error.name and "'" in str(error):
        wanted = str(error).split("'")[1]  # Only Python 3.12 has it as a field.
        return f"{error.name.rpartition('.')[2]}.{wanted}"
    if isinstance(error, AttributeError) and error.name:
        if isinstance(error.obj, ModuleType):
            return f"{error.obj.__name__.rpartition('.')[2]}.{error.name}"
        owner = error.obj if isinstance(error.obj, type) else type(error.obj)
        return None if owner.__module__ == "builtins" else f"{owner.__name__}.{error.name}"
    return None


class _NobodyThere(io.TextIOBase):
    """Takes whatever is printed, and answers `input()` with an empty line."""

    def write(self, text: str) -> int:
        return len(text)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return "\n"


@contextmanager
def _no_console() -> Iterator[None]:
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = sys.stdout = sys.stderr = _NobodyThere()
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
