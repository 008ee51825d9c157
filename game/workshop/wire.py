"""Messages between the sandbox and the page. Outside a browser they collect in `sent`."""

import json
import sys
from collections.abc import Callable
from typing import Any

Facts = dict[str, Any]
Handler = Callable[[Facts, bytes | None], object]

sent: list[Facts] = []
_handlers: dict[str, Handler] = {}

if sys.platform == "emscripten":
    from pyodide.ffi import to_js
    from worker import post

    def send(kind: str, data: bytes | None = None, /, **facts: object) -> None:
        post(kind, json.dumps(facts), None if data is None else to_js(data))

else:

    def send(kind: str, data: bytes | None = None, /, **facts: object) -> None:
        sent.append({"type": kind, **json.loads(json.dumps(facts)), **({"data": data} if data else {})})


def on(kind: str, handler: Handler) -> None:
    """Hear the page's messages of this kind."""
    _handlers[kind] = handler


def answer_with(*functions: Callable[[Facts], Facts]) -> None:
    """The page may call these by name, and gets one `reply` to each call."""
    named = {function.__name__: function for function in functions}
    on("call", lambda call, _: send("reply", id=call["id"], answer=named[call["name"]](call["facts"])))


def receive(kind: str, facts: Facts, data: bytes | None = None) -> None:
    if kind in _handlers:
        _handlers[kind](facts, data)
