"""Writing results to disk without harming files that a build did not write."""

import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from sitebuilder.errors import BuildError
from sitebuilder.project import real_path
from sitebuilder.toolchain.cache import cache_root, fingerprint

RECORD = ".igroteka-files"


def file_to_replace(path: Path, is_replaceable: Callable[[Path], bool], kind: str) -> Path:
    """Where a one-file result goes. Whatever is there must be empty, or an earlier result of its kind."""
    target = real_path(path)
    found = _status(target)
    if found and not stat.S_ISREG(found.st_mode):
        raise BuildError(f"{path} is a folder or a device, so nothing was changed. Name a file.")
    if found and found.st_size and not is_replaceable(target):
        raise BuildError(f"{path} is not {kind}, so nothing was changed. Move it, or choose another name.")
    return target


def is_page(path: Path) -> bool:
    """Whether a file is named as a web page, or is a single file of ours under another name."""
    return path.suffix.lower() in (".html", ".htm") or b'<script id="site"' in path.read_bytes()


def is_our_package(path: Path) -> bool:
    """Whether a file is a SCORM package of ours."""
    try:
        with zipfile.ZipFile(path) as package:
            return b'identifier="igroteka-' in package.read("imsmanifest.xml")
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError):  # The last is for an encrypted one.
        return False


def folder_to_fill(path: Path) -> Path:
    """Where a site goes: a folder, or nothing yet."""
    folder = real_path(path)
    found = _status(folder)
    if found and not stat.S_ISDIR(found.st_mode):
        raise BuildError(f"{folder} is a file. Give --out a folder.")
    return folder


def write_file(path: Path, content: bytes) -> None:
    """Replace one file in a single step, so that nobody reads half of it."""
    partial = path.parent / f".{path.name}.{os.getpid()}.partial"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise BuildError(f"Cannot write {path}: {error.strerror}. Choose another place.") from None


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files in order, then delete what only an earlier build wrote. Other files stay."""
    folder = folder_to_fill(folder)
    locks = cache_root() / "locks"
    locks.mkdir(exist_ok=True)
    with FileLock(locks / fingerprint(str(folder))):
        ours = _recorded(folder)
        changed = [name for name in files if not _holds(folder / name, files[name])]
        for name in changed:
            if name not in ours and os.path.lexists(folder / name):
                raise BuildError(
                    f"{folder / name} was not written by igroteka, so nothing was changed. "
                    "Move it, or give --out another folder."
                )
        # Recorded first, so that the next build can finish an interrupted one.
        _record(folder, ours | set(files))
        for name in changed:
            write_file(folder / name, files[name])
        for name in ours - set(files):
            _delete(folder, name)
        _record(folder, set(files))


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise BuildError(f"Cannot write {path}: {error.strerror}. Choose another place.") from None


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _recorded(folder: Path) -> set[str]:
    record = folder / RECORD
    names = record.read_text(encoding="utf-8", errors="replace").splitlines() if record.is_file() else []
    return {name for name in names if "\0" not in name and folder in real_path(folder / name).parents}


def _record(folder: Path, names: set[str]) -> None:
    write_file(folder / RECORD, "".join(f"{name}\n" for name in sorted(names)).encode())


def _delete(folder: Path, name: str) -> None:
    with suppress(OSError):  # A folder that still holds something stays.
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
