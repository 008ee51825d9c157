"""`input()` and `sys.stdin`, answered in the page's console."""

import asyncio
import builtins
import io
import sys
from collections.abc import Callable
from typing import Any

from game.workshop import console, wire
from game.workshop.browser import waiting
from game.workshop.browser.errors import InputCannotWait
from game.workshop.browser.patching import replace

LONGEST_PROMPT = 2000
_to_thread = asyncio.to_thread
_one_at_a_time = asyncio.Lock()


async def ask(prompt: object = "") -> str:
    async with _one_at_a_time:
        answer: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        wire.on("typed", lambda facts, _: None if answer.done() else answer.set_result(facts["text"]))
        text = str(prompt)
        print(text[:-LONGEST_PROMPT], end="")
        console.flush()
        wire.send("ask", prompt=text[-LONGEST_PROMPT:])
        return await answer


def read_answer(prompt: object = "", /) -> str:
    if sys.stdin is not _keyboard:
        return _input(prompt)
    return _wait_for_answer(prompt)


def _wait_for_answer(prompt: object) -> str:
    if not waiting.is_possible():
        waiting.give_up(InputCannotWait())
    return waiting.result_of(ask(prompt))


async def to_thread(function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
    """`await asyncio.to_thread(input)` is how an async program asks on a desktop, and it needs no JSPI."""
    return await (ask(*arguments) if function is read_answer else _to_thread(function, *arguments, **options))


class Keyboard(io.TextIOBase):
    def readable(self) -> bool:
        return True

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return _wait_for_answer("") + "\n"

    def read(self, size: int | None = -1, /) -> str:
        """There is no key for the end of the file, so an empty line ends it."""
        return "".join(iter(self.readline, "\n"))


_input = input
_keyboard = Keyboard()


def install() -> None:
    replace(sys, stdin=_keyboard)
    replace(builtins, input=read_answer)
    replace(asyncio, to_thread=to_thread)
