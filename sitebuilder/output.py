"""Writing results to disk without harming files that a build did not write."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from sitebuilder.cache import cache_root, fingerprint
from sitebuilder.errors import BuildError

RECORD = ".igroteka-files"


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
    folder = folder.resolve()
    if folder.is_file():
        raise BuildError(f"{folder} is a file. Give --out a folder.")
    locks = cache_root() / "locks"
    locks.mkdir(exist_ok=True)
    with FileLock(locks / fingerprint(str(folder))):
        ours = _recorded(folder)
        changed = [name for name in files if not _holds(folder / name, files[name])]
        for name in changed:
            if name not in ours and (folder / name).exists():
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


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _recorded(folder: Path) -> set[str]:
    record = folder / RECORD
    names = record.read_text(encoding="utf-8", errors="replace").splitlines() if record.is_file() else []
    return {name for name in names if folder in (folder / name).resolve().parents}


def _record(folder: Path, names: set[str]) -> None:
    write_file(folder / RECORD, "".join(f"{name}\n" for name in sorted(names)).encode())


def _delete(folder: Path, name: str) -> None:
    with suppress(OSError):  # A folder that still holds something stays.
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
