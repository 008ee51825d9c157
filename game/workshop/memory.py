"""When memory has run out, Python has none left in which to note the line, nor we in which to tell of it."""

import sys
from types import CodeType, TracebackType

RESERVE_BYTES = 2_000_000
RESERVES = 3
"""A program may catch the error, and run out again."""
MONITORING_TOOL = 3

_reserve: list[bytes] = []


def keep_reserve() -> None:
    """Set some memory aside, to be given up at the moment that a MemoryError is raised."""
    _reserve.extend(bytes(RESERVE_BYTES) for _ in range(RESERVES))
    if sys.version_info >= (3, 12):
        sys.monitoring.use_tool_id(MONITORING_TOOL, "memory")
        sys.monitoring.register_callback(MONITORING_TOOL, sys.monitoring.events.RAISE, _on_raise)
        sys.monitoring.set_events(MONITORING_TOOL, sys.monitoring.events.RAISE)


def _on_raise(_code: CodeType, _offset: int, error: BaseException) -> None:
    if type(error) is MemoryError:
        del _reserve[-1:]
        frame, noted = sys._getframe(1), error.__traceback__
        if noted is None or noted.tb_frame is not frame:
            error.__traceback__ = TracebackType(noted, frame, frame.f_lasti, frame.f_lineno)
