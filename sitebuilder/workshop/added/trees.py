"""The files in a .py file, a folder or a zip, less what systems and editors leave there."""

import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sitebuilder.project import real_path

Tree = dict[str, bytes]

# The Studio's, from web/js/workshop/work/limits.js and paths.js.
MOST_FILES, MOST_MEGABYTES, LONGEST_PATH = 500, 32, 240
ENGINE_FILES, ENGINE_MEGABYTES = 200, 2
"""Room for what a downloaded game holds of ours."""
LITTER = re.compile(
    r"\.[^.].*|__MACOSX|__pycache__|venv|site-packages|Thumbs\.db|desktop\.ini", re.IGNORECASE
)
"""Every hidden file too: a `.env` must not be published."""
MARKS_OF_LITTER = ("pyvenv.cfg", ".igroteka-files")
"""A folder with one of these is a virtual environment, or a built site."""
ENCRYPTED, UTF8_NAME = 0x1, 0x800
DOS_PAGES = ("cp866", "gbk", "cp437")
"""Windows names a zip's files in its language's code page, and does not say which that is."""


class Refusal(Exception):
    """Why a program cannot be added."""


def tree_at(path: Path) -> Tree:
    is_folder, suffix = stat.S_ISDIR(path.stat().st_mode), path.suffix.lower()
    if not is_folder and suffix == ".zip":
        return _unzipped(path)
    if not is_folder and suffix not in (".py", ".pyw"):
        raise Refusal("give a .py file, a folder or a .zip.")
    files = dict(_walk(path)) if is_folder else {"main.py": path}
    hold_to_limits((file.stat().st_size for file in files.values()), with_engine=True)
    return _tidied((name, file.read_bytes()) for name, file in files.items())


def hold_to_limits(sizes: Iterable[int], *, with_engine: bool = False) -> None:
    total = 0
    for count, size in enumerate(sizes, 1):
        total += size
        if count > MOST_FILES + with_engine * ENGINE_FILES:
            raise Refusal(f"it has more than {MOST_FILES} files. Leave out what the program does not use.")
        if total > (MOST_MEGABYTES + with_engine * ENGINE_MEGABYTES) * 2**20:
            raise Refusal(f"its files come to more than {MOST_MEGABYTES} MB. Leave out what it does not use.")


def _walk(root: Path, inside: str = "") -> Iterator[tuple[str, Path]]:
    for path in sorted((root / inside).iterdir()):
        name = inside + path.name
        if LITTER.fullmatch(path.name) or any(os.path.lexists(path / mark) for mark in MARKS_OF_LITTER):
            continue
        if not real_path(path).is_relative_to(real_path(root)):
            raise Refusal(f"{name} is a link that leads out of the folder. Put a copy in its place.")
        if path.is_file():
            yield name, path
        elif path.is_dir() and real_path(path) == real_path(root) / name:
            yield from _walk(root, f"{name}/")
        else:
            raise Refusal(f"{name} is neither a plain file nor a plain folder. Put a copy in its place.")


def _unzipped(path: Path) -> Tree:
    try:
        with zipfile.ZipFile(path) as archive:
            entries = _wanted(archive.infolist())
            hold_to_limits((entry.file_size for entry in entries), with_engine=True)
            contents = [_unpacked(archive, entry) for entry in entries]
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise Refusal(f"it is damaged, or is not a zip ({error}). Zip the folder again.") from None
    code = b"\n".join(
        each for entry, each in zip(entries, contents, strict=True) if entry.filename[-3:] == ".py"
    )
    return _tidied(zip((_name_of(entry, code) for entry in entries), contents, strict=True))


def _wanted(entries: list[zipfile.ZipInfo]) -> list[zipfile.ZipInfo]:
    paths = [entry.filename.replace("\\", "/") for entry in entries]
    split = (path.rpartition("/") for path in paths)
    marked = tuple(f"{folder}/" for folder, _, name in split if name in MARKS_OF_LITTER)
    return [
        entry
        for entry, path in zip(entries, paths, strict=True)
        if not (path.endswith("/") or path.startswith(marked) or any(map(LITTER.fullmatch, path.split("/"))))
    ]


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & ENCRYPTED:
        raise Refusal("it has a password. Zip the folder again without one.")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal("it is packed by an unusual method. Unzip it, and add the folder.")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise Refusal(f"{entry.filename} is a link. Put a copy in its place.")
    with archive.open(entry) as file:
        # With a size, no more is inflated than the zip has owned up to.
        return file.read(entry.file_size + 1)


def _name_of(entry: zipfile.ZipInfo, code: bytes) -> str:
    """A Mac writes UTF-8 without saying so. Of Windows' readings, the one that the code uses is right."""
    if entry.flag_bits & UTF8_NAME:
        return entry.filename
    written = entry.orig_filename.encode("cp437")
    with suppress(UnicodeDecodeError):
        return written.decode()
    readings = [written.decode(page, "replace") for page in DOS_PAGES]

    def mentions(name: str) -> int:
        return sum(not word.isascii() and word.encode() in code for word in re.findall(r"\w{2,}", name))

    return max(readings, key=mentions)


def _tidied(files: Iterable[tuple[str, bytes]]) -> Tree:
    tree: Tree = {}
    for written, content in files:
        parts = re.split(r"[\\/]", unicodedata.normalize("NFC", written))
        path = "/".join(part for part in parts if part not in ("", "."))
        leads_out = ".." in parts or re.match(r"[\\/]|[A-Za-z]:", written)
        if (
            leads_out
            or not 0 < len(path) <= LONGEST_PATH
            or re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", path)
        ):
            raise Refusal(f"a project cannot hold a file named {written!r}. Rename it.")
        if path in tree:
            raise Refusal(f"it has two files named {path}.")
        tree[path] = content
    return tree
