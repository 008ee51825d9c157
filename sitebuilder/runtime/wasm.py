"""Just enough of WebAssembly's binary format to list a module's imports and to drop some of its exports."""

from collections.abc import Container, Iterator
from io import BytesIO

HEADER_BYTES = 8
IMPORTS, EXPORTS = 2, 7
FUNCTION, TABLE, MEMORY, GLOBAL, TAG = range(5)


def imported_names(module: bytes) -> set[str]:
    stream = BytesIO(dict(_sections(module))[IMPORTS])
    names = set()
    for _ in range(_read_number(stream)):
        _read_sized(stream)  # Where it comes from.
        names.add(_read_sized(stream).decode())
        _skip_type(stream)
    return names


def with_exports(module: bytes, wanted: Container[str]) -> bytes:
    """The same code and data, with only these of its exports."""
    sections = (
        bytes([kind]) + _sized(_chosen_exports(content, wanted) if kind == EXPORTS else content)
        for kind, content in _sections(module)
    )
    return module[:HEADER_BYTES] + b"".join(sections)


def _chosen_exports(section: bytes, wanted: Container[str]) -> bytes:
    stream = BytesIO(section)
    kept = []
    for _ in range(_read_number(stream)):
        name, kind, index = _read_sized(stream), stream.read(1), _read_number(stream)
        if name.decode() in wanted:
            kept.append(_sized(name) + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(module[HEADER_BYTES:])
    while kind := stream.read(1):
        yield kind[0], _read_sized(stream)


def _skip_type(stream: BytesIO) -> None:
    kind = _read_number(stream)
    if kind in (TABLE, GLOBAL, TAG):
        stream.read(1)
    number = _read_number(stream)
    if kind in (TABLE, MEMORY):
        has_maximum = number & 1
        for _ in range(1 + has_maximum):
            _read_number(stream)


def _read_number(stream: BytesIO) -> int:
    """Seven bits to a byte, lowest first. The eighth says that more follow."""
    (byte,) = stream.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _number(value // 128)


def _read_sized(stream: BytesIO) -> bytes:
    return stream.read(_read_number(stream))


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
