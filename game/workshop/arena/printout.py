"""What a bot prints in a game, up to a limit."""

import io
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

CUT = "…\n"


class Printout(io.RawIOBase):
    name = "<stdout>"

    def __init__(self, room: int) -> None:
        """`room` is in bytes."""
        self._room = room
        self._kept = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: "ReadableBuffer") -> int:
        written = bytes(data)
        if self._room >= 0:
            self._kept += written[: self._room]
            self._room -= len(written)
            if self._room < 0:
                self._kept += CUT.encode()
        return len(written)

    def close(self) -> None:
        """A stream that a bot has replaced must not close this as it goes."""

    def stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "backslashreplace", newline="\n", write_through=True)

    def take(self) -> str:
        """What has been printed since the last time."""
        text, self._kept = self._kept.decode(errors="ignore"), bytearray()
        return text
