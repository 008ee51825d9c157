"""Which files of a tree are the student's. web/js/workshop/work/archive.js describes a game's zip."""

import codecs
import io
import json
import re
from tokenize import detect_encoding

from sitebuilder.parts.content import to_json
from sitebuilder.workshop.added.trees import Refusal, Tree, hold_to_limits

MANIFEST, MANIFEST_VERSION = "igroteka.json", 1
GAME_ID = re.compile(r"(?!(engine|kits|workshop|catalog|main|assets)$)[a-z]\w{0,39}", re.ASCII)


def own_files(tree: Tree, title: str) -> Tree:
    """A program's files, or a game's with its manifest. Code is in UTF-8."""
    inside = _unwrapped(tree)
    game = _game_of(inside[MANIFEST]) if MANIFEST in inside else None
    if game:
        beside = {f"assets/{kind}/{game}.toml" for kind in ("texts", "sounds")}
        inside = {path: inside[path] for path in inside if path.startswith(f"game/{game}/") or path in beside}
    entry = f"game/{game}/main.py" if game else "main.py"
    if entry not in inside:
        raise Refusal(f"it has no {entry} at its top. Give that name to the file that starts the program.")
    files = {path: as_utf8(path, content) for path, content in inside.items()}
    hold_to_limits(map(len, files.values()))
    manifest = {"version": MANIFEST_VERSION, "game": game, "name": title}
    return files | ({MANIFEST: to_json(manifest)} if game else {})


def _unwrapped(tree: Tree) -> Tree:
    """Without the folders that wrap all of it."""
    entries = (path for path in tree if path.rpartition("/")[2] in (MANIFEST, "main.py"))
    wrapper = min((path[: path.rfind("/") + 1] for path in entries), key=len, default="")
    if not all(path.startswith(wrapper) for path in tree):
        return tree
    return {path.removeprefix(wrapper): content for path, content in tree.items()}


def _game_of(content: bytes) -> str:
    try:
        manifest = json.loads(content)
    except (ValueError, RecursionError):
        manifest = None
    match manifest:
        case {"version": int(version)} if version > MANIFEST_VERSION:
            raise Refusal("it comes from a newer Studio. Update Igroteka.")
        case {"version": 1, "game": str(game)} if GAME_ID.fullmatch(game):
            return game
    raise Refusal(f"its {MANIFEST} is damaged. Download the game from the Studio again.")


def as_utf8(path: str, content: bytes) -> bytes:
    if not path.endswith((".py", ".toml")):
        return content
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if is_wide else detect_encoding(io.BytesIO(content).readline)[0])
    except (SyntaxError, ValueError, LookupError):
        text = "\0"
    if "\0" in text:
        raise Refusal(f"{path} is not text in UTF-8. Save it as UTF-8.")
    # The page believes the mark rather than a `coding:` line, which it then corrects.
    return re.sub(r"\r\n?", "\n", text).encode("utf-8-sig")
